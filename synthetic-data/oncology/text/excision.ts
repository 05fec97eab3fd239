import { script } from "../script.ts";

export const EXCISION = script(`
# excision > [Clinical history|Clinical information|Preoperative diagnosis]:
* > [{^known}|Patient of {surgeon}]: {sided} breast [cancer|carcinoma|malignancy].
* bilateral > [Synchronous|Simultaneous|Known|Biopsy-proven] {bilateral} breast cancers.
* prior > [Previous|Earlier|Treated|Remote|Prior] {contra.side} breast cancer ({contra.year}, {contra.finalStage}).
* neoadjuvant > [Status post|Treated with|Completed] [neoadjuvant|preoperative|primary] {regimen}.
* > [Other history|Also on the requisition|Comorbidities|Chart review]: {lastCondition} (on {lastDrug}); [remote
  history of|once had|has had] {pastIllness*2}; {operationPast*2}.
Core biopsy by {radiologist} {showed} {histology}[ in the {area}|, {site}].
[Operation|Procedure|Surgery] by {surgeon}: {side} {surgery}.
allergic > Allergy band: {allergen*2}.
invasive > At diagnosis, ultrasound {showed} a {shape}, {echo} {ultrasoundSize} mass.
mri > [MRI|Magnetic resonance imaging] at diagnosis {showed} [{shape}, |]{kinetics} {side} breast disease{measuring}
  {mriSize}.
!neoadjuvant !prior > [No neoadjuvant therapy was given|There has been no presurgical treatment].

# list excision > [Specimen(s)|Tissue submitted|Material received]:
alone =parts !sentinel > A. {^side} breast {surgery}
alone =parts sentinel !dissection > A. {^side} breast {surgery} // B. {^side} axillary sentinel lymph nodes
alone =parts dissection > A. {^side} breast {surgery} // B. {^side} axillary sentinel lymph nodes // C. {^side}
  axillary contents

# list excision > [Final diagnosis|Diagnosis]:
* > A. [Breast, {sideWord}|{^side} breast], {surgery}:
* invasive !neoadjuvant > - {^diagnosis}, [Nottingham|histologic|SBR|Elston-Ellis|modified Bloom-Richardson|combined
  histologic] {numberedGrade}, [measuring {dimensions}|forming a {shape} {dimensions} mass|{greatest} in greatest
  dimension]
* neoadjuvant > - [Residual|Persistent|Viable residual] {diagnosis}, {numberedGrade}{measuring} {greatest}, in a
  {stroma} tumor bed with treatment effect
* !invasive > - {^patternedDcis}, {nuclearGrade}, [spanning|extending over|measuring] {dimensions}
* invasive inSitu > - [Associated|Accompanying|Focal|Adjacent|Admixed|Scant|Minor|Coexisting|Background] {patternedDcis}
lobular > - [Associated|Background] {lcis}
!invasive > - [No|Negative for] {invasive}
* > - [Margins are negative|All margins are free of tumor|Resection margins are uninvolved] ([closest|nearest]:
  {margin}, {clearance})
* > - [Biopsy site changes|Changes of prior biopsy]; background with {benign*3}
!lumpectomy > - [Nipple and skin are|Skin and nipple are] [free of tumor|uninvolved|negative for tumor], with
  {skinLesion*2}
* sentinel > B. [Sentinel lymph nodes, {again}axilla|Lymph nodes, {again}axillary sentinel], [excision|biopsy]:
* sentinel !nodes > - {sentinelNodes} lymph nodes, [negative for metastasis|with no tumor identified|benign]
  (0/{sentinelNodes})
* micro > - [Micrometastasis|Micrometastatic carcinoma] ({deposit}) in 1 of {sentinelNodes} lymph nodes
* nodes !micro > - [Metastatic carcinoma in|Positive for metastasis in] {positiveSentinels} of {sentinelNodes} lymph
  nodes, largest deposit {deposit}
* dissection > C. [Lymph nodes, {side} axilla|{^side} axillary contents], dissection: // - {positiveDissected} of
  {dissectedNodes} lymph nodes [positive|involved]
* bilateral > Contralateral specimen. {^contra.side} breast and sentinel nodes, mastectomy: // - {^contra.diagnosis},
  {contra.numberedGrade}{measuring} {contra.greatest} // - Margins and {contra.sentinelNodes} sentinel nodes are free
  of tumor ({contra.finalTnm})

# list excision > [Synoptic report|Cancer case summary|Tumor checklist|Staging summary]:
* > Procedure: {^operation}
* > [Specimen laterality|Laterality|Side]: {^sideWord}
[Tumor site|Location]: {^site}
[Histologic type|Tumor type|Histology|Type of carcinoma|Morphology|WHO classification]: {^listedType}
invasive > [Tumor size|Size of invasive component|Size of largest focus|Greatest dimension|Maximum extent|Invasive
  size]: {dimensions}
!invasive > [Size (extent)|Estimated extent]: {greatest}
invasive > [Glandular differentiation|Tubule formation]: Score {tubules} // [Nuclear pleomorphism|Nuclear atypia]:
  Score {nuclei} // [Mitotic rate|Mitoses]: Score {mitoses} ({mitoticCount} per 10 high-power fields)
invasive > [Histologic|Overall|Nottingham|Combined|Composite|Final] grade: {^listedGrade} (total score {score} of 9)
[Tumor focality|Focality]: [Single focus|Unifocal]
invasive inSitu > {^dcis}: Present, {nuclearGrade}[|, not extensive|, minor component]
invasive !inSitu > {^dcis}: [Not identified|Absent]
inSitu highGrade > Necrosis: Present, [central|expansive]
!lobular > {^lcis}: [Not identified|Absent]
[Distance from closest margin|Nearest margin]: {clearance} ({margin})
invasive > [Lymphovascular invasion|Angiolymphatic invasion|Lymph-vascular invasion]: {^vascular}
!lumpectomy invasive > [Dermal lymphatic invasion|Paget disease of the nipple]: Not identified // Skeletal muscle: [Not
  present|Not sampled]
sentinel !micro > [Total lymph nodes examined|Number of nodes examined]: {allNodes} // [Number with
  macrometastases|Number involved]: {positiveNodes} // Number with isolated tumor cells only: 0
nodes !micro > [Extranodal extension|Extracapsular spread]: [Not identified|Present, focal]
!neoadjuvant > [Treatment effect|Response to presurgical therapy]: [No known presurgical therapy|Not applicable]
* neoadjuvant > [Treatment effect|Response to presurgical therapy]: [Partial response|Definite response, with residual
  disease], cellularity {5-40}%
[Additional findings|Non-neoplastic breast|Other findings]: {benign*2}
* sentinel > [[Pathologic staging|AJCC classification|TNM|pTNM|Stage classification|Pathologic categories] (8th
  edition): {finalTnm}|[Primary tumor|T category]: {pT} // [Regional lymph nodes|N category]: {pN}]
* !sentinel > Primary tumor: {pT} // Regional lymph nodes: None submitted
sentinel > Distant metastasis, per {surgeon}: {cM}
sentinel > [Anatomic group, if no distant metastasis|AJCC grouping|Stage group|Anatomic grouping]: {^finalStage}
`);
