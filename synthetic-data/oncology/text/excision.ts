import { script } from "../script.ts";

export const EXCISION = script(`
# excision > [Clinical history|Clinical information|Preoperative diagnosis]:
* > [{^sided} breast cancer|Carcinoma of the {side} breast|Malignant neoplasm of the {side} breast].
Core biopsy [on|of] {biopsyDate} [showed|demonstrated] {histology} in the {area}.
invasive > [Preoperative|Prior] ultrasound [measured the mass at|gave a size of] {ultrasoundSize}.
mri > [MRI|Magnetic resonance imaging] of the {again}breast [showed|demonstrated] {mriSize} of enhancement.
[No neoadjuvant therapy was given|There has been no presurgical treatment].

# list excision > [Specimen(s)|Tissue submitted|Material received]:
=parts !sentinel > A. {^side} breast {surgery}
=parts sentinel !dissection > A. {^side} breast {surgery} // B. {^side} axillary sentinel lymph nodes
=parts dissection > A. {^side} breast {surgery} // B. {^side} axillary sentinel lymph nodes // C. {^side} axillary
  contents

# list excision > [Final diagnosis|Diagnosis]:
* > A. [Breast, {sideWord}|{^side} breast], {surgery}:
* invasive > - {^diagnosis}, [Nottingham|histologic] {numberedGrade}, [measuring {dimensions}|forming a {dimensions}
  mass|{greatest} in greatest dimension]
* !invasive > - {^patternedDcis}, {nuclearGrade}, [spanning|extending over|measuring] {dimensions}
* invasive inSitu > - [Associated|Accompanying|Admixed] {patternedDcis}
lobular > - [Associated|Background] {lcis}
!invasive > - [No|Negative for] {invasive}
* > - [Margins are negative|All margins are free of tumor|Resection margins are uninvolved] ([closest|nearest]:
  {margin}, {clearance})
- [Biopsy site changes|Changes of prior biopsy]; background with {benign*3}
!lumpectomy > - [Nipple and skin are|Skin and nipple are] [unremarkable|without diagnostic abnormality|negative for
  tumor]
* sentinel > B. [Sentinel lymph nodes, {again}axilla|Lymph nodes, {again}axillary sentinel], [excision|biopsy]:
* sentinel !nodes > - {sentinelNodes} lymph nodes, [negative for metastasis|with no tumor identified|benign]
  (0/{sentinelNodes})
* nodes > - [Metastatic carcinoma in|Positive for metastasis in] {positiveSentinels} of {sentinelNodes} lymph nodes,
  largest deposit {deposit}
* dissection > C. [Lymph nodes, {side} axilla|{^side} axillary contents], dissection: // - {positiveDissected} of
  {dissectedNodes} lymph nodes [positive|involved]

# list excision > [Synoptic report|Cancer case summary|Tumor checklist|Staging summary]:
* > Procedure: {^operation}
* > [Specimen laterality|Laterality|Side]: {^sideWord}
[Tumor site|Location]: {^site}
[Histologic type|Tumor type]: {^diagnosis}
invasive > [Tumor size|Size of invasive component|Size of largest focus]: {dimensions}
!invasive > [Size (extent)|Estimated extent]: {greatest}
invasive > [Glandular differentiation|Tubule formation]: Score {tubules} // [Nuclear pleomorphism|Nuclear atypia]:
  Score {nuclei} // [Mitotic rate|Mitoses]: Score {mitoses} ({mitoticCount} per 10 high-power fields)
invasive > [Overall|Combined] Nottingham [assessment|result]: {^numberedGrade} (total score {score} of 9)
[Tumor focality|Focality]: [Single focus|Unifocal]
invasive inSitu > {^dcis}: Present, {nuclearGrade}[|, not extensive|, minor component]
invasive !inSitu > {^dcis}: [Not identified|Absent]
inSitu highGrade > Necrosis: Present, [central|expansive]
!lobular > {^lcis}: [Not identified|Absent]
[Distance from closest margin|Nearest margin]: {clearance} ({margin})
invasive > [Lymphovascular invasion|Angiolymphatic invasion|Lymph-vascular invasion]: {^vascular}
!lumpectomy invasive > [Dermal lymphatic invasion|Paget disease of the nipple]: Not identified // Skeletal muscle: [Not
  present|Not sampled]
sentinel > [Total lymph nodes examined|Number of nodes examined]: {allNodes} // [Number with macrometastases|Number
  involved]: {positiveNodes} // Number with isolated tumor cells only: 0
nodes > [Extranodal extension|Extracapsular spread]: [Not identified|Present, focal]
[Treatment effect|Response to presurgical therapy]: [No known presurgical therapy|Not applicable]
=tnm sentinel > [Pathologic staging|AJCC classification|TNM] (7th edition): {finalTnm}
=tnm sentinel > Primary tumor: {pT} // Regional lymph nodes: {pN}
=tnm !sentinel > Primary tumor: {pT} // Regional lymph nodes: None submitted
sentinel > Anatomic group, if no distant metastasis: {^finalStage}

# excision > [Gross description|Gross|Macroscopic examination]:
* > [Part A|Specimen A|The first specimen], [received fresh|received unfixed|delivered from the operating room] and
  [labeled as|designated|marked] "{side} breast," [consists of|is] a {specimenWeight} [g|gram], {specimenSize} [portion
  of fibrofatty tissue|fatty resection specimen|piece of lobulated breast tissue].
lumpectomy > It is oriented by the surgeon with a short [stitch|suture] superior and a long [stitch|suture] lateral,
  and [a localizing wire enters|a radioactive seed is retrieved from] the [anterior|lateral|superior] aspect.
lumpectomy > The [margins|surfaces] are inked [as follows|per protocol]: superior [blue|red], inferior green, medial
  [orange|violet], lateral yellow, anterior [purple|brown] and posterior black.
!lumpectomy > The [overlying|attached] {11.0-17.0} x {4.0-8.0} cm ellipse of [tan|light brown|pale, wrinkled|dark
  brown] skin bears a {0.9-1.5} cm everted nipple within a {2.8-4.8} cm areola, [with no scar, ulcer or retraction|and
  a suture marks the axillary tail].
!lumpectomy > The deep [fascial surface|margin], which is [smooth and glistening|intact], is inked black, and the
  superficial surfaces are inked blue superiorly and green inferiorly.
The {again}breast tissue is [serially sectioned|sliced|bread-loafed] from medial to lateral into {8-16}
  [slices|levels|slabs] [at regular intervals|and laid out in sequence].
* invasive > [Sectioning reveals|The cut surface shows|There is] a [firm|indurated|rubbery],
  [tan-white|gray-white|pink-gray], [ill-defined|irregular|lobulated] [{dimensions} |]mass that lies {clearance} from
  the {margin} margin.
* !invasive > [Sectioning reveals|The cut surface shows] [an ill-defined|a vaguely nodular] area of [gritty|granular]
  fibrous tissue with no discrete mass, {clearance} from the {margin} margin.
!lumpectomy > The lesion is [centered|situated|located] in the {area} of the {side} breast.
a {clip}-shaped [metallic clip|biopsy marker|titanium clip] is [embedded in|recovered from|found within] the lesion,
  [next to|beside] a {0.3-0.8} cm [hemorrhagic biopsy cavity|focus of chalky fat necrosis|gelatinous plug].
[A specimen radiograph|Faxitron imaging|An intraoperative radiograph] [confirms|documents] that the
  [targeted|localized] abnormality in the {again}breast [has been removed|lies within the tissue].
The [remaining|uninvolved|surrounding] parenchyma is [about|approximately] [70|80|90|60]% [soft yellow adipose
  tissue|lobulated fat], the rest being [delicate white fibrous bands|dense rubbery stroma with blue-domed
  cysts|streaky fibrous tissue], and no [second lesion|satellite nodule|other abnormality] is [seen or
  palpated|appreciated].
The tissue was [excised|removed from the patient] at 11:{10-24} and [placed in|immersed in] formalin at 11:{35-59}, and
  [total fixation time|time in fixative] is {fixation} hours.
[With the patient's consent|Under an approved protocol], a {0.3-0.6} cm piece of [grossly normal tissue|uninvolved fat]
  is [snap frozen|procured] for the [biorepository|tissue bank].
[Representative sections are submitted|Summary of cassettes|Block key]: A1-A6, lesion with the closest margin and clip
  site; A7-A{8-10}, flanking tissue; remaining cassettes through A{12-24}, [other margins, perpendicular|margins and
  random fibrous tissue].
* sentinel > Part B, [labeled|designated] "{again}axillary sentinel nodes," is a {2.0-4.5} x {1.4-2.0} x {0.6-1.2} cm
  [fragment|aggregate] of fat [containing|that yields] {sentinelNodes} [rubbery|tan-pink|blue-stained|ovoid] lymph
  nodes, the largest {1.3-1.9} cm.
sentinel > Each {again}sentinel node is [sliced at 2 mm intervals|thinly sectioned along its long axis] and [entirely
  submitted|embedded in total] in its own cassette, B1-B{sentinelNodes}.
* dissection > Part C, [labeled|designated] "{again}axillary contents," is {7.0-11.0} x {4.0-6.5} x {1.5-3.0} cm of
  adipose tissue in which {dissectedNodes} lymph nodes are found by [palpation|dissection after clearing], from 0.{2-5}
  to {1.1-2.4} cm.

# excision > [Intraoperative consultation|Frozen section]:
lumpectomy > {^side} breast, gross examination: [lesion and clip present, margins grossly clear|target identified, no
  ink on tumor], [reported|called] to Dr. {surname} in room {2-28}.
sentinel !nodes > {^side} sentinel nodes, [touch imprints|frozen section]: [negative|no tumor seen].
dissection > {^side} sentinel nodes, [touch imprints|frozen section]: [positive for carcinoma|metastasis present].

# excision > [Microscopic description|Microscopic|Histology]:
* > [Sections|H&E-stained sections] of the {again}breast lesion [show|demonstrate|reveal] {morphology}.
invasive inSitu > The {dcis} lies [within and just beyond|mainly at the periphery of] the {invasive} and [makes
  up|accounts for] about [5|10|15|20]% of the tumor.
The [previous|prior] biopsy [tract|site|cavity] is [marked by|recognizable from] {repair*4}.
invasive > [Immunostains|Stains] for {myoepithelial*2} [show no myoepithelial layer around|confirm the absence of
  myoepithelium in] the {invasive}.
!invasive > [Immunostains|Stains] for {myoepithelial*2} [highlight|demonstrate] an intact myoepithelial layer around
  the {dcis}.
lobular > E-cadherin is negative in the tumor cells, [which supports|in keeping with] {histology}.
vascular > Tumor emboli are [seen|present] in [peritumoral|adjacent] endothelium-lined spaces, [as confirmed by|which
  are outlined by] [D2-40|CD31|podoplanin].
invasive > [Perineural invasion is not seen|There is no perineural invasion], and the tumor [does not reach|is well
  away from] any [cauterized|inked] edge.
sentinel !nodes > The {again}axillary nodes show {nodal*2}, and [cytokeratin AE1/AE3 is negative|deeper levels reveal
  no occult metastasis].
nodes > The metastasis in the {side} axilla [resembles|is morphologically identical to] the primary {histology}.
[Microcalcifications|Calcium phosphate deposits|Calcium oxalate crystals] are [also |][noted|present] in [benign ducts
  and lobules|non-neoplastic tissue].

# excision > [Comment|Note]:
The [earlier|previous] {again}breast core biopsy was [reviewed|retrieved] for comparison and shows [similar|the same]
  {grade} {histology}.
The [size|measurement] of {greatest} [is based on|was derived from] [correlation of the gross and microscopic
  findings|mapping of consecutive slices].
Dr. {surname} has [reviewed|also examined|seen] [this case|selected slides] [in intradepartmental consultation|for
  quality assurance|at the daily consensus conference] and [concurs|agrees with the interpretation].
Staging [rests on|reflects] the information available to the pathologist and should be [integrated with|reconciled
  with] the clinical and radiographic findings by the [treating|managing] physician.
`);
