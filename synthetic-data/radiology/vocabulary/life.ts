import { list } from "./list.ts";

// What a history may tell of a patient's life. Nothing here shows on the images that the reports describe.

export const OPERATIONS =
  list(`tonsillectomy; colonoscopy; [cardiac|heart] catheterization; Mohs surgery; EGD; polypectomy;
  carpal tunnel release; bunionectomy; septoplasty; hemorrhoidectomy; cardioversion; arthroscopy; meniscectomy;
  cystoscopy; lithotripsy; vein stripping; endarterectomy; angioplasty; blepharoplasty; adenoidectomy; LASIK; ERCP;
  tympanoplasty; ureteroscopy; sigmoidoscopy; parathyroidectomy; trigger finger release; vitrectomy; trabeculectomy;
  rhinoplasty; uvulopalatopharyngoplasty; stapedectomy; myringotomy; hammertoe correction; ganglionectomy; fistulotomy;
  sclerotherapy; phlebectomy; rhizotomy; acromioplasty; fasciotomy; fasciectomy; abdominoplasty; panniculectomy;
  liposuction; pilonidal cystectomy; adhesiolysis; laparoscopy; laparotomy; iridotomy; keratoplasty; photocoagulation;
  dacryocystorhinostomy; capsulotomy; retinopexy; cheilectomy; neurolysis; tenotomy; tenodesis; synovectomy; bursectomy;
  ulnar nerve transposition; skin grafting; debridement; escharotomy; dental extractions; gingivectomy; apicoectomy;
  rhytidectomy; otoplasty; canthoplasty; laryngoscopy; cricopharyngeal myotomy; pyloroplasty; vagotomy; esophageal dilation;
  urethroplasty; urethrotomy; pyeloplasty; cystolitholapaxy; sphincteroplasty; rectopexy; sympathectomy; atherectomy;
  embolectomy; thrombectomy; valvuloplasty; pericardiocentesis; cryoablation; radiofrequency ablation; neurectomy;
  matrixectomy; sesamoidectomy; osteotomy; toe amputation; fingertip replantation; chondroplasty; microfracture;
  ossiculoplasty; frenectomy; uvulectomy; keratotomy; tarsorrhaphy; dermabrasion; mucosectomy; enteroscopy; anoscopy;
  elbow ORIF; subtalar arthrodesis; tendon repair; wide local excision; viscosupplementation; plasmapheresis;
  electroconvulsive therapy; radioiodine; hyperbaric therapy; polysomnography; electromyography; manometry;
  turbinoplasty; myringoplasty; stapedotomy; labyrinthectomy; palatoplasty; genioplasty; alveoloplasty;
  vestibuloplasty; sialendoscopy; parotidectomy; thyroplasty; cordotomy; goniotomy; trabeculoplasty; iridectomy;
  keratectomy; cryopexy; punctoplasty; browpexy; brachioplasty; lipectomy; electrodesiccation; curettage;
  cauterization; marsupialization; fulguration; fistulectomy; anoplasty; proctoscopy; colostomy reversal;
  diverticulectomy; strictureplasty; enterolysis; omentectomy; gastroscopy; duodenoscopy; esophagoscopy; ampullectomy;
  meatotomy; ureterolithotomy; nephrolithotomy; ureteroneocystostomy; urodynamics; saphenectomy; profundaplasty;
  arteriography; aortography; venoplasty; thrombolysis; commissurotomy; neurotomy; neuroplasty; neurorrhaphy;
  tenolysis; tenorrhaphy; tenosynovectomy; capsulorrhaphy; arthrotomy; arthrocentesis; exostectomy; condylectomy;
  phalangectomy; metatarsectomy; ostectomy; epicondylectomy; onychectomy; prolotherapy; discography; nucleoplasty;
  chemodenervation; apheresis; desensitization; audiometry; echocardiography; electroencephalography`);

export const OCCUPATIONS = list(`teacher; machinist; farmer; truck driver; welder; secretary; carpenter; electrician;
  mechanic; plumber; steelworker; accountant; bookkeeper; cashier; custodian; painter; coal miner; pipefitter; bartender;
  hairdresser; engineer; firefighter; roofer; cook; librarian; police officer; mail carrier; realtor; millwright; barber;
  bricklayer; boilermaker; autoworker; ironworker; insulator; sandblaster; foundry worker; toolmaker; stonemason; janitor;
  housekeeper; butcher; baker; attorney; pharmacist; dentist; minister; musician; printer; upholsterer; landscaper;
  dispatcher; receptionist; paralegal; banker; teller; salesperson; grocer; florist; tailor; jeweler; locksmith; glazier;
  plasterer; drywaller; logger; rancher; trucker; chemist; professor; principal; counselor; journalist; photographer;
  architect; surveyor; drafter; programmer; auditor; actuary; appraiser; auctioneer; caterer; chef; dishwasher; brewer;
  beekeeper; veterinarian; groomer; farrier; blacksmith; gunsmith; cabinetmaker; woodworker; potter; sculptor; glassblower;
  weaver; dyer; tanner; cobbler; launderer; dry cleaner; exterminator; groundskeeper; arborist; gardener; dockworker;
  deckhand; shipfitter; rigger; sailor; pilot; flight attendant; conductor; railroader; chauffeur; courier; mover; packer;
  assembler; inspector; grinder; polisher; plater; smelter; molder; driller; quarry blaster; paver; crane operator;
  forklift operator; meatpacker; miller; typesetter; lithographer; bookbinder; engraver; watchmaker; optician; hygienist;
  phlebotomist; paramedic; midwife; dietitian; chiropractor; embalmer; mortician; cosmetologist; manicurist; beautician;
  casino dealer; innkeeper; restaurateur; shopkeeper; broker; underwriter; adjuster; stenographer; typist; bailiff;
  sheriff; trooper; warden; chaplain; missionary; organist; drummer; singer; broadcaster; editor; illustrator; coach;
  referee; jockey; lifeguard; geologist; metallurgist; archivist; curator; taxidermist; postmaster; steamfitter`);

export const EXPOSURES =
  list(`asbestos; silica; radon; diesel exhaust; secondhand smoke; Agent Orange; solvents; benzene;
  pesticides; beryllium; sawdust; formaldehyde; chromium; arsenic; cadmium; nickel; uranium; talc; fiberglass; mold; soot;
  creosote; herbicides; isocyanates; toluene; ammonia; chlorine; cobalt; graphite; kerosene; pigeons; parakeets; poultry;
  vermiculite; asphalt; lacquer; epoxy; trichloroethylene; manganese; tungsten; fertilizer; woodsmoke`);

export const HABITS = list(
  `cigarettes; smoking; cigars; tobacco; a pipe; menthols; marijuana; cigarillos; snuff; chew`,
);

export const ALLERGENS =
  list(`penicillin; sulfa; codeine; latex; shellfish; adhesive; amoxicillin; erythromycin; NSAIDs;
  meperidine; Demerol; tetracycline; cephalosporins; peanuts; bee stings; neomycin; bacitracin; promethazine;
  quinolones; Darvocet; Novocain; procaine; captopril; quinine; streptomycin; eggs; strawberries; walnuts; gluten; soy;
  sesame; kiwi; bananas; wasps; ragweed; dander; lanolin; thimerosal; succinylcholine; protamine; nalbuphine; macrolides;
  Talwin; Stadol; Ceclor; Vioxx; barbiturates; benzoin; sulfites; pecans; cashews; scallops; gelatin; pseudoephedrine`);

export const FAMILY_DISEASES = list(`lung cancer; colon cancer; stroke; emphysema; leukemia; lymphoma; melanoma;
  pancreatic cancer; mesothelioma; myeloma; glioblastoma; gastric cancer; esophageal cancer; sarcoidosis; sarcoma;
  Lynch syndrome; multiple sclerosis; ALS; hemophilia; cystic fibrosis; Marfan syndrome; Huntington disease; amyloidosis;
  polycystic kidneys; neurofibromatosis; cholangiocarcinoma; hepatoma; carcinoid; osteosarcoma; retinoblastoma; thymoma;
  pheochromocytoma; astrocytoma; neuroblastoma; Wilms tumor; Hodgkin disease; laryngeal cancer; urothelial cancer;
  thrombophilia; muscular dystrophy; Li-Fraumeni syndrome; tuberous sclerosis; myelofibrosis; leiomyosarcoma; liposarcoma;
  pneumoconiosis; asbestosis; malignant hyperthermia; Gaucher disease; Fabry disease; oligodendroglioma; chordoma`);

export const LANGUAGES =
  list(`Spanish; Mandarin; Arabic; Russian; Vietnamese; Somali; Cantonese; Korean; Nepali; Polish;
  Ukrainian; Portuguese; ASL; Hindi; Tagalog; Haitian Creole; Bosnian; Amharic; Urdu; Gujarati; Punjabi; Bengali; Farsi;
  Greek; Italian; French; Hmong; Khmer; Burmese; Swahili; Tigrinya; Albanian; Romanian; Hungarian; Serbian; Croatian;
  Turkish; Armenian; Japanese; Laotian; Thai; Tamil; Telugu; Pashto; Kurdish; Yoruba; Oromo; Uzbek; Slovak; Lithuanian`);

export const KIN = {
  female: list("daughter; sister; niece; granddaughter; cousin; stepdaughter; goddaughter; stepsister; sister-in-law"),
  male: list("son; brother; nephew; grandson; cousin; stepson; godson; stepbrother; brother-in-law"),
};
