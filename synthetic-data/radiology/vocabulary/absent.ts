import { list } from "./list.ts";

/** Pertinent negatives: findings that no patient here has. Each list is a slot of the same name. */
export const ABSENT = {
  absentInChest:
    list(`pneumomediastinum; subcutaneous emphysema; subdiaphragmatic free air; mediastinal shift; pneumopericardium;
    tracheal deviation; pneumoperitoneum; hydropneumothorax; hemothorax; radiopaque foreign body; mediastinal widening; flail segment;
    barotrauma; tension physiology; deep sulcus sign; Westermark sign; Hampton hump; Golden S sign; luftsichel sign; whiteout;
    diaphragmatic rupture; hemidiaphragm inversion; subphrenic lucency; extrapleural hematoma; gastric overdistention;
    aspirated material; air crescent; fungus ball; lobar torsion; batwing opacity; sternal dehiscence;
    mediastinal emphysema; tracheal stenosis; bulging fissure; continuous diaphragm sign`),
  absentOnChestCt:
    list(`aortic dissection; intramural hematoma; mediastinal hematoma; caval obstruction; intracardiac thrombus;
    hemopericardium; tamponade; pseudoaneurysm; esophageal perforation; tracheoesophageal fistula; bronchopleural fistula; empyema;
    mediastinitis; aortitis; periaortic stranding; intimal flap; contrast extravasation; septal bowing; atrial myxoma; valvular vegetation;
    constrictive physiology; crazy paving; reversed halo; organizing pneumonia; pulmonary laceration; lung gangrene; septic embolus;
    brachial plexus invasion; transdiaphragmatic spread; myocardial infiltration; carinal splaying; esophageal thickening; air embolism;
    jugular thrombosis; necrotizing infection; angioinvasive aspergillosis; pericardial studding; airway occlusion; saddle embolus`),
  absentInAbdomen:
    list(`abscess; appendicitis; volvulus; pancreatitis; enteritis; typhlitis; hemoperitoneum; carcinomatosis; perforation;
    omental caking; mesenteric swirling; internal herniation; closed loop; transition point; megacolon; thumbprinting; bezoar; phlegmon;
    biloma; urinoma; lymphocele; hydroureter; pyelonephritis; choledocholithiasis; cholangitis; ileitis; proctocolitis; enterocolitis;
    pseudomyxoma; psoas hematoma; rectus sheath hematoma; mesenteric ischemia; incarceration; strangulation; fistula; stercoral ulceration;
    gastric outlet obstruction; epiploic appendagitis; peritonitis; pneumoretroperitoneum; splenic laceration; portal thrombosis; fecaloma`),
  absentInHead:
    list(`subarachnoid blood; intraventricular hemorrhage; contusion; pneumocephalus; hygroma; uncal herniation; cerebritis;
    subfalcine herniation; transependymal flow; ventriculitis; abscess; encephalitis; demyelination; siderosis; laminar necrosis; PRES;
    pituitary apoplexy; hypophysitis; suprasellar mass; colloid cyst; cavernoma; craniopharyngioma; acoustic schwannoma; epidermoid;
    cephalocele; encephalocele; schizencephaly; lissencephaly; pachygyria; myelinolysis; leukoencephalopathy; anoxic injury; shear injury;
    transtentorial herniation; ventricular trapping; sinovenous thrombosis; brainstem compression; aqueductal stenosis; hematocrit level;
    gyral swelling; insular ribbon loss; mastoiditis; cholesteatoma; paraganglioma; hemangioblastoma; ependymoma; glioma; meningioma`),
  absentInSpine:
    list(`osteomyelitis; spondylodiscitis; ligamentous disruption; burst fracture; jumped facet; perched facet; diastematomyelia;
    dysraphism; spondyloptosis; paraspinal phlegmon; distraction injury; Chance fracture; teardrop fracture; rotatory subluxation;
    gas-forming infection; endplate erosion; traumatic listhesis; splaying of the spinous processes; myelomeningocele; ivory vertebra`),
  absentInLimb:
    list(`periosteal reaction; lipohemarthrosis; periostitis; osteonecrosis; sequestrum; involucrum; tophus; diastasis; impaction;
    soft tissue gas; acro-osteolysis; hypertrophic osteoarthropathy; Codman triangle; endosteal scalloping; permeative change; buckling;
    osteomyelitis; stress reaction; comminution; articular incongruity; step-off; marginal erosion; ankylosis; hemarthrosis; Looser zone`),
};
