import { folded, WORD, wordSet } from "./words.ts";

const YEARS = wordSet(
  "year years yr yrs y o yo old age aged ano anos a de edad jahre jahren j jahrig jahrige jahriger",
);
const SHORTER = wordSet("month months mo week weeks wk day days mes meses semana semanas dia dias monate wochen tage");
const OLDEST_KEPT = 89;

/** An age under 90 as it is, and any other as "90+". Undefined unless it is one number and its unit. */
export function groupedAge(text: string): string | undefined {
  const [number, ...more] = text.match(/\d+(?:[.,]\d)?\+?/g) ?? [];
  const words = (text.replace(/\d/g, " ").match(WORD) ?? []).map(folded);
  if (!number || more.length || /\d{4}/.test(number)) return undefined;
  if (!words.every((word) => YEARS.has(word) || SHORTER.has(word))) return undefined;
  const isYoung = words.some((word) => SHORTER.has(word)) || Number.parseInt(number, 10) <= OLDEST_KEPT;
  return isYoung ? text : text.replace(number, `${OLDEST_KEPT + 1}+`);
}
