/** Names of people and places that name no patient. */
export const EPONYMS = {
  eponymousDisease: `[Parkinson|Alzheimer|Crohn|Graves|Addison|Huntington|Wilson|Paget|Hashimoto|Meniere|Behcet|Gaucher|Fabry|Pompe|Whipple|Bowen|Buerger|Still|Hodgkin|Cushing|Peyronie|Lou Gehrig]['s|'s|’s|][ disease| disease| Disease];
    [Parkinson|Alzheimer|Crohn|Hashimoto|Huntington|Raynaud|Barrett|Sjogren|Hodgkin|Cushing|Addison|Tourette|Asperger]['s|’s];
    [Lyme|Kawasaki|Graves'|Hirschsprung|von Willebrand|Charcot-Marie-Tooth|Creutzfeldt-Jakob|Tay-Sachs|Castleman|Chagas|Osgood-Schlatter|Legionnaires'] disease;
    [Down|Turner|Marfan|Lynch|Cushing's|Sjögren's|Guillain-Barré|Guillain-Barre|Stevens-Johnson|Ehlers-Danlos|Wolff-Parkinson-White|Klinefelter|Gilbert|Horner|Brugada|Reye|Rett|Noonan|Williams|Li-Fraumeni|Budd-Chiari|Zollinger-Ellison|Prader-Willi|Ramsay Hunt|Lambert-Eaton|Conn's|Felty] [syndrome|Syndrome];
    [Hodgkin|non-Hodgkin|Burkitt] lymphoma; [Ewing|Kaposi] sarcoma; [Wilms|Warthin|Klatskin|Brenner|Pancoast] tumor;
    Bell's palsy; Barrett's esophagus; Hashimoto thyroiditis; Wernicke encephalopathy; Baker's cyst; Morton's neuroma;
    [Colles|Jones|Smith|Salter-Harris II|Weber B] fracture; Mallory-Weiss tear; Dupuytren contracture; Raynaud's phenomenon;
    Duchenne muscular dystrophy; Merkel cell carcinoma; Meckel's diverticulum; Rocky Mountain spotted fever; West Nile virus;
    Epstein-Barr virus; Factor V Leiden; tetralogy of Fallot; Achilles tendinitis; Charcot foot; Chiari malformation;
    Lewy body dementia; Mobitz II block; Fournier gangrene; Schatzki ring; {namesake}['s|] [disease|syndrome|lesion|ulcer]`,
  sign: `[Murphy|Homan|Babinski|Romberg|Tinel|Phalen|Kernig|Brudzinski|Rovsing|Hoffmann|Chvostek|Battle|Cullen|{namesake}]['s|] [sign|sign|reflex];
    [Lachman|McMurray|Hawkins|Neer|Spurling|Allen|Weber|Rinne|Coombs|Thompson|Schirmer|Dix-Hallpike|{namesake}][ test| maneuver];
    Romberg; Babinski; Murphy's; Homans; Lachman; McBurney's point tenderness; Kussmaul breathing; Cheyne-Stokes respirations;
    Heberden nodes; Janeway lesions; Kerley B lines; Moro reflex; Braxton Hicks contractions; Valsalva; Virchow's triad`,
  scale: `[Glasgow Coma|Braden|Morse Fall|Epworth Sleepiness|Berg Balance|Hamilton Depression|NIH Stroke|modified Rankin|Wong-Baker|Bristol Stool|Edinburgh Postnatal Depression|Columbia Suicide Severity Rating] [Scale|scale|score];
    [Wells|Framingham|Gleason|Apgar|Child-Pugh|Karnofsky|Bishop|Centor|Alvarado|Caprini|Padua|Geneva|Mayo|Agatston|Charlson|Gail|Braden|Morse|{namesake}] [score|Score|risk score|index];
    [Duke|Jones|Ranson|Light's|Rome IV|Beers|McDonald|Milan|Ottawa ankle|Berlin|Rotterdam|Amsterdam|Atlanta|{namesake}] [criteria|Criteria|classification];
    Montreal Cognitive Assessment; Beck Depression Inventory; New York Heart Association class; Mini-Mental State Exam;
    Apgars; Braden; Morse; Mallampati; Tanner stage; Hunt and Hess grade; Killip class; Los Angeles grade; Ann Arbor stage;
    GCS; NIHSS; PHQ-9; GAD-7; MoCA; MMSE; CHA2DS2-VASc; HAS-BLED; MELD; CURB-65; ECOG; APACHE II; SOFA; CIWA; RASS; TIMI; ASA`,
  eponymousProcedure: `[Whipple|Hartmann|Fontan|Ross|Bentall|Maze|Norwood|Latarjet|{namesake}] [procedure|operation|repair];
    Nissen fundoplication; Roux-en-Y gastric bypass; Mohs surgery; Ivor Lewis esophagectomy; Heller myotomy; Billroth II;
    Pap smear; Holter monitor; Doppler ultrasound; Bruce protocol stress test; Epley maneuver; Kegel exercises; Gram stain;
    Western blot; Cesarean section; Lichtenstein repair; Pfannenstiel incision; Seldinger technique; Gamma Knife; Whipple`,
  device: `[Foley|Hickman|Swan-Ganz|Groshong|Tenckhoff|Quinton|Coude|Fogarty|{namesake}] [catheter|line]; Foley; Foley;
    [Jackson-Pratt|Penrose|Blake|JP|Hemovac] drain; [Dobhoff|Salem sump|Shiley|PEG|NG|Blakemore] tube; Port-A-Cath; PICC;
    [Medtronic|Boston Scientific|St. Jude|Abbott|Biotronik] [pacemaker|ICD|valve]; [Stryker|Zimmer|DePuy|Synthes] implant;
    [Xience|Synergy|Resolute Onyx] stent; Watchman device; Impella; Dexcom G7; FreeStyle Libre; Omnipod; Hoyer lift; Unna boot;
    [Miami J|Aspen|Philadelphia] collar; Bair Hugger; Venturi mask; BiPAP; CPAP; wound VAC; Ambu bag; Yankauer; Ace wrap;
    [Vicryl|Prolene|Monocryl|Ethibond] suture; Steri-Strips; Dermabond; Tegaderm; Mepilex; Kerlix; Xeroform; da Vinci robot;
    [Kocher|Allis|Babcock|Kelly] clamp; Veress needle; Bovie; Greenfield filter; Ommaya reservoir; rolling walker`,
  eponymousPart: `circle of Willis; pouch of Douglas; ligament of Treitz; ampulla of Vater; sphincter of Oddi; Gerota's fascia;
    Bowman's capsule; Morison's pouch; Broca's area; Bartholin gland; Eustachian tube; Fallopian tube; Achilles tendon;
    [Langerhans|Kupffer|Leydig|Sertoli|Hurthle|Reed-Sternberg|Paneth|Schwann|Purkinje] cells; Peyer patches; Bruch's membrane;
    {namesake}['s|] [ligament|duct|gland|fascia|bodies|cells|membrane|space|nodes]`,
  grading: `Gleason [score|grade|pattern]; Fuhrman [nuclear |]grade; Nottingham [grade|score]; [Scarff-|]Bloom-Richardson grade;
    Clark[|'s] level; Breslow [thickness|depth]; Dukes[|'] stage; FIGO [stage|grade]; WHO grade; ISUP grade group; Ishak stage;
    Edmondson[-Steiner|] grade; Masaoka stage; Lauren type; Bethesda category; Weiss score; Allred score; Banff grade;
    Astler-Coller stage; Borrmann type; Siewert type; FNCLCC grade; BI-RADS; Bosniak; {namesake} [grade|stage|type|system]`,
  authority: `[ACC/AHA|ADA|NCCN|USPSTF|CDC|WHO|FDA|IDSA|GOLD|KDIGO|NICE|ESC|ASCO|ACOG|AAP|GINA|JNC 8|Surviving Sepsis];
    [American Heart Association|American Diabetes Association|American College of Cardiology|World Health Organization];
    [Cochrane|UpToDate|Medicare|College of American Pathologists|American Joint Committee on Cancer|Endocrine Society]`,
};
