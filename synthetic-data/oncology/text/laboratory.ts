import { script } from "../script.ts";

export const REPORT_HEADER = script(`
# list A >
* > {hospital} Surgical Pathology Report
* > Patient Name: {filedName}   MR#: {mrn}   DOB: {birthDate} (Age: {age})
* > Specimen #: {accession}   Collected: {todayDate}   Reported: {signedDate}
Ordering Phy(s): {surgeon}   Copy to: {pcp}
Client: {hospital}   Location: [Breast Center|Ambulatory Services|Outpatient Procedures]

# list B >
* > Anatomic Pathology, {hospital}, accession {accession}
* > {name}, clinic number {mrn}, {age} years, female, procedure date {todayDate}
* > Requested by {surgeon}, with copies to {radiologist} and {pcp}
`);

/** The end of every report: receptor studies, methods and the signature. */
export const LABORATORY = script(`
# list biopsy > [Biomarker results|Prognostic markers|Ancillary studies|Breast marker panel]:
* bilateral > Part A, {side} breast:
* A > {^estrogen}: {^erStain} ([{erPercent} of tumor nuclei|{erPercent}, {erAllred}|{erScore}]), {platform} //
  {^progesterone}: {^prStain} ([{prPercent} of tumor nuclei|{prPercent}, {prAllred}|{prScore}])
* B > {estrogen}: [{^erStain}, |][{erPercent} nuclear staining|{erScore}] // {^progesterone}: [{^prStain},
  |][{prPercent} nuclear staining|{prScore}]
* A invasive !fish > {HER2} [by immunohistochemistry|IHC|protein]: {^her2Status} (score {her2Score})
* B invasive !fish > {HER2} [by immunohistochemistry|IHC|protein]: Score {her2Score}
* fish > {HER2} [by immunohistochemistry|IHC|protein]: {^equivocal} (score 2+); reflex FISH: {^amplified}, ratio
  {fishRatio}
fish > Average {HER2} signals per nucleus: {fishCopies}; average CEP17 signals per nucleus: {fishControls}; nuclei
  scored: [20|40|60]
her2Low > [Category|For treatment selection|Also reportable as|Descriptive term]: {HER2}-{low}
invasive > [Ki-67|MIB-1] [proliferation|labeling] index: {ki67}
er > [Average intensity of staining|Staining intensity]: {^erIntensity}
[Internal control|Benign ductal epithelium]: [Present and stains as expected|Appropriately immunoreactive]
[Block tested|Testing performed on block]: A1

# excision > [Receptor studies|Biomarkers|Prior ancillary testing]:
=earlier recaps > On the [previous|prior|diagnostic] core biopsy of {biopsyDate}, {pathologist}
  [reported|read|scored|recorded] the tumor as {profile}.
=earlier recaps invasive > {^estrogen}, {progesterone} and {HER2} [studies|assays] were [performed|reported] on the
  [previous|prior|diagnostic] core biopsy and [are not repeated|will be repeated only on request].
=earlier > [See|Refer to] the report of the {again}breast core biopsy of {biopsyDate} for [the results of marker
  studies|ancillary testing].
assay > Block A{2-6} [has ample tumor and is suitable|is the best block|is recommended] for
  [molecular|genomic|send-out] testing, should it be [requested|clinically indicated].

# A biopsy > [Methods|Technical note|Assay information]:
Scoring follows {citation}: {ER} or {PR} staining in 1% to 10% of nuclei is reported as low positive, and the Allred
  score adds a proportion of 0 to 5 to an intensity of 0 to 3.
invasive > Key to the {platform} {HER2} assay: 0 or 1+, negative; 2+, equivocal; 3+, positive. A FISH ratio of 2.0 or
  more with 4.0 or more signals is amplified.
{^estrogen} (clone SP1) and {progesterone} (clone 1E2) are assessed on formalin-fixed, paraffin-embedded sections with
  heat-induced epitope retrieval and a multimer detection system on an automated stainer.
A result for {ER} or {PR} is called positive when at least 1% of tumor nuclei are immunoreactive, and negative when
  fewer than 1% stain in the presence of an adequate internal control.
invasive > {HER2} (rabbit monoclonal clone 4B5) is scored from 0 to 3+ according to the ASCO/CAP recommendations, in
  which 3+ denotes intense, complete, circumferential membrane staining in more than 10% of contiguous tumor cells.
invasive > It is the policy of this laboratory to send every case with a {HER2} score of 2+ for in situ hybridization,
  and to repeat {HER2} testing on the resection whenever the result is discordant with the morphology.
fish > Fluorescence in situ hybridization used a dual-color probe set for the {HER2} locus at 17q12 and the centromere
  of chromosome 17, and interphase nuclei were enumerated independently by two technologists in areas circled by the
  pathologist.
Cold ischemia and fixation times met the requirements of the current guidelines for {ER} and {PR} testing, the tissue
  having been fixed in 10% neutral buffered formalin for not less than 6 and not more than 72 hours.
The {hormone} assays have not been validated on decalcified or alcohol-fixed tissue, and results on such material
  should be interpreted with caution because antigenicity may be lost.
Percentages for {ER} and {PR} are [estimated visually over the whole section|quantified by digital image analysis and
  verified manually], with necrotic and crushed areas excluded.
External controls with high, low and absent expression of {ER} and {PR} are [mounted on each slide|included in every
  run] and [were reviewed and found satisfactory|stained appropriately].

# A biopsy > [Quality control|Run controls|Stain log]:
Controls in this run passed for {stain}, {stain}, {ER}, {stain}, {PR} and {stain}.
invasive > The day's batch also held {stain}, {HER2}, {stain} and {stain}; {technician} judged {HER2} control cell
  lines {quality}.
New lots of {stain}, {estrogen}, {stain} and {progesterone} antibody were verified against the old.
Technologist {technician} recorded {quality} {ER} and {quality} {PR} control staining.
invasive > In spite of slight {artifact}, {HER2} is evaluable on this [block|material|tissue].
Areas of {artifact} hinder {ER} [scoring|assessment|quantitation] and are avoided, as advised by {citation}.
Proficiency surveys cover {stain}, {HER2}, {stain}, {ER} and {stain}.
Our {platform} {ER} and {PR} protocols were last revalidated in {2016-2018}.

# A > [Regulatory statement|Laboratory statement]:
The immunohistochemical tests used in this laboratory were developed, and their performance characteristics determined,
  by {hospital}; some have not been cleared by the Food and Drug Administration, which does not require clearance for
  clinical use.
This laboratory is certified under CLIA to perform high-complexity testing and takes part in external proficiency
  surveys twice a year, so its analyte-specific reagents should not be regarded as investigational.
Slides and paraffin blocks are retained for ten years and can be released for outside consultation or for a research
  protocol on receipt of a signed authorization (telephone extension {1000-9999}).

# B > [Disclaimer|Laboratory note]:
* > Immunoperoxidase stains were interpreted with suitable controls, using reagents validated in this department.
Controls in this run passed for {stain*5}.
biopsy > By the criteria of {citation}, {ER} and {PR} are called positive from 1% of nuclei; a membrane score of 2+ is
  equivocal and 3+ is positive.
Grading and measurement follow {citation}.
Fixation duration, {fixation} hours, conforms to published consensus standards.
Photomicrographs and scanned whole-slide images are archived in the departmental repository.
excision > Diagnosis was rendered on frozen sections stained with toluidine blue and confirmed on permanent sections.

# list >
A > I have personally reviewed all specimens and slides, including the listed special stains, and used them with my
  medical judgement to reach the final diagnosis.
[Resident|Fellow|Pathologists' assistant]: {technician}, [grossed|dictated|transcribed] {todayDate} at {13-17}:{10-59}
* A > Report on {filedName}, for {surgeon} and {pcp}, page 2 of 2
* A > Electronically signed out by: {author}, M.D., {signedDate} {10-17}:{10-59}
* B > End of report on {filedName}. Interpreted and verified by {author}, M.D., consultant, on {signedDate}
A biopsy > CPT code(s): 88305, 88360, 88342   ICD code on file
A excision > CPT code(s): 88307, 88329, 88342   ICD code on file
`);
