import { list } from "./list.ts";

export interface Specialty {
  /** A template for what its physician is called. */
  physician: string;
  conditions: { name: string; treatments: string[] }[];
}

/** Each condition may be followed by a colon and its treatments. */
function specialty(physician: string, conditions: string): Specialty {
  const entries = list(conditions).map((entry) => entry.split(": "));
  return { physician, conditions: entries.map(([name, given]) => ({ name, treatments: given?.split(", ") ?? [] })) };
}

/** Conditions that suit either sex and any adult age, and need not show on images. */
export const SPECIALTIES = [
  specialty(
    "[internist|PCP|family physician|generalist]",
    `[hypertension|HTN]: lisinopril, amlodipine, losartan, HCTZ, atenolol, valsartan, enalapril, ramipril, chlorthalidone,
    Norvasc, Diovan, benazepril, irbesartan, olmesartan, nifedipine, Cozaar, telmisartan, candesartan, quinapril, Benicar;
    [hyperlipidemia|dyslipidemia|hypercholesterolemia|HLD]: atorvastatin, simvastatin, pravastatin, Lipitor, Crestor,
    rosuvastatin, ezetimibe, lovastatin, Zocor, Zetia, Vytorin, fluvastatin, Pravachol, colesevelam, pitavastatin;
    [resistant|labile|poorly controlled] hypertension: hydralazine, clonidine, labetalol, spironolactone, minoxidil,
    doxazosin, felodipine, indapamide, aliskiren, Hyzaar, Lotrel, Bystolic, Micardis, Avapro, Dyazide, eplerenone;
    hypertriglyceridemia: fenofibrate, gemfibrozil, niacin, Lovaza, Tricor, Niaspan; obesity: orlistat, phentermine;
    [nicotine|tobacco] dependence: varenicline, Chantix, Nicorette, NicoDerm, Zyban, lozenges;
    hypovitaminosis D: ergocalciferol, cholecalciferol; cachexia: megestrol, dronabinol, Megace, Marinol, oxandrolone;
    malnutrition: Ensure, nutritional supplements; frailty; sarcopenia; prediabetes; deconditioning; polypharmacy;
    essential hypertension: Zestril, Prinivil, Vasotec, Altace, Accupril, Lotensin, fosinopril, perindopril,
    trandolapril, Tenormin, Atacand; systolic hypertension: Exforge, Azor, Caduet, Maxzide, Ziac, Tenoretic, Avalide,
    nebivolol, nisoldipine, isradipine, Cardura, Catapres; mixed lipidemia: Mevacor, Lescol, Livalo, Welchol, Lopid,
    Trilipix, colestipol, Questran; scurvy; pellagra; hypercarotenemia; xanthelasma; heatstroke; frostbite;
    homelessness; nonadherence; illiteracy; bereavement`,
  ),
  specialty(
    "[cardiologist|electrophysiologist]",
    `[atrial fibrillation|AFib|PAF]: warfarin, metoprolol, diltiazem, Coumadin, digoxin, amiodarone, Pradaxa, dabigatran,
    Toprol, Cardizem, Lanoxin, Multaq; [CAD|angina|ischemic heart disease]: aspirin, clopidogrel, Plavix, isosorbide,
    Imdur, ranolazine, Ranexa, nitroglycerin, prasugrel, Effient, Ecotrin; [diastolic dysfunction|HFpEF]: furosemide,
    Lasix, torsemide, bumetanide, metolazone, Bumex, Aldactone; atrial flutter: sotalol, dofetilide, Tikosyn, dronedarone;
    [SVT|AVNRT|supraventricular tachycardia]: verapamil, flecainide, propafenone, Rythmol; NSTEMI: carvedilol, Coreg;
    [PVCs|ventricular bigeminy|trigeminy]: bisoprolol, acebutolol, mexiletine, Lopressor; orthostasis: midodrine, Florinef;
    [claudication|PAD]: cilostazol, pentoxifylline, Pletal; [LBBB|RBBB|bifascicular block]; mitral valve prolapse;
    Wolff-Parkinson-White syndrome; Wenckebach block; Prinzmetal angina; [takotsubo|viral] cardiomyopathy; myocarditis;
    pericarditis; [vasovagal|neurocardiogenic] syncope; bradycardia; Brugada pattern; QT prolongation: nadolol;
    endocarditis; rheumatic fever; tricuspid regurgitation; dysautonomia: fludrocortisone; Buerger disease;
    exertional angina: Nitrostat, Isordil, Nitro-Dur, Ticlid, ticlopidine; atrial tachycardia: Calan, Cartia, Tiazac,
    Betapace, Tambocor, Pacerone, Cordarone, disopyramide, quinidine; [sinoatrial|chronotropic] dysfunction; torsades;
    myopericarditis; microvascular angina; coronary vasospasm; hibernating myocardium; Dressler syndrome;
    arteriosclerosis; acrocyanosis; erythromelalgia; extrasystoles`,
  ),
  specialty(
    "[endocrinologist|diabetologist]",
    `[type 2 diabetes|NIDDM|DM2]: metformin, glipizide, glimepiride, glyburide, sitagliptin, Januvia, pioglitazone, Actos,
    Victoza, exenatide, liraglutide, repaglinide, saxagliptin, acarbose, Janumet, Byetta, Amaryl, Glucophage, nateglinide;
    [IDDM|brittle diabetes]: insulin, Lantus, Humalog, glargine, NovoLog, Levemir, lispro, detemir, aspart, Humulin, NPH;
    hypothyroidism: levothyroxine, Synthroid, Levoxyl, liothyronine, Cytomel; osteoporosis: alendronate, Fosamax,
    risedronate, Boniva, Reclast, Actonel, ibandronate, Prolia, calcitonin; [hyperthyroidism|thyrotoxicosis]: methimazole,
    propylthiouracil, Tapazole; SIADH: demeclocycline, tolvaptan, salt tablets; hyperparathyroidism: cinacalcet, Sensipar;
    hyperprolactinemia: cabergoline, bromocriptine; hypoparathyroidism: calcitriol; hyperaldosteronism: amiloride;
    Addison disease: hydrocortisone, Cortef; diabetes insipidus: desmopressin, DDAVP; hypoglycemia; ketoacidosis;
    adult-onset diabetes: Glucotrol, DiaBeta, Prandin, Starlix, Onglyza, Avandia, rosiglitazone, Precose, miglitol,
    Glucovance, Symlin, Apidra, Novolin; myxedema: Unithroid, Levothroid; hypopituitarism: somatropin; acromegaly:
    lanreotide, Sandostatin, pegvisomant; osteomalacia: Rocaltrol, Drisdol, Citracal, Caltrate; lipodystrophy;
    hypercortisolism; pseudohypoparathyroidism; dysglycemia`,
  ),
  specialty(
    "[pulmonologist|allergist]",
    `COPD: tiotropium, Spiriva, Advair, Symbicort, Combivent, ipratropium, DuoNeb, theophylline, salmeterol, formoterol,
    Brovana, Atrovent, Serevent; asthma: albuterol, montelukast, fluticasone, budesonide, Singulair, Flovent, ProAir,
    Ventolin, Qvar, Pulmicort, Xopenex, levalbuterol, zafirlukast, Asmanex, omalizumab; [OSA|sleep apnea]: CPAP, BiPAP;
    [allergic rhinitis|seasonal allergies|hay fever]: loratadine, cetirizine, Flonase, fexofenadine, Claritin, Zyrtec,
    Allegra, azelastine, Nasonex, mometasone, desloratadine, Nasacort; chronic bronchitis: acetylcysteine, Mucomyst;
    hypoventilation; pleurisy; urticaria: hydroxyzine, Atarax, levocetirizine; angioedema; hypogammaglobulinemia: IVIG;
    alpha-1 antitrypsin deficiency: Prolastin; mastocytosis: cromolyn; anaphylaxis; laryngospasm; eosinophilia;
    reactive airways: Proventil, Maxair, pirbuterol, beclomethasone, ciclesonide, Alvesco, Dulera, Foradil,
    Perforomist, Accolate, zileuton, Xolair, terbutaline, aminophylline; vasomotor rhinitis: Astelin, Rhinocort,
    Veramyst, Omnaris, flunisolide, Clarinex, Xyzal, chlorpheniramine; dermatographism; byssinosis; bagassosis;
    psittacosis; croup; parasomnia; agammaglobulinemia`,
  ),
  specialty(
    "[psychiatrist|therapist|psychologist]",
    `depression: sertraline, citalopram, escitalopram, fluoxetine, Zoloft, Lexapro, bupropion, venlafaxine, mirtazapine,
    paroxetine, Prozac, Celexa, Wellbutrin, Effexor, Remeron, Paxil, Pristiq; anxiety: lorazepam, alprazolam, buspirone,
    clonazepam, Xanax, Klonopin, diazepam, BuSpar, oxazepam; insomnia: zolpidem, trazodone, Ambien, melatonin, temazepam,
    Lunesta, eszopiclone, ramelteon, Restoril, doxepin, zaleplon; bipolar disorder: lithium, quetiapine, Depakote,
    Seroquel, Abilify, divalproex; [schizophrenia|schizoaffective disorder]: risperidone, olanzapine, haloperidol,
    clozapine, aripiprazole, ziprasidone, Zyprexa, Risperdal, fluphenazine, perphenazine; PTSD: prazosin; alcoholism:
    naltrexone, acamprosate, disulfiram, thiamine; opioid dependence: methadone, buprenorphine, Suboxone; dysthymia;
    ADHD: methylphenidate, Adderall, atomoxetine, Ritalin; OCD: fluvoxamine, clomipramine; agoraphobia; panic attacks;
    melancholia: imipramine, desipramine, phenelzine, tranylcypromine, nefazodone, desvenlafaxine, Elavil, Pamelor,
    Desyrel; psychosis: Geodon, paliperidone, Invega, thiothixene, loxapine, chlorpromazine, Thorazine,
    trifluoperazine, Clozaril; phobias: Ativan, Valium, Librium, Tranxene, clorazepate, Vistaril; cyclothymia;
    bulimia; hypochondriasis; somatization; dyslexia; autism; hoarding; trichotillomania`,
  ),
  specialty(
    "[gastroenterologist|hepatologist]",
    `[GERD|reflux]: omeprazole, pantoprazole, ranitidine, famotidine, Nexium, Prilosec, Protonix, esomeprazole, Zantac,
    lansoprazole, Pepcid, Prevacid, rabeprazole, Aciphex, Dexilant; [IBS|irritable bowel]: dicyclomine, hyoscyamine,
    Bentyl, lubiprostone, Amitiza, psyllium, Metamucil, Levsin; peptic ulcer: sucralfate, Carafate, misoprostol;
    [ulcerative colitis|proctitis]: mesalamine, Asacol, balsalazide, Lialda, Canasa; Crohn disease: infliximab, Pentasa,
    azathioprine, Remicade, mercaptopurine, Entocort, Cimzia; Barrett esophagus; gastroparesis: metoclopramide, Reglan,
    domperidone; hepatitis B: entecavir, tenofovir, lamivudine, Baraclude; hepatitis C: ribavirin, peginterferon;
    [lymphocytic|collagenous|microscopic] colitis: loperamide, Lomotil, cholestyramine, Imodium; celiac sprue; hemorrhoids;
    Helicobacter gastritis; Gilbert syndrome; eosinophilic esophagitis; lactose intolerance; duodenitis; angiodysplasia;
    [tubular|tubulovillous|serrated] adenomas; Schatzki ring; Mallory-Weiss tear; malabsorption: pancrelipase, Creon;
    bacterial overgrowth: rifaximin, Xifaxan; cholestasis: ursodiol; Dieulafoy bleed; proctalgia; giardiasis;
    pyrosis: cimetidine, Tagamet, nizatidine, Axid, Zegerid, Gaviscon, dexlansoprazole; spastic colon: Librax,
    Donnatal, Citrucel, Benefiber, FiberCon, Lotronex; ileocolitis: olsalazine, Colazal, Rowasa, Apriso; amebiasis;
    gastropathy; jejunitis; dyssynergia; rumination; aerophagia; Whipple disease; Menetrier disease; steatohepatitis;
    gastroenteritis; anal fissure; pruritus ani; sprue`,
  ),
  specialty(
    "[neurologist|epileptologist|physiatrist]",
    `[neuropathy|polyneuropathy]: gabapentin, pregabalin, Lyrica, Neurontin, duloxetine, nortriptyline, capsaicin;
    migraine: sumatriptan, topiramate, Imitrex, rizatriptan, Topamax, Fioricet, zolmitriptan, Maxalt, Relpax, Excedrin;
    epilepsy: levetiracetam, Keppra, lamotrigine, phenytoin, Dilantin, valproate, lacosamide, zonisamide, phenobarbital,
    Lamictal, Vimpat; [Parkinson disease|parkinsonism]: Sinemet, levodopa, rasagiline, entacapone, amantadine, selegiline;
    [dementia|Alzheimer disease|cognitive impairment]: donepezil, memantine, Aricept, Namenda, rivastigmine, galantamine;
    restless legs: ropinirole, pramipexole, Requip, Mirapex; essential tremor: propranolol, primidone, Inderal;
    TIA: Aggrenox, dipyridamole; trigeminal neuralgia: carbamazepine, oxcarbazepine, Tegretol, Trileptal; Bell palsy;
    myasthenia gravis: pyridostigmine, Mestinon; narcolepsy: modafinil, Provigil, Nuvigil; postherpetic neuralgia: Lidoderm;
    [torticollis|dystonia|blepharospasm]: Botox, trihexyphenidyl; spasticity: baclofen, tizanidine, dantrolene;
    Guillain-Barre syndrome; Charcot-Marie-Tooth disease; Lambert-Eaton syndrome; Tourette syndrome; poliomyelitis;
    meralgia paresthetica; tardive dyskinesia: tetrabenazine; myoclonus; CIDP; transient global amnesia; concussion;
    cluster headache: Zomig, naratriptan, eletriptan, frovatriptan, Treximet, ergotamine, Midrin, butalbital; partial
    seizures: Zonegran, Carbatrol, tiagabine, felbamate, Mysoline, Depakene; akathisia: benztropine, Cogentin;
    bradykinesia: Azilect, Stalevo, Comtan, carbidopa; amnesia: Exelon, Razadyne; mononeuritis; plexopathy; hemifacial
    spasm; chorea; cataplexy; fasciculations; neurapraxia; hemicrania; dysesthesia`,
  ),
  specialty(
    "[rheumatologist|arthritis specialist]",
    `gout: allopurinol, colchicine, febuxostat, probenecid, Uloric, indomethacin, Colcrys; rheumatoid arthritis:
    methotrexate, etanercept, adalimumab, leflunomide, Humira, Enbrel, sulfasalazine, abatacept, Arava, Orencia;
    [DJD|polyarthralgia|arthritis]: naproxen, meloxicam, celecoxib, diclofenac, Celebrex, etodolac, nabumetone, Mobic,
    glucosamine, Voltaren, sulindac, piroxicam, salsalate; fibromyalgia: amitriptyline, Cymbalta, milnacipran, Savella;
    [lupus|SLE]: hydroxychloroquine, Plaquenil, mycophenolate, CellCept, Imuran; polymyalgia rheumatica: prednisone;
    Sjogren syndrome: pilocarpine, cevimeline, Evoxac; Raynaud phenomenon: Procardia; psoriatic arthritis: golimumab;
    temporal arteritis; dermatomyositis; polymyositis; scleroderma; Behcet disease; Ehlers-Danlos syndrome; pseudogout;
    leukocytoclastic vasculitis: dapsone; polychondritis; cryoglobulinemia; polyarteritis nodosa; Reiter syndrome;
    polyarthritis: Rheumatrex, Azulfidine, tocilizumab, Actemra, anakinra, Simponi, certolizumab, auranofin;
    tendinosis: ketoprofen, oxaprozin, Relafen, Lodine, Daypro, Feldene, Naprosyn, diflunisal, Arthrotec, chondroitin;
    podagra: Zyloprim, Indocin; spondyloarthropathy; enthesitis; dactylitis; sclerodactyly; Felty syndrome; Takayasu
    arteritis; polyangiitis; chilblains; livedo reticularis; erythema nodosum`,
  ),
  specialty(
    "hematologist",
    `iron deficiency: ferrous sulfate, Venofer, Feraheme, Ferrlecit; pernicious anemia: cyanocobalamin; [MGUS|gammopathy];
    factor V Leiden: Lovenox, fondaparinux, dalteparin, Arixtra, Fragmin; [ITP|immune thrombocytopenia]: romiplostim,
    eltrombopag, rituximab, Promacta; polycythemia vera: hydroxyurea, Hydrea; hemochromatosis: phlebotomy, deferasirox;
    [myelodysplasia|MDS]: darbepoetin, Procrit, Aranesp, epoetin; thrombocythemia: anagrelide; [thalassemia|sickle] trait;
    von Willebrand disease; antiphospholipid syndrome; macrocytosis: folate; spherocytosis; porphyria; prothrombin mutation;
    hemolytic anemia; lymphocytosis; Waldenstrom macroglobulinemia; hyperhomocysteinemia; thrombophlebitis; erythrocytosis;
    sideropenia: Feosol, INFeD, Niferex, Ferro-Sequels; megaloblastic anemia: hydroxocobalamin, leucovorin;
    antithrombin deficiency: Jantoven, tinzaparin; elliptocytosis; hemoglobinopathy; methemoglobinemia;
    agranulocytosis; monocytosis; microcytosis; dysfibrinogenemia; hemoglobinuria; paraproteinemia;
    hypercoagulability; thrombasthenia; hemosiderosis; cold agglutinins; favism`,
  ),
  specialty(
    "[urologist|nephrologist]",
    `[CKD|renal insufficiency]: bicarbonate, sevelamer, paricalcitol, Renvela, PhosLo; overactive bladder: oxybutynin,
    tolterodine, solifenacin, Detrol, Vesicare, trospium, Ditropan, darifenacin; urinary retention: tamsulosin, Flomax,
    bethanechol, terazosin, alfuzosin; recurrent UTIs: nitrofurantoin, methenamine, Macrobid, trimethoprim; incontinence;
    interstitial cystitis: Elmiron, phenazopyridine; [IgA|membranous|analgesic] nephropathy; glomerulonephritis;
    hypokalemia: potassium chloride; hypomagnesemia: magnesium oxide; microalbuminuria; hypercalciuria; pyelonephritis;
    urethral stricture; nephrosclerosis; glomerulosclerosis; Gitelman syndrome; rhabdomyolysis; hyperuricemia;
    urge incontinence: Enablex, Sanctura, Toviaz, fesoterodine, Oxytrol, flavoxate; hypocitraturia: Urocit; uric acid
    diathesis; cystinuria; hyperoxaluria; trigonitis; urethritis: Pyridium, fosfomycin, Monurol; tubulopathy; Bartter
    syndrome; Alport syndrome; Fanconi syndrome; enuresis; glycosuria; nephritis; neurogenic voiding: Urecholine,
    Rapaflo, Uroxatral, Hytrin`,
  ),
  specialty(
    "dermatologist",
    `psoriasis: clobetasol, calcipotriene, acitretin, ustekinumab, phototherapy, Dovonex; [eczema|atopic dermatitis]:
    triamcinolone, tacrolimus, fluocinonide, pimecrolimus, desonide, emollients; rosacea: minocycline, MetroGel, Finacea;
    actinic keratoses: fluorouracil, imiquimod, Efudex, cryotherapy; [seborrhea|tinea versicolor]: ketoconazole, Nizoral;
    onychomycosis: terbinafine, ciclopirox, Lamisil; intertrigo: nystatin, clotrimazole, miconazole; excised melanoma;
    basal cell carcinoma; vitiligo; alopecia areata; lichen planus: betamethasone; hidradenitis suppurativa; xerosis;
    bullous pemphigoid; pemphigus; granuloma annulare; prurigo nodularis; pyoderma gangrenosum; keloids; hyperhidrosis;
    dysplastic nevi; keratoacanthoma; lentigo maligna; ichthyosis; morphea; porokeratosis; Grover disease; lymphedema;
    acne: tretinoin, adapalene, isotretinoin, tazarotene, Differin; neurodermatitis: Elidel, Protopic, Lidex,
    Temovate, Kenalog, halobetasol, desoximetasone; tinea pedis: econazole, tolnaftate, naftifine, griseofulvin;
    impetigo; furunculosis; verrucae; molluscum; pityriasis; melasma; dyshidrosis; acanthosis; poikiloderma;
    necrobiosis lipoidica; Darier disease; Bowen disease; erythrasma; telangiectasias; angiomas; dermatofibroma;
    rhinophyma`,
  ),
  specialty(
    "[ophthalmologist|optometrist]",
    `glaucoma: latanoprost, timolol, brimonidine, dorzolamide, Xalatan, travoprost, Lumigan, Cosopt, Alphagan, Combigan,
    bimatoprost, brinzolamide; macular degeneration: Lucentis, ranibizumab, lutein, PreserVision; retinopathy;
    [dry eyes|keratoconjunctivitis sicca]: Restasis, cyclosporine; [uveitis|iritis|scleritis]: prednisolone, Durezol;
    blepharitis; keratoconus; amblyopia; Fuchs dystrophy; retinitis pigmentosa; strabismus; pterygium; epiretinal membrane;
    allergic conjunctivitis: olopatadine, Patanol, ketotifen; legal blindness; vitreous floaters; ectropion; myopia;
    ocular hypertension: Travatan, Timoptic, Trusopt, Azopt, betaxolol, levobunolol, carteolol, apraclonidine,
    methazolamide; keratitis: Vigamox, Zymar, Viroptic, Lotemax, Acular; maculopathy; chorioretinitis; retinoschisis;
    pinguecula; chalazion; entropion; trichiasis; astigmatism; hyperopia; presbyopia; esotropia; exotropia;
    episcleritis; dermatochalasis; pseudoexfoliation; keratopathy; hordeolum; deuteranopia`,
  ),
  specialty(
    "[infectious disease consultant|ID specialist]",
    `[shingles|zoster]: valacyclovir, acyclovir, famciclovir, Valtrex; HIV: Atripla, Truvada, raltegravir, darunavir,
    efavirenz, atazanavir, ritonavir, abacavir, Kaletra; latent tuberculosis: isoniazid, rifampin, pyridoxine;
    MRSA colonization: mupirocin, Bactroban; [cellulitis|erysipelas]: cephalexin, dicloxacillin, Keflex, cefadroxil;
    Clostridium difficile colitis; Lyme disease; [thrush|candidiasis]: fluconazole, Diflucan, Mycelex; malaria; syphilis;
    babesiosis; ehrlichiosis; coccidioidomycosis; blastomycosis; mononucleosis; meningitis; toxoplasmosis; typhoid;
    brucellosis; dengue; pertussis; salmonellosis; strongyloidiasis; tularemia; West Nile encephalitis; scabies;
    cold sores: Zovirax, Famvir, penciclovir, Abreva; sporotrichosis: itraconazole, Sporanox; retroviral infection:
    zidovudine, emtricitabine, nevirapine, Isentress, Reyataz, Prezista, Norvir, Sustiva, Epzicom, Combivir;
    anaplasmosis; leptospirosis; listeriosis; shigellosis; cryptosporidiosis; campylobacteriosis; bartonellosis;
    leishmaniasis; schistosomiasis; trichinosis; hookworm; mumps; measles; rubella; scarlatina; diphtheria; tetanus;
    carbuncle`,
  ),
  specialty(
    "[otolaryngologist|ENT surgeon]",
    `Meniere disease: meclizine, triamterene, Antivert, scopolamine; [presbycusis|sensorineural hearing loss]; tinnitus;
    [BPPV|labyrinthitis|vestibular neuritis]; epistaxis: oxymetazoline, Afrin; otosclerosis; xerostomia: Biotene, Salagen;
    spasmodic dysphonia; laryngitis; leukoplakia; otitis externa: Ciprodex, ofloxacin; eustachian dysfunction; bruxism;
    aphthous stomatitis; periodontitis: Peridex; sialadenitis; cerumen impaction; glossitis; deafness; gingivitis;
    otorrhea: Cortisporin, Floxin; tympanosclerosis; otomycosis; hyperacusis; hyposmia; parosmia; pharyngitis;
    tonsillitis; uvulitis; halitosis; presbylarynx; parotitis; perichondritis; vestibulopathy; trismus; malocclusion;
    sialorrhea; glossodynia`,
  ),
  specialty(
    "[orthopedist|pain specialist]",
    `[sciatica|lumbago|chronic pain]: hydrocodone, Percocet, Vicodin, Norco, OxyContin, morphine, Ultram, Dilaudid,
    oxymorphone, tapentadol, Duragesic, Lortab, Opana, Nucynta; myofascial pain: cyclobenzaprine, methocarbamol, Flexeril,
    carisoprodol, metaxalone, Robaxin, Skelaxin, orphenadrine, acupuncture; carpal tunnel syndrome; plantar fasciitis:
    orthotics; Dupuytren contracture; Morton neuroma; de Quervain tenosynovitis; [lateral|medial] epicondylitis;
    [trochanteric|olecranon|prepatellar] bursitis; adhesive capsulitis; hallux [valgus|rigidus]; metatarsalgia;
    piriformis syndrome; coccydynia; reflex sympathetic dystrophy; whiplash; cervicalgia; costochondritis; hypermobility;
    radiculitis: Kadian, Avinza, Darvon, Percodan, Endocet, Roxicodone, Ultracet, Vicoprofen, levorphanol; muscle
    cramps: Soma, Zanaflex, Norflex, chlorzoxazone, Lioresal; causalgia; arthrofibrosis; sesamoiditis; sacroiliitis;
    tarsal tunnel syndrome; iliotibial band syndrome; pes anserine tendinitis; hammertoes; clubfoot; chondromalacia;
    cubital tunnel syndrome; mallet finger; brachialgia; dorsalgia; fibrositis; bunionette`,
  ),
];
