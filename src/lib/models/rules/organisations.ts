// Where the name of an organisation ends.

import { WordClass } from "../../features/lexicons/word-classes.ts";
import type { Extent } from "../../text/spans.ts";
import { endOfAddress } from "./address-parts.ts";
import { isUsualName } from "./names.ts";
import type { NoteWord, ParsedNote } from "./note.ts";
import { regionOrPostcodeAt, stateAt, townAt } from "./places.ts";
import { ABBREVIATIONS } from "./vocabulary/clinical.ts";
import { CALENDAR_WORDS, TITLES } from "./vocabulary/english.ts";
import { CARE_HEADS, GENERIC_WORDS, NATIONAL_WORDS, OTHER_HEADS, SITE_WORDS } from "./vocabulary/facilities.ts";
import { has, isCapitalised, isNoWord } from "./word-types.ts";

const MOST_WORDS = 8;
const SHORTENED = /^(?:st|mt|ft|med|univ|gen|hosp|[a-z])$/;
/** A shorter line was ended on purpose. */
const WRAPPED_LINE = 55;
const NO_SAINT = /^(?:john\W?s? wort|louis enceph|vitus|jude (?:\w+ )?(?:valve|medical|mech))/i;

/** Whether only what a name may hold lies between this word and the last. */
export function joinsName(note: ParsedNote, index: number): boolean {
  const { gap, key } = note.at(index);
  const { end, key: previous } = note.at(index - 1);
  if (gap === "\n") return end > WRAPPED_LINE && !note.text.slice(end - WRAPPED_LINE, end).includes("\n");
  if (gap === ", ") return /^(?:inc|llc|llp|ltd)$/.test(key);
  return /^(?:[ –-]|'s? | ?& ?)$/.test(gap) || (/^\. ?$/.test(gap) && SHORTENED.test(previous));
}

/** Whether a word tells one organisation from the others of its kind. */
export function isDistinctive({ key, role, shape }: NoteWord): boolean {
  if (role === "function" || role === "clinical" || role === "numeric" || shape === "initial") return false;
  return !GENERIC_WORDS.has(key) && !CALENDAR_WORDS.has(key) && !/(?:ology|iatry|ics|ectomy)$/.test(key);
}

/** "St. Luke's" and "Mount Auburn", but not "ST elevation". */
export function isSaint(note: ParsedNote, index: number): boolean {
  const word = note.at(index);
  if (!/^(?:st|ste|saint|mt|mount)$/.test(word.key)) return false;
  const next = note.at(index + 1);
  if (
    !/^(?:\.? |\.)$/.test(next.gap) ||
    next.role === "function" ||
    ABBREVIATIONS.has(next.key) ||
    NO_SAINT.test(note.after(next.start))
  )
    return false;
  return word.shape === "title" ? next.shape === "title" : next.role === "proper" || isUsualName(next);
}

/** How many small words join the next part of a name to it, as in "Hospital of the University". */
function linkAfter(note: ParsedNote, last: number): number {
  const [{ key }, next] = [note.at(last + 1), note.at(last + 2).key];
  const isLink =
    key === "of" ||
    (key === "for" && /^(?:cent|institute|hospital)/.test(note.at(last).key) && !isUsualName(note.at(last + 2))) ||
    (key === "and" && /^(?:rehab|research|clinics|women|wellness|science|medical|sons|children)/.test(next));
  return isLink ? 1 + Number(next === "the") : 0;
}

function carriesOn(note: ParsedNote, last: number, next: number): boolean {
  const word = note.at(next);
  if (word.role === "function" || TITLES.has(word.key) || CALENDAR_WORDS.has(word.key)) return false;
  if (note.isHeading(next) || !joinsName(note, next)) return false;
  if (word.shape === "title") return note.at(last).shape !== "lower";
  if (/^(?:wo)?men$|^children$/.test(word.key) && note.after(word.end).toLowerCase().startsWith("'s")) return true;
  const isSameCase = word.shape === note.at(last).shape;
  if (next > last + 1)
    return isSameCase && note.at(last + 1).key === "of" && (isNoWord(word) || word.role === "general");
  const isHead = CARE_HEADS.has(word.key) || OTHER_HEADS.has(word.key);
  if (isSameCase && /^(?:north|south|east|west)$/.test(word.key)) return true;
  return word.key.length > 2 && (SITE_WORDS.has(word.key) || (isHead && (isSameCase || word.shape === "upper")));
}

/** The last word of the town or state at `first`, after a comma or "in", which tells which branch is meant. */
export function endOfBranch(note: ParsedNote, first: number): number | undefined {
  const word = note.at(first);
  const isIn = note.at(first - 1).key === "in";
  if (CALENDAR_WORDS.has(word.key)) return undefined;
  const town = townAt(note, first, isIn || !has(word, WordClass.given) ? WordClass.town : WordClass.city) ?? -1;
  const isTown = word.role === "proper" || town > first || (word.shape === "title" && isIn);
  const state = isCapitalised(word) && word.role !== "clinical" && !isIn ? (stateAt(note, first) ?? -1) : -1;
  const end = Math.max(isTown ? town : -1, state);
  if (end < 0) return undefined;
  return regionOrPostcodeAt(note, end + 1) === undefined ? end : endOfAddress(note, end);
}

/** The index of the last word of the name that has reached `last`. */
export function endOfSite(note: ParsedNote, last: number): number {
  for (let count = 0; count < MOST_WORDS && joinsName(note, last + 1); count++) {
    const next = last + 1 + linkAfter(note, last);
    if (!carriesOn(note, last, next)) break;
    last = next;
  }
  return (/^(?:'s)?\.?, $/.test(note.at(last + 1).gap) && endOfBranch(note, last + 1)) || last;
}

/** The possessive is part of "St. Luke's". */
export function siteExtent(note: ParsedNote, first: number, last: number): Extent {
  const { start, end } = note.extent(first, last);
  return { start, end: /^'s\b/i.test(note.after(end)) ? end + 2 : end };
}

/** One that writes guidelines, as the College of American Pathologists does, and is no place where a patient has been. */
export function isNationalBody(words: readonly NoteWord[]): boolean {
  const isLocal = words.some(
    ({ key, role }) => /^(?:hospital|clinic|bank|inc|university)$/.test(key) || role === "proper",
  );
  return !isLocal && words.some(({ key }) => NATIONAL_WORDS.has(key));
}
