const LISTS = {
  benign: `fibrocystic changes, usual ductal hyperplasia, columnar cell change, apocrine metaplasia, sclerosing
    adenosis, stromal fibrosis, duct ectasia, fibroadenomatoid change, microcysts, pseudoangiomatous stromal
    hyperplasia, a small intraductal papilloma, a radial scar, flat epithelial atypia, a hyalinized fibroadenoma,
    periductal chronic inflammation, blunt duct adenosis, collagenous spherulosis, lobular atrophy, Monckeberg medial
    calcific sclerosis, focal secretory change, a perilobular hemangioma, papillomatosis, myoepithelial hyperplasia, a
    cholesterol granuloma`,
  repair: `fat necrosis, hemosiderin-laden macrophages, granulation tissue, foreign body giant cells, organizing
    hemorrhage, reactive fibroblasts, foamy histiocytes, early scar, lymphocytic inflammation, amorphous marker
    material`,
  nodal: `sinus histiocytosis, follicular hyperplasia, fatty replacement, paracortical expansion, capsular nevus cell
    rests, dermatopathic change, hilar lipomatosis, pigment-laden macrophages, vascular hyalinization`,
  myoepithelial: `p63, smooth muscle myosin heavy chain, calponin, CK5/6, smooth muscle actin, p40, CD10, caldesmon`,
  allergy: `penicillin (hives), sulfa (rash), codeine (nausea), latex (contact dermatitis), adhesive tape (blisters),
    morphine (itching), erythromycin (stomach upset), shellfish (swelling), ciprofloxacin (tendon pain), cephalexin
    (rash), hydrocodone (vomiting), nickel (eczema), bee venom (anaphylaxis), nitrofurantoin (fever), doxycycline
    (photosensitivity), tramadol (dizziness), chlorhexidine (welts), peanuts (angioedema), meperidine (hallucinations),
    simvastatin (myalgias), neomycin (redness), promethazine (agitation), kiwi (lip tingling), azithromycin
    (palpitations)`,
  supplement: `a multivitamin, calcium carbonate, fish oil, magnesium oxide, glucosamine, melatonin, biotin, a
    probiotic, turmeric, cranberry extract, coenzyme Q10, ascorbic acid, zinc, flaxseed, elderberry, chondroitin,
    echinacea, riboflavin, spirulina, chamomile tea`,
  operationPast: `tonsillectomy, appendectomy, laparoscopic cholecystectomy, wisdom tooth extraction, tubal ligation,
    right carpal tunnel release, left knee arthroscopy, bunionectomy, umbilical hernia repair, cataract extraction,
    septoplasty, LASIK, varicose vein stripping, colonoscopy with polypectomy, dilation and curettage, right hip
    arthroplasty, Mohs surgery on the nose, lumbar microdiscectomy, trigger finger release, ganglion cyst excision,
    fixation of a left Colles fracture, hemorrhoidectomy, Nissen fundoplication, tympanoplasty, blepharoplasty, Achilles
    tendon repair, midurethral sling, hysteroscopy, parathyroidectomy, Morton neuroma excision, adenoidectomy,
    meniscectomy, strabismus correction, pilonidal cystectomy, sleeve gastrectomy, stapedectomy, abdominoplasty,
    vitrectomy, drainage of a Bartholin cyst, cervical conization`,
  occupation: `teacher, nurse, bookkeeper, administrative assistant, cashier, social worker, accountant, librarian,
    hairdresser, dental hygienist, realtor, paralegal, pharmacist, bus driver, farmer, bank teller, seamstress, chef,
    florist, software engineer, postal carrier, receptionist, attorney, flight attendant, daycare provider, machinist,
    professor, waitress, custodian, insurance adjuster, veterinarian, graphic designer, pastor, journalist, physical
    therapist, baker, dispatcher, architect, interpreter, phlebotomist, photographer, actuary, jeweler, welder,
    optician, chemist, caterer, auditor, landscaper, musician, dietitian, upholsterer, court reporter, school principal,
    travel agent, midwife, electrician, archivist`,
  hobby: `gardening, reading, quilting, walking her dog, traveling, cooking, knitting, swimming, yoga, golf, singing in
    a choir, volunteering, cycling, birdwatching, fishing, painting, crossword puzzles, camping, bowling, playing
    bridge, kayaking, scrapbooking, pottery, hiking, tennis, genealogy, snowshoeing, dancing, woodworking, beekeeping,
    canning, crocheting, horseback riding, curling, playing piano, antiquing, sailing, theater, calligraphy, skiing,
    embroidery, mahjong, pickleball, weaving, poetry, chess`,
  companion: `sister, friend, niece, neighbor, partner, brother, cousin, nephew, sister-in-law, coworker, goddaughter`,
  relative: `maternal aunt, paternal aunt, sister, maternal grandmother, paternal grandmother, first cousin,
    half-sister`,
  kinsman: `paternal uncle, maternal uncle, maternal grandfather, paternal grandfather, brother`,
  cancer: `colon cancer, prostate cancer, lung cancer, melanoma, bladder cancer, lymphoma, leukemia, kidney cancer,
    stomach cancer, esophageal cancer, multiple myeloma, glioblastoma, thyroid cancer, laryngeal cancer, mesothelioma,
    liver cancer`,
  familial: `heart disease, diabetes, stroke, hypertension, Alzheimer disease, emphysema, Parkinson disease, alcoholism,
    an aortic aneurysm, cirrhosis, renal failure, lupus, pulmonary fibrosis, hemochromatosis, schizophrenia,
    sarcoidosis, Crohn disease, cardiomyopathy, scleroderma, myasthenia gravis`,
  destination: `Arizona, Florida, Colorado, Mexico, California, Texas, Alaska, Hawaii, Norway, Ireland, Italy, Montana,
    Oregon, Canada, Germany, Nashville, Seattle, Boston, Portugal, Yellowstone, Japan, Iceland, Scotland, Denver,
    Vermont, Greece, Peru, Savannah`,
  event: `wedding, graduation, family reunion, baptism, anniversary party, retreat, birthday celebration, conference,
    recital, class reunion`,
  gene: `ATM, CHEK2, PALB2, BARD1, BRIP1, NBN, RAD51C, RAD51D, MSH6, PMS2, MUTYH, APC, STK11, NF1`,
  noGeneral: `fevers, chills, drenching sweats, unintentional weight loss, rigors, anorexia, malaise, recent
    infections`,
  noHead: `diplopia, hearing loss, epistaxis, hoarseness, odynophagia, dysphagia, sore throat, otalgia, photophobia,
    scotomata, gingival bleeding, sinus pressure`,
  noChest: `chest pain, dyspnea, hemoptysis, orthopnea, pleurisy, syncope, claudication, paroxysmal nocturnal dyspnea,
    stridor, ankle swelling`,
  noGut: `abdominal pain, melena, hematochezia, jaundice, early satiety, hematemesis, distention, tenesmus, acholic
    stools`,
  noUrinary: `dysuria, hematuria, flank pain, pelvic pain, retention, abnormal discharge, hesitancy, urgency`,
  noNerve: `focal weakness, confusion, ataxia, falls, slurred speech, facial droop, memory loss, new headaches, aphasia,
    gait instability`,
  noSkin: `petechiae, ulcers, changing moles, purpura, nodules, excoriations, bullae, ecchymoses, telangiectasias`,
  noBreast: `skin dimpling, nipple retraction, nipple discharge, erythema, peau d'orange, ulceration, tethering,
    eczematous change, puckering`,
  noLung: `wheezes, rales, rhonchi, crackles, egophony, dullness to percussion, accessory muscle use`,
  noBelly: `hepatosplenomegaly, guarding, rebound, ascites, palpable masses, bruits, rigidity, Murphy sign`,
  surgicalRisk: `bleeding, infection, seroma, hematoma, scarring, numbness, asymmetry, the need for reoperation, delayed
    healing, chronic pain, contour deformity, venous thromboembolism, anesthetic complications, flap necrosis,
    dehiscence, keloid formation, shoulder stiffness`,
  chemoRisk: `alopecia, fatigue, nausea, myelosuppression, febrile neutropenia, peripheral neuropathy, mucositis,
    diarrhea, hypersensitivity reactions, nail changes, dysgeusia, fluid retention, myalgias, cognitive changes,
    thrombocytopenia, extravasation, epiphora, transaminitis, onycholysis, pneumonitis`,
  inhibitorRisk: `arthralgias, hot flashes, bone loss, vaginal dryness, morning stiffness, hair thinning, elevated
    cholesterol, mood changes, diminished libido, dyspareunia, tenosynovitis, sleep disturbance`,
  tamoxifenRisk: `hot flashes, venous thrombosis, endometrial cancer, menstrual irregularity, cataracts, leg cramps,
    mood swings, pulmonary embolism, hepatic steatosis, teratogenicity`,
  acuteRisk: `fatigue, erythema, dry or moist desquamation, pruritus, tenderness, swelling, hyperpigmentation,
    folliculitis, shooting pains`,
  lateRisk: `fibrosis, telangiectasia, rib fracture, pneumonitis, lymphedema, retraction, secondary malignancy, altered
    cosmesis, pectoral tightness, angiosarcoma`,
  service: `social work, nutrition, the nurse navigator, integrative medicine, financial counseling, psychology, the
    peer support group, chaplaincy, acupuncture, occupational therapy, the wellness program, massage therapy, music
    therapy`,
  tobacco: `has never smoked, is a lifelong nonsmoker, quit smoking {5-15} years ago after {3-18} pack-years, smoked
    briefly in college, smokes {3-10} cigarettes a day`,
  alcohol: `drinks alcohol rarely, does not drink, has {2-5} glasses of wine a week, has an occasional beer, has a
    cocktail on weekends`,
  replacement: `never took hormone replacement, had no need of hormones, took Prempro for about a year, used an
    estradiol patch briefly, tried black cohosh`,
  perioperative: `has never had a transfusion, has had no anesthetic complications, tends to be nauseated after
    anesthesia, once needed a Foley catheter for postoperative retention, is slow to wake from sedation, has difficult
    venous access`,
  vaccine: `influenza, Tdap, hepatitis B, pneumococcal polysaccharide, MMR, zoster, hepatitis A, Prevnar, varicella,
    typhoid, meningococcal, inactivated polio, yellow fever, rabies`,
  specialist: `gynecology, dermatology, ophthalmology, dentistry, orthopedics, podiatry, gastroenterology, cardiology,
    endocrinology, rheumatology, allergy, audiology, chiropractic, neurology, urology, otolaryngology, pulmonology,
    optometry, psychiatry, periodontics, physiatry`,
  handout: `managing fatigue, eating well, talking with children, parking, relaxation breathing, changes in body
    image, returning to employment, handwashing, caregiver respite, mindfulness meditation, dental care, disability
    benefits, copay assistance, gentle strengthening, sun protection, safe disposal of medicines, reliable websites,
    journaling, hydration, postsurgical camisoles, guided imagery, spirituality, aromatherapy`,
  concern: `prognosis, sleep, finances, exercise, diet, appearance, driving, lodging, supplements, sexuality,
    employment, relatives' risk, second opinions, memory, stamina, scheduling, lifting restrictions, airline travel, soy
    foods, deodorant, hot tubs, massage, dental cleanings, vaccinations`,
  mammographic: `vascular calcifications, a stable intramammary lymph node, scattered punctate calcifications, dermal
    calcifications, a degenerating fibroadenoma, a lucent-centered oil cyst, layering milk of calcium, rodlike secretory
    calcifications, a circumscribed hamartoma, accessory axillary tissue, a skin fold, a mole marker, a sternalis
    muscle, summation artifact`,
  audit: `turnaround time, labeling accuracy, fixative volume, section thickness, coverslip integrity, reagent
    expiration, proofreading, checklist completeness, water bath cleanliness, embedding orientation, refrigerator
    temperature logs, billing concordance, scanner focus, notification timeliness, instrument calibration`,
  incidental: `a simple hepatic cyst, a small hiatal hernia, a benign vertebral hemangioma, dependent atelectasis, a
    trace physiologic pericardial effusion, mild pectus excavatum, a sebaceous cyst of the presternal skin, a
    subcutaneous lipoma, an eventration of the diaphragm`,
};

/** Words for incidental facts, each list from common to rare. Lists named "no..." are denied, and joined by "or". */
export const VOCABULARY: Record<string, string[]> = Object.fromEntries(
  Object.entries(LISTS).map(([name, items]) => [name, items.replace(/\s+/g, " ").split(", ")]),
);
