import { script } from "../script.ts";

/** The first part of a clinic note. */
export const HISTORY = script(`
# list A >
* consult > [Surgical Oncology Consultation|Breast Surgery New Patient Visit], {hospital}
* radonc > Radiation Oncology Consultation, {hospital}
* !consult !radonc > [Medical Oncology|Hematology/Oncology] Clinic Note, {hospital}
* > Patient: {name}   MRN: {mrn}   DOB: {birthDate}   Date of visit: {todayDate}
[Primary care provider|PCP]: {pcp}   Referring provider: {surgeon}

# list B >
* > {filedName}, clinic number {mrn}, seen {todayDate}
* consult > Service: Breast Diagnostic Clinic, surgical consult
* radonc > Service: Radiation Oncology, consult
* !consult !radonc > Service: Medical Oncology, [subsequent visit|limited evaluation|supervisory note]

# > [Chief complaint|Reason for visit|Purpose of visit]:
consult > [Newly diagnosed|New diagnosis of|Biopsy-proven|Referred by {pcp} for|Sent by {radiologist} regarding]
  {sided} breast [cancer|{histology}].
postop > [Discussion of adjuvant therapy for|Postoperative recommendations for] {sided} breast [cancer|{histology}].
infusion > [Evaluation|Toxicity check] before cycle 2 of chemotherapy for {sided} breast cancer.
radonc > [Consideration of|Opinion regarding] radiotherapy to the {side} {target}.
followup > [Surveillance|Routine follow-up|Recheck] of {sided} breast [cancer|{histology}].
advanced > [Treatment planning for|Management of|New diagnosis of] [metastatic|{stageFour}|advanced] breast cancer.

# > [History of present illness|HPI|Subjective]:
* > [{Ms}|{name}|{first}|The patient] is a [|pleasant |very pleasant |delightful ]{age}-year-old [{menopausal}
  |][woman|female|lady] [from {town} |]with [{firstCondition}|{lastCondition}] and [{histology} of the {side}
  breast|{sided} breast cancer|{sided} breast {histology}], [whose history is summarized below|who is here today with
  her {companion}|who comes with her friend {friend}|seen at the request of {pcp}].
* prior > In {contra.year} she was [treated for|diagnosed with|found to have] {contra.finalStage} {contra.histology} of
  the {contra.side} breast ({contra.profile}), and had {contra.operation}. The present tumor is [a contralateral
  recurrence or new primary|a second primary, on the other side|a recurrence in the opposite breast].
* bilateral > She has [synchronous|simultaneous|concurrent] {bilateral} [cancers|primaries|disease], of which the
  {sideWord} is described first.

# copied > [Oncologic history|Cancer history|History to date]:
* palpable > She [noticed|felt|discovered] a [firm|hard|painless|pea-sized|marble-sized|new|tender] {side} breast
  [lump|knot|mass|thickening] [while showering|on self-examination|while dressing|after {hobby}], [which led to|and
  this prompted] a mammogram on {mammogramDate}.
* !palpable > On [screening|routine screening|her annual] [mammography|tomosynthesis] of {mammogramDate}, {radiologist}
  {saw} a [new|suspicious|developing|{shape}|{shape}] {side} breast {lesion}.
postmenopausal !prior > Her previous mammogram, done {13-30} months earlier at {outside}, had been [read as
  negative|reported as benign|unremarkable], with [heterogeneously dense tissue|scattered fibroglandular
  densities|extremely dense parenchyma].
invasive > [Diagnostic|Spot compression|Additional] views {showed} a
  [dense|high-density|noncalcified|persistent|equal-density], {shape} {mammogramSize} mass[ in the {area}| with
  architectural distortion|].
!invasive > [Magnification|Diagnostic] views of the {again}breast {showed} [pleomorphic|fine linear|amorphous]
  calcifications [spanning|extending over] {mammogramSize}[ in the {area}|].
invasive > [Targeted|Focused|Diagnostic] ultrasound on {ultrasoundDate} {showed} a {shape}, {echo} [{again}breast
  mass{measuring} {ultrasoundSize}|{ultrasoundSize} mass][ in the {area}|, {site}|].
invasive > {radiologist} [called it|described it as|thought it] {shape} and {echo} ({site}).
Besides {mammographic}, {side} breast [views|films|images] showed nothing else.
invasive !metastatic > [Sonographic survey|Ultrasound] of the {again}axilla [found no abnormal nodes|was
  negative|showed only nodes with thin cortices and preserved fatty hila].
alone > The {other} breast [was negative on imaging|had no suspicious findings|showed only a stable {4-9} mm cyst].
* > [On {biopsyDate} she {underwent}|This was followed on {biopsyDate} by] {guidance} {again}{core}, [which {showed}|in
  which {pathologist} {diagnosed}|which {pathologist} read as|showing {benign} and] [{grade} {histology}|{histology}].
invasive inSitu > There was [associated|also|accompanying] [{nuclearGrade} |]{dcis} in the cores.
* A > [Receptor studies were|The tumor was|Markers were|At {outside} it tested|{pathologist} reported it
  as|Immunostains, per {pathologist}:] {profile}.
B > [Receptor studies were|The tumor was|Markers were|At {outside} it tested|{pathologist} reported it as|Immunostains,
  per {pathologist}:] {profile}.
her2Low > With a score of {her2Score}, {pathologist} [classes it as|considers it|calls it|labeled it] {HER2}-{low}.
tripleNegative > {surgeon} [explained|discussed|described|mentioned] [{tripleNegative} disease|{tnbc}] to her at the
  time.
fish > {HER2} was [initially |]{equivocal} by immunohistochemistry (2+) [but|and was] {amplified} by FISH, with a ratio
  of {fishRatio}.
A invasive > The outside laboratory [scored|reported] {ER} and {PR} by [the Allred method|manual counting] and {HER2}
  by [ASCO/CAP criteria|a validated assay], and our [review|repeat staining] was concordant.
invasive > [The Ki-67 was|The proliferation index was|MIB-1 labeling was] {ki67}.
[On review here|At second opinion|On the outside slides], {pathologist} {diagnosed} {grade} {histology}.
* bilateral > Biopsy of a {shape} {contra.side} breast mass on the same day {showed} {contra.grade} {contra.histology},
  {contra.profile}.
mri > [Bilateral breast MRI|MRI with gadolinium|Contrast-enhanced MRI] on {mriDate} {showed} {shape}, {kinetics}
  [{side} breast disease{measuring} {mriSize}|{mriSize} disease in the {area}], [sparing the skin|without chest wall
  involvement|clear of the pectoralis].
mri > [Incidental note was made on MRI of|The MRI incidentally showed] {incidental*2}, [needing no follow-up|of no
  clinical concern].
* neoadjuvant chemoBegun > For [{clinicalTnm}|clinical {clinicalStage}] disease, [neoadjuvant|preoperative] {regimen}
  [began|was started] on {chemoDate}.
* metastatic > Ultrasound put the primary at {ultrasoundSize}, with abnormal {side} axillary nodes, and [staging
  CT|PET/CT] {showed} {spread}.
* operated > On {surgeryDate} [she {underwent}|{surgeon} performed|{surgeon} did|{surgeon} completed] {side}
  {operation}.
* operated > [[Final pathology|Surgical pathology|The specimen] {showed}|{pathologist} {diagnosed}] [a {size}
  {histology}|{histology}{measuring} {dimensions}|{greatest} of {grade} {histology}], [with negative margins|with clear
  margins|excised with a closest margin of {clearance}].
operated invasive > Lymphovascular invasion was {vascular}, and the Nottingham score was {score} of 9[,
  {numberedGrade}|].
* operated neoadjuvant > This was [residual disease|a partial response] after chemotherapy, {finalTnm}.
* operated sentinel !nodes > [All {allNodes} sentinel nodes were negative|None of {allNodes} {again}axillary nodes was
  involved|Sentinel nodes were negative (0/{allNodes})].
* operated nodes > [Metastases were found in|Carcinoma was present in|Tumor involved] {positiveNodes} of {allNodes}
  {again}axillary lymph nodes, the largest deposit measuring {deposit}.
operated sentinel !neoadjuvant > [This corresponds to|Pathologic staging was|She was therefore|{surgeon}
  assigned|{surgeon} recorded|{pathologist} staged it] [{finalTnm}|{finalStage}|{finalTnm}, {finalStage}].
* operated bilateral > The {contra.side} breast was removed at the same operation, and held {contra.greatest} of
  {contra.histology} with negative nodes, {contra.finalTnm}.
operated dissection > [At that time, CT of the chest, abdomen and pelvis and a bone scan|Staging PET/CT] showed no
  distant disease, [only a {2-4} mm calcified granuloma in the right lower lobe|apart from a benign {1.0-1.9} cm left
  adrenal adenoma measuring {2-9} Hounsfield units].
* operated assay > [Oncotype DX|The 21-gene assay] [returned|gave] a recurrence score of {recurrenceScore}.
* chemoBegun !neoadjuvant > [Adjuvant chemotherapy|Systemic treatment] with {regimen} [began|was started] on
  {chemoDate}.
chemoBegun !neoadjuvant !infusion anthracycline > She went on to weekly paclitaxel, [with one dose held for grade 2
  neuropathy|which she finished on schedule].
* treated radiation > She [received|completed] radiation to the {side} {target}, {dose}, [beginning|starting]
  {radiationDate}.
* treated er > {^endocrine} was [started|initiated|begun] on {endocrineDate}.
* advanced !metastatic > She was well until [a few weeks ago|recently|last month], when scans for [persistent
  pain|weight loss|abnormal blood tests] {showed} {spread}.
* advanced > Biopsy of the {organ} on {metastasisDate} {showed} [metastatic carcinoma|metastasis] of breast origin[,
  {profile}|].
`);
