import { script } from "../script.ts";

export const REPORT_HEADER = script(`
# list A >
* > {hospital} Surgical Pathology Report
* > Patient Name: {filedName}   MR#: {mrn}   DOB: {birthDate} (Age: {age})
* > Specimen #: {accession}   Collected: {todayDate}   Reported: {signedDate}
Ordering Phy(s): Dr. {surname}   Copy to: {pcp}
Client: {hospital}   Location: [Breast Center|Ambulatory Services|Outpatient Procedures]   Encounter: {100000-999999}

# list B >
* > Anatomic Pathology, {hospital}, accession {accession}
* > {name}, clinic number {mrn}, {age} years, female, procedure date {todayDate}
Requested by {surname}, M.D., pager {1000-9999}
`);

/** The end of every report: receptor studies, methods and the signature. */
export const LABORATORY = script(`
# list biopsy > [Biomarker results|Prognostic markers|Ancillary studies|Breast marker panel]:
* A > {^estrogen}: {^erStain} ({erPercent} of tumor nuclei) // {^progesterone}: {^prStain} ({prPercent} of tumor nuclei)
* B > {^estrogen}: [{^erStain}, |]{erPercent} nuclear staining // {^progesterone}: [{^prStain}, |]{prPercent} nuclear
  staining
* A invasive !fish > {HER2} [by immunohistochemistry|IHC|protein]: {^her2Status} (score {her2Score})
* B invasive !fish > {HER2} [by immunohistochemistry|IHC|protein]: Score {her2Score}
* fish > {HER2} [by immunohistochemistry|IHC|protein]: {^equivocal} (score 2+); reflex FISH: {^amplified}, ratio
  {fishRatio}
fish > Average {HER2} signals per nucleus: {fishCopies}; average CEP17 signals per nucleus: {fishControls}; nuclei
  scored: [20|40|60]
invasive > [Ki-67|MIB-1] [proliferation|labeling] index: {ki67}
er > [Average intensity of staining|Staining intensity]: [Strong|Moderate to strong]
[Internal control|Benign ductal epithelium]: [Present and stains as expected|Appropriately immunoreactive]
[Block tested|Testing performed on block]: A1

# excision > [Receptor studies|Biomarkers|Prior ancillary testing]:
=prior recaps > [Studies|Immunostains|Assays] [performed|done|obtained] on the [previous|prior|diagnostic] core biopsy
  of {biopsyDate} [showed|demonstrated|were reported as] {profile}.
=prior recaps invasive > {^estrogen}, {progesterone} and {HER2} [studies|assays] were [performed|reported] on the
  [previous|prior|diagnostic] core biopsy and [are not repeated|will be repeated only on request].
=prior > [See|Refer to] the report of the {again}breast core biopsy of {biopsyDate} for [the results of marker
  studies|ancillary testing].
assay > Block A{2-6} [has ample tumor and is suitable|is the best block|is recommended] for
  [molecular|genomic|send-out] testing, should it be [requested|clinically indicated].

# A biopsy > [Methods|Technical note|Assay information]:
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
Fixation duration, {fixation} hours, conforms to published consensus standards.
Photomicrographs and scanned whole-slide images are archived in the departmental repository.
excision > Diagnosis was rendered on frozen sections stained with toluidine blue and confirmed on permanent sections.

# list >
A > I have personally reviewed all specimens and slides, including the listed special stains, and used them with my
  medical judgement to reach the final diagnosis.
[Resident|Fellow|Pathologists' assistant]: {surname}, [grossed|dictated|transcribed] {todayDate} at {13-17}:{10-59}
* A > Electronically signed out by: {author}, M.D., {signedDate} {10-17}:{10-59}
* B > Interpreted and verified by {author}, M.D., consultant, on {signedDate}
A biopsy > CPT code(s): 88305, 88360, 88342   ICD code on file   Billing account {100000-999999}
A excision > CPT code(s): 88307, 88329, 88342   ICD code on file   Billing account {100000-999999}
`);
