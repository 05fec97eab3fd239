/** What is asked about, and what is found by the way. */
export const SYMPTOMS = {
  complaint: `heartburn, bloating, flatulence, belching, hiccups, queasiness, tinnitus, floaters, watery eyes, gritty
    eyes, sneezing, postnasal drip, nasal stuffiness, snoring, halitosis, xerostomia, canker sores, chapped lips,
    toothache, jaw clicking, globus sensation, throat clearing, earwax buildup, dandruff, brittle nails, hangnails,
    cracked heels, calluses, corns, chafing, flushing, clamminess, cold hands, thirst, nocturia, stress incontinence,
    leg cramps, shin splints, backache, neck stiffness, creaky knees, heel soreness, thumb locking, eyelid twitching,
    eyestrain, yawning, drowsiness, grogginess, nightmares, early waking, restlessness, irritability, jitteriness,
    moodiness, distractibility, sugar cravings, motion sickness, wooziness, sluggishness, achiness, scalp itch, sunburn,
    puffy fingers, loose stools, straining, gurgling, indigestion, regurgitation, aftertaste, hyposmia, rhinorrhea,
    sniffles, scratchy voice, presbyopia, glare at night, spider veins, ingrown toenails, sweaty palms, goosebumps,
    tailbone discomfort, groin strain, elbow twinges, wrist fatigue, charley horses, teeth grinding, tearfulness,
    rumination, lethargy, listlessness`,
  skinFinding: `seborrheic keratoses, cherry angiomas, solar lentigines, freckling, acrochordons, milia, xerosis,
    striae, a dermatofibroma, a pilar cyst, actinic damage, poikiloderma, sebaceous hyperplasia, xanthelasma,
    syringomas, comedones, a cafe-au-lait macule, a halo nevus, a venous lake, a port-wine stain, acanthosis nigricans,
    guttate hypomelanosis, dermatosis papulosa nigra, stucco keratoses, a verruca, lichenification, hemosiderin
    staining, onychodystrophy, leukonychia, koilonychia, a vaccination scar, a butterfly tattoo, healed piercings, a
    fading abrasion, a neurofibroma, an angiokeratoma, porokeratosis, a blue nevus, rhytides, hypertrichosis, mottling,
    a birthmark`,
  examSign: `Heberden nodes, Bouchard nodes, hallux valgus, pes planus, pes cavus, genu varum, genu recurvatum, patellar
    crepitus, mild lordosis, thenar wasting, clinodactyly, a mallet finger, a Baker cyst, a bunionette, ligamentous
    laxity, arcus senilis, a pinguecula, dermatochalasis, physiologic anisocoria, exophoria, heterochromia,
    pseudophakia, tympanosclerosis, impacted cerumen, a preauricular pit, a deviated septum, boggy turbinates, torus
    palatinus, a bifid uvula, a fissured tongue, retrognathia, an overbite, a diastema, partial dentures, diastasis
    recti, a prominent xiphoid, reticular veins, trapezius tightness, paraspinal spasm, scapular winging, a stooped
    posture, a ganglion, a carpal boss, tonsilloliths, pharyngeal cobblestoning`,
  incidental: `a simple hepatic cyst, a small hiatal hernia, a benign vertebral hemangioma, dependent atelectasis, a
    trace physiologic pericardial effusion, mild pectus excavatum, a sebaceous cyst of the presternal skin, a
    subcutaneous lipoma, an eventration of the diaphragm, an accessory spleen, cholelithiasis, gallbladder
    adenomyomatosis, a Riedel lobe, focal nodular hyperplasia of the liver, biliary hamartomas, a splenic granuloma, a
    parapelvic renal cyst, a small angiomyolipoma, an adrenal myelolipoma, a duodenal diverticulum, a Bochdalek hernia,
    a Morgagni hernia, an azygos fissure, lingular scarring, apical blebs, a pneumatocele, a tracheal diverticulum, a
    bronchogenic cyst, a pericardial cyst, a thymic remnant, a bovine aortic arch, an aberrant subclavian artery, a
    tortuous aorta, mitral annular calcification, a substernal thyroid, a colloid nodule, a Schmorl node, thoracic
    dextroscoliosis, bridging osteophytes, a perineural cyst, a bone island, a humeral enchondroma, a sternal foramen, a
    cervical rib, a bifid rib, acromioclavicular arthrosis, glenohumeral effusion, subacromial fluid, supraspinatus
    tendinosis, an elastofibroma, pectus carinatum, manubriosternal degeneration, costochondral ossification, a patulous
    esophagus, epicardial lipomatosis, colonic interposition`,
  lab: `TSH {0.60-3.90}, ferritin {22-180}, magnesium {1.7-2.3}, INR {0.92-1.10}, phosphorus {2.6-4.4}, LDH {130-220},
    GGT {9-36}, lipase {14-58}, amylase {30-98}, urate {2.8-5.8}, folate {6-19}, cobalamin {280-840}, transferrin
    {210-340}, haptoglobin {45-190}, reticulocytes {0.6-2.0}%, fibrinogen {210-390}, triglycerides {70-190}, HDL
    {42-78}, LDL {70-140}, ESR {4-24}, CRP {0.3-4.8}, PTH {18-62}, cortisol {7-19}, prolactin {4-21}, thyroxine
    {0.9-1.6}, homocysteine {5-13}, prealbumin {19-34}, globulin {2.1-3.4}, osmolality {278-294}, lactate {0.6-1.8},
    cystatin {0.6-1.0}, eosinophils {1-5}%, basophils {0-1}%, monocytes {3-9}%, ceruloplasmin {20-38}, aldolase {2-7},
    creatine kinase {35-160}, BNP {10-80}, thiamine {80-170}, copper {80-150}, apolipoprotein B {60-110}, fructosamine
    {200-270}, methylmalonate {0.10-0.35}`,
  noGeneral: `fevers, chills, drenching sweats, unintentional weight loss, rigors, anorexia, malaise, recent infections,
    night chills, cachexia, polydipsia, polyphagia, heat intolerance, sick contacts, prostration`,
  noHead: `diplopia, hearing loss, epistaxis, hoarseness, odynophagia, dysphagia, sore throat, otalgia, photophobia,
    scotomata, gingival bleeding, sinus pressure, otorrhea, tonsillar swelling, trismus, dysphonia, anosmia, amaurosis,
    proptosis, drooling`,
  noNerve: `focal weakness, confusion, ataxia, falls, slurred speech, facial droop, memory loss, new headaches, aphasia,
    gait instability, dysarthria, hemiparesis, myoclonus, fasciculations, saddle anesthesia, radiculopathy, presyncope,
    clumsiness, disorientation`,
  noGut: `abdominal pain, melena, hematochezia, jaundice, early satiety, hematemesis, distention, tenesmus, acholic
    stools, steatorrhea, obstipation, coffee-ground emesis, fecal soiling, postprandial cramping, increased girth`,
  noUrinary: `dysuria, hematuria, flank pain, pelvic pain, retention, abnormal discharge, hesitancy, urgency, polyuria,
    oliguria, pneumaturia, dribbling, suprapubic pressure, malodorous urine`,
  noChest: `chest pain, dyspnea, hemoptysis, orthopnea, pleurisy, syncope, claudication, paroxysmal nocturnal dyspnea,
    stridor, ankle swelling`,
  noSkin: `petechiae, ulcers, changing moles, purpura, nodules, excoriations, bullae, ecchymoses, telangiectasias`,
  noBreast: `skin dimpling, nipple retraction, nipple discharge, erythema, peau d'orange, ulceration, tethering,
    eczematous change, puckering`,
  noLung: `wheezes, rales, rhonchi, crackles, egophony, dullness to percussion, accessory muscle use`,
  noBelly: `hepatosplenomegaly, guarding, rebound, ascites, palpable masses, bruits, rigidity, Murphy sign`,
};
