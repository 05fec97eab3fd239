// Lesson 1's guideline, phrase by phrase, against the generator's labels before it puts in its slips.
import { expect, it } from "vitest";
import { GUIDELINE } from "../../src/lib/lessons/spans/guideline.ts";
import { unmark } from "../../synthetic-data/markup.ts";
import { draftReports } from "../../synthetic-data/radiology/cohort.ts";
import { RADIOLOGY_LABELS } from "../../synthetic-data/radiology/index.ts";

const COUNTS = { IR: 40, MA: 20, MRI: 40, NM: 30, US: 30, CT: 70, XR: 150 };
const reports = draftReports(2, "labelled", COUNTS).map(({ marked }) => {
  const { text, spans } = unmark(marked);
  return { text: text.replace(/\s/g, " "), spans };
});

const MONTH = "[A-Z][A-Za-z]+";
const DAY = String.raw`\d\d?(st|nd|rd|th)?`;
const STATES =
  "Ohio|Indiana|Michigan|Pennsylvania|Kentucky|Florida|West Virginia|Illinois|Arizona|New York|Georgia|Maryland|North Carolina|Oregon|Connecticut";
const KINDS = "Hospital|Center|Clinic|Institute";

/** The whole text of a span. */
const MARKED = {
  "the name of a patient, a relative or a member of staff": String.raw`\p{L}[\p{L} .,'’-]+`,
  "a whole date": String.raw`\d+[-/.]\d+[-/.]\d+|\d+[- ]${MONTH}[- ]\d{4}|${MONTH} ${DAY}, \d{4}`,
  "a month with its day or year": String.raw`\d\d?/\d+|${MONTH} (${DAY}|(of )?\d{4})`,
  "a year alone": String.raw`(19|20)\d\d`,
  "a hospital or clinic": `.+ (${KINDS})`,
  "its short name or initials": String.raw`[A-Z]{3,}|(?!.* (${KINDS})$)\p{Lu}[\p{L} .'-]+`,
  "a street address": String.raw`\d+ [\p{L} .'-]+`,
  "a town": `(?!(${STATES})$)[A-Z][a-z]+( [A-Z][a-z]+)?`,
  "a state": `${STATES}|[A-Z]{2}`,
  "a ZIP code": String.raw`\d{5}`,
  "the number or code of a patient, a visit or an exam": String.raw`[A-Z\d-]*\d{5}`,
};

/** What occurs in the reports, and no span may touch. */
const LEFT = {
  "a title such as “Dr.”": /\b(Dr|Mr|Ms)\./g,
  "a degree such as “MD”": /(?<=, )(MD(?=, PhD| at | on )|M\.D\.|MBBS|PhD|RN)/g,
  "the name in a term such as “Foley catheter”": /\b\w+(?= (catheter|needle|disease|syndrome)\b)/g,
  "a time of day": /\b\d\d?:\d\d\b/g,
  "an age": /\d+(?=-year-old)|(?<=Age: )\d+/g,
  "a department": /Department of Radiology|Diagnostic Imaging/g,
  "the commas between them": /(?<=address: [^,]+),|,(?= [A-Z]{2} \d{5}\b)/g,
  "that of a pager, a workstation or a product's lot": /(?<=pager |lot |Workstation ID: )\S*\d/g,
};

/** Where there is certainly something to mark. */
const ALWAYS = {
  NAME: /(?<=\b(Dr|Mr|Ms)\. )\p{Lu}/gu,
  DATE: /\b\d\d?\/\d\d?\/\d\d+|\b(19|20)\d\d-\d\d-\d\d/g,
  HOSPITAL: /(?<=[a-z] )(Hospital|Medical Center|Health Center)\b/g,
  LOCATION: /(?<=, [A-Z]{2} )\d{5}\b|\bOhio\b/g,
  ID: /(?<=(MRN:?|Acc|FIN|Accession #:|Visit No:|Encounter:) )\S*\d/g,
};

/** The label at each match, or undefined. */
const labelsAt = (pattern) =>
  reports.flatMap(({ text, spans }) =>
    [...text.matchAll(pattern)].map(
      ({ index, 0: found }) => spans.find(({ start, end }) => start < index + found.length && end > index)?.label,
    ),
  );

it("has a line for each of the generator's labels", () => {
  expect(GUIDELINE.map(({ label }) => label).sort()).toEqual(RADIOLOGY_LABELS.toSorted());
});

it.each(GUIDELINE)("names all that $label marks, and nothing that it does not", ({ label, marks, leaves }) => {
  const texts = reports.flatMap(({ text, spans }) =>
    spans.flatMap((span) => (span.label === label ? text.slice(span.start, span.end) : [])),
  );
  const patterns = marks.map((phrase) => new RegExp(`^(${MARKED[phrase]})$`, "u"));
  expect(texts.filter((text) => !patterns.some((pattern) => pattern.test(text)))).toEqual([]);
  expect(marks.filter((_, i) => !texts.some((text) => patterns[i].test(text)))).toEqual([]);
  expect(new Set(labelsAt(ALWAYS[label]))).toEqual(new Set([label]));
  for (const phrase of leaves) expect(new Set(labelsAt(LEFT[phrase])), phrase).toEqual(new Set([undefined]));
});
