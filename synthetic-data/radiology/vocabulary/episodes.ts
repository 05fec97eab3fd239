import { list } from "./list.ts";

/** What has lately happened to a patient, and who saw to it. Each list is a slot of the same name. */
export const EPISODES = {
  toxicity: list(`fatigue; grade 2 neuropathy; grade 3 neutropenia; grade 1 mucositis; anemia; thrombocytopenia; rash;
    dehydration; pancytopenia; alopecia; myalgias; arthralgias; stomatitis; esophagitis; leukopenia; lymphopenia; asthenia;
    paronychia; folliculitis; cheilitis; dysesthesias; ototoxicity; nephrotoxicity; hepatotoxicity; myelosuppression;
    hyponatremia; hypophosphatemia; hypocalcemia; hyperglycemia; hypoalbuminemia; onycholysis; desquamation; epiphora;
    lacrimation; photosensitivity; hyperpigmentation; flushing; bruising; petechiae; purpura; ecchymoses; itching; hives;
    inappetence; ageusia; queasiness; drowsiness; exhaustion; irritability; restlessness; tingling; numbness; allodynia;
    mouth sores; gum bleeding; nosebleeds; loose stools; indigestion; hypersensitivity; phlebitis; maculopapular eruption;
    acneiform eruption; erythrodysesthesia; brittle nails; metallic taste; fogginess; listlessness; myopathy; cytopenias`),
  support: list(`ondansetron; dexamethasone; Zofran; prochlorperazine; Compazine; Neulasta; pegfilgrastim; filgrastim;
    Decadron; Phenergan; aprepitant; Emend; palonosetron; Aloxi; granisetron; Kytril; Neupogen; fosaprepitant; senna;
    docusate; MiraLAX; lactulose; bisacodyl; Colace; Dulcolax; Senokot; sorbitol; simethicone; Maalox; Mylanta; Tums;
    magic mouthwash; Roxanol; oxycodone; hydromorphone; acetaminophen; Tylenol; ketorolac; Toradol; diphenhydramine;
    folic acid; multivitamins; probiotics; ginger; turmeric; ginseng; echinacea; glutamine; zinc; selenium; biotin; Boost;
    Glucerna; Gatorade; Pedialyte; methylprednisolone; Medrol; megadose vitamins; herbal teas; mistletoe; valerian;
    chamomile; flaxseed; ginkgo; coenzyme Q10; Sancuso; dolasetron; Tigan; Relistor; Gelclair; Caphosol; Aquaphor`),
  coughRemedy:
    list(`azithromycin; antibiotics; levofloxacin; steroids; doxycycline; guaifenesin; benzonatate; Augmentin;
    nebulizers; inhalers; Levaquin; Mucinex; Robitussin; Tessalon; moxifloxacin; Avelox; Zithromax; clarithromycin; Biaxin;
    cefdinir; cefuroxime; cefpodoxime; Ceftin; Omnicef; Bactrim; Tussionex; Hycodan; dextromethorphan; Delsym; NyQuil;
    DayQuil; Sudafed; Cheratussin; oseltamivir; Tamiflu; Cipro; antihistamines; decongestants; expectorants; antitussives;
    bronchodilators; diuretics; antacids; humidification; Coricidin; Theraflu; Vicks; honey; steam; cough syrup`),
  wardProblem:
    list(`delirium; hypotension; AKI; hyponatremia; hypercapnia; acidosis; encephalopathy; hypernatremia; RVR;
    bronchospasm; hypovolemia; hyperglycemia; sundowning; urosepsis; troponinemia; alkalosis; hypercarbia; uremia; anuria;
    agitation; obtundation; oversedation; hypothermia; pyrexia; bradypnea; tachyarrhythmia; ectopy; desaturations; DIC;
    hematemesis; epistaxis; coagulopathy; thrombocytosis; hyperphosphatemia; hyperammonemia; refeeding; withdrawal; falls;
    decubitus ulcer; bacteriuria; candiduria; fungemia; hemolysis; transfusion reaction; supratherapeutic INR; anasarca;
    hypertensive urgency; debility; dysphagia; choking; secretions; combativeness; unresponsiveness; asterixis; cyanosis`),
  wardCare: list(`diuresis; transfusion; fluids; hydration; bronchoscopy; heparin; oxygen; anticoagulation; suctioning;
    physiotherapy; telemetry; spirometry; Solu-Medrol; Vapotherm; albumin; platelets; plasma; TPN; naloxone; Narcan; Haldol;
    Kayexalate; repletion; boluses; restraints; isolation; rehabilitation; ambulation; percussion; Acapella; Mucomyst;
    acetazolamide; Diamox; esmolol; nicardipine; argatroban; octreotide; pamidronate; zoledronate; Zometa; cryoprecipitate;
    crystalloid; dextrose; analgesia; antiemetics; antipyretics; laxatives; enemas; mobilization; nonrebreather; Venturi mask`),
  laboratory: list(`WBC {4-18}.{0-9}; hemoglobin {8-13}.{0-9}; creatinine 1.{0-3}; platelets {90-420}; sodium {128-141};
    hematocrit {26-41}; INR 1.{0-4}; BNP {40-480}; eGFR {48-90}; BUN {9-34}; albumin 3.{0-9}; calcium 9.{0-9}; LDH {140-480};
    ANC {1-7}.{0-9}; troponin 0.0{1-4}; lactate 1.{0-9}; CRP {4-90}; ESR {12-80}; potassium 4.{0-9}; magnesium 1.{4-9};
    bilirubin 0.{3-9}; ferritin {60-900}; procalcitonin 0.{1-9}; Hgb {8-13}.{0-9}; Hct {26-41}; AST {15-70}; ALT {12-70};
    TSH {1-4}.{0-9}; prealbumin {9-24}; fibrinogen {250-600}; phosphorus 3.{0-9}; bicarb {20-32}; chloride {95-108};
    amylase {30-110}; cortisol {8-22}; PTT {25-38}; GGT {20-120}; haptoglobin {60-280}; transferrin {150-300}; MCV {80-102};
    reticulocytes 1.{0-9}%; neutrophils {55-88}%; lymphocytes {6-28}%; eosinophils {1-7}%; monocytes {4-12}%; CPK {30-190};
    osmolality {270-298}; triglycerides {90-260}; cholesterol {130-240}; urate {3-8}.{0-9}; saturation {88-97}%;
    oximetry {88-97}%; ECOG {0-2}; Karnofsky {6-9}0; BMI {18-36}; DLCO {38-80}%; FEV1 {40-85}%; FVC {55-95}%`),
  activity:
    list(`walking; climbing stairs; gardening; shoveling; mowing; raking; vacuuming; showering; shopping; bending;
    golfing; bowling; fishing; hunting; hiking; bicycling; swimming; dancing; cooking; sweeping; mopping; weeding; pruning;
    painting; sanding; babysitting; traveling; driving; camping; canoeing; kayaking; boating; skating; skiing; jogging;
    exercising; stretching; kneeling; squatting; reaching; twisting; dressing; bathing; dusting; ironing; baking; singing;
    carrying groceries; hauling firewood; moving furniture; stacking hay; cleaning gutters; washing windows; doing laundry;
    unloading luggage; playing tennis; playing pickleball; playing softball; playing horseshoes; doing yoga; doing aerobics;
    rowing; digging; planting; mulching; harvesting; remodeling; decorating; volunteering; sightseeing; woodworking;
    scrubbing floors; chopping kindling; trimming hedges; feeding livestock; pushing a wheelbarrow; lifting a grandchild`),
  mishap:
    list(`a fall; slipping on ice; tripping on a rug; a motor vehicle collision; missing a step; falling off a ladder;
    stumbling on a curb; slipping in the bathtub; tripping over a dog; a tumble downstairs; rolling out of bed; an assault;
    falling from a stepstool; a bicycle crash; slipping on linoleum; tripping on a sidewalk; a scooter mishap; fainting;
    falling off a porch; tripping over a cord; a motorcycle spill; slipping on gravel; falling in the driveway; an MVA;
    striking a doorframe; bumping a countertop; a tractor rollover; tripping on a leash; falling on an escalator;
    slipping in mud; toppling from a recliner; stepping in a pothole; falling from bleachers; a wheelchair transfer;
    tripping over a hose; a sledding accident; being thrown from a horse; falling against a dresser; slipping on a dock;
    colliding with a cart; falling in the garage; tripping on a threshold; a snowmobile accident; falling off a commode`),
  occasion:
    list(`a vacation; a wedding; a reunion; a funeral; church; a picnic; a graduation; a conference; a road trip;
    a festival; a concert; a ballgame; a barbecue; a birthday party; a fair; a parade; a retreat; a tournament; an auction;
    a christening; a banquet; a fundraiser; a convention; a recital; a potluck; a rodeo; a regatta; a layover; bingo;
    choir rehearsal; an anniversary dinner; a pilgrimage; a holiday; a weekend away; errands; breakfast; supper; brunch`),
  chestConcern:
    list(`pneumonia; effusion; infiltrate; progression; pneumothorax; CHF; pneumonitis; aspiration; atelectasis;
    edema; infection; postobstructive pneumonia; lobar collapse; bronchitis; empyema; abscess; cavitation; overload;
    hemothorax; bronchopneumonia; drug toxicity; exacerbation; pneumomediastinum; superinfection; opportunistic infection;
    Pneumocystis; influenza; mucus plug; alveolar hemorrhage; ARDS; TB; aspergilloma; bronchiolitis; alveolitis; tamponade;
    hydropneumothorax; chylothorax; phrenic paralysis; bronchopleural fistula; mediastinitis; tracheitis; decompensation;
    cardiopulmonary disease; intrathoracic pathology; complication; worsening; reactivation; lymphangitic spread`),
  service: list(`oncology; medicine; pulmonary; emergency; hospitalist; palliative care; radiation oncology; cardiology;
    thoracic surgery; triage; infusion; geriatrics; hematology; neurology; nephrology; anesthesia; rehabilitation; ED;
    urgent care; survivorship; pulmonology; hospice; admitting; consulting; covering; overnight; weekend; daytime; evening;
    float; outpatient; ordering; receiving; accepting; supervising; rounding; moonlighting; locum; senior; junior; chief`),
  role: list(`nurse; resident; fellow; attending; intern; nurse practitioner; physician assistant; coordinator; navigator;
    RN; NP; PA; physician; provider; clinician; case manager; APRN; LPN; CNP; consultant; practitioner; liaison; doctor;
    nurse specialist; house officer; supervisor; team leader; staff member; colleague`),
};

export const ANTIBIOTICS =
  list(`vancomycin; cefepime; Zosyn; ceftriaxone; meropenem; piperacillin-tazobactam; linezolid; Rocephin;
  ceftazidime; aztreonam; imipenem; ertapenem; Unasyn; ampicillin-sulbactam; clindamycin; metronidazole; Flagyl;
  tobramycin; gentamicin; amikacin; ciprofloxacin; Zyvox; Merrem; Maxipime; Primaxin; Invanz; cefotaxime; doripenem;
  tigecycline; colistin; nafcillin; oxacillin; cefazolin; Ancef; Fortaz; Timentin; Cleocin; voriconazole; micafungin`);

export const ORGANISMS =
  list(`Pseudomonas; MRSA; Klebsiella; pneumococcus; Haemophilus; MSSA; Streptococcus; Staphylococcus; Moraxella;
  Enterobacter; Serratia; E. coli; Stenotrophomonas; Acinetobacter; Proteus; Citrobacter; Candida; Aspergillus; yeast;
  Legionella; Enterococcus; Corynebacterium; Achromobacter; Burkholderia; Morganella; Providencia; Nocardia; Prevotella;
  Actinomyces; Fusobacterium; Pasteurella; Neisseria; anaerobes; diphtheroids; coliforms; oral flora; Eikenella; Rothia`);
