// Which identifier a column holds, going by its heading and its cell.

export type RowLabel = "NAME" | "ID" | "PHONE" | "EMAIL" | "LOCATION" | "FACILITY";

const either = (words: string): string => `(?:${words.trim().split(/\s+/).join("|")})`;

const PERSON = either(`patient subject person client member resident participant subscriber insured guarantor mother
  father parent spouse partner guardian caregiver nok next.?of.?kin emergency.?contact doctor physician provider clinician
  author attending surgeon nurse radiologist pathologist consultant pcp gp (?:signed|written|dictated|seen).?by paciente`);
const ROLE = either("note primary care referring ordering attending admitting treating signing responsible main");
const PART = either("first last middle given family maiden full sur fore nick preferred legal birth former display");
const NAME = either("names? nm alias nombre apellidos? vorname nachname nom prenom");
const OWNER = `(?:${PERSON}|pat|pt|home|mailing|residential|current|birth)?s?`;

/** The first whose heading and cell both fit decides. A heading is in small letters, with a space between its words. */
const RULES: [label: RowLabel, heading: RegExp, cell: RegExp][] = [
  ["EMAIL", /(?:)/, /^[^\s@]+@[^\s@]+\.\w+$/],
  ["PHONE", /phone|mobile|fax|pager|\b(?:tel\w*|cell|contact)\b/, /^(?:\D*\d){7}/],
  [
    "NAME",
    new RegExp(`^(?:(?:${PERSON}|${PART}|pat|pt|[flms]|of) ?)*${NAME}(?: ?(?:${PERSON}|${PART}|of|text))*$`),
    /\p{L}/u,
  ],
  ["NAME", new RegExp(`(?:${PERSON}|${PART}|contact|kin|staff|user|prov) ?s? ?${NAME}$`), /\p{L}/u],
  [
    "NAME",
    new RegExp(`^(?:${ROLE} ?)*${PERSON}$|^(?:first|last|middle|given|family|maiden)$`),
    /^[^\s\d]+(?: +[^\s\d]+){0,5}$/,
  ],
  [
    "LOCATION",
    new RegExp(
      `(?:^${OWNER}|(?<!ip|mac|web|mail) )(?:addr(?:ess)?|street(?:address)?|city|town|county|zip|post(?:al)?|birthplace)(?: ?(?:line|code|name))?$|^add line$|place of birth`,
    ),
    /\w/,
  ],
  ["FACILITY", /(?:^| )(?:hospital|facility|employer)(?: ?name)?$/, /\p{L}/u],
  [
    "ID",
    /(?:id|identifier|key|number|num|mrn|ssn|csn|nhs|account|accession|licen[cs]e|passport|policy|record|chart|patient|\bn[or])$/,
    /^(?=.*\d)\S{4,}(?: \S+){0,3}$|^\d[\d ]{4,}$/,
  ],
  // Under any heading, so many digits are no measure.
  ["ID", /(?<!code|count|value|amount|cost|charges?)$/, /^[A-Za-z#(+-]{0,5}(?:\d[ ()/-]{0,2}){7,}[A-Za-z]{0,2}$/],
];

/** "PAT_LAST_NAME", "patLastName" and "Pat. last name 2" have the same words. */
export function headingWords(heading: string): string[] {
  const spaced = heading.replace(/(?<=\p{Ll})(?=\p{Lu})/gu, " ").replace(/\b(\w)\.(\w)\.(\w)\b/g, "$1$2$3");
  return (
    spaced
      .normalize("NFD")
      .replace(/\p{M}/gu, "")
      .toLowerCase()
      .match(/\p{L}+/gu) ?? []
  );
}

/** Makes a function that labels one column's cells. A sex, a department or a diagnosis gets no label. */
export function labeller(heading: string): (cell: string) => RowLabel | undefined {
  const words = headingWords(heading).join(" ");
  const rules = RULES.filter(([, pattern]) => pattern.test(words));
  return (cell) => rules.find(([, , pattern]) => pattern.test(cell))?.[0];
}
