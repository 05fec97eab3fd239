import { script } from "../script.ts";

export const BIOPSY = script(`
# biopsy > [Clinical history|Clinical information|Indication]:
* > {age}-year-old [woman|female] with a [suspicious|new] {lesion} in the {side} breast[, BI-RADS 4|, rule out
  malignancy|].
invasive > [Ultrasound|Sonography|Imaging] [showed|demonstrated|revealed] a {ultrasoundSize}
  [hypoechoic|irregular|solid] mass in the {area}.
!invasive > [Magnification views|Mammograms] [showed|demonstrated] [pleomorphic|fine linear|amorphous] calcifications
  spanning {mammogramSize} in the {area}.
palpable > The {side} breast lump [was found by the patient|is palpable].
!palpable > The [finding|abnormality] was detected on [screening|routine] mammography on {mammogramDate}.
family > [There is a family history of breast cancer|Family history is positive for breast cancer].
invasive > The {again}axilla was [sonographically normal|unremarkable on ultrasound].
a {clip} [clip|marker] was [placed|deployed] in the {again}breast [at the end of the procedure|after sampling].

# list biopsy > [Specimen(s)|Tissue submitted|Material received]:
A. {^side} breast, {guidance} [core biopsy|needle cores][| ({site})]

# list biopsy > [Final diagnosis|Diagnosis]:
* A > Breast, {sideWord}, {site}, {guidance} [core needle biopsy|core biopsy|needle biopsy]:
* B > A. {^side} breast[, {site}|], {guidance} [core needle biopsy|core biopsy|needle biopsy]:
* invasive > - {^diagnosis}, [Nottingham|provisional Nottingham|histologic] {numberedGrade}
* !invasive > - {^patternedDcis}, {nuclearGrade}
invasive > - [Largest contiguous focus in a core|Greatest linear extent|Longest involved segment]: {coreSize}
* invasive inSitu > - [Associated|Accompanying|Focal] {patternedDcis}
lobular > - [Associated|Background] {lcis}, classic type
invasive !inSitu > - No {dcis} [identified|is seen]
!invasive > - [No|Negative for] {invasive}
invasive !vascular > - [No lymphovascular invasion identified|Angiolymphatic invasion is absent]
inSitu > - [Microcalcifications|Calcifications] are [present in|associated with] the {dcis}
- [Adjacent|Background|Uninvolved] breast tissue with {benign*3}

# biopsy > [Comment|Note]:
invasive > The Nottingham score is {score} of 9 (tubule formation {tubules}, nuclear pleomorphism {nuclei}, mitotic
  activity {mitoses}), [although grading on a limited sample is provisional and may change at excision|subject to
  revision when the whole lesion is examined].
Dr. {surname} has [reviewed|also examined|seen] [this case|the slides|selected levels] [in intradepartmental
  consultation|for quality assurance|at the daily consensus conference] and [concurs with|agrees with] the diagnosis of
  [{histology}|malignancy].
The [result|diagnosis] was [telephoned|communicated|relayed] to [Dr. {surname}|the nurse navigator|the referring
  radiologist] on {signedDate} at {10-16}:{10-59}, [with read-back confirmation|who acknowledged receipt|and a copy was
  faxed to {pcp}].
[The histologic findings are concordant with the imaging of the {again}breast|Correlation with the clinical and
  radiologic findings in the {again} breast is recommended].
invasive > [Stains|Studies] for {estrogen}, {progesterone} and {HER2} [were performed on block A1 and are reported
  below|are tabulated below].
The extent of the lesion in fragmented cores may [underestimate|not reflect] its true size, which is better judged from
  imaging and from the [resection|excision] specimen.
[Surgical consultation|Referral to the multidisciplinary breast clinic] is [suggested|advised] for [definitive
  management|treatment planning] of the {again}breast lesion.

# biopsy > [Gross description|Gross|Macroscopic examination]:
* > [Received in formalin|Submitted in fixative|Received in a formalin-filled container] [and labeled as|and
  designated|and marked] "{side} breast" are {cores} [cylindrical|elongated|threadlike] cores of
  [yellow-white|tan-yellow|gray-tan|pink-tan] [fibrofatty|fibroadipose|soft] tissue, {0.6-1.1} to {1.3-2.2} cm in
  length and 0.{2-3} cm in diameter.
The [requisition|accompanying paperwork] gives the [location|source] as {side} breast, {site}.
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
* > [Sections|Multiple levels|H&E-stained sections] of the {again}breast cores [show|demonstrate|reveal] {morphology}.
highGrade > The nuclei are [markedly enlarged|pleomorphic|vesicular], with [coarse chromatin|irregular
  contours|macronucleoli], and [apoptotic debris is abundant|mitotic figures are readily found].
lowGrade > The nuclei are [small to medium-sized|fairly monotonous|round to oval], with [even chromatin|inconspicuous
  nucleoli], and mitotic figures are [rare|scarce].
invasive > [Immunostains|Stains] for {myoepithelial*2} [show no myoepithelial layer around|confirm the absence of
  myoepithelium in] the {invasive}.
!invasive > [Immunostains|Stains] for {myoepithelial*2} [highlight|demonstrate] an intact myoepithelial layer around
  the {dcis}.
lobular > E-cadherin is negative in the tumor cells and p120 catenin is cytoplasmic, [which supports|in keeping with]
  {histology}.
ductal > E-cadherin [shows strong membranous staining|is positive], [which supports|in keeping with] {histology}.
inSitu highGrade > The {dcis} shows [central comedonecrosis|expansive luminal necrosis] with [coarse dystrophic
  calcification|periductal fibrosis and a cuff of lymphocytes].
tripleNegative > The tumor cells express [GATA3|SOX10|mammaglobin] and [cytokeratin 7|pancytokeratin], which supports a
  mammary origin despite the {tripleNegative} phenotype.
[Three|Four|Additional] [deeper levels|step sections|recuts] were [examined|reviewed] from each block and [show the
  same findings|add nothing further].
The [sample|material] is [adequate|satisfactory] for evaluation, with [minimal|only focal|slight] [crush
  artifact|fragmentation|retraction artifact] at the [edges|tips] of the cores.
`);
