// What Safe Harbor forbids and a model may not have been taught, such as the year in "born in 1931".
import type { Extent } from "../text/spans.ts";
import { OLDEST_KEPT } from "./ages.ts";
import { datesIn } from "./date-search.ts";
import { readingsOf } from "./dates.ts";
import type { Target } from "./pieces.ts";

const OLD = String.raw`(?:9\d|1[01]\d|12[0-5])(?:\.\d)?`;
const ONES = "one|two|three|four|five|six|seven|eight|nine";
const OLD_IN_WORDS = `(?:ninety|(?:one|a)[ -]hundred(?:[ -]and)?)(?:[ -](?:${ONES}|ten|eleven|twelve))?`;
const AGE = String.raw`(?<![\w.,/])(?:${OLD}|${OLD_IN_WORDS})`;
const YEARS = String.raw`[ -]{0,2}(?:y(?:ea)?rs?\b|y[./]? ?o[mf]?\b|y\b|años|j[aä]hr)`;
const AGES = new RegExp(
  [
    `${AGE}(?=${YEARS})`,
    String.raw`(?<=\b(?:aged?|edad|alter|turn(?:s|ed|ing))(?: of| de| is| was)?[\s:=]{0,3})${AGE}(?![\w%°])`,
    `${AGE}(?:st|nd|rd|th)(?= birthday)`,
    String.raw`(?<=\b(?:his|her|their) (?:early |mid[ -]?|late )?)(?:90['’]?s|nineties)\b`,
    String.raw`\b(?:nonagenari|(?:super)?centenari)an\b`,
  ].join("|"),
  "giu",
);
const SHORT_BIRTH_YEAR = /(?<=\b(?:born|dob|yob|b\.)(?: in|:)? )['’]\d\d\b/gi;
/** As in "at 1930" and "1900 hrs". */
const CLOCK = /(?:\bat|@) ?1[89][0-5]\d$/i;
const HOURS = /^ ?(?:h|hrs?|hours)\b/i;

/** Ages over 89, years that may show one, and whatever can only be a date with its month. */
export function datesAndAgesIn(text: string, thisYear: number): Target[] {
  const matches = (pattern: RegExp): Extent[] =>
    [...text.matchAll(pattern)].map(({ index, 0: match }) => ({ start: index, end: index + match.length }));
  const dates = datesIn(text).filter(({ start, end }) => {
    const date = text.slice(start, end);
    const { year, month, day } = readingsOf(date).at(-1) ?? {};
    if (month) return /\p{L}/u.test(date) ? Boolean(year ?? day) : Boolean(year && (day ?? date.includes(`${year}`)));
    const isTime = CLOCK.test(text.slice(Math.max(0, start - 4), end)) || HOURS.test(text.slice(end, end + 7));
    return year !== undefined && thisYear - year > OLDEST_KEPT && !isTime;
  });
  const targets = (extents: Extent[], kind: "age" | "date"): Target[] =>
    extents.map(({ start, end }) => {
      return { start, end, kind, label: kind.toUpperCase(), by: "safe-harbor", surface: text.slice(start, end) };
    });
  return [...targets([...dates, ...matches(SHORT_BIRTH_YEAR)], "date"), ...targets(matches(AGES), "age")];
}
