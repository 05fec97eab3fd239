/** Past illnesses, operations, allergies and remedies. */
export const ILLNESS = {
  pastIllness: `chickenpox, shingles, mononucleosis, pneumonia, pyelonephritis, sciatica, cellulitis, Bell palsy,
    diverticulitis, a concussion, Lyme disease, measles, mumps, rubella, pertussis, scarlet fever, rheumatic fever,
    viral meningitis, labyrinthitis, costochondritis, gastritis, a duodenal ulcer, Helicobacter infection, giardiasis,
    salmonellosis, Campylobacter enteritis, Clostridioides colitis, norovirus gastroenteritis, idiopathic pancreatitis,
    biliary colic, an anal fissure, proctitis, a perirectal abscess, erysipelas, impetigo, paronychia, tinea versicolor,
    pityriasis rosea, alopecia areata, vitiligo, melasma, granuloma annulare, erythema nodosum, scabies, molluscum
    contagiosum, furunculosis, intertrigo, pompholyx, chilblains, frostbite, heatstroke, whiplash, adhesive capsulitis,
    lateral epicondylitis, De Quervain tenosynovitis, Dupuytren contracture, metatarsalgia, chondromalacia patellae,
    coccydynia, sacroiliitis, spondylolisthesis, adolescent scoliosis, torticollis, piriformis syndrome, iliotibial band
    syndrome, meralgia paresthetica, cubital tunnel syndrome, a fractured {bone}, a dislocated patella, a torn
    hamstring, a sprained ankle, osteomyelitis, septic olecranon bursitis, pseudogout, iritis, episcleritis, a
    chalazion, a corneal abrasion, amblyopia, a pterygium, dacryocystitis, optic neuritis, central serous
    chorioretinopathy, posterior vitreous detachment, otitis externa, mastoiditis, a perforated eardrum, otosclerosis,
    vestibular neuronitis, positional vertigo, sialadenitis, parotitis, peritonsillar abscess, laryngitis, epiglottitis,
    nasal polyposis, pleuritis, spontaneous pneumothorax, empyema, latent tuberculosis, histoplasmosis, blastomycosis,
    coccidioidomycosis, legionellosis, psittacosis, anaplasmosis, babesiosis, ehrlichiosis, malaria, dengue,
    chikungunya, amebiasis, toxoplasmosis, brucellosis, tularemia, bartonellosis, leptospirosis, West Nile encephalitis,
    cytomegalovirus infection, parvovirus arthropathy, coxsackievirus infection, pericarditis, vasovagal fainting,
    superficial thrombophlebitis, subacute thyroiditis, a multinodular goiter, a microprolactinoma, reactive
    hypoglycemia, hyponatremia, hypokalemia, rhabdomyolysis, Gilbert syndrome, thalassemia trait, sickle trait,
    hereditary spherocytosis, endometriosis, adenomyosis, uterine fibroids, polycystic ovaries, a ruptured ovarian cyst,
    salpingitis, vulvodynia, a cystocele, a rectocele, urethritis, ureteral colic, hydronephrosis, poststreptococcal
    glomerulonephritis, Henoch-Schonlein purpura, Kawasaki disease, Guillain-Barre syndrome, transient global amnesia,
    cluster headaches, occipital neuralgia, blepharospasm, narcolepsy, sleepwalking, bruxism, panic attacks,
    agoraphobia, bulimia, dysthymia, dyslexia, stuttering, achalasia, gastroparesis, a Schatzki ring, a Zenker
    diverticulum, a Meckel diverticulum, intussusception, volvulus, epiploic appendagitis, mesenteric adenitis,
    geographic tongue, aphthous stomatitis, angular cheilitis, periodontitis, carbon monoxide poisoning, altitude
    sickness, a copperhead bite, a scald burn, croup, roseola, bronchiolitis, rickets, Osgood-Schlatter disease,
    congenital hip dysplasia, clubfoot, pyloric stenosis, erythromelalgia, livedo reticularis, dermatographism,
    hyperhidrosis, keratosis pilaris, prurigo nodularis, morphea, perioral dermatitis, notalgia paresthetica`,
  bone: `clavicle, radius, ulna, humerus, scaphoid, metacarpal, fibula, tibia, calcaneus, talus, metatarsal, patella,
    coccyx, mandible, zygoma, scapula, navicular, cuboid, hamate, phalanx, malleolus, triquetrum, acetabulum, sesamoid`,
  operationPast: `tonsillectomy, appendectomy, laparoscopic cholecystectomy, wisdom tooth extraction, tubal ligation,
    right carpal tunnel release, left knee arthroscopy, bunionectomy, umbilical hernia repair, cataract extraction,
    septoplasty, LASIK, varicose vein stripping, colonoscopy with polypectomy, dilation and curettage, right hip
    arthroplasty, Mohs surgery on the nose, lumbar microdiscectomy, trigger finger release, ganglion cyst excision,
    fixation of a left Colles fracture, hemorrhoidectomy, Nissen fundoplication, tympanoplasty, blepharoplasty, Achilles
    tendon repair, midurethral sling, hysteroscopy, parathyroidectomy, Morton neuroma excision, adenoidectomy,
    meniscectomy, strabismus correction, pilonidal cystectomy, sleeve gastrectomy, stapedectomy, abdominoplasty,
    vitrectomy, drainage of a Bartholin cyst, cervical conization, rhinoplasty, turbinate reduction, ethmoidectomy,
    uvulopalatoplasty, myringotomy, mastoidectomy, otoplasty, frenectomy, gingivectomy, apicoectomy, orthognathic
    surgery, submandibular sialolithotomy, thyroglossal cyst excision, branchial cleft excision, hemithyroidectomy,
    trabeculectomy, iridotomy, keratoplasty, scleral buckling, dacryocystorhinostomy, ptosis repair, capsulotomy,
    lithotripsy, ureteroscopy, pyeloplasty, cystoscopy, urethral dilation, colporrhaphy, myomectomy, salpingectomy,
    ovarian cystectomy, colposcopy, diagnostic laparoscopy, adhesiolysis, sigmoidectomy, sphincterotomy, fistulotomy,
    rectopexy, inguinal herniorrhaphy, Heller myotomy, pyloroplasty, Roux-en-Y bypass, panniculectomy, liposuction,
    rhytidectomy, dermabrasion, sclerotherapy, phlebectomy, saphenous ablation, laminectomy, foraminotomy, kyphoplasty,
    radiofrequency rhizotomy, acromioplasty, Bankart repair, biceps tenodesis, ulnar nerve transposition, trapeziectomy,
    palmar fasciectomy, synovectomy, cruciate ligament reconstruction, chondroplasty, tibial osteotomy, subtalar
    arthrodesis, cheilectomy, hammertoe correction, matrixectomy, plantar fasciotomy, pinning of the {bone}, plating of
    the {bone}, bronchoscopy, esophageal dilatation, sympathectomy, cochlear implantation, labral debridement, skin
    grafting, cryotherapy of warts, coccygectomy, marsupialization of a ranula`,
  allergen: `penicillin, sulfa, codeine, latex, adhesive tape, morphine, erythromycin, shellfish, ciprofloxacin,
    cephalexin, hydrocodone, nickel, bee venom, nitrofurantoin, doxycycline, tramadol, chlorhexidine, peanuts,
    meperidine, simvastatin, neomycin, promethazine, kiwi, azithromycin, amoxicillin, cefaclor, cefuroxime, cefdinir,
    ampicillin, dicloxacillin, clarithromycin, levofloxacin, moxifloxacin, minocycline, tetracycline, vancomycin,
    gentamicin, tobramycin, linezolid, trimethoprim, terbinafine, fluconazole, griseofulvin, mefloquine, quinine,
    ketorolac, indomethacin, piroxicam, etodolac, nabumetone, sulindac, hydromorphone, fentanyl, nalbuphine,
    propoxyphene, carisoprodol, metaxalone, metoclopramide, droperidol, scopolamine, diphenhydramine, pseudoephedrine,
    dextromethorphan, enalapril, captopril, ramipril, hydralazine, niacin, gemfibrozil, phenytoin, phenobarbital,
    varenicline, procaine, benzocaine, povidone, benzoin, thimerosal, lanolin, Bactrim, Augmentin, Keflex, Percocet,
    Vicodin, Demerol, Darvocet, Macrobid, Flagyl, Biaxin, Levaquin, Toradol, Reglan, Phenergan, Betadine, cashews,
    sesame, sulfites, ragweed, wasp stings`,
  reaction: `rash, hives, itching, wheezing, flushing, lip swelling, urticaria, throat tightness, maculopapular
    eruption, blistering, faintness, retching, headache, tachycardia, hypotension, bronchospasm, peeling skin, reaction
    unknown, intolerance, exanthem`,
  familial: `heart disease, diabetes, stroke, hypertension, Alzheimer disease, emphysema, Parkinson disease, alcoholism,
    an aortic aneurysm, cirrhosis, renal failure, lupus, pulmonary fibrosis, hemochromatosis, schizophrenia,
    sarcoidosis, Crohn disease, cardiomyopathy, scleroderma, myasthenia gravis, osteoporosis, macular degeneration,
    asthma, arthritis, obesity, angina, myocardial infarction, heart failure, aortic stenosis, arrhythmia, endocarditis,
    carotid disease, peripheral arterial disease, subarachnoid hemorrhage, vascular dementia, Lewy body dementia,
    frontotemporal dementia, amyotrophic lateral sclerosis, neuropathy, dystonia, hydrocephalus, poliomyelitis,
    deafness, blindness, retinitis pigmentosa, keratoconus, Addison disease, Cushing syndrome, acromegaly, Hashimoto
    thyroiditis, hyperparathyroidism, amyloidosis, porphyria, vasculitis, dermatomyositis, ankylosing spondylitis,
    pemphigoid, ichthyosis, nephritis, gallstones, peptic ulcers, hypercholesterolemia, thrombophilia, von Willebrand
    disease, aplastic anemia, silicosis, asbestosis, chronic bronchitis, antitrypsin deficiency, Marfan syndrome,
    Ehlers-Danlos syndrome, muscular dystrophy, Charcot-Marie-Tooth disease, varicosities, hypertrophic heart disease,
    tuberculosis, sepsis, blood clots`,
  cancer: `colon cancer, prostate cancer, lung cancer, melanoma, bladder cancer, lymphoma, leukemia, kidney cancer,
    stomach cancer, esophageal cancer, multiple myeloma, glioblastoma, thyroid cancer, laryngeal cancer, mesothelioma,
    liver cancer, pancreatic cancer, testicular cancer, rectal cancer, tongue cancer, seminoma, osteosarcoma,
    liposarcoma, chondrosarcoma, leiomyosarcoma, cholangiocarcinoma, astrocytoma, oligodendroglioma, meningioma,
    thymoma, a carcinoid, Hodgkin disease, myelofibrosis, polycythemia vera, Waldenstrom macroglobulinemia, mycosis
    fungoides, nasopharyngeal cancer, gallbladder cancer, appendiceal cancer, a chordoma, a pheochromocytoma, a parotid
    tumor`,
  supplement: `a multivitamin, calcium carbonate, fish oil, magnesium oxide, glucosamine, melatonin, biotin, a
    probiotic, turmeric, cranberry extract, coenzyme Q10, ascorbic acid, zinc, flaxseed, elderberry, chondroitin,
    echinacea, riboflavin, spirulina, chamomile tea, ginkgo, ginseng, valerian, ashwagandha, rhodiola, resveratrol,
    quercetin, lutein, zeaxanthin, lycopene, selenium, chromium, boron, kelp, chlorella, wheatgrass, moringa, maca,
    reishi, cordyceps, maitake, shiitake extract, astragalus, milk thistle, dandelion root, burdock, nettle leaf,
    feverfew, butterbur, hawthorn, bilberry, goldenseal, berberine, boswellia, bromelain, papain, curcumin, fenugreek,
    licorice root, slippery elm, marshmallow root, aloe juice, evening primrose oil, borage oil, krill oil, collagen
    peptides, whey, creatine, carnitine, taurine, lysine, arginine, glutamine, glycine, theanine, inositol, choline,
    lecithin, acetylcysteine, glutathione, lipoic acid, pyridoxine, niacinamide, tocopherol, astaxanthin, propolis,
    colostrum, acidophilus, Saccharomyces, inulin, kombucha, apple cider vinegar, cannabidiol, kava, passionflower,
    lemon balm, skullcap, lavender capsules, peppermint oil, oregano oil, arnica, mistletoe, Essiac, noni juice, acai,
    goji berries, mangosteen, graviola, red clover, dong quai, chasteberry, wild yam, isoflavones, sulforaphane,
    indole-3-carbinol, hyaluronic acid, pycnogenol, grapeseed, hibiscus, rooibos, matcha, triphala, tulsi, neem, bacopa,
    schisandra, horsetail, mullein, yarrow, Ocuvite, Citracal, Caltrate, Centrum, Airborne, Benefiber, Culturelle`,
  perioperative: `has never had a transfusion, has had no anesthetic complications, tends to be nauseated after
    anesthesia, once needed a Foley catheter for postoperative retention, is slow to wake from sedation, has difficult
    venous access`,
  vaccine: `influenza, Tdap, hepatitis B, pneumococcal polysaccharide, MMR, zoster, hepatitis A, Prevnar, varicella,
    typhoid, meningococcal, inactivated polio, yellow fever, rabies`,
  specialist: `gynecology, dermatology, ophthalmology, dentistry, orthopedics, podiatry, gastroenterology, cardiology,
    endocrinology, rheumatology, allergy, audiology, chiropractic, neurology, urology, otolaryngology, pulmonology,
    optometry, psychiatry, periodontics, physiatry`,
};
