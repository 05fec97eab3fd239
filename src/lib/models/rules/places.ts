// Where the name of a place, or the rest of an address, ends.
import { WordClass } from "../../features/lexicons/word-classes.ts";
import { startsWithMeasure } from "./measures.ts";
import { PARTICLES, TITLES } from "./vocabulary/english.ts";
import { keySet } from "./vocabulary/list.ts";
import { COUNTRIES, STATE_CODES, STATES } from "./vocabulary/regions.ts";
import { has, isCapitalised, isNoWord, type ParsedNote } from "./words.ts";

const MOST_WORDS = 4;
const SPELT_OUT: Record<string, string> = { st: "saint", ft: "fort", mt: "mount" };
export const UNITS = keySet(
  "apt apartment suite ste unit flat floor fl room rm bldg building lot box space level piso",
);

/** The index of the last word of the longest phrase that begins at `first` and passes the test. */
function phraseAt(note: ParsedNote, first: number, test: (key: string) => boolean): number | undefined {
  let found: number | undefined;
  let key = note.at(first).key;
  for (let last = first; key && last < first + MOST_WORDS; last++) {
    if (test(key)) found = last;
    const next = note.at(last + 1);
    const isAbbreviated = Object.hasOwn(SPELT_OUT, note.at(last).key);
    if (next.role === "numeric" || !(/^(?:[ \n-]|'s )$/.test(next.gap) || (isAbbreviated && next.gap === ". "))) break;
    key += `${next.gap === "'s " ? "s" : ""} ${next.key}`;
  }
  return found;
}

export function townAt(note: ParsedNote, first: number): number | undefined {
  const isTown = (key: string): boolean => (note.lexicon.classesOf(key) & WordClass.town) !== 0;
  const { key: short } = note.at(first);
  return phraseAt(
    note,
    first,
    (key) => isTown(key) || (Object.hasOwn(SPELT_OUT, short) && isTown(SPELT_OUT[short] + key.slice(2))),
  );
}

/** A state or a country, written out. */
export function regionAt(note: ParsedNote, first: number): number | undefined {
  return phraseAt(note, first, (key) => STATES.has(key) || COUNTRIES.has(key));
}

export function stateAt(note: ParsedNote, first: number): number | undefined {
  const { key, shape, end } = note.at(first);
  if (key === "d" && note.after(end).startsWith(".C")) return first + 1;
  if (!STATE_CODES.has(key)) return phraseAt(note, first, (phrase) => STATES.has(phrase));
  const isWord = note.at(first).role === "function" && (shape !== "upper" || note.at(first + 1).shape === "upper");
  return postcodeAt(note, first + 1) !== undefined ||
    !(isWord || note.isHeading(first) || (shape !== "upper" && note.at(first - 1).shape !== "lower"))
    ? first
    : undefined;
}

const POSTCODE =
  /^(?:\d{5}-\d{3,4}|\d{4}-\d{3}|\d{2,3}-\d{3,4}|\d{3} \d\d|\d{4} ?[A-Z]{2}|\d{4,6}|[A-Za-z]{1,2}\d[A-Za-z\d]? ?\d[A-Za-z]{2}|[A-Za-z]\d[A-Za-z] ?\d[A-Za-z]\d|[A-Z]\d\d [A-Z\d]{4}|[A-Z]{1,2}-\d{4,5})\b(?![/:-]\d|\.\d)/;

export function postcodeAt(note: ParsedNote, first: number): number | undefined {
  const { start, key } = note.at(first);
  const code = key && POSTCODE.exec(note.after(start))?.[0];
  return code && !startsWithMeasure(note.after(start + code.length))
    ? note.indexAt(start + code.length - 1)
    : undefined;
}

/** A flat or a floor: "Apt. 4B", "#12", "3rd Floor". */
function unitAt(note: ParsedNote, first: number): number | undefined {
  const [word, next] = [note.at(first), note.at(first + 1)];
  const isNumber = next.role === "numeric" || next.shape === "initial";
  const last =
    UNITS.has(word.key) && isNumber && /^\.? ?#? ?$/.test(next.gap)
      ? first + 1
      : word.role === "numeric" && word.gap.includes("#")
        ? first
        : undefined;
  if (last === undefined)
    return /^\d+(?:st|nd|rd|th)$/.test(word.key) && /^fl(?:oor)?$/.test(next.key) ? first + 1 : undefined;
  return note.at(last + 1).gap === "-" && note.at(last + 1).key.length < 4 ? last + 1 : last;
}

/** A word of a town that no list holds. Ordinary words count only when more of the address follows them. */
function unlistedAt(note: ParsedNote, first: number): number | undefined {
  const word = note.at(first);
  if (word.role === "numeric" || word.role === "function" || TITLES.has(word.key) || note.isHeading(first))
    return undefined;
  if (isNoWord(word) && word.key.length > 1 && (isCapitalised(word) || note.at(first - 1).shape !== "title"))
    return first;
  if (PARTICLES.has(word.key) && isCapitalised(note.at(first + 1))) return first;
  for (let last = first; last < first + 3 && (last === first || note.at(last).gap === " "); last++) {
    if (note.at(last).role === "function" || isCapitalised(note.at(last)) !== isCapitalised(word)) break;
    const next = note.at(last + 1);
    if (
      /^(?:,? |,?\n)$/.test(next.gap) &&
      (stateAt(note, last + 1) ??
        (isCapitalised(word) ? (regionAt(note, last + 1) ?? postcodeAt(note, last + 1)) : undefined)) !== undefined
    )
      return last;
    if (word.shape === "title" && last > first && isNoWord(note.at(last))) return last;
  }
  return word.shape === "title" &&
    word.gap !== "\n" &&
    has(word, WordClass.name | WordClass.town) &&
    word.role === "ambiguous"
    ? first
    : undefined;
}

const MOST_PARTS = 12;

/** The index of the last word of an address that has reached `last`: its flat, town, state, postcode and country. */
export function endOfAddress(note: ParsedNote, last: number): number {
  let isComplete = false;
  for (let parts = 0; parts < MOST_PARTS; parts++) {
    const first = last + 1;
    const word = note.at(first);
    const isAbbreviated =
      word.gap[0] === "." && note.at(last).key.length <= 4 && note.at(last).role !== "numeric" && !isComplete;
    if (!/^(?:,? ?#?|,?\n,? ?| ?[-–/] ?| \(|\),? |,\t)$/.test(isAbbreviated ? word.gap.slice(1) : word.gap)) break;
    const region = stateAt(note, first) ?? regionAt(note, first);
    const code = postcodeAt(note, first);
    const isSameCase =
      word.shape !== "lower" || (note.at(last).shape !== "title" && word.gap !== " ") || isNoWord(word);
    const listed =
      isComplete || !isSameCase || word.role === "function" || note.isHeading(first) ? undefined : townAt(note, first);
    const town =
      listed === first && !isNoWord(word) && (word.shape !== "title" || /[.\n]/.test(word.gap)) ? undefined : listed;
    const ends = [region, code, town, unitAt(note, first), isComplete ? undefined : unlistedAt(note, first)];
    const end = Math.max(...ends.map((each) => each ?? -1));
    if (end < 0) break;
    isComplete ||= end === code && stateAt(note, last) !== undefined;
    last = end;
  }
  return last;
}
