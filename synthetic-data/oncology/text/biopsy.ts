import { script } from "../script.ts";

export const BIOPSY = script(`
# biopsy > [Clinical history|Clinical information|Indication]:
* invasive > {age}-year-old [woman|female][ with {firstCondition}|]; [{shape} {echo}|{echo}, {shape}|{shape}] {side}
  breast mass[, BI-RADS 4|, rule out malignancy|].
* !invasive > {age}-year-old [woman|female] with {firstCondition} and
  [new|suspicious|grouped|indeterminate|increasing|segmental] {side} breast calcifications.
* prior > [History of|Treated for|Prior|Known|Status post therapy for|Previous] {contra.side} breast {contra.histology}
  in {contra.year}; [rule out recurrence|possible new primary|contralateral finding].
* bilateral > {radiologist} also {saw} a [second|separate|synchronous] mass in the {contra.side} breast.
* > [Other history|Also on the requisition|Comorbidities|Chart review]: {lastCondition} (on {lastDrug}); [remote
  history of|once had|has had] {pastIllness*2}; {operationPast*2}.
allergic > Allergy band: {allergen*2}.
Sampled by {radiologist}; {side} breast[ {site}|].
invasive > {radiologist} {saw} {ultrasoundSize} of [abnormal|suspicious] tissue[, {site}|].
invasive > [Ultrasound|Sonography|Imaging] {showed} a {shape}, {echo} {ultrasoundSize} mass[ in the {area}|, {site}].
!invasive > [Magnification views|Mammograms] {showed} [pleomorphic|fine linear|amorphous] calcifications spanning
  {mammogramSize} in the {area}.
palpable > She found a [firm|hard|painless|tender|growing|mobile] {side} breast lump herself.
!palpable > The [finding|abnormality] was detected on [screening|routine] mammography on {mammogramDate}.
family > [There is a family history of breast cancer|Family history is positive for breast cancer|A relative had
  {kin.histology}].
invasive !metastatic > The {again}axilla was [sonographically normal|unremarkable on ultrasound].
a {clip} [clip|marker] was [placed|deployed] in the {again}breast [at the end of the procedure|after sampling].

# list biopsy > [Specimen(s)|Tissue submitted|Material received]:
A. {^side} breast, {guidance} {core}[| ({site})], [from|per|by] {radiologist}

# list biopsy > [Final diagnosis|Diagnosis]:
* A > Breast, {sideWord}, {site}, {guidance} {core}:
* B > A. {^side} breast[, {site}|], {guidance} {core}:
* invasive > - {^diagnosis}, [Nottingham|provisional Nottingham|histologic|SBR|Elston-Ellis|modified
  Bloom-Richardson|combined histologic] {numberedGrade}
* !invasive > - {^patternedDcis}, {nuclearGrade}
invasive > - [Largest contiguous focus in a core|Greatest linear extent|Longest involved segment]: {coreSize}
* invasive inSitu > - [Associated|Accompanying|Focal|Adjacent|Admixed|Scant|Minor|Coexisting|Background] {patternedDcis}
lobular > - [Associated|Background] {lcis}, classic type
invasive !inSitu > - No {dcis} [identified|is seen]
!invasive > - [No|Negative for] {invasive}
invasive !vascular > - [No lymphovascular invasion identified|Angiolymphatic invasion is absent]
inSitu > - [Microcalcifications|Calcifications] are [present in|associated with] the {dcis}
* > - [Adjacent|Background|Uninvolved] breast tissue with {benign*3}
* bilateral > B. {^contra.side} breast, {core}: // - {^contra.diagnosis}, {contra.numberedGrade} // - {^contra.profile}

# biopsy > [Comment|Note]:
On [intradepartmental|second|blinded|consensus|prospective|independent] review {pathologist} {diagnosed} {histology}[
  as well| too|].
{pathologist} {diagnosed} {grade} {carcinoma} at the [daily|morning|weekly] [consensus|quality] conference.
{radiologist} [considers|judged|deems|finds|rated] {side} breast imaging and histology concordant.
[Please correlate with|Compare with|Findings explain] the [{shape}|suspicious|targeted] {side} breast
  [abnormality|finding|target].
invasive > Block A1 went to {technician} for {estrogen}, {progesterone} and {HER2} [studies|stains], which are reported
  below.
invasive > Despite some {artifact}, {carcinoma} is [unequivocal|readily recognized|well represented].
Beside [foci of|areas of|changes of] {benign}, {dcis} was [specifically sought|considered|looked for] on each level.
invasive > The Nottingham score is {score} of 9 (tubule formation {tubules}, nuclear pleomorphism {nuclei}, mitotic
  activity {mitoses}), [although grading on a limited sample is provisional and may change at excision|subject to
  revision when the whole lesion is examined].
The [result|diagnosis] was [telephoned|communicated|relayed] to [{surgeon}|the nurse navigator|the referring
  radiologist] on {signedDate} at {10-16}:{10-59}, [with read-back confirmation|who acknowledged receipt|and a copy was
  faxed to {pcp}].
The extent of the lesion in fragmented cores may [underestimate|not reflect] its true size, which is better judged from
  imaging and from the [resection|excision] specimen.

# biopsy > [Gross description|Gross|Macroscopic examination]:
* > [Received in formalin|Submitted in fixative|Received in a formalin-filled container] [and labeled as|and
  designated|and marked] "{filedName}, {side} breast" are {cores}
  [cylindrical|elongated|threadlike|slender|filiform|tapering] cores of {color} to {color}
  [fibrofatty|fibroadipose|soft] tissue, {0.6-1.1} to {1.3-2.2} cm in length and 0.{2-3} cm in diameter.
* bilateral > Part B, "{contra.side} breast," holds {3-6} similar {color} cores, all in B1.
The {container} [reads|says|states|specifies|lists] {side} breast, {site}.
The {condition} {side} breast cores were [checked|counted|accessioned] by {technician}.
invasive > {^color}, {texture} {side} breast tissue makes up [most|about half|two thirds] of the sample.
[Also present|Admixed with the cores] is a {0.3-0.9} x {0.2-0.3} x 0.1 cm aggregate of [clotted blood|friable
  hemorrhagic material|detached fatty fragments], which is [filtered through a mesh bag|wrapped in lens paper|placed
  between sponges].
!invasive > The [accompanying|specimen] radiograph shows calcifications in [two|three] of the cores, which [arrive
  segregated in a petri dish|have been set apart by the radiologist].
The tissue was [removed|obtained|collected] at 10:{10-24} and [placed in|immersed in] formalin at 10:{25-39}, for a
  cold ischemic time of [less than one hour|under 30 minutes].
The cores are [inked|tinted|marked] [blue|green|orange|with eosin|with hematoxylin] [for identification|to guard
  against a mix-up].
* > [Entirely submitted|The specimen is submitted in toto|All tissue is embedded] in [cassettes|blocks] A1-A{2-3}.

# biopsy > [Microscopic description|Microscopic|Histology]:
* > [Sections|Multiple levels|H&E-stained sections] [of the {again}breast cores |]{show} {morphology}.
* > [Also noted are|Other features include|There are also|The lesion is accompanied by] {feature*3}.
* > [Deeper levels|Additional sections|Step sections] [again show|confirm] {benign*2} near {feature}, [without further
  significance|which do not change the diagnosis].
invasive > Within {stroma} stroma lies {histology}, whose cells have {cytoplasm} cytoplasm and {nuclear} nuclei.
Cells with {nuclear} nuclei and {cytoplasm} cytoplasm [characterize|compose|constitute|form|make up] {side} breast
  {carcinoma} here.
Away from the lesion, {stroma} {side} breast stroma surrounds {benign*2}.
invasive > Amid {feature}, {coreSize} of {carcinoma} is measured on one core.
highGrade > The nuclei are [markedly enlarged|pleomorphic|vesicular], with [coarse chromatin|irregular
  contours|macronucleoli], and [apoptotic debris is abundant|mitotic figures are readily found].
lowGrade > The nuclei are [small to medium-sized|fairly monotonous|round to oval], with [even chromatin|inconspicuous
  nucleoli], and mitotic figures are [rare|scarce].
invasive > [Immunostains|Stains] for {myoepithelial*2} [show no myoepithelial layer around|confirm the absence of
  myoepithelium in] the {invasive}.
!invasive > [Immunostains|Stains] for {myoepithelial*2} [highlight|demonstrate] an intact myoepithelial layer around
  the {dcis}.
lobular > E-cadherin is negative in the tumor cells and p120 catenin is cytoplasmic, which {supports} {histology}.
ductal > E-cadherin [shows strong membranous staining|is positive], which {supports} {histology}.
inSitu highGrade > The {dcis} shows [central comedonecrosis|expansive luminal necrosis] with [coarse dystrophic
  calcification|periductal fibrosis and a cuff of lymphocytes].
tripleNegative > The tumor cells express [GATA3|SOX10|mammaglobin] and [cytokeratin 7|pancytokeratin], which supports a
  mammary origin despite the {tripleNegative} phenotype.
[Three|Four|Additional] [deeper levels|step sections|recuts] were [examined|reviewed] from each block and [show the
  same findings|add nothing further].
The [sample|material] is [adequate|satisfactory] for evaluation, with [minimal|only focal|slight] {artifact*2} at the
  [edges|tips] of the cores.
`);
