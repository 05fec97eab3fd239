import { organ } from "./organ.ts";

export const THORAX = {
  heart: organ(
    "Heart",
    0.4,
    "[[the |]heart size is [normal|within normal limits]|the heart is [not enlarged|[normal in|of normal] size[| and configuration| and contour]]|normal heart size|no cardiomegaly]",
    `{grade} [cardiomegaly|cardiac enlargement|enlargement of the heart]; borderline [heart size|cardiac enlargement];
    [median sternotomy wires and clips from|postoperative changes of] [CABG|coronary bypass grafting];
    [mitral annular calcification|calcification of the mitral annulus]; a coronary [artery |]stent;
    a left subclavian dual-lead pacemaker[| with leads in the right atrium and ventricle]; a prominent epicardial fat pad;
    a bioprosthetic aortic valve; left atrial enlargement; a St. Jude mechanical mitral valve; an implanted loop recorder;
    a Medtronic biventricular defibrillator; a mitral annuloplasty ring; an Amplatzer septal occluder;
    curvilinear pericardial calcification; an Edwards transcatheter valve; abandoned epicardial pacing wires`,
  ),
  aorta: organ(
    "Mediastinum",
    0.6,
    "",
    `{grade} [atherosclerotic calcification|calcific atherosclerosis|calcified plaque] [of|in] the [aortic arch|thoracic aorta|aorta];
    [a tortuous|tortuosity of the|unfolding of the] [thoracic |descending |]aorta; a [small|sliding] hiatal hernia;
    [ectasia|mild dilatation] of the ascending aorta; [enlarged|prominent] central pulmonary arteries[|, suggesting pulmonary hypertension];
    calcified {s} hilar nodes[| from old granulomatous disease| from remote histoplasmosis]; tracheobronchial cartilage calcification;
    a saber-sheath trachea; a right-sided aortic arch; a paraesophageal hernia; a descending thoracic endograft;
    eggshell nodal calcification suggesting silicosis`,
  ),
  lungs: organ(
    "Lungs",
    0.65,
    "",
    `[hyperinflation|hyperexpanded lungs] [with flattened diaphragms|consistent with COPD|suggesting emphysema];
    {grade} [centrilobular |upper lobe predominant |]emphysema; [linear|bandlike|platelike] [scarring|atelectasis or scar] [at|in] the {s} [base|lung base];
    a {mm} mm calcified granuloma in the {s} [lung|midlung]; biapical [pleural thickening|pleuroparenchymal scarring];
    {grade} elevation of the {s} hemidiaphragm; [coarse|chronic] [interstitial|reticular] markings[| at the bases];
    {s} apical [bullae|blebs]; cylindrical bronchiectasis [at|in] the {s} base; peribronchial [cuffing|thickening];
    eventration of the {s} hemidiaphragm; an azygos [lobe|fissure]; calcified pleural plaques[| from asbestos exposure];
    lingular scarring; subpleural fibrosis with basilar honeycombing; a {s} Bochdalek hernia; a {cm} cm {s} pneumatocele;
    chain sutures from a remote {s} wedge resection; a calcified Ghon focus on the {s}`,
  ),
  chestWall: organ(
    "Bones",
    0.65,
    "[no acute [osseous|bony|skeletal] [abnormality|finding]|the [visualized |imaged |][bones|osseous structures|bony structures] [are|appear] [intact|{normal}]]",
    `{grade} [degenerative change|spondylosis|degenerative spurring|endplate osteophytosis] [of|in|throughout] the [thoracic |]spine;
    [diffuse|generalized] [osteopenia|demineralization]; [old|healed|remote] {s} rib fractures; {grade} thoracic [dextroscoliosis|dextrocurvature];
    [exaggerated|accentuated] thoracic kyphosis; {grade} {s} acromioclavicular [arthrosis|osteoarthritis];
    a chronic [wedge|compression] deformity of {thoracic}; flowing osteophytes of [DISH|diffuse idiopathic skeletal hyperostosis];
    a healed {s} clavicle fracture; costochondral calcification; pectus excavatum; {grade} thoracic levoscoliosis;
    a {s} cervical rib; a bifid {s} fourth rib; pectus carinatum; Harrington rods; a thoracic spinal cord stimulator;
    retained birdshot in the {s} chest wall; syndesmophytes of ankylosing spondylitis; a healed sternal fracture`,
  ),
  airways: organ(
    "Lungs",
    0.35,
    "[the trachea and [main|mainstem] bronchi are [patent|clear]|[patent|clear] central airways|no [endotracheal|central endobronchial] lesion]",
    `{grade} [diffuse |]bronchial wall thickening; [scattered|subsegmental] mucus plugging [in|at] the {s} base;
    [adherent|layering] secretions in the trachea; mosaic attenuation [from|suggesting] air trapping; a {mm} mm tracheal diverticulum;
    paraseptal cystic change at the apices; a {mm} mm {s} perifissural lymph node; tracheobronchomalacia;
    faint centrilobular nodularity of respiratory bronchiolitis; an accessory cardiac bronchus; a {s} lower lobe broncholith;
    tracheobronchopathia osteochondroplastica`,
  ),
  vessels: organ(
    "Heart",
    0.7,
    "[there is no|no] [pericardial effusion|pericardial fluid|significant pericardial effusion]",
    `{grade} [coronary artery|coronary|multivessel coronary] calcification[|s]; [calcified plaque in|calcification of] the left anterior descending artery;
    [trace|physiologic] pericardial fluid; aortic valve [leaflet |]calcification; a bovine arch; lipomatous hypertrophy of the interatrial septum;
    an aberrant retroesophageal right subclavian artery; a {cm} cm pericardial cyst; a patulous esophagus; a ductus diverticulum;
    circumflex and right coronary calcification; a persistent left superior vena cava; a diverticulum of Kommerell;
    subendocardial fat from an old myocardial infarct; a myocardial crypt`,
  ),
  thyroid: organ(
    "Thyroid",
    0.3,
    "[the [visualized |imaged |]thyroid [gland |]is [{normal}|homogeneous]|no thyroid nodule]",
    `a {mm} mm [nodule in the {s} thyroid lobe|{s} thyroid nodule]; a [multinodular|heterogeneous, multinodular] [goiter|thyroid];
    a {mm} mm {s} thyroid colloid cyst; a coarse {s} thyroid calcification; !a {cm} cm solid {s} thyroid nodule;
    [a small, heterogeneous|an atrophic] thyroid suggesting Hashimoto thyroiditis; changes of {s} hemithyroidectomy`,
  ),
  neck: organ(
    "Neck",
    0.45,
    "the [parotid and submandibular|major salivary] glands are [symmetric|{normal}]",
    `{grade} calcified plaque at the carotid bifurcations; palatine tonsilloliths; a {mm} mm {s} submandibular sialolith;
    a {cm} cm {s} parotid nodule, probably a Warthin tumor; a retropharyngeal course of the {s} carotid; a Zenker diverticulum;
    a {s} laryngocele; a thyroglossal duct cyst; ossified stylohyoid ligaments; torus mandibularis; periapical lucencies and dental caries`,
  ),
};
