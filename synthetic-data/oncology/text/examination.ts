import { script } from "../script.ts";

/** The middle of a clinic note. */
export const EXAMINATION = script(`
# list > [Review of systems|ROS|Systems review]:
[Constitutional|General]: [No|Denies|Negative for] {noGeneral*4}
[HEENT|Eyes, ears, nose and throat]: [No|Denies|Negative for] {noHead*5}
[Cardiopulmonary|Heart and lungs]: [No|Denies|Negative for] {noChest*5}
[Gastrointestinal|GI]: [No|Denies|Negative for] {noGut*4}
[Genitourinary|GU]: [No|Denies|Negative for] {noUrinary*3}
[Neurologic|Neuro]: [No|Denies|Negative for] {noNerve*4}
[Integumentary|Dermatologic]: [No|Denies|Negative for] {noSkin*3}
A > The remainder of a {10-14}-point review is negative except as noted in the history above.
B > Patient-provided questionnaire was reviewed; pain is {0-3} on the numeric scale.

# list > [Physical examination|Exam|Objective]:
* A > Vitals: BP {104-152}/{60-88}, Pulse {58-96}, Temp {97.1-98.9} F, Resp {12-18}, SpO2 {95-100}%, Wt {weight} kg,
  BMI {bmi}
B > Height {height} cm, weight {weight} kg, blood pressure {104-152}/{60-88} mmHg, HR {58-96}, temperature {36.1-37.2}
  Celsius.
* > General: [Alert and in no acute distress|Well-appearing and comfortable|Well nourished, well groomed, conversant],
  [ECOG|performance status] {0-1}
[HEENT|Head]: [Normocephalic and atraumatic|Pupils equal, round and reactive|Extraocular movements intact], [sclerae
  anicteric|conjunctivae pink], [oropharynx clear without thrush|mucous membranes moist|dentition in good repair]
Neck: [Supple|Trachea midline], [without thyromegaly|no jugular venous distention|no carotid bruits]
* metastatic > Breasts: [Hard|Firm|Bulky], [irregular|nontender] {feltSize} {side} breast mass, with
  [enlarged|firm|mobile] axillary nodes
!metastatic > [Lymph|Nodes|Lymphatics]: No [palpable|enlarged|suspicious] cervical, supraclavicular or {again}axillary
  [nodes|lymph nodes]
* consult palpable > Breasts: There is a [mobile|nontender|discrete|deep|superficial|tender],
  [firm|hard|rubbery|nodular|irregular|lobulated|ill-defined] [{feltSize} mass in the {area}|{feltSize} {side} breast
  mass], without {noBreast*3}
* consult !palpable > Breasts: {^degree}, [resolving|fading|yellowing|greenish|healing|postbiopsy] {side} breast
  ecchymosis[ in the {area}|], with no [dominant|discrete] mass and no {noBreast*3}
* operated lumpectomy > Breasts: The {again}[lumpectomy|breast] incision[ in the {area}|] is {healing}, with no
  [underlying mass|fluctuance|suspicious nodularity]
* operated !lumpectomy > Chest wall: The {side} mastectomy incision is {healing}, with no [seroma|nodularity|fluctuance]
alone > [Contralateral|Opposite side]: The {other} breast is [soft|normal in contour|mildly nodular throughout], with
  no masses and no {noBreast*2}
bilateral operated > Contralateral: The {contra.side} mastectomy incision is {healing}
prior > Contralateral: [Old|Mature|Faded|Pale|Flat] {contra.side} {contra.surgery} scar, without nodularity
[Palpation|On palpation|Upper body]: {^degree} {side} [pectoral|inframammary|parasternal|lateral chest|trapezius]
  tenderness; {examSign}
[Inspection|Torso]: {skinFinding} overlying {side} lower ribs
* > [Incidental|Also noted|Other findings]: {examSign}; {skinFinding}
[Arm girth|Limb measurements] by {technician}: {^side} forearm {21.0-28.0} cm, within {2-9} mm of the other
operated sentinel > Axilla: The {again}axillary [scar|site] is [unremarkable|nontender|slightly thickened], [without
  cording|with no lymphocele]
followup radiation > Treated skin: [Faint hyperpigmentation|Mild fibrosis|Minimal tanning] over the {side} {target}
[Lungs|Respiratory|Pulmonary]: [Clear to auscultation bilaterally|Good air movement throughout|Unlabored breathing],
  with no {noLung*3}
[Heart|Cardiovascular|CV]: [Normal rate, S1 and S2 normal|Regular rate and rhythm], [no gallop or rub|peripheral pulses
  symmetric|capillary refill brisk]
[Abdomen|Abd]: [Soft and nontender|Nondistended, with normoactive bowel sounds], no {noBelly*3}
[Extremities|Limbs]: No [clubbing or cyanosis|pitting edema|calf tenderness], and [no lymphedema of the {side} arm|full
  range of motion of the {side} shoulder|negative Homans sign]
[Musculoskeletal|Spine]: No [tenderness to percussion over the vertebrae|focal bony tenderness|kyphosis or
  costovertebral angle tenderness]
infusion > [Port|Access]: The chest port is [nontender and flushes easily|accessed, with brisk blood return]
Skin: [Warm and dry|Normal turgor], with [scattered seborrheic keratoses|a {3-6} mm benign nevus on the left shoulder|a
  few cherry angiomas|solar lentigines on the forearms|a {1.0-2.5} cm lipoma on the right upper back]
[Neurologic|Neuro]: [Cranial nerves II-XII grossly intact|Oriented to person, place and time], [gait steady|strength
  5/5 throughout|Romberg negative|reflexes symmetric, Babinski absent]
[Psychiatric|Mental status]: [Appropriate mood and affect|Judgment and insight are good|Speech fluent, thought process
  linear]

# list > [Data|Results|Diagnostics]:
B > [CBC|Blood counts]: WBC {4.1-9.8}, hemoglobin {11.2-14.6}, platelets {160-390}, [ANC|neutrophils] {1.9-3.3}, MCV
  {82-97}, RDW {11.8-14.9}
B > [Chemistry|Metabolic panel]: Sodium {136-144}, potassium {3.6-4.9}, chloride {99-107}, bicarbonate {22-29}, BUN
  {8-22}, creatinine {0.62-1.18}, glucose {78-128}, calcium {8.7-10.1}
B > [Liver panel|Hepatic function]: Albumin {3.6-4.7}, total bilirubin {0.2-1.0}, alkaline phosphatase {48-118}, ALT
  {10-42}, AST {12-38}
* A > [Other|Outside tests|From {pcp}]: {^lab*5}
* A > [Earlier CT|Old imaging|An outside scan] mentions {incidental*3}
chemo her2 !consult > Echocardiogram: Left ventricular ejection fraction {56-68}%, [normal global longitudinal
  strain|trace tricuspid regurgitation]
anthracycline !consult > [MUGA|Echocardiogram]: Baseline left ventricular ejection fraction {56-68}%
inhibitor operated > [DEXA|Bone densitometry]: T-score -{0.3-1.9} at the lumbar spine and -{0.4-2.1} at the left
  femoral neck
followup lumpectomy > Mammogram: [Expected post-treatment changes|Stable scarring and surgical clips] in the {side}
  breast, BI-RADS 2
followup !lumpectomy alone > Mammogram: The {other} breast is negative, BI-RADS 1
planning > Imaging: With {radiologist} I [personally reviewed|went over|reexamined|compared] [the
  original|diagnostic|pretreatment] {again}breast [images|studies], which show a {shape} {mammogramSize} {lesion}[,
  {site}|]
Pathology ({pathologist}): {^side} breast core biopsy[, {site}|], {biopsyDate}: {benign} and {diagnosis}[, {grade}|]
A invasive > Markers on core biopsy: {estrogen} {erPercent}, {progesterone} {prPercent}, {HER2} {her2Score} by
  immunohistochemistry
A > [Received|On file|Scanned|Requested] from {outside}: {record}, {record}, {ER}/{PR} slides and {record}
A invasive > Still awaited: {record}, {record} and {HER2} [worksheets|images|control data]
Reviewed today: {record}, {record}, {side} breast {record}
`);
