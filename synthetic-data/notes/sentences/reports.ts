/** Pathology and laboratory reports, and the fields of forms and headers. */
export const REPORTS = {
  diagnosis: `[{A}.|{1-9}.|{1-9})|Part {1-9}:|({A})] {^organ}, [left|right|{modifier}], {procedure}[:| -]
    [- |{A}. ||]{modifier} {histology}[|, {modifier} type|, {size}|, {grading} {1-4}|, see comment].
    [Negative for|No evidence of|Free of|Positive for|Involved by|Consistent with|Suspicious for] [tumor|malignancy|{histology}][| ({0-3}/{3-30})].
    [One|Two|Three|Twelve|{2-30}] [benign |]lymph nodes[| ({0-9}/{9-30})|, {0-9}/{9-30}|, level {1-7}], negative for {histology}.
    {grading}[|:] [{1-4}|II|III|IV|B|{3-5}+{3-5}={6-9}|{1-3} of 3|{1-4}/4].
    [Pathologic Stage|AJCC Stage|TNM|Tumor stage|Staging (AJCC {6-8}th Edition, {year})]: {stage}[|, {stage}].
    [Histologic Type|Tumor Site|Tumor Size|Margins|Lymph-Vascular Invasion|Specimen Laterality|{heading}|{heading}]: [Present|Absent|Not identified|Yes|No|None|N/A|{size}|{heading}|{^histology}].
    [Tumor|Carcinoma|The lesion] [invades|extends into|abuts|is confined to|is {size} from] [the |]{organ}.
    {^organ} with {modifier} {term}[| and {term}].
    [Final Diagnosis|Gross Description|Microscopic Description|Clinical History|Frozen Section Diagnosis|Comment|Addendum|Synoptic Report|Surgical Pathology Report|{heading}][:|.|]
    {heading}[.|:|]
    {A}[.|.|:|)] [{^organ}|{!organ}|{heading}][,|:|] {words}.
    {A}. {^coined} {words}.
    {A}. [{stain}|{acronym}|{!coined}|{^any}] [x|X] {1-4}.
    {heading}, {heading}[, {heading}|: {heading}| - {heading}].`,
  description: `[Received|Specimen {A} is received|Submitted] [fresh|in formalin|in Bouin's solution|in RPMI], labeled [with the patient's name and |]"[{organ}|{heading}|{modifier} {organ}]", is a {size} {term}.
    It [measures|weighs {5-1500} grams and measures] {size}.
    The [cut surface|{organ}|mass] is [tan-white|gray-tan|pink|red-brown|Yellow|golden], [firm|soft|friable] and {term}.
    The margin is inked [black|blue|green|with India ink] and [shaved|taken en face|serially sectioned].
    [Representative sections are|Entirely|The rest is] submitted [in|as|in cassettes|in blocks] {block}[|, {block}| through {block}].
    {block}[:| -|,|.|] [{organ}|{^organ}|{heading}][|; {block}, {organ}| x{1-4}].
    [Tumor cells|The cells|Immunostains] are [positive|negative] for {stain}, {stain}[,| and] {stain}.
    {stain}[:| -| is|] [positive|Negative|(+)|(-)|{1-3}+|{1-99}%][|, {stain} {1-3}+| (clone {acronym}{1-99}, [Dako|Ventana|Leica])].
    Sections show {modifier} {term} with {term} and {eponymousPart}, {1-20} mitoses per 10 HPF.
    This test [was developed by the laboratory and has not been cleared by the U.S. Food and Drug Administration|is regulated under the Clinical Laboratory Improvement Amendments of 1988 (CLIA)].
    [Page {1-3} of {3-6}|Continued on Next Page|End of Report|Electronically Signed Out|Status: Final|Slides: {1-40}|Signed by Pathologist|Patient Name:|Print Date/Time:].
    {^coined}[|.|:| {1-99}| {any}| {acronym}]
    {words} {coined} {words}.
    {words} {heading} {words}.
    {acronym}[|,|:| {1-99}] {words}[| {acronym}].
    {gene} {variant}, {billingCode}.
    {^coined} {coined} [{coined}|{any}|{joint} {coined}] {words}.
    {^term}[| {term}| {joint} {term}|, {term}] [{block}|{value}|{words}].
    [{block}, {block}, {block}|{acronym} {value}, {acronym} {value}|{^any} {acronym} {1-400}|{heading} {1-200}-{1-900}][.| {words}.]
    [|{1-9}. |Reference: ]{namesake} {A}[|{A}][|, {namesake} {A}][,|] et al. [|{^any} {words}. ]{journal}[.|,|] {year}[;|:|; ]{1-380}[|({1-12})]:{100-2999}-{100-2999}.`,
  consultation: `[Results|Findings|The diagnosis] [were|was] [called|reported|communicated|given] to {doctor} [by {doctor} |][{when}|at {time}].
    {doctor} [has reviewed this case and concurs|agrees|performed the frozen section].
    [See|Compare with|Correlate with] [prior|previous|concurrent] [case|biopsy|specimen] [{ID}|({ID}, {DATE})|from {DATE}].
    [Outside slides|Received|Sent for consultation] [from|to] {HOSPITAL}[|, {place}][|, labeled {ID}].
    The container is labeled ["{LISTED}"|{FULL}|"{LISTED}, {organ}"] [and|with] {numbered}.`,
  result: `{analyte}[ |  |    |: ]{value} [|H |L |High |Low ]{unit}[|  ({value}-{value})|  Ref: {value} - {value}]
    {lab} {bar} {lab} {bar} {lab}
    {heading}  [{value}|Negative|Positive|Not Detected|Normal|Trace|Few]
    [Organism|Culture|Isolate 1]: {organism}
    {^generic}  [S|R|I|<=0.5 S|>=32 R]`,
  field: `[Patient|Name|Patient Name|Pt|Pt Name|Client|Resident|Member|Insured|Guarantor|Full name|Re|Signature|Spouse|Mother|Contact]{is}{LISTED}
    [Patient|Name|Patient Name|RE]{is}{LISTED}[ |, |   ]{numbered}
    [First name|Given name|Preferred name|Forename|Middle name]{is}{FIRST}
    [Last name|Surname|Family name]{is}{LAST}
    [Attending|Provider|Physician|Surgeon|Assistant|Referring Physician|PCP|Pathologist|Ordered by|Author|From|To|Nurse|Consultant|{^role}]{is}[{doctor}|{LISTED}|{LISTED}, {degree}]
    [DOB|Date of Birth|Birth date|Date|Admit Date|Admission Date|Discharge Date|Date of Service|Collected|Received|Reported|Visit Date|Sent|{^any} Date]{is}{DATE}[|| {time}]
    [MRN|{numberOf}|{^numberOf}|Unit No|Accession|Specimen #|Case|Group #|Visit #|Hospital No.|Driver's License|Passport|{^any} [ID|No.|#]]{is}{ID}
    [SSN|Social Security|Soc. Sec. #]{is}{SSN}
    [Phone|Tel|Fax|Mobile|Cell|Home|Work|Telephone|Ph]{is}{PHONE}
    [Email{is}{EMAIL}|Web{is}{URL}|IP{is}{IP}|User{is}{USER}|Pager{is}{PAGER}]
    [Address|Home Address|Addr|Street|Residence|Ship to]{is}{home}
    [City|Town|County|Place of birth|Location|Hometown]{is}{place}
    [ZIP|Zip Code|Postcode|Postal code]{is}{ZIP}
    [Facility|Hospital|Location|Site|Clinic|Practice|Performing Lab|Discharged to]{is}[{HOSPITAL}|{HOSPITAL}|{ward}]
    [Employer{is}{FIRM}|School{is}{SCHOOL}|Pharmacy{is}{PHARMACY}|Insurance{is}[{FIRM}|Medicare|Self Pay]]
    [Age{is}{years}|Age/Sex{is}{years}[/| ][M|F]|Sex{is}[M|F|Male|Female]|Gender{is}[Male|Female]]
    [Race|Language|Religion|Ethnicity]{is}[{nationality}|White|Black|Unknown]
    [Service{is}{service}|Diagnosis{is}{^problem}|Procedure{is}{^procedure}|Allergies{is}[NKDA|{^drug}]|Occupation{is}{^occupation}|Relationship{is}{^kin}|State{is}{state}]
    [Name|Patient|Physician|MRN|DOB|Surgeon|Location|Accession #|Phone]: [{heading}:|Sex:|Age:|Date:|Unknown|N/A]
    {heading}{is}{heading}
    [name={FULL}|dob={DATE}|mrn={ID}|phone={PHONE}|city={CITY}|zip={ZIP}|{word}={any}|{word}_id={ID}][;|,] {word}={value}
    [{LISTED}|{LISTED}  {ID}  {DATE}|{HOSPITAL}|{!HOSPITAL}|{ADDRESS}|{DATE}]
    PID{bar}1{bar}{bar}{ID}{bar}{bar}{LISTED}{bar}{bar}{DATE}{bar}[M|F]`,
};
