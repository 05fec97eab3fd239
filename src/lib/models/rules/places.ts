// Each function named for a place gives the index of the last word of the place that begins at `first`, if one does.

import { WordClass } from "../../features/lexicons/word-classes.ts";
import { startsWithMeasure } from "./measures.ts";
import type { NoteWord, ParsedNote } from "./note.ts";
import { anyOf } from "./vocabulary/list.ts";
import { COUNTRIES, STATE_CODES, STATES } from "./vocabulary/regions.ts";

const MOST_WORDS = 4;
const SPELT_OUT = new Map(Object.entries({ st: "saint", ft: "fort", mt: "mount" }));

export function isYear({ key }: NoteWord): boolean {
  return /^(?:1[6-9]|20)\d\d$/.test(key);
}

/** The longest phrase whose key passes the test. */
function phraseAt(note: ParsedNote, first: number, test: (key: string) => boolean): number | undefined {
  let found: number | undefined;
  let key = note.at(first).key;
  for (let last = first; key && last < first + MOST_WORDS; last++) {
    if (test(key)) found = last;
    const next = note.at(last + 1);
    const isAbbreviated = next.gap === ". " && SPELT_OUT.has(note.at(last).key);
    if (next.role === "numeric" || !(isAbbreviated || /^(?:[ \n-]|'s )$/.test(next.gap))) break;
    key += `${next.gap === "'s " ? "s" : ""} ${next.key}`;
  }
  return found;
}

/** `least` is `WordClass.city` where only a large one will do. */
export function townAt(note: ParsedNote, first: number, least: number = WordClass.town): number | undefined {
  const isTown = (key: string): boolean => (note.lexicon.classesOf(key) & least) !== 0;
  const full = SPELT_OUT.get(note.at(first).key);
  return phraseAt(note, first, (key) => isTown(key) || (!!full && isTown(full + key.slice(2))));
}

/** A state or a country, written out. */
export function regionAt(note: ParsedNote, first: number): number | undefined {
  return phraseAt(note, first, (key) => STATES.has(key) || COUNTRIES.has(key));
}

/** A state, written out or as its code. Many codes are words too: IN, OR, ME. */
export function stateAt(note: ParsedNote, first: number): number | undefined {
  const { key, shape, role, end } = note.at(first);
  if (key === "d" && note.after(end).startsWith(".C")) return first + 1;
  if (!STATE_CODES.has(key)) return phraseAt(note, first, (phrase) => STATES.has(phrase));
  const next = note.at(first + 1);
  // ID is seldom Idaho, whose ZIP codes begin with 83.
  if (key === "id" && next.role === "numeric" && !/^83\d{3}$/.test(next.key)) return undefined;
  if (next.gap !== "-" && !isYear(next) && postcodeAt(note, first + 1) !== undefined) return first;
  if (next.gap === "-" && next.role === "numeric") return undefined;
  if (
    note.isHeading(first) ||
    (role === "function" && (next.shape === "upper" || (next.gap === " " && note.at(first).gap !== ", ")))
  )
    return undefined;
  return shape === "upper" || (role !== "function" && note.at(first - 1).shape === "lower") ? first : undefined;
}

const POSTCODE = new RegExp(
  String.raw`^${anyOf(String.raw`\d{5}-\d{3,4} \d{4}-\d{3} \d{2,3}-\d{3,4} \d{3}_\d{2,3} \d{4}_?[A-Z]{2} \d{4,6} [A-Z]{1,2}-?\d{4,5}
  [A-Za-z]{1,2}\d[A-Za-z\d]?_?\d[A-Za-z]{2} [A-Za-z]\d[A-Za-z]_?\d[A-Za-z]\d [A-Z]\d\d_[A-Z\d]{4}`)}\b(?![/:.-]\d)`,
);

export function postcodeAt(note: ParsedNote, first: number): number | undefined {
  const { start, key } = note.at(first);
  const length = (key && POSTCODE.exec(note.after(start))?.[0].length) || 0;
  return length && !startsWithMeasure(note.after(start + length)) ? note.indexAt(start + length - 1) : undefined;
}

/** What makes a town of the words before it: a state, a country or a postcode. */
export function regionOrPostcodeAt(note: ParsedNote, first: number): number | undefined {
  if (!/^,?[ \n]$/.test(note.at(first).gap) || isYear(note.at(first))) return undefined;
  return stateAt(note, first) ?? regionAt(note, first) ?? postcodeAt(note, first);
}
