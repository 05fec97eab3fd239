/** Parts of sentences. Where an identifier can stand, so mostly can something that is none. */
export const PHRASES = {
  title: `Mr.; Mrs.; Ms.; Mr; Mrs; Ms; Miss; Mr.; Ms.; Mx.`,
  patient: `{title} {LAST}; {title} [{LAST}|{LAST}|{INITIAL}]; {FULL}; {FIRST}; {FIRST}; [the patient|the Patient]; patient; [pt|Pt]; he; she; [patient|pt] {NAME}`,
  doctor: `[Dr.|Dr|Dr|Doctor|Prof.|dr] {LAST}; Dr[.|.|] {LAST}; Dr. {FULL}; {FULL}[,|] {degree}; {role} {NAME}; [RN|NP|PA|SW|Nurse|MD|{acronym}] {NAME}; {NAME}`,
  staff: `{doctor}; {doctor}; {doctor}; {service}; the {role}; [MD|RN|NP|Attending|Charge RN|House Officer|the team|Primary Team]`,
  degree: `{credential}; {credential}; {acronym}; MD; M.D.; MD; RN; [D.O.|PA-C|R.N.|Ph.D.|MD, PhD|RN, BSN|PT|OTR/L]`,
  relative: `{their} {kin}[ {FIRST}|, {FIRST},| {FULL}|, {FULL},| ({NAME})]; {kin} [{FIRST}|{FIRST}|{FULL}|({NAME})]; {their} {kin}; {^kin}`,
  their: `his; her; her; his; the patient's; pt's; their`,
  he: `he; she; the patient; patient; pt`,
  person: `{FULL}; {FULL}; {FULL}; {FIRST}; {FIRST}; {NAME}; {title} {LAST}; {LAST}; [{rank}|{occupation}|my {kin}] {NAME}`,
  someone: `{person}; {person}; {person}; {person}; [he|she|they|the {occupation}|my {kin}|everyone|the {word}]`,
  facility: `{HOSPITAL}; {HOSPITAL}; {HOSPITAL}; the {HOSPITAL}; {HOSPITAL}[ in|,] {place}; {ward}; {ward}; [our|the] {CITY} [clinic|office|campus|branch|facility];
    {HOSPITAL} [ED|ER|ICU]`,
  place: `{CITY}; {CITY}; {CITY}; {CITY}; {CITY}, [{stateCode}|{state}|{country}]; {CITY}, [{stateCode}|{state}]; [{state}|{country}]; [the {CITY} area|downtown {CITY}|rural {state}]`,
  home: `{ADDRESS}; {ADDRESS}; {ADDRESS}[|, {country}]; {STREET}[| in {place}]`,
  when: `on {DATE}; on {DATE}; on {DATE}; on [{weekday}, |]{DATE}[| at {time}]; in {MONTH}; [last|this|in early|in mid-|in late] {MONTH}; {DATE}; in {year};
    [on |since |from |until |by ||]{DAY};
    [today|yesterday|last week|this morning|overnight|last year|on {weekday}|on POD {1-5}|on hospital day {2-9}]; {2-10} [days|weeks|months|years] ago`,
  time: `{01-23}:{00-59}; {1-12}:{00-59}[ AM| PM|am|pm| p.m.]; {01-23}[00|30|15|45]; {1-12}[ am|pm]; noon`,
  years: `{18-89}; {18-89}; {60-89}; {2-89}; {AGE}`,
  aged: `{years}-year-old; {years}-year-old; {years} year old; {years}[ yo|yo| y/o| y.o.| yr old|-yr-old]`,
  sex: `man; woman; male; female; male; female; M; F; gentleman; lady; patient; [{nationality}|African American|White|Black] [man|woman|male|female]`,
  numberOf: `MRN; MRN; MR; [medical record|Medical Record|account|Account|policy|member|case|chart|claim|serial|license|accession] [number|no.|#|ID|Number];
    [patient|Patient|insurance|Insurance|Member|Medicare|Medicaid|subscriber|study|employee|device|health plan|Encounter] ID; [ID|Acct|CSN|FIN|NPI|DEA|VIN|MBI|NHS number|plate]`,
  numbered: `{numberOf}[ |: |: | #|# |: #| is ]{ID}; {numberOf}[ |: ]{ID}; [SSN|SS#|social security number][ |: | is ]{SSN}; [DOB|DOB:|born|date of birth|D.O.B.] {DATE}`,
  contact: `{PHONE}; {PHONE}; {PHONE} or {EMAIL}; {EMAIL}; [pager|ext.|extension|bleep] {PAGER}; [cell|fax|phone|tel][|:] {PHONE}`,
  problems: `{problem}; {problem} and {problem}; {problem}, {problem}, [and |]{problem}; {problem} s/p {procedure}`,
  therapy: `{drug}; {drug}; {drug} {dose}[| {dosing}]; {drug} and {drug}; {drugClass}; {procedure}; {generic} ({brand})`,
  size: `{0-12}.{#} [cm|mm]; {1-15}.{#} [x|X] {1-9}.{#} [x|X] {0-5}.{#} cm; {1-30}[ x |x]{1-20}[ mm|mm| cm]`,
  block: `{A}{1-20}; {A}{1-5}-{A}{6-20}; {1-9}{A}; {1-9}{A}-{1-9}{A}; {A}; {1-9}-{10-20}; FS{A}{1-3}; {acronym}{1-9}`,
  any: `{word}; {word}; {word}; {term}; {modifier}; {organ}; {clinical}; {clinical}`,
  heading: `{^any}; {^any} {^any}; {^any} {^any}; {^any} [of|and|for] {^any}; {^any} {^any} {^any}; {!any} {!any}; {!any}; {^any} {any}`,
  section: `Chief Complaint; History of Present Illness; HPI; Past Surgical History; Social History; Review of Systems; Physical Exam; Vital Signs;
    [Brief |]Hospital Course; Assessment and Plan; A/P; Discharge [Diagnosis|Medications|Instructions|Summary|Condition]; Subjective; Objective; Plan;
    [Progress|Nursing|Consult|Operative|Clinic|Procedure|Triage] Note; Reason for Visit; Follow-Up; Mental Status Exam; Findings; {heading}`,
  brief: `{jargon}; {jargon} {jargon}; {jargon} {any}; {any} {jargon}; {jargon} {value}; {drug} {dose}; {lab}; {vital}; {jargon} x{1-4}; {shorthand}; {device};
    {jargon} {joint} {any}; {any} {any}`,
  joint: `the; of; and; in; to; with; a; for; is; was; on; at; by; from; or; that; as; has; had; not; are; but; after; who; will; said; when`,
  words: `{any}; {joint} {any}; {any} {joint}; {joint} {any} {any}; {any} {joint} {any}; {any} {joint} the {any}; {joint} {any},`,
};
