import { foldedWords, wordSet } from "./words.ts";

const YEARS = wordSet(
  "year years yr yrs y o yo old age aged ano anos a de edad jahre jahren j jahrig jahrige jahriger m f yom yof",
);
const SHORTER = wordSet("month months mo week weeks wk day days mes meses semana semanas dia dias monate wochen tage");
export const OLDEST_KEPT = 89;

const BEFORE_AGE = /\b(?:aged?|edad|alter)(?: of| de|:)? $/i;
const AFTER_AGE = /^[ -]?(?:y(?:ea)?rs?[ -](?:old|of age)|y[./]?o\b|años de edad|jährig|jahre alt)/i;
const BEFORE_MEASURE =
  /(?:\b(?:hr|[sd]?bp|map|fc|sat|sats|spo2|pulse|rate|weight|glucose|mcv|chloride)(?: of| is| was|:)? |[/=])$/i;

/** The number of an age, and whether it counts years. Undefined unless the age is one number and its unit. */
function readAge(text: string): { number: string; isYears: boolean } | undefined {
  const [number, ...more] = text.match(/\d+(?:[.,]\d)?\+?/g) ?? [];
  const words = foldedWords(text.replace(/\d/g, " "));
  if (!number || more.length || /\d{4}/.test(number)) return undefined;
  if (!words.every((word) => YEARS.has(word) || SHORTER.has(word))) return undefined;
  return { number, isYears: !words.some((word) => SHORTER.has(word)) };
}

export function yearsIn(age: string): number | undefined {
  const reading = readAge(age);
  return reading?.isYears ? Number.parseInt(reading.number, 10) : undefined;
}

/** An age under 90 as it is, and any other as "90+". Undefined when it cannot be read. */
export function groupedAge(text: string): string | undefined {
  const reading = readAge(text);
  return reading && ((yearsIn(text) ?? 0) > OLDEST_KEPT ? text.replace(reading.number, `${OLDEST_KEPT + 1}+`) : text);
}

/** Whether a number that is known as an age is one here too. Over 89 it identifies, so doubt counts against it. */
export function isAgeAt(years: number, before: string, after: string): boolean {
  return BEFORE_AGE.test(before) || AFTER_AGE.test(after) || (years > OLDEST_KEPT && !BEFORE_MEASURE.test(before));
}
