/** Imaging, treatment and counselling. */
export const ONCOLOGY = {
  gene: `ATM, CHEK2, PALB2, BARD1, BRIP1, NBN, RAD51C, RAD51D, MSH6, PMS2, MUTYH, APC, STK11, NF1, TP53, PTEN, CDH1,
    MLH1, MSH2, EPCAM, CDKN2A, CDK4, BAP1, POLE, POLD1, AXIN2, BMPR1A, SMAD4, GREM1, NTHL1, DICER1, FANCC, FANCM, MRE11,
    XRCC2, RECQL, BLM, HOXB13, MITF, SDHA, SDHB, FLCN, VHL, RET, MEN1, TSC2, PTCH1, SMARCA4, CTNNA1, GALNT12, RNF43,
    WRN, TERT, PDGFRA, ABRAXAS1, RINT1, SUFU, PRKAR1A, EGFR, ALK, CASR, CEBPA, RUNX1, PHOX2B, TMEM127`,
  endocrineAgent: `fulvestrant, elacestrant, camizestrant, giredestrant, imlunestrant, amcenestrant, vepdegestrant,
    lasofoxifene, toremifene, raloxifene, bazedoxifene, endoxifen, palazestrant, Faslodex, Evista`,
  antibodyAgent: `trastuzumab, pertuzumab, lapatinib, neratinib, tucatinib, margetuximab, zanidatamab, pyrotinib,
    Kadcyla, Enhertu, Nerlynx, Tykerb, Tukysa, Phesgo, Kanjinti, Ogivri`,
  laterAgent: `capecitabine, eribulin, vinorelbine, ixabepilone, sacituzumab, datopotamab, liposomal doxorubicin,
    cisplatin, epirubicin, methotrexate, fluorouracil, Xeloda, Halaven, Navelbine, Trodelvy, Doxil, Gemzar`,
  guideline: `NCCN, ASCO, ESMO, St. Gallen, ASTRO, institutional, departmental, national, international, consensus,
    current, updated, published, society`,
  topic: `prognosis, staging, margins, lymphedema, genetics, nutrition, exercise, scarring, recovery, anesthesia,
    drains, reconstruction, symmetry, surveillance, adherence, menopause, bone density, cardiotoxicity, neuropathy,
    scalp cooling, antiemetics, vaccination, sequencing, timelines, logistics, costs, alternatives, uncertainty,
    heredity, density, proliferation, genomic assays, nomograms, overtreatment, deescalation, biosimilars,
    randomization, eligibility, rehabilitation, prehabilitation, cording, sensation, cosmesis, fertility, contraception,
    cognition, insomnia, weight, alcohol, relapse, cure, remission, terminology, anatomy, statistics, expectations,
    goals`,
  record: `mammograms, sonograms, tomosynthesis images, operative notes, consult letters, progress notes, discharge
    summaries, requisitions, glass slides, unstained recuts, paraffin blocks, addenda, flowsheets, tracings,
    immunization records, pharmacy printouts, questionnaires, pedigrees, insurance authorizations, referral forms,
    faxes, discs, portal messages, laboratory printouts, densitometry, consents, transcripts, worksheets, photographs,
    diagrams`,
  sensation: `soreness, tenderness, tightness, aching, heaviness, fullness, tingling, itching, burning, stinging,
    throbbing, twinges, pulling, pinching, pressure, prickling, stiffness, sensitivity, discomfort, zingers, tugging,
    cramping, achiness, puffiness, firmness, warmth, dysesthesia, paresthesia, allodynia, hyperesthesia`,
  degree: `mild, slight, minimal, modest, faint, vague, dull, minor, subtle, trivial, tolerable, manageable, bothersome,
    annoying, nagging, moderate, noticeable, localized, patchy, superficial, deep, diffuse, focal, negligible`,
  timing: `intermittent, occasional, fleeting, transient, sporadic, episodic, nocturnal, positional, lingering,
    residual, persistent, improving, waning, resolving, infrequent, momentary, brief, exertional, evening, morning,
    fluctuating, unpredictable, subsiding, recurring`,
  shape: `irregular, spiculated, lobulated, microlobulated, angular, stellate, oval, rounded, bilobed, indistinct,
    ill-defined, obscured, oblong, elongated, discrete, dominant, solitary, noncircumscribed, multilobulated,
    crescentic, ovoid, nodular, asymmetric, spiky`,
  echo: `hypoechoic, solid, shadowing, heterogeneous, hypervascular, vascular, antiparallel, nonparallel, attenuating,
    noncompressible, stiff, inhomogeneous, isoechoic, haloed, taller-than-wide, hypovascular, avascular, complex`,
  kinetics: `enhancing, rim-enhancing, avid, hyperintense, hypointense, isointense, diffusion-restricting, conspicuous,
    brightly enhancing, heterogeneously enhancing, rapidly enhancing, homogeneous, washout-type, plateau-type`,
  mammographic: `vascular calcifications, a stable intramammary lymph node, scattered punctate calcifications, dermal
    calcifications, a degenerating fibroadenoma, a lucent-centered oil cyst, layering milk of calcium, rodlike secretory
    calcifications, a circumscribed hamartoma, accessory axillary tissue, a skin fold, a mole marker, a sternalis
    muscle, summation artifact, a galactocele, a lipoma, an epidermal inclusion cyst, clustered microcysts, eggshell
    calcifications, popcorn calcifications, sutural calcifications, dystrophic calcifications, a tortuous vein, a nipple
    shadow, deodorant artifact, ectatic retroareolar ducts, involuting parenchyma, a waning asymmetry, prominent Cooper
    ligaments, a keloid marker`,
  surgicalRisk: `bleeding, infection, seroma, hematoma, scarring, numbness, asymmetry, the need for reoperation, delayed
    healing, chronic pain, contour deformity, venous thromboembolism, anesthetic complications, flap necrosis,
    dehiscence, keloid formation, shoulder stiffness, intercostobrachial injury, lymphocele, cellulitis, abscess,
    dimpling, fat necrosis, neuroma, dye allergy, tattooing, atelectasis, aspiration, dental injury, transfusion,
    hypertrophic scars, suture extrusion, phantom sensations`,
  chemoRisk: `alopecia, fatigue, nausea, myelosuppression, febrile neutropenia, peripheral neuropathy, mucositis,
    diarrhea, hypersensitivity reactions, nail changes, dysgeusia, fluid retention, myalgias, cognitive changes,
    thrombocytopenia, extravasation, epiphora, transaminitis, onycholysis, pneumonitis, stomatitis, esophagitis,
    colitis, typhlitis, cystitis, conjunctivitis, phlebitis, paronychia, erythrodysesthesia, photosensitivity,
    arthralgia, anemia, leukopenia, lymphopenia, hyperglycemia, hepatotoxicity, nephrotoxicity, infertility, madarosis,
    asthenia`,
  service: `social work, nutrition, the nurse navigator, integrative medicine, financial counseling, psychology, the
    peer support group, chaplaincy, acupuncture, occupational therapy, the wellness program, massage therapy, music
    therapy, oncofertility, cardio-oncology, palliative care, pastoral care, art therapy, pet therapy, aquatic therapy,
    the boutique, the lending library, legal aid, volunteer drivers, meal delivery, tobacco cessation, sexual health,
    the hospitality house, vocational counseling, bereavement services`,
  inhibitorRisk: `arthralgias, hot flashes, bone loss, vaginal dryness, morning stiffness, hair thinning, elevated
    cholesterol, mood changes, diminished libido, dyspareunia, tenosynovitis, sleep disturbance`,
  tamoxifenRisk: `hot flashes, venous thrombosis, endometrial cancer, menstrual irregularity, cataracts, leg cramps,
    mood swings, pulmonary embolism, hepatic steatosis, teratogenicity`,
  acuteRisk: `fatigue, erythema, dry or moist desquamation, pruritus, tenderness, swelling, hyperpigmentation,
    folliculitis, shooting pains`,
  lateRisk: `fibrosis, telangiectasia, rib fracture, pneumonitis, lymphedema, retraction, secondary malignancy, altered
    cosmesis, pectoral tightness, angiosarcoma`,
};
