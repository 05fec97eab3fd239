import type { Extent } from "../text/spans.ts";
import { MONTH_NAMES } from "./calendar.ts";
import { startsWithUnit } from "./words.ts";

const MONTH = `(?:${MONTH_NAMES.join("|")})(?![a-zà-ÿ])`;
const DAY = String.raw`(?:3[01]|[0-2]?\d)(?:st|nd|rd|th)?(?![\d:]|/\d)`;
const YEAR = String.raw`(?:1[89]|2[01])\d\d`;
const GAP = String.raw`(?:\s(?:of|del?)(?:\saño)?\s|\.?,?\s{1,2}|[-/.])?`;
const AND_YEAR = String.raw`${GAP}(?:${YEAR}|['’]\d\d)`;

const FORMS = [
  String.raw`(?<!\d/)\d{1,4}/\d\d?/\d{1,4}(?!/\d)`,
  String.raw`(?<!\d-)\d{1,4}-\d\d?-\d{1,4}(?!-\d)`,
  String.raw`(?<!\d\.)\d{1,4}\.\d\d?\.(?:\d{1,4}(?!\.\d))?`,
  String.raw`\d\d?\. \d\d?\. ${YEAR}`,
  String.raw`(?<!\d/)\d\d?/(?:${YEAR}|\d\d?)(?!/\d)`,
  // In "bed 3 March 14, 2015" the day comes second.
  String.raw`${DAY}${GAP}${MONTH}(?!\s${DAY}${AND_YEAR})(?:${AND_YEAR}|[-/]?\d\d)?`,
  `(?<![a-zà-ÿ])(?:${YEAR}-)?${MONTH}(?:${GAP}${DAY})?(?:${AND_YEAR})?`,
  YEAR,
];

/** Eight digits may run on into a time, as in HL7. */
const DATE = new RegExp(String.raw`(?<!\d)(?:(?:${FORMS.join("|")})(?!\d)|\d{8}(?=(?:\d{4}|\d{6})?(?!\d)))`, "gi");
const WITH_YEAR = /\d\D+\d+\D+\d|\d{8}|\D\d{4}/;

/** Whatever has the form of a date, or of a part of one, and is no dose. It may yet be a score or a name. */
export function datesIn(text: string): Extent[] {
  return [...text.matchAll(DATE)].flatMap(({ index: start, 0: match }) => {
    const end = start + match.length;
    const isMeasure = startsWithUnit(text.slice(end, end + 8)) || /\d\./.test(text.slice(start - 2, start));
    return isMeasure && !WITH_YEAR.test(match) ? [] : { start, end };
  });
}
