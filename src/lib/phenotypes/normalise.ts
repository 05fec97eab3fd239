// From words to the table's values.
import { histologyOf } from "./histology.ts";
import type { Field } from "./rows.ts";

export type ReceptorStatus = "positive" | "negative" | "equivocal";

export function sideOf(words: string): "left" | "right" | undefined {
  if (/^(?:left|lt?|sinistrae)\b/i.test(words)) return "left";
  return /^(?:right|rt?|dextrae)\b/i.test(words) ? "right" : undefined;
}

/** HER2-low is negative. */
export function statusOf(words: string): ReceptorStatus | undefined {
  if (/equivocal|borderline|indeterminate/i.test(words)) return "equivocal";
  if (/^[-–−]$|^low$|neg|ncg|absent|\b(?:no|not|without)\b|\b(?:non|un)-?[ar]|\bnon\b/i.test(words)) return "negative";
  return /^\+$|\bpos|amplifi|express|reactive/i.test(words) ? "positive" : undefined;
}

/** The greatest of the dimensions. Without a unit they are in millimetres. */
export function millimetresOf(words: string): string | undefined {
  const numbers = words.match(/\d*[.,]?\d+(?:e[+-]?\d+)?/gi)?.map((number) => Number(number.replace(",", ".")));
  const mm = Math.max(...(numbers ?? [0])) * (/cm|centim/i.test(words) ? 10 : 1);
  return mm > 0 ? String(Number(mm.toFixed(2))) : undefined;
}

/** OCR reads I as l, and the reverse. */
const strokes = (numeral: string): number => (/^\d$/.test(numeral) ? Number(numeral) : numeral.length);

export function gradeOf(words: string): string | undefined {
  const level = [/well|low/i, /moderate|intermediate/i, /poor|high/i].findIndex((word) => word.test(words)) + 1;
  const numeral = /(?<![\d.]|[^\Wg])([1-3]|[Il]{1,3})(?![a-z\d])/i.exec(words)?.[1];
  return numeral ? String(strokes(numeral)) : level ? String(level) : undefined;
}

/** From what follows the letter: "lc" gives T1c. X says only that the category is unknown, so it gives nothing. */
export function categoryOf(letter: "T" | "N" | "M", words: string): string | undefined {
  if (letter === "T" && /^is/i.test(words)) return "Tis";
  const [, digit, suffix = ""] = /^([0-4oil])(mi|[a-d])?/i.exec(words) ?? [];
  const number = digit?.replace(/o/i, "0").replace(/[il]/i, "1");
  return number && Number(number) <= { T: 4, N: 3, M: 1 }[letter] ? letter + number + suffix.toLowerCase() : undefined;
}

export function stageOf(words: string): string | undefined {
  const [, numeral, letter = ""] = /^(?:stage\W*)?(iv|[0-4]|[il]{1,3}) ?([a-c])?$/i.exec(words) ?? [];
  const number = numeral && (/iv/i.test(numeral) ? 4 : strokes(numeral));
  return typeof number === "number" ? ["0", "I", "II", "III", "IV"][number] + letter.toUpperCase() : undefined;
}

const typedCategory =
  (letter: "T" | "N" | "M") =>
  (typed: string): string | undefined =>
    categoryOf(letter, typed.replace(new RegExp(`^[ycrp]*\\s*${letter}\\s*`, "i"), "").replace(/^[a-z]{3,}.*/i, ""));

const typedStatus = (typed: string): ReceptorStatus | undefined =>
  /not (?:done|performed|evaluated|available|tested|known|applicable|assessed)/i.test(typed)
    ? undefined
    : statusOf(typed);

const READERS: Record<Field, (typed: string) => string | undefined> = {
  laterality: sideOf,
  histology: histologyOf,
  er: typedStatus,
  pr: typedStatus,
  her2: typedStatus,
  grade: gradeOf,
  size_mm: millimetresOf,
  t: typedCategory("T"),
  n: typedCategory("N"),
  m: typedCategory("M"),
  stage: stageOf,
};

/** A value as someone typed it, in the table's own form. */
export function normalValue(field: Field, typed: string): string | undefined {
  return READERS[field](typed.normalize("NFKC").trim());
}

/** Whether two values can both be true: T1 and T1c can, and so can stages II and IIA. */
export function areCompatible(field: string, a: string, b: string): boolean {
  if (!["t", "n", "m", "stage"].includes(field)) return a === b;
  const main = (value: string): string => value.replace(/(?:mi|[a-dA-C])$/, "");
  return a === b || main(a) === b || a === main(b);
}
