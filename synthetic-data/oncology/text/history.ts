import { script } from "../script.ts";

/** The first part of a clinic note. */
export const HISTORY = script(`
# list A >
* consult > [Surgical Oncology Consultation|Breast Surgery New Patient Visit], {hospital}
* radonc > Radiation Oncology Consultation, {hospital}
* !consult !radonc > [Medical Oncology|Hematology/Oncology] Clinic Note, {hospital}
* > Patient: {name}   MRN: {mrn}   DOB: {birthDate}   Date of visit: {todayDate}
[Primary care provider|PCP]: {pcp}   Referring provider: Dr. {surname}

# list B >
* > {filedName}, clinic number {mrn}, seen {todayDate}
* consult > Service: Breast Diagnostic Clinic, surgical consult
* radonc > Service: Radiation Oncology, consult
* !consult !radonc > Service: Medical Oncology, [subsequent visit|limited evaluation|supervisory note]

# > [Chief complaint|Reason for visit|Purpose of visit]:
consult > [Newly diagnosed|New diagnosis of|Biopsy-proven] {sided} breast [cancer|{histology}].
postop > [Discussion of adjuvant therapy for|Postoperative recommendations for] {sided} breast [cancer|{histology}].
infusion > [Evaluation|Toxicity check] before cycle 2 of chemotherapy for {sided} breast cancer.
radonc > [Consideration of|Opinion regarding] radiotherapy to the {side} {target}.
followup > [Surveillance|Routine follow-up|Recheck] of {sided} breast [cancer|{histology}].

# > [History of present illness|HPI|Subjective]:
* > [{Ms}|{name}|{first}|The patient] is a [|pleasant |very pleasant |delightful ]{age}-year-old [{menopausal}
  |][woman|female|lady] [from {town} |]with [{histology} of the {side} breast|{sided} breast cancer|cancer of the
  {side} breast], [whose history is summarized below|who is here today with her {companion}|seen at the request of
  {pcp}].

# copied > [Oncologic history|Cancer history|History to date]:
* palpable > She [noticed|felt|discovered] a [lump|firm area|painless mass] in her {side} breast [while showering|on
  self-examination|while dressing], [which led to|and this prompted] a mammogram on {mammogramDate}.
* !palpable > [Screening|Routine screening|Her annual] [mammography|tomosynthesis] on {mammogramDate}
  [showed|revealed|demonstrated|picked up] a [new|suspicious|developing] {lesion} in the {side} breast.
postmenopausal > Her previous mammogram, done {13-30} months earlier at {outside}, had been [read as negative|reported
  as benign|unremarkable], with [heterogeneously dense tissue|scattered fibroglandular densities|extremely dense
  parenchyma].
invasive > [Diagnostic|Spot compression|Additional] views of the {again}breast [confirmed|showed] a {mammogramSize}
  [spiculated|irregular|high-density] mass[ in the {area}| with architectural distortion|].
!invasive > [Magnification|Diagnostic] views of the {again}breast [confirmed|showed] [pleomorphic|fine
  linear|amorphous] calcifications [spanning|extending over] {mammogramSize}[ in the {area}|].
invasive > [Targeted|Focused|Diagnostic] {again}breast ultrasound on {ultrasoundDate} [showed|demonstrated|identified]
  a [hypoechoic|solid|shadowing|taller-than-wide] mass [measuring|of] {ultrasoundSize}[ in the {area}|, {site}|].
invasive > [Sonographic survey|Ultrasound] of the {again}axilla [found no abnormal nodes|was negative|showed only nodes
  with thin cortices and preserved fatty hila].
The {other} breast [was negative on imaging|had no suspicious findings|showed only a stable {4-9} mm cyst].
* > [On {biopsyDate} she underwent|On {biopsyDate} she had|This was followed on {biopsyDate} by] {guidance} [core
  |needle |core needle ]biopsy of the {again}breast, [which showed|with pathology demonstrating|which returned as]
  [{grade} {histology}|{histology}].
invasive inSitu > There was [associated|also|accompanying] [{nuclearGrade} |]{dcis} in the cores.
* > [Receptor studies showed|The tumor profile was|Markers were|Immunostains were reported as] {profile}.
fish > {HER2} was [initially |]{equivocal} by immunohistochemistry (2+) [but|and was] {amplified} by FISH, with a ratio
  of {fishRatio}.
A invasive > The outside laboratory [scored|reported] {ER} and {PR} by [the Allred method|manual counting] and {HER2}
  by [ASCO/CAP criteria|a validated assay], and our [review|repeat staining] was concordant.
invasive > [The Ki-67 was|The proliferation index was|MIB-1 labeling was] {ki67}.
[Our pathologists reviewed the slides|A second pathologist examined the cores] and [confirmed|agreed with] the
  diagnosis of {grade} {histology}.
mri > [Bilateral breast MRI|MRI with gadolinium|Contrast-enhanced MRI] on {mriDate} [showed|demonstrated] [the known
  lesion|biopsy-proven malignancy|abnormal enhancement] in the [{area} of the |]{again}breast, measuring {mriSize},
  [with no adenopathy|without chest wall involvement|and nothing on the {other}].
mri > [Incidental note was made on MRI of|The MRI incidentally showed] {incidental}, [which needs no follow-up|of no
  clinical concern].
* operated > [On {surgeryDate} she underwent|On {surgeryDate} she had|She went to the operating room on {surgeryDate}
  for] {side} {operation}[ with Dr. {surname}|].
* operated > [Final pathology|Surgical pathology|The specimen] [showed|revealed|demonstrated] [a {size}
  {histology}|{histology} measuring {dimensions}|{greatest} of {grade} {histology}], [with negative margins|with clear
  margins|excised with a closest margin of {clearance}].
operated invasive > Lymphovascular invasion was {vascular}, and the Nottingham score was {score} of 9[,
  {numberedGrade}|].
* operated sentinel !nodes > [All {allNodes} sentinel nodes were negative|None of {allNodes} {again}axillary nodes was
  involved|Sentinel nodes were negative (0/{allNodes})].
* operated nodes > [Metastases were found in|Carcinoma was present in|Tumor involved] {positiveNodes} of {allNodes}
  {again}axillary lymph nodes, the largest deposit measuring {deposit}.
operated sentinel > [This corresponds to|Pathologic staging was|She was therefore] [{finalTnm}|{finalStage}|{finalTnm},
  {finalStage}].
operated dissection > [CT of the chest, abdomen and pelvis and a bone scan|Staging PET/CT] showed no distant disease,
  [only a {2-4} mm calcified granuloma in the right lower lobe|apart from a benign {1.0-1.9} cm left adrenal adenoma
  measuring {2-9} Hounsfield units].
* operated assay > [Oncotype DX|The 21-gene assay] [returned|gave] a recurrence score of {recurrenceScore}.
* operated !postop chemo > [Adjuvant chemotherapy|Systemic treatment] with {regimen} [began|was started] on {chemoDate}.
operated !postop !infusion anthracycline > She went on to weekly paclitaxel, [with one dose held for grade 2
  neuropathy|which she finished on schedule].
* followup radiation > She [received|completed] radiation to the {side} {target}, {dose}, [beginning|starting]
  {radiationDate}.
* followup er > {^endocrine} was [started|initiated|begun] on {endocrineDate}.

# > [Interval history|Current status|Today]:
consult !palpable > She had not [noticed|been aware of] any {noBreast*3} in the {side} breast before the mammogram.
consult > [Since the biopsy she has had|The biopsy left her with] [some bruising|mild soreness|a small hematoma] of the
  {side} breast, [which is fading|which is improving with ice|but no sign of infection].
consult > She is [understandably anxious|still somewhat overwhelmed|coping reasonably well|tearful at times] and [has
  brought a written list of questions|has been reading about her options|would like to move ahead as soon as possible].
postop > She [is recovering well from|has done well since|is healing steadily after] her {side} breast surgery and [no
  longer needs oxycodone|takes only an occasional ibuprofen|has stopped all analgesics].
postop !lumpectomy > Her {side} Jackson-Pratt drain was removed on postoperative day {7-14}, once the output had fallen
  below 30 mL a day.
postop sentinel > She [describes|reports|mentions] [numbness|tightness|a pulling sensation|hypersensitivity] [in the
  {side} axilla|under the {side} arm], which is [slowly easing|not limiting her].
postop emergency > She went to the ER [once|a few days after surgery] for [constipation|lightheadedness|a reaction to
  the dressing], [was treated and left the same evening|and was discharged after fluids and reassurance].
* infusion > She [tolerated|got through] the first cycle [fairly well|reasonably well|better than she expected], with
  grade 1 [nausea|dysgeusia|mucositis] and grade {1-2} fatigue [that lasted about {3-6} days|that had lifted by the
  second week].
infusion > [Ondansetron|Prochlorperazine|Olanzapine|Lorazepam] [has been helpful|was needed only twice], and she is
  [keeping up with fluids|eating small, frequent meals|managing with ginger ale and crackers].
infusion !weekly > She had [aching in the hips and sternum|diffuse bone pain] after [pegfilgrastim|Neulasta], which
  [responded to|was eased by] [loratadine|a heating pad|warm baths].
infusion > Her hair has [begun to shed|started to thin], and she has [been fitted for a wig|chosen to wear scarves|had
  it cut short].
infusion emergency > She was seen in the ER on day {6-11} for [dehydration|lightheadedness|a nosebleed], where [the
  workup was negative|her counts were adequate], and she left after a few hours.
radonc > Her {side} {target} [has healed well|is no longer sore], and she can [raise both arms overhead|lie flat with
  her arms up] without difficulty.
radonc > She has [never had radiation before|no history of prior irradiation], and has no pacemaker or [other implanted
  cardiac device|defibrillator].
* followup > [Since her last visit|Over the past six months|In the interim] she has [been doing well|felt well
  overall|had no hospitalizations], and she has [noticed no new lumps|no new concerns] [in the {again}{target}|on
  self-examination].
followup inhibitor > She takes {endocrine} [faithfully|every day|with rare missed doses] and has grade 1 [stiffness of
  the hands|arthralgias in the ankles|hot flashes], which [she finds tolerable|she manages without medication].
followup tamoxifen > She takes tamoxifen [faithfully|every day] with {2-6} hot flashes a day, and has had no calf
  swelling or abnormal vaginal bleeding.
followup chemo > Residual grade 1 [tingling|numbness] in her [toes|fingertips] [is slowly improving|is unchanged] and
  does not interfere with [buttons|balance|driving].
Her [appetite is adequate|weight has been steady] and she [remains independent in all her daily activities|is able to
  do her own housework and shopping|walks about {1-3} miles most weeks].
travels > She [hopes|is planning] to travel to {destination} for a {event} in [a few months|the coming year] and [asks
  whether that is realistic|wants to schedule appointments around it].
She rates her distress at {1-6} out of 10, [mostly because of|which she attributes to] [insurance
  paperwork|transportation|worry about her family|uncertainty about the future|the cost of care|caring for a relative].
Her {firstCondition} [is followed by|is managed by] {pcp} and [has been stable|has not needed any recent change in
  treatment].

# list copied > [Past medical history|PMH|Other medical problems|Comorbidities]:
* A > {problems}
* B > {^conditions}.

# copied > [Past surgical history|Prior procedures|Surgeries]:
{^operationPast*4}.
Of note, she {perioperative}.

# list copied > [Medications|Current outpatient prescriptions|Home medications]:
* A > {drugList}
B > {^drugs}.
A > Over the counter: {supplement*4}

# copied > [Allergies|Adverse reactions]:
allergic > {^allergy*2}.
!allergic > [No known drug allergies|NKDA|None known].

# copied > [Gynecologic history|Reproductive history|Breast risk factors]:
=menses parous > She is {parity}, with menarche at {10-15} and a first live birth at {19-34}, and she [breastfed for a
  total of {3-24} months|did not breastfeed].
=menses !parous > She is nulliparous, with menarche at {10-15}, and [never used fertility drugs|has had no infertility
  treatment].
postmenopausal > Menopause [occurred naturally|came] at {46-52}, and she {replacement}.
!postmenopausal > She was still [menstruating regularly|having monthly cycles] at diagnosis and [used oral
  contraceptives for {2-12} years in the past|has never used hormonal contraception].

# copied > [Family history|FH|Pedigree]:
family > Her {relative} had breast cancer at {42-74}[ and is a long-term survivor| and died of it|, treated with
  mastectomy], and there is no known ovarian cancer or Ashkenazi ancestry.
!family > There is no [known |]family history of breast or ovarian cancer[| on either side|, although she knows little
  of her father's relatives].
Her {kinsman} had {cancer} [in his sixties|late in life|at {48-79}], her father had {familial}, and her mother had
  {familial*2}.

# copied > [Social history|SH|Personal history]:
!retired > She lives in {town}, has {children}, and works [full time|part time] as a {occupation}.
retired > She is a retired {occupation} with {children} who lives in [her own home|an apartment|a townhouse|a
  farmhouse] [in|near|outside] {town}.
She {tobacco}, {alcohol}, and [denies recreational drugs|uses no illicit substances].
She enjoys {hobby*3}, and [counts on|has good support from] her {companion} [for rides and meals|and her
  congregation|who lives nearby].
She [has completed an advance directive|does not yet have a health care directive|would want her {companion} as health
  care agent].
`);
