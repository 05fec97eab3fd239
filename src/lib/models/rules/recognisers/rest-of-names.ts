// What belongs to a name that another rule found only a part of.

import { WordClass } from "../../../features/lexicons/word-classes.ts";
import { isInPlaceOfDrug } from "../drugs.ts";
import { isLikelyName } from "../names.ts";
import type { ParsedNote } from "../note.ts";
import { endOfBranch, isDistinctive, joinsName } from "../organisations.ts";
import type { RuleMatch } from "../recogniser.ts";
import { isMisspelling } from "../spelling.ts";
import { CALENDAR_WORDS, CREDENTIALS, TITLES } from "../vocabulary/english.ts";
import { CARE_HEADS } from "../vocabulary/facilities.ts";
import { PERSON_VERBS, RELATIVES, ROLES } from "../vocabulary/people.ts";
import { has, isCapitalised, isNoWord } from "../word-types.ts";

const MOST_WORDS = 3;
const NO_PARTS = new Set(
  [TITLES, CREDENTIALS, CALENDAR_WORDS, RELATIVES, ROLES, PERSON_VERBS].flatMap((set) => [...set]),
);

/** Whether the word at `index` belongs to the name that ends beside it, at `edge`. */
function isPart(note: ParsedNote, index: number, edge: number, label: string): boolean {
  const [word, later] = [note.at(index), Math.max(index, edge)];
  const { gap } = note.at(later);
  if (word.role === "function" || word.role === "numeric" || NO_PARTS.has(word.key) || note.isHeading(index))
    return false;
  if (gap === "\n" || !joinsName(note, later) || (label !== "FACILITY" && !/^[ -]$/.test(gap))) return false;
  if (note.at(edge).role === "numeric") return false;
  const isSameCase = word.shape === note.at(edge).shape;
  if (gap === "-" && isSameCase) return isDistinctive(word) && !/(?:ed|area|born)$/.test(word.key);
  if (!note.isUncased) {
    const isChosen = index > edge ? gap.includes("&") : note.isInProse(index);
    return label !== "NAME" && isCapitalised(word) && isChosen && word.key.length > 1;
  }
  if (!isSameCase || isInPlaceOfDrug(note, index)) return false;
  if (isNoWord(word)) return isLikelyName(word) && (word.role === "proper" || !isMisspelling(word.key, note.lexicon));
  if (label !== "FACILITY") return false;
  const isRareName = isDistinctive(word) && has(word, WordClass.name | WordClass.town) && !has(word, WordClass.common);
  return isRareName || (index > edge && CARE_HEADS.has(word.key));
}

/** "VA Puget Sound", "barnes-jewish", "Hill Heart & Vascular" */
export function* restOfNames(note: ParsedNote, found: readonly RuleMatch[]): Generator<RuleMatch> {
  for (const { start, end, label, score } of found) {
    if (label !== "NAME" && label !== "FACILITY" && label !== "LOCATION") continue;
    const reach = (from: number, step: 1 | -1): number => {
      let edge = from;
      while (Math.abs(edge - from) < MOST_WORDS && isPart(note, edge + step, edge, label)) edge += step;
      return edge;
    };
    const last = note.indexAt(end - (/'s$/i.test(note.before(end)) ? 3 : 1));
    if (last >= note.words.length) continue;
    const whole = note.extent(reach(note.indexAt(start), -1), reach(last, 1));
    if (whole.start < start || whole.end > end) yield { ...whole, label, score };
  }
}

/** The town of "Mayo Clinic in Rochester, MN" */
export function* branches(note: ParsedNote, found: readonly RuleMatch[]): Generator<RuleMatch> {
  for (const { end, label } of found) {
    const first = note.indexAt(end) + 1;
    if (label !== "FACILITY" || note.at(first - 1).key !== "in" || note.opensSentence(first - 1)) continue;
    const last = note.at(first).gap === " " && note.at(first).role !== "general" ? endOfBranch(note, first) : undefined;
    if (last !== undefined) yield { ...note.extent(first, last), label: "LOCATION", score: 0.86 };
  }
}
