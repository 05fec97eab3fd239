// What each reporting system prints around the dictation. A header and a signature with the same index go together.

export const HEADERS = [
  "{siteName}\n[Department of Radiology|{siteAddress}|Diagnostic Imaging, {siteTown}]\nPatient: {patient}   MRN: {record}\nExam: {exam}   Date: {stamp}",
  "{exam}, {stamp} {examTime}\nAccession #: {accession}[|\nRequested by: {ordering}]",
  "Name: {patient}   DOB: {birth}   Sex: {sexCode}\nVisit No: {visit}   Ordering: {ordering}\n\nEXAMINATION: {exam} {stamp}",
  "Final Report\n{exam} [performed|completed] {stamp} at {site}[| in {siteTown}]\n[Acc|Order] {accession}[| / FIN {visit}][|   Tech: {technologist}]",
  "{patient}  {record}  {age}{sexCode}  {stamp}  {accession}\n{exam}[||\nHome address: {homeAddress}]",
  "Study: {exam}\nDate of service: {stamp}   Encounter: {visit}\nReferring provider: {ordering}[|, {siteName}]",
];

export const SIGNATURES = [
  "Electronically signed by: {author} on {stamp} {signTime}",
  "[Dictated|Interpreted|Read] by {author}[| at {mainSite}]\n[Signed {stamp} {signTime}|Workstation ID: RADWS{10-99}|cc: {staff}, [NP|PA-C|MD]]",
  "Radiologist: {authorListed}\nD: {stamp} {readTime}  T: [{stamp}|{nextStamp}][|  Transcribed by {staff}]",
  "[Reported and signed|Finalized|Authenticated] by {author}, {stamp}[|\nReading location: {mainSite}|\n{siteAddress}]",
  "/s/ {authorListed}  {stamp} {signTime}[|\nCopy to: {ordering}]",
  "This report was [verified|approved|electronically signed] by Dr. {authorSpoken} at {signTime} on {stamp}.[|\n{siteName}, {siteTown}]",
];

export const HEADINGS: Record<string, string[] | undefined> = {
  history: ["History", "Indication", "Clinical History", "Clinical Information", "Reason for Exam"],
  comparison: ["Comparison", "Comparison", "Comparisons", "Prior Studies"],
  technique: ["Technique", "Technique", "Protocol"],
  procedure: ["Procedure", "Description of Procedure", "Technique and Findings"],
  findings: ["Findings", "Findings", "Findings", "Report", "Result"],
  impression: ["Impression", "Impression", "Impression", "Conclusion", "Opinion", "Summary"],
};

const RECIPIENT =
  "[Dr. {clinician}|Dr {clinician}|{staff}, [RN|NP|PA-C]|{colleague}|{colleague}|{colleague}|Dr. {oncologist}|{staff} of the {service} team]";

export const COMMUNICATION = `[[[these |the above |]findings|results] were [discussed with|called to|communicated to|telephoned to|relayed to|reviewed with] ${RECIPIENT} [at {readTime} on {today}|on {today} at {readTime}|by Dr. {authorSpoken} at {readTime}][| with read back]|I [spoke with|paged and spoke to|notified|left a message for] ${RECIPIENT} at {readTime}[| on {today}| (pager {pager})]|{staff} at {site} was [notified|given the result] at {readTime}]`;

export const ATTESTATION =
  "[I have [personally |]reviewed the images and agree with the [report|interpretation] of [Dr. {resident}|{resident}, MD].|[Resident|Contributing physician|Preliminary report by]: {resident}, MD|Dictated with Dr. {resident}, radiology resident.]";

export const PRELIMINARY =
  "A preliminary [reading|interpretation] was [given|provided] by Dr. {clinician} at {readTime}.";

export const ADDENDA =
  "[ADDENDUM|Addendum] [{nextStamp}|({nextStamp})]: [The [report was faxed|images were sent] to Dr. {clinician} at {outside}[| in {outsideTown}] at the patient's request.|Reviewed with Dr. {oncologist}[| and {staff}, NP]. The impression is unchanged.|This study was first filed under [visit {visit}|accession {accession}] and has been merged with record {record}.|A disc of the images was given to the patient's {relative}.|{patientSpoken} asked that a copy be mailed to {homeAddress}.|The case will be presented at the {cancerCenter} thoracic tumor board on {soon}.]";
