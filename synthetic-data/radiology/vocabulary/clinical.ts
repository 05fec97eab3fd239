import { list } from "./list.ts";

/** Conditions that suit either sex and any adult age, and need not show on images. */
export const COMORBIDITIES = list(`hypertension; hyperlipidemia; type 2 diabetes; GERD; atrial fibrillation; asthma;
  hypothyroidism; depression; anemia; obstructive sleep apnea; anxiety; gout; peripheral neuropathy; glaucoma;
  rheumatoid arthritis; migraine; psoriasis; Parkinson disease; Crohn disease; ulcerative colitis; Barrett esophagus;
  fibromyalgia; epilepsy; Raynaud phenomenon; hepatitis C; Sjogren syndrome; lupus; Meniere disease; Bell palsy;
  factor V Leiden; von Willebrand disease; Gilbert syndrome; Lyme disease; celiac disease; irritable bowel syndrome;
  peptic ulcer disease; macular degeneration; essential tremor; bipolar disorder; schizophrenia; alcohol dependence;
  polymyalgia rheumatica; temporal arteritis; myasthenia gravis; trigeminal neuralgia; restless legs syndrome;
  Wolff-Parkinson-White syndrome; supraventricular tachycardia; mitral valve prolapse;
  herpes zoster; postherpetic neuralgia; rosacea; eczema; vitiligo; urticaria; alopecia areata; lichen planus;
  hidradenitis; bullous pemphigoid; actinic keratoses; excised melanoma; basal cell carcinoma; Mohs surgery;
  Dupuytren contracture; carpal tunnel syndrome; plantar fasciitis; Morton neuroma; de Quervain tenosynovitis;
  thalassemia trait; sickle trait; polycythemia vera; immune thrombocytopenia; monoclonal gammopathy; hemochromatosis;
  pernicious anemia; antiphospholipid syndrome; Guillain-Barre syndrome; narcolepsy; insomnia; tinnitus; uveitis;
  retinal detachment; diabetic retinopathy; gastroparesis; eosinophilic esophagitis; Helicobacter gastritis;
  Clostridium difficile colitis; microscopic colitis; lactose intolerance; hemorrhoids; interstitial cystitis;
  overactive bladder; hyperparathyroidism; hypomagnesemia; hyponatremia; vitamin D deficiency; obesity; chronic rhinitis; penicillin allergy; sulfa allergy; latex allergy; MRSA colonization;
  cellulitis; lymphedema; venous insufficiency; claudication; rheumatic fever; childhood poliomyelitis; malaria;
  latent tuberculosis; dermatomyositis; Behcet disease; Ehlers-Danlos syndrome; Charcot-Marie-Tooth disease;
  Lambert-Eaton syndrome; Tourette syndrome; posttraumatic stress disorder; mild cognitive impairment; otosclerosis;
  tonsillectomy; bunionectomy; septoplasty; blepharoplasty; hemorrhoidectomy; tympanoplasty; colonic polypectomy;
  grade 2 neuropathy; grade 3 neutropenia; grade 1 mucositis; porphyria; keratoconus; onychomycosis; bruxism`);

export const BRAIN_SITES = list(`frontal lobe; parietal lobe; cerebellar hemisphere; occipital lobe; temporal lobe;
  precentral gyrus; thalamus; centrum semiovale; postcentral gyrus; insula; caudate head; precuneus; cingulate gyrus;
  frontal operculum; putamen; corona radiata; middle cerebellar peduncle; cuneus; supramarginal gyrus; fusiform gyrus`);

/** Each is a slot of the same name. */
export const SYMPTOMS = {
  chestSymptom: list(`shortness of breath; cough; dyspnea; chest pain; SOB; fatigue; wheezing; hemoptysis; weakness;
    dyspnea on exertion; pleuritic pain; productive cough; hypoxia; chest tightness; tachycardia; malaise; orthopnea; congestion; palpitations; hoarseness; night sweats;
    blood-tinged sputum; desaturation with ambulation; tachypnea; hiccups; anorexia; lightheadedness; presyncope;
    substernal pressure; diaphoresis; odynophagia; paroxysmal nocturnal dyspnea`),
  chestSign: list(
    `decreased breath sounds; crackles; weight loss; rhonchi; dullness to percussion; clubbing; egophony`,
  ),
  acuteSymptom: list(`shortness of breath; chest pain; dyspnea; hypoxia; tachycardia; pleuritic pain; hemoptysis`),
  feverSymptom: list(`fever; leukocytosis; hypoxemia; sepsis; chills; purulent sputum; neutropenic fever; rigors;
    increasing oxygen requirement; possible aspiration; bacteremia; hypotension; elevated lactate; bandemia`),
  abdomenSymptom: list(`abdominal pain; nausea; vomiting; constipation; distention; diarrhea; bloating; early satiety;
    epigastric pain; poor oral intake; cramping; emesis; obstipation; dyspepsia; periumbilical tenderness; retching; melena; hematochezia; tenesmus; flatulence; heartburn; regurgitation`),
  headSymptom:
    list(`headache; dizziness; confusion; altered mental status; unsteady gait; blurred vision; fainting spells;
    vertigo; memory loss; lethargy; word-finding difficulty; slurred speech; diplopia; seizures; ataxia;
    facial numbness; somnolence; tremor; dysarthria; photophobia; personality change; encephalopathy; delirium;
    paresthesias; nystagmus; disequilibrium; forgetfulness; hallucinations; agitation; scotoma; dysgeusia; anosmia`),
  painSymptom:
    list(`pain; pain after a fall; pain that is worsening; tenderness; stiffness; aching; pain at night; soreness;
    pain rated 7/10; limited range of motion; pain rated 8/10; discomfort; pain after lifting; throbbing pain;
    pain after tripping on a rug; pain after gardening; pain after a motor vehicle collision; pain despite oxycodone;
    pain despite gabapentin; pain unrelieved by ibuprofen; pain requiring hydromorphone; pain on tramadol`),
  liverSymptom: list(`elevated liver enzymes; right upper quadrant pain; abnormal LFTs; transaminitis; nausea;
    elevated alkaline phosphatase; hyperbilirubinemia; postprandial pain; pruritus; elevated lipase; coagulopathy`),
  kidneySymptom: list(`rising creatinine; acute kidney injury; hematuria; flank pain; oliguria; AKI; proteinuria;
    azotemia; dysuria; recurrent urinary infection; pyuria; hyperkalemia; nocturia; urgency`),
  legSymptom: list(`swelling; pain and swelling; edema; tenderness; erythema; cramping; warmth; pitting edema;
    heaviness; discoloration`),
};
