export const MEDICINE = {
  disease: `hypertension; type [1|2] diabetes[| mellitus]; hyperlipidemia; atrial fibrillation; [congestive |]heart failure;
    coronary artery disease; asthma; chronic kidney disease[| stage 3]; acute kidney injury; [community-acquired |]pneumonia;
    sepsis; cellulitis; urinary tract infection; stroke; epilepsy; migraine; multiple sclerosis; dementia; major depressive
    disorder; bipolar disorder; generalized anxiety; schizophrenia; alcohol use disorder; rheumatoid arthritis; lupus; gout;
    osteoarthritis; osteoporosis; psoriasis; ulcerative colitis; cirrhosis; hepatitis [B|C]; pancreatitis; hypothyroidism;
    iron deficiency anemia; sickle cell disease; pulmonary embolism; obstructive sleep apnea; aortic stenosis; preeclampsia;
    [lung|colon|prostate|breast|ovarian|pancreatic] cancer; melanoma; multiple myeloma; glaucoma; obesity; hip fracture;
    small bowel obstruction; delirium; hyponatremia; myocardial infarction; long QT; influenza A; low back pain; cystic fibrosis`,
  shorthand: `HTN; DM2; T2DM; HLD; CAD; CHF; HFrEF; HFpEF; COPD; CKD; ESRD; AKI; AFib; A-fib; GERD; OSA; BPH; DVT; PE; CVA; TIA;
    NSTEMI; STEMI; MI; UTI; CAP; ARDS; DKA; PTSD; ADHD; MDD; IBS; IBD; RA; SLE; MS; ALS; HIV; COVID-19; TB; NSCLC; AML; CLL;
    PCOS; NASH; PAD; SVT; GI bleed; EtOH abuse; {acronym}`,
  jargon: `abx; abg; ivf; ngt; oob; npo; prn; sats; bp; hr; uo; bm; bs; nsr; afib; pvcs; cxr; ekg; wnl; amb; tol; neuro; resp; cv; gi; gu; peds;
    bili; creat; lytes; coags; cx; tx; sx; fx; dx; bx; hx; gtt; vanco; levo; neo; dilt; nebs; trach; cath; vent; sats; dsg; bilat; approx; wk; hrs;
    appt; meds; adm; preop; postop; c/o; s/p; w/o; r/t; d/t; y/o; a&o; mae; ra; nc; ns; kcl; prbc; pca; picu; ed; er; {_acronym}; {acronym}`,
  problem: `{disease}; {disease}; {disease}; {^disease}; {shorthand}; {shorthand}; {eponymousDisease}; {eponymousDisease};
    {term}; {^term}; {modifier} {term}; {^modifier} {^term}`,
  symptom: `chest pain; shortness of breath; dyspnea on exertion; fever; chills; cough; nausea; vomiting; diarrhea; fatigue;
    dizziness; headache; abdominal pain; palpitations; syncope; confusion; weakness; leg swelling; weight loss; rash; numbness;
    dysuria; insomnia; a fall; blurred vision; joint pain; wheezing; melena; night sweats; SOB; N/V; AMS; CP; SI/HI; {term}`,
  modifier: `acute; chronic; mild; moderate; severe; recurrent; focal; diffuse; benign; invasive; metastatic; bilateral; left;
    right; upper; lower; distal; proximal; anterior; posterior; superior; deep; central; primary; residual; reactive; high-grade;
    low-grade; marked; frank; gross; normal; small; large; long; short; early; late; new; general; regional; total; {term}`,
  organ: `lung; liver; kidney; colon; stomach; prostate; bladder; uterus; cervix; ovary; thyroid; pancreas; brain; skin; breast;
    lymph node; esophagus; rectum; spleen; adrenal gland; gallbladder; appendix; tongue; larynx; testis; ureter; omentum;
    pleura; bone marrow; soft tissue; temporal lobe; upper lobe; seminal vesicle; vas deferens; cecum; ileum; pelvis; neck;
    knee; hip; shoulder; back; hand; foot; head; heart; chest wall; lamina propria; muscularis propria; {eponymousPart}; {term};
    {clinical}; {clinical} {clinical}; {clinical}-{clinical}; [{4-12}th|1st|2nd] rib`,
  histology: `adenocarcinoma; squamous cell carcinoma; urothelial carcinoma; clear cell renal cell carcinoma; papillary carcinoma;
    serous carcinoma; glioblastoma multiforme; oligodendroglioma; leiomyoma; tubular adenoma; hepatocellular carcinoma; seminoma;
    carcinoma in situ; diffuse large B-cell lymphoma; chronic inflammation; fibrosis; hyperplasia; signet ring cells; {term}`,
  procedure: `colonoscopy; appendectomy; laparoscopic cholecystectomy; total knee replacement; cardiac catheterization; biopsy;
    hysterectomy; nephrectomy; lobectomy; resection; excision; hemodialysis; lumbar puncture; chemotherapy; radiation therapy;
    physical therapy; cataract surgery; transplant; CABG; PCI; TAVR; EGD; ERCP; ORIF; TURP; C-section; {eponymousProcedure};
    {eponymousProcedure}; {term}`,
  study: `CT [head|chest|abdomen/pelvis]; MRI[| brain]; chest X-ray; CXR; ECG; EKG; echo; TTE; PET/CT; EEG; mammogram; ultrasound;
    DEXA; CBC; BMP; CMP; urinalysis; lipid panel; blood cultures; PFTs; stress test; Holter; Pap; Doppler; Cologuard; labs`,
  analyte: `Na; K; Cl; CO2; BUN; Cr; creatinine; glucose; Ca; Mg; Phos; WBC; Hgb; Hb; Hct; Plt; platelets; MCV; INR; PTT; AST; ALT;
    Alk Phos; T bili; albumin; lipase; lactate; troponin; BNP; NT-proBNP; TSH; free T4; HbA1c; A1c; LDL; HDL; eGFR; CRP; ESR; PSA;
    CEA; CA-125; CA 19-9; ferritin; D-dimer; CK; ANC; CD4; viral load; beta-hCG; Sodium; Potassium; Hemoglobin; Iron; {acronym}`,
  unit: `mg/dL; mmol/L; g/dL; mEq/L; U/L; ng/mL; pg/mL; K/uL; x10^9/L; %; mIU/L; copies/mL; cells/mm3; mL/min/1.73m2; /uL`,
  value: `{1-15}.{#}; {1-150}; {0-9}.{##}; {100-999}; {1-40}; {1000-30000}; {10-450},000; {10-450}000; <0.0{1-5}`,
  lab: `{analyte} {value}; {analyte} {value} {unit}; {analyte}[:| of| was| =] {value}[| {unit}]; {analyte} {value} -> {value};
    ANA 1:[80|160|640]; [BUN/Cr|AST/ALT|H/H] {8-40}/{1-40}; EF {3-6}0[-{4-6}5|]%`,
  vital: `BP {90-190}/{50-110}; [HR|P|Pulse] {48-130}; RR {12-28}; [T|Temp|Tmax] [{97-103}|{36-39}].{#}[| F| C]; BMI {17-45}.{#};
    [SpO2|O2 sat] {86-100}%[ RA| on {1-6}L NC|]; [Wt|weight] {45-250} [kg|lbs]; pain {0-10}/10; I/O {500-3000}/{500-3000}; Ht 5'{1-11}"`,
  gene: `BRCA1; BRCA2; EGFR; KRAS; BRAF V600E; ALK; ROS1; TP53; HER2[|/neu]; PIK3CA; MLH1; MSH2; PMS2; JAK2; IDH1 R132H; MGMT;
    CFTR; APOE4; HLA-B27; CYP2C19; PD-L1; BCR-ABL1; FLT3-ITD; MYC; RET; MET; KIT; APC; NRAS; {acronym}{1-20}`,
  variant: `c.{30-5999}[G>A|C>T|delAG|dupC]; p.[Arg|Gly|Val|Leu]{10-999}[His|Asp|Glu|Ter]; exon {2-21} deletion; L858R; G12C;
    t({8-15}{semicolon}{14-22}); 1p/19q codeletion; 46,XX; del({5-17}q); rs{######}`,
  stain: `CK7; CK20; CD{1-138}; Ki-67; MIB-1; p53; p16; p63; TTF-1; S-100; HMB-45; Melan-A; PAX8; GATA3; AE1/AE3; CAM 5.2; GFAP;
    Napsin A; Vimentin; Desmin; Synaptophysin; Chromogranin; H&E; PAS; Giemsa; Congo red; Masson trichrome; Ziehl-Neelsen;
    Warthin-Starry; Alcian blue; Hale's colloidal iron; ER; PR; {^coined}; {acronym}`,
  organism: `E. coli; S. aureus; C. diff[|icile]; H. pylori; K. pneumoniae; P. aeruginosa; M. avium; N. gonorrhoeae; MRSA; VRE; RSV;
    Staph aureus; Klebsiella; Pseudomonas; Candida albicans; Enterococcus faecalis; Group B Strep; Salmonella; Listeria;
    Serratia; Proteus mirabilis; Legionella; Aspergillus; SARS-CoV-2; Neisseria; Giardia; {^term} {term}`,
  stage: `pT{1-4}[|a|b] [p|]N[0|1|2|X|O] [p|]M[0|X|1|x]; T{1-4}N{0-3}M{0-1}; [Stage|stage] [I|II|III|IV][|A|B|C]; G{1-3}; R0;
    ypT{0-3}N{0-2}; NYHA [class |][II|III]; G{1-5}P{0-4}; Grade {1-4}`,
  billingCode: `[ICD-10|ICD-10 code|Dx code|ICD-9][|:] [{A}{##}.{#}|{###}.{##}]; CPT[|:| code] {8-9}{####}[|, {8-9}{####}| x{1-9}, {8-9}{####}x{1-5}];
    [Codes: |]88{###}[,|.|] 88{###}; NDC {#####}-{####}-{##}; ICD-O-3[|:] 8{###}/3;
    SNOMED[|:] [M|T]-{#####}; LOINC {####}-{#}`,
  journal: `N Engl J Med; J Clin Oncol; Am J Surg Pathol; Arch Pathol Lab Med; Ann Intern Med; JAMA; Lancet; BMJ; Mod Pathol; Hum Pathol; Cancer Res;
    Circulation; Nature; Blood; [Br|Eur|Int|Am] J {^term}; {^term} [Res|Rev|Med]`,
  service: `Cardiology; Neurology; Oncology; Nephrology; Pulmonary; GI; ID; ENT; Ortho; Psychiatry; Urology; Dermatology; Endocrine;
    General Surgery; Internal Medicine; Family Medicine; Infectious Disease; Palliative Care; Social Work; Case Management; PT/OT;
    Physical Therapy; Nutrition; Pharmacy; Radiology; Interventional Radiology; Pathology; OB/GYN; Pediatrics; Anesthesia; Heme/Onc;
    Wound Care; Pain Management; Vascular; Home Health; Hospice; Rheumatology; Emergency Medicine; cardiology; surgery; PCP`,
  ward: `the [ED|ER|ICU|MICU|SICU|CCU|NICU|PACU|OR|floor|ward|hospital|clinic|office|lab|pharmacy]; ICU; SNF; rehab; home; Telemetry;
    the [Emergency Department|Emergency Room|Intensive Care Unit|Operating Room|Cath Lab|Infusion Center]; Labor and Delivery;
    [an outside|a local|a community|a rural|a teaching] hospital; OSH; a [nursing home|skilled nursing facility]; urgent care;
    [the |][Tissue Bank|Blood Bank|Medical Records|Tumor Board|Molecular Laboratory|{^clinical} Laboratory];
    Urgent Care; [the |]{service} [clinic|Clinic|service]; the Department of {service}; [Coumadin|Heart Failure|Diabetes] Clinic`,
};
