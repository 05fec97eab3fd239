import { script } from "../script.ts";

/** The descriptive part of a report on an excision. */
export const BENCH = script(`
# excision > [Gross description|Gross|Macroscopic examination]:
* > [Part A|Specimen A|The first specimen], [received fresh|received unfixed|delivered from the operating room] and
  [labeled as|designated|marked] "{filedName}, {side} breast," [consists of|is] a {condition}, {specimenWeight}
  [g|gram], {specimenSize} [portion of fibrofatty tissue|fatty resection specimen|piece of lobulated breast tissue].
lumpectomy > It is oriented by the surgeon with a short [stitch|suture] superior and a long [stitch|suture] lateral,
  and [a localizing wire enters|a radioactive seed is retrieved from] the [anterior|lateral|superior] aspect.
lumpectomy > The [margins|surfaces] are inked [as follows|per protocol]: superior [blue|red], inferior green, medial
  [orange|violet], lateral yellow, anterior [purple|brown] and posterior black.
!lumpectomy > The [overlying|attached] {11.0-17.0} x {4.0-8.0} cm ellipse of [tan|light brown|pale, wrinkled|dark
  brown] skin bears a {0.9-1.5} cm everted nipple within a {2.8-4.8} cm areola, [with no scar, ulcer or retraction|and
  a suture marks the axillary tail].
!lumpectomy > The deep [fascial surface|margin], which is [smooth and glistening|intact], is inked black, and the
  superficial surfaces are inked blue superiorly and green inferiorly.
The {condition} {again}breast tissue is [serially sectioned|sliced|bread-loafed] from medial to lateral into {8-16}
  [slices|levels|slabs] [at regular intervals|and laid out in sequence].
* invasive > [Sectioning reveals|The cut surface shows|There is] a {color}, {shape}, {texture} [{dimensions} |]mass
  that lies {clearance} from the {margin} margin.
* !invasive > [Sectioning reveals|The cut surface shows] [an ill-defined|a vaguely nodular] area of [gritty|granular]
  fibrous tissue with no discrete mass, {clearance} from the {margin} margin.
!lumpectomy > The {texture} lesion [occupies|involves|expands|distorts|replaces part of|is centered in] the {area} of
  this {condition} {side} breast.
* > Elsewhere the cut surfaces [show|display|have|reveal] {grossFinding*3}.
It arrives in a {container} [marked|labeled|tagged|inscribed] {side} {surgery}, and {surgeon} has
  [verified|confirmed|indicated] the orientation.
invasive > On [bisection|slicing|palpation|remeasurement] the {texture}, {color} {side} breast tumor is {greatest}
  across.
A photograph of the {condition}, {condition} {side} breast specimen is [on file|archived|attached].
invasive > Lesion 1 ({color}, {site}) lies in slices {2-4} to {5-8}.
sentinel > The {color}, {condition} {side} axillary tissue has a gamma count of {200-9000}.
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
[Representative sections are submitted|Summary of cassettes|Block key]: A1-A6, lesion; A7, {cassette}; A8, {cassette};
  A9, {cassette}; A10-A{12-24}, {cassette*2}.
* sentinel > Part B, [labeled|designated] "{again}axillary sentinel nodes," is a {2.0-4.5} x {1.4-2.0} x {0.6-1.2} cm
  [fragment|aggregate] of fat [containing|that yields] {sentinelNodes} [rubbery|tan-pink|blue-stained|ovoid] lymph
  nodes, the largest {1.3-1.9} cm.
sentinel > Each {again}sentinel node is [sliced at 2 mm intervals|thinly sectioned along its long axis] and [entirely
  submitted|embedded in total] in its own cassette, B1-B{sentinelNodes}.
* dissection > Part C, [labeled|designated] "{again}axillary contents," is {7.0-11.0} x {4.0-6.5} x {1.5-3.0} cm of
  adipose tissue in which {dissectedNodes} lymph nodes are found by [palpation|dissection after clearing], from 0.{2-5}
  to {1.1-2.4} cm.
* bilateral > The contralateral specimen, a {condition} {contra.side} breast of {contra.specimenWeight} g, holds a
  {color}, {texture} {contra.dimensions} mass.

# excision > [Intraoperative consultation|Frozen section]:
lumpectomy > For {surgeon}, {side} breast, gross examination: [lesion and clip present, margins grossly clear|target
  identified, no ink on tumor], [reported|called] to {surgeon} in room {2-28}.
sentinel !nodes > Read by {pathologist}, {side} sentinel nodes, [touch imprints|frozen section]: [negative|no tumor
  seen].
dissection > Read by {pathologist}, {side} sentinel nodes, [touch imprints|frozen section]: [positive for
  carcinoma|metastasis present].

# excision > [Microscopic description|Microscopic|Histology]:
* > [Sections|H&E-stained sections] [of the {again}breast lesion |]{show} {morphology}.
* > [Also noted are|Other features include|There are also|The lesion is accompanied by] {feature*3}.
* > [Deeper levels|Additional sections|Step sections] [again show|confirm] {benign*2} near {feature}, [without further
  significance|which do not change the diagnosis].
invasive > Within {stroma} stroma lies {histology}, whose cells have {cytoplasm} cytoplasm and {nuclear} nuclei.
Cells with {nuclear} nuclei and {cytoplasm} cytoplasm [characterize|compose|constitute|form|make up] {side} breast
  {carcinoma} here.
Away from the lesion, {stroma} {side} breast stroma surrounds {benign*2}.
Next to {repair}, {carcinoma} [persists|remains|is still present].
Allowing for {artifact}, {side} breast margins are [evaluable|assessable|interpretable] throughout.
neoadjuvant > The tumor bed shows {repair*3}, with [scattered|dispersed|isolated|shrunken] {histology}
  [remaining|throughout].
invasive inSitu > The {dcis} lies [within and just beyond|mainly at the periphery of] the {invasive} and [makes
  up|accounts for] about [5|10|15|20]% of the tumor.
The [previous|prior] biopsy [tract|site|cavity] is [marked by|recognizable from] {repair*4}.
invasive > [Immunostains|Stains] for {myoepithelial*2} [show no myoepithelial layer around|confirm the absence of
  myoepithelium in] the {invasive}.
!invasive > [Immunostains|Stains] for {myoepithelial*2} [highlight|demonstrate] an intact myoepithelial layer around
  the {dcis}.
lobular > E-cadherin is negative in the tumor cells, which {supports} {histology}.
vascular > Tumor emboli are [seen|present] in [peritumoral|adjacent] endothelium-lined spaces, [as confirmed by|which
  are outlined by] [D2-40|CD31|podoplanin].
invasive > [Perineural invasion is not seen|There is no perineural invasion], and the tumor [does not reach|is well
  away from] any [cauterized|inked] edge.
sentinel !nodes > Apart from {nodal*2}, {side} axillary nodes are unremarkable, and [cytokeratin AE1/AE3 is
  negative|deeper levels reveal no occult metastasis].
nodes > The metastasis in the {side} axilla [resembles|is morphologically identical to] the primary {histology}.
[Microcalcifications|Calcium phosphate deposits|Calcium oxalate crystals] are [also |][noted|present] in [benign ducts
  and lobules|non-neoplastic tissue].

# excision > [Comment|Note]:
{pathologist} [retrieved|pulled|reexamined|compared|revisited|rescreened] {side} breast core slides, which show
  [similar|the same|identical|matching|comparable] {grade} {histology}.
The [size|measurement] of {greatest} [is based on|was derived from] [correlation of the gross and microscopic
  findings|mapping of consecutive slices].
On [intradepartmental|second|blinded|consensus|prospective|independent] review {pathologist} {diagnosed} {histology}[
  as well| too|].
invasive > {pathologist} [assigned|favored|gave|confirmed|scored it] {grade} independently; see {citation}.
Staging [rests on|reflects] the information available to the pathologist and should be [integrated with|reconciled
  with] the clinical and radiographic findings by the [treating|managing] physician.
`);
