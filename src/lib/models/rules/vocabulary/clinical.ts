import { keySet } from "./list.ts";

/** The shorthand of notes, much of which the lists of names and towns hold too. */
export const ABBREVIATIONS = keySet(`abd abg abx ac ace acls acs ada adhd adl adls adm afib aflutter aha aki alk alf all
  als alt ama amb aml ana anca ant aox appt appts approx aptt ards asa asap ast ativan attn aud avg avr bal baso bid
  bil bilat bili bipap biw ble bls bm bmi bmp bnp bp bph bpm brbpr bs bsa bun bx cabg cad cap cards cath cbc cbd cbg cbt
  ccu cdc cdiff cea chem chemo chf chol cicu ciwa ckd cll cml cmp cmv cns coag coags cont copd cpap cpr cpt cr creat crp
  crrt csf ct cta ctab cticu cv cva cvicu cvp cx cxr dapt dbp dc dcis ddx dept derm dexa dic diff dispo dka dm dme dmard
  dmards dna dni dnr doac doacs dob doe dos dtap dvt dx dz ebl ebv ecg echo ecmo ecog ect ed eeg ef egd egfr ehr ekg emg
  emr ems endo ent eomi eos ep epi er ercp esr esrd eta etoh ett eus eval exp ext fam fda fen ffp fh fhr fhx fib fna fu
  fx gcs gdmt gen gerd gfr gi glc glu gp gtt gu gyn haart hba hbv hcc hcg hcp hct hctz hcv hd hdl hdu heent hem heme hep
  hf hfpef hfref hgb hh hha hipaa hiv hld hmo hob hosp hpf hpi hpv hr hrs hrt hs hsv htn hx iadl ibd ibs icd ich icp icu
  id ihc ild im inf inj inpt inr iop ip ir irf itu iud iv ivc ivf ivig jvd jvp kcl kub lab labs lad lat ldh ldl le lft
  lfts lle lll llq lmp lmwh loc los lp ltac ltach ltc lue lul luq lv lvef lvh lymphs lytes mag mch mchc mcv mdd mdi mdm
  mdt med meds mets mg mgmt mi micu misc mmr mmse moca mra mrcp mri mrn mrsa ms msk mssa mva mvc mvi na nad nc ncat nccn
  neb nebs neg neph neuro ng ngt nhs nicu nih nihss nka nkda noc nos npo nsaid nsaids nsclc nsr nstemi nt nyha ob obgyn
  obs occ ocd ocp od ogtt onc oob op ophtho opt or orif ortho osa osh osm ot otc outpt pa pacu pap pca pci pcn pcos pcp
  pcr pcu pe ped peds peg perrl perrla pet pft pfts phos phq phys picc picu plt plts pmh pmhx pmn pna po poa poc pod pos
  postop ppd ppi ppo ppx prbc pre preop prev prn prog psa psh psych pt pta pth pts ptsd ptt pulm pvc pvd qam qd qhs qid
  qod qpm qrs qtc ra rad rbc rca rds recs ref reg rehab req resp rheum rle rll rlq rml rna ros rr rrr rsv rt rtc rue rul
  ruq rv rvr rx sah sar sats sbo sbp sc sch sdh sglt sh shx sicu sig sl sle snf snri sob soc sp spec sq ssi ssn ssri
  ssris stat std stemi sti subq sup supp surg svt sw sx tachy tah tavr tb tbi tbili tdap tee tel temp tha tia tibc tid
  tka tki tmax tnm tpa tpn trach trig trop tsh tte turp tx ua uc ue unk uop uri uro urol uspstf uti vac vasc vbg vfib
  vit vna vre vs vss vt vte wbc wnl wt xr xray xrt yo yr yrs acc ajcc asco esc idsa kdigo acog aap ascvd figo clia uicc
  ln lns ima sma hpfs ndc ffpe fsa dea npi res coll recd afeb biba aline fent swan tol ap ph sn`);

/** Brands that are newer than the word lists, or that are also somebody's name. */
export const BRANDS = keySet(`abilify actemra adderall advair advil aimovig aldactone aleve allegra ambien ancef anoro
  aricept arimidex atrovent augmentin avastin bactrim basaglar benadryl biktarvy botox breo brilinta bumex buspar
  cardizem celexa cialis cipro claritin colace concerta coreg cosentyx coumadin cozaar crestor cymbalta decadron depakote
  descovy dexcom dilantin dilaudid diovan dulcolax duoneb duonebs dupixent effexor eliquis enbrel enhertu entresto entyvio
  epipen evista farxiga femara flagyl flexeril flomax flonase fosamax glucerna haldol herceptin humalog humira ibrance
  imbruvica imdur imodium invokana januvia jardiance keflex keppra kerendia keytruda kisqali klonopin lamictal lantus
  lasix latuda leqembi levaquin levemir levo lexapro libre linzess lipitor lopressor lovenox lupron lynparza lyrica
  macrobid medrol mirena miralax motrin mounjaro mucinex namenda narcan neulasta neurontin nexium nexplanon norco norvasc
  novolog nurtec ocrevus opdivo otezla oxy ozempic paxil paxlovid pepcid percocet plaquenil plavix pradaxa precedex
  prilosec prolia protonix prozac reglan remeron remicade repatha revlimid rinvoq risperdal ritalin rituxan robitussin
  rocephin rybelsus senna seroquel shingrix sinemet singulair skyrizi solu solumedrol soma sonata spiriva stelara suboxone sudafed
  symbicort synthroid tagrisso tamiflu tecfidera tessalon topamax toprol toradol trelegy tresiba trulicity truvada tums
  tylenol unasyn valium valtrex vanc vanco ventolin verzenio viagra vicodin victoza voltaren vyvanse wegovy wellbutrin
  xanax xarelto xeljanz xeloda xtandi yasmin yaz zantac zepbound zetia zocor zofran zoloft zosyn zyprexa zyrtec zytiga
  pfizer moderna medtronic ventana dako vysis leica roche stryker ethicon vicryl monocryl prolene dermabond tegaderm
  steri kerlix mepilex xeroform telfa bovie hemovac impella watchman oncotype omnipod`);

/** Latin, and parts of compounds, that some list holds as a name too. */
export const ANATOMY =
  keySet(`adnexa ala alba ante antra aorto bulla cardia carinal cava caval cornu corona crura cyto dura endo
  epi extra falx foci fovea gastro hemi hila hilar hilum hyper hypo ileo infra inter intra labia lamina latera linea macula
  magna mater media meso meta micro mitral multi muscularis neo nevi os pan para pars peri pia plica porta portis pre
  propria pseudo radialis recto retro rete sella semi sero situ stria sub supra tela teres toto trans tunica uni vena
  villi vitro vivo zona`);

/** Two words in a row that belong to one term, though either alone may be a name. */
export const TERM_PAIRS = keySet(`charcot_marie marie_tooth ehlers_danlos wolff_parkinson parkinson_white von_hippel
  hippel_lindau von_willebrand epstein_barr guillain_barre stevens_johnson child_pugh cheyne_stokes creutzfeldt_jakob
  mallory_weiss zollinger_ellison budd_chiari arnold_chiari tay_sachs prader_willi peutz_jeghers li_fraumeni osgood_schlatter
  henoch_schonlein churg_strauss lambert_eaton lennox_gastaut sturge_weber dandy_walker ramsay_hunt reed_sternberg
  jackson_pratt swan_ganz kaplan_meier cockcroft_gault hunt_hess salter_harris dix_hallpike bence_jones ziehl_neelsen
  bloom_richardson virchow_robin braxton_hicks lou_gehrig west_nile john_wort rocky_mountain miami_j cul_de de_sac roux_en
  en_bloc de_novo mini_mental mini_cog tai_chi blue_cross blue_shield`);
