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
    curvilinear pericardial calcification; an Edwards transcatheter valve; abandoned epicardial pacing wires;
    a globular cardiac silhouette; left ventricular prominence; a cardiophrenic fat pad; a Boston Scientific ICD
    generator; a Biotronik pacemaker; a Guidant defibrillator; a Sorin pacing system; a Carpentier bioprosthesis; a
    Hancock porcine valve; a Starr-Edwards caged-ball prosthesis; a Bjork-Shiley tilting-disc valve; a CarboMedics
    bileaflet valve; a tricuspid annuloplasty band; an appendage exclusion clip; a fractured sternal cerclage wire;
    sternal fixation plates; saphenous graft ostial markers; mammary pedicle clips; a capped, disconnected pacing
    lead; a coronary sinus electrode; a Reveal insertable monitor; a CardioSEAL closure device; a calcified
    ventricular apical aneurysm; biatrial enlargement; an uplifted, boot-shaped cardiac apex; a narrow, vertically
    oriented heart; mesocardia; levoposition of the heart; a retrocardiac double density of atrial dilation;
    straightening of the left heart border; tram-track coronary calcification; overlapping LAD stents; a subcutaneous
    defibrillator coil; a Perimount xenograft; a Mitroflow valve; a Cosgrove ring; a Duran ring; an aortic homograft;
    changes of a Bentall procedure; an exuberant, horseshoe-shaped annular calcification`,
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
    eggshell nodal calcification suggesting silicosis;
    an elongated, uncoiled aorta; a prominent aortic knob; a calcified ligamentum arteriosum; brachiocephalic
    tortuosity; mediastinal lipomatosis; mediastinoscopy clips; a retrocardiac air-fluid level from hiatal herniation;
    an ectatic innominate artery; a generous azygos arch; a Morgagni hernia; slight tracheal buckling; tracheomegaly;
    a pseudocoarctation; a repaired coarctation; a widened vascular pedicle; a gas-distended esophagus; an
    intrathoracic stomach; a substernal goiter; an aortic nipple; a serpentine descending aorta; intimal calcification
    of the great vessels; mulberry-like subcarinal calcifications; thymectomy clips; a Gore thoracic stent graft; a
    Dacron ascending interposition graft; a coil-occluded ductus; a calcified aortopulmonary window node; a Ranke
    complex; poststenotic dilatation of the pulmonary trunk; a dilated esophagus suggesting achalasia; a high-riding
    cervical arch; a bronchogenic cyst; a foregut duplication cyst; a scimitar vein; a porcelain aorta; a calcified
    saccular outpouching of the arch; a displaced paraspinal stripe from osteophytes; a fat-containing cardiophrenic
    hernia; crescentic mural calcium in the aortic knuckle`,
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
    chain sutures from a remote {s} wedge resection; a calcified Ghon focus on the {s};
    discoid {s} basilar atelectasis; {s} apical capping; tenting of the {s} hemidiaphragm; a juxtaphrenic peak on the
    {s}; {s} apical fibronodular scarring; fibrocalcific {s} apical residua; a {s} pleural rind from an old
    fibrothorax; a barrel-shaped thorax; an enlarged retrosternal airspace; attenuated, pruned peripheral vessels; {s}
    basilar hyperlucency; panlobular basilar emphysema; a giant {s} bulla; scalloping of the {s} hemidiaphragm; a {s}
    diaphragmatic hump; an inferior accessory fissure; a left minor fissure; faint bibasilar reticulation;
    reticulonodular coarsening; innumerable tiny calcifications of healed varicella; miliary calcified granulomata; a
    {cm} cm {s} hamartoma with popcorn calcification; a {s} histoplasmoma; a laminated {s} tuberculoma; rounded
    atelectasis at the {s} base; cicatricial {s} apical retraction; varicoid {s} bronchiectasis; saccular {s} basilar
    bronchiectasis; tramline bronchial thickening; a thin-walled {s} lung cyst; a {s} bullectomy staple line; {s}
    segmentectomy sutures; changes of {s} decortication; aspirated barium at the {s} base; oligemia of the {s} lung
    suggesting Swyer-James syndrome; dendriform basilar ossification; extrapleural fat deposition; {s} parenchymal
    banding; wispy {s} midzone fibrosis; threadlike {s} infrahilar scars; streaky {s} suprahilar scarring; a {s}
    pleural lipoma; holly-leaf pleural calcifications; {s} pleurodiaphragmatic adhesions; embolization coils in the
    {s} lung; a {s} basilar sequestration; {s} costophrenic pleural tethering; architectural distortion at the {s}
    apex; upward {s} hilar retraction; smoking-related interstitial prominence; a stellate {s} apical cicatrix; a
    hairline {s} fissural thickening; postinflammatory {s} basal stranding; postinfectious {s} apical pleural
    puckering`,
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
    retained birdshot in the {s} chest wall; syndesmophytes of ankylosing spondylitis; a healed sternal fracture;
    bridging thoracic syndesmophytes; a gibbus deformity; biconcave codfish vertebrae; a vertebra plana at {thoracic};
    a butterfly vertebra; a hemivertebra at {thoracic}; rotoscoliosis; kyphoscoliosis; a sigmoid thoracolumbar
    curvature; straightening of the thoracic spine; vertebroplasty cement in {thoracic}; intradiscal calcification; a
    {s} thoracotomy deformity; {s} rib synostosis; a hypoplastic {s} first rib; rudimentary twelfth ribs; a {s} rib
    pseudarthrosis; callus along several {s} ribs; {s} rib osteosynthesis plates; a {s} rib enostosis; fibrous
    dysplasia of a {s} rib; a {s} costal osteochondroma; a {s} rhomboid fossa; a malunited {s} clavicle; a {s}
    clavicular hook plate; {s} distal claviculectomy; coracoclavicular ligament ossification on the {s}; {s}
    sternoclavicular hyperostosis; manubriosternal ankylosis; a ventrally angulated xiphoid; a healed {s} scapular
    fracture; a {s} Sprengel deformity; a rugger-jersey spine; Luque wires; Cotrel-Dubousset instrumentation; a Nuss
    bar; gracile, osteoporotic ribs; inferior rib notching; anterolateral claw osteophytes; multilevel vacuum
    phenomenon; midthoracic anterior wedging; senescent skeletal changes; a cervicothoracic fixation construct; a
    corpectomy cage at the cervicothoracic junction; pagetoid thickening of the {s} clavicle; hypertrophic first
    costochondral junctions; a supernumerary {s} rib; a {s} scapular exostosis; a roundback deformity; squaring of the
    vertebral bodies`,
  ),
  chestSurface: organ(
    "Soft tissues",
    0.65,
    "",
    `surgical clips in the {s} axilla; clips at the thoracic inlet; {s} carotid calcification; {s} glenohumeral osteophytes;
    a {s} humeral hemiarthroplasty; a reverse {s} shoulder prosthesis; {s} rotator cuff anchors; {s} calcific bursitis;
    a narrowed {s} acromiohumeral interval; a {s} humeral intramedullary nail; a {s} humeral enchondroma; epigastric clips;
    {s} subcoracoid loose bodies; {s} shoulder osteochondromatosis; a {s} humeral bone infarct; a {s} Latarjet screw;
    a {s} coracoid ossicle; hydroxyapatite deposition at the {s} shoulder; a {s} deltoid tuberosity spur; a gastric band;
    shrapnel in the {s} shoulder; a bullet fragment in the {s} back; a BB pellet in the {s} pectoral region; buckshot pellets;
    a vagal nerve stimulator; an intrathecal catheter; a {s} subclavian stent; a {s} axillary vascular graft; a {s} nipple shadow;
    a {s} chest wall lipoma; a calcified {s} axillary node; subcutaneous calcinosis; a pedunculated {s} skin tag;
    paucity of subcutaneous fat; abundant adipose tissue; {s} pectoralis atrophy; {s} pectoral aplasia of Poland syndrome;
    a {s} supraclavicular hemoclip; ossified laryngeal cartilages; nuchal ligament ossification; a cervical interbody spacer;
    a prominent gastric bubble; gaseous distention of the splenic flexure; colonic interposition beneath the diaphragm;
    serpiginous splenic artery calcification; gastroesophageal junction staples; upper abdominal embolization coils;
    helical hernia tacks in the epigastrium; a calcified {s} sebaceous cyst; a retained acupuncture needle; a {s} dermal piercing;
    a {s} intercostal lung herniation; myositis ossificans of the {s} upper arm; {s} brachial artery calcification;
    a calcified {s} pilomatricoma; dystrophic {s} periscapular calcification; rice-grain calcifications of cysticercosis`,
  ),
  muscles: organ(
    "Soft tissues",
    0.55,
    "",
    `a {s} elastofibroma dorsi; a {cm} cm {s} latissimus lipoma; a {cm} cm epidermal inclusion cyst of the {s} back;
    fatty atrophy of the {s} infraspinatus; {s} teres minor atrophy; {s} subscapularis atrophy; a {s} sternalis muscle;
    a {s} serratus intramuscular lipoma; a {s} trapezius lipoma; {s} scapulothoracic bursal fluid; a sternal foramen;
    a {s} spinoglenoid ganglion; a {s} paralabral cyst; {s} subdeltoid bursal distention; episternal ossicles; a bifid xiphoid;
    erector spinae and multifidus atrophy; generalized muscle wasting; fatty-replaced axillary nodes; shotty retrocrural nodes;
    a {s} lateral thoracic meningocele; a {s} intercostal schwannoma; cutaneous neurofibromas; a {s} rhomboid hibernoma;
    thinning of the {s} diaphragmatic crus; a presternal keloid; {s} flank skin thickening; a {s} subpectoral seroma;
    an interscapular subcutaneous nodule; a {s} infraclavicular venous malformation; {s} sternocleidomastoid asymmetry`,
  ),
  airways: organ(
    "Lungs",
    0.35,
    "[the trachea and [main|mainstem] bronchi are [patent|clear]|[patent|clear] central airways|no [endotracheal|central endobronchial] lesion]",
    `{grade} [diffuse |]bronchial wall thickening; [scattered|subsegmental] mucus plugging [in|at] the {s} base;
    [adherent|layering] secretions in the trachea; mosaic attenuation [from|suggesting] air trapping; a {mm} mm tracheal diverticulum;
    paraseptal cystic change at the apices; a {mm} mm {s} perifissural lymph node; tracheobronchomalacia;
    faint centrilobular nodularity of respiratory bronchiolitis; an accessory cardiac bronchus; a {s} lower lobe broncholith;
    tracheobronchopathia osteochondroplastica;
    {s} basilar bronchiolectasis; traction bronchiectasis on the {s}; a {s} mucocele from bronchial atresia;
    inspissated {s} basilar secretions; tree-in-bud opacities at the {s} base; a tracheal bronchus; a lunate trachea;
    excessive dynamic airway collapse; bronchomalacia; a tracheocele; a {mm} mm {s} ground-glass nodule; a {mm} mm {s}
    subsolid nodule; scattered micronodules; intrapulmonary lymph nodes; dependent hypoventilatory change;
    osteophyte-induced paravertebral fibrosis; {s} lobular lucencies; intralobular septal lines; a {s} bronchocele;
    mucoid impaction on the {s}; an incomplete {s} major fissure; a {s} pulmonary arteriovenous malformation;
    meningothelial-like micronodules; pleuroparenchymal fibroelastosis; upper zone cysts suggesting Langerhans
    histiocytosis; perilymphatic beading suggesting sarcoid; subglottic narrowing; a thin tracheal web; bronchial
    diverticula; a {s} thoracolith; anthracofibrotic {s} bronchial narrowing; a hyperlucent {s} secondary lobule;
    frothy tracheal debris`,
  ),
  vessels: organ(
    "Heart",
    0.7,
    "[there is no|no] [pericardial effusion|pericardial fluid|significant pericardial effusion]",
    `{grade} [coronary artery|coronary|multivessel coronary] calcification[|s]; [calcified plaque in|calcification of] the left anterior descending artery;
    [trace|physiologic] pericardial fluid; aortic valve [leaflet |]calcification; a bovine arch; lipomatous hypertrophy of the interatrial septum;
    an aberrant retroesophageal right subclavian artery; a {cm} cm pericardial cyst; a patulous esophagus; a ductus diverticulum;
    circumflex and right coronary calcification; a persistent left superior vena cava; a diverticulum of Kommerell;
    subendocardial fat from an old myocardial infarct; a myocardial crypt;
    a bicuspid aortic valve; papillary muscle calcification; concentric left ventricular hypertrophy; asymmetric
    septal hypertrophy; a prominent crista terminalis; an interatrial septal aneurysm; a patent foramen ovale; a left
    atrial diverticulum; a common left pulmonary venous ostium; partial anomalous pulmonary venous return; an
    anomalous circumflex origin; myocardial bridging; a dilated sinus of Valsalva; annuloaortic ectasia; sinotubular
    calcification; an ulcerated arch atheroma; noncalcified atheromatous plaque; an arch origin of the left vertebral
    artery; azygos continuation of the cava; a prominent hemiazygos vein; fluid in the superior pericardial recess;
    residual thymic tissue; rebound thymic hyperplasia; a prominent cisterna chyli; an epiphrenic diverticulum;
    paraesophageal varices; caseous mitral annular calcification; a prominent moderator band; noncompaction of the
    ventricular apex; a hypertrophied bronchial artery; chest wall venous collaterals; {s} subclavian ostial stenosis;
    a prominent Eustachian valve; a Chiari network; obtuse marginal and diagonal calcification; a ramus intermedius
    stent; mild pericardial thickening`,
  ),
  thyroid: organ(
    "Thyroid",
    0.3,
    "[the [visualized |imaged |]thyroid [gland |]is [{normal}|homogeneous]|no thyroid nodule]",
    `a {mm} mm [nodule in the {s} thyroid lobe|{s} thyroid nodule]; a [multinodular|heterogeneous, multinodular] [goiter|thyroid];
    a {mm} mm {s} thyroid colloid cyst; a coarse {s} thyroid calcification; !a {cm} cm solid {s} thyroid nodule;
    [a small, heterogeneous|an atrophic] thyroid suggesting Hashimoto thyroiditis; changes of {s} hemithyroidectomy;
    thyromegaly; a spongiform {s} thyroid nodule; a rim-calcified {s} thyroid nodule; a pyramidal lobe; a {mm} mm
    isthmic nodule; retrosternal extension of the {s} thyroid lobe; subcentimeter bilateral thyroid nodules; a
    prominent tubercle of Zuckerkandl; thyroid hemiagenesis; a partly cystic {s} thyroid nodule; a micronodular,
    lobulated thyroid; adenomatous thyroid hyperplasia`,
  ),
  neck: organ(
    "Neck",
    0.45,
    "the [parotid and submandibular|major salivary] glands are [symmetric|{normal}]",
    `{grade} calcified plaque at the carotid bifurcations; palatine tonsilloliths; a {mm} mm {s} submandibular sialolith;
    a {cm} cm {s} parotid nodule, probably a Warthin tumor; a retropharyngeal course of the {s} carotid; a Zenker diverticulum;
    a {s} laryngocele; a thyroglossal duct cyst; ossified stylohyoid ligaments; torus mandibularis; periapical lucencies and dental caries;
    lingual tonsillar hypertrophy; a vallecular cyst; a {s} ranula; a {s} branchial cleft cyst; fatty parotid
    involution; an edentulous mandible; torus palatinus; a {s} pharyngocele; {s} masseter hypertrophy; a {s} jugular
    phlebectasia; triticeal cartilage calcification`,
  ),
};
