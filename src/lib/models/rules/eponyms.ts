import { WordClass } from "../../features/lexicons/word-classes.ts";
import type { ParsedNote } from "./note.ts";
import { EPONYMS, isClinicalTerm, SURE_TERM_HEADS, TERM_HEADS, TERM_OWNERS } from "./terms.ts";
import { keySet } from "./vocabulary/list.ts";
import { has, isCapitalised } from "./word-types.ts";

/** These may stand between an eponym and its head, as in "Framingham risk score". */
const MODIFIERS =
  keySet(`risk coma nuclear histologic histological performance depression anxiety rating sleepiness fall
  ankle heart cognitive severity stool prognostic staging grading scoring combined tumor muscular silver`);
/** A rare name's possessive is a term before these. Before the other heads it is somebody's own. */
const POSSESSED = keySet(`sign criteria triad palsy phenomenon membrane fascia capsule ligament node nodes pouch point
  space canal maneuver diverticulum gland duct`);
const LOOK_AHEAD = 4;

/** The index of the head of the term that these words would be part of. */
function headOf(note: ParsedNote, first: number, last: number): number | undefined {
  for (let index = first + 1; index <= last + LOOK_AHEAD; index++) {
    const word = note.at(index);
    if (!/^(?:[ \n/–-]|'s? )$/.test(word.gap) || word.role === "function") break;
    if (TERM_HEADS.has(word.key) && (index > last || !has(word, WordClass.frequent))) return index;
    if (index > last && !MODIFIERS.has(word.key) && !isCapitalised(word)) break;
  }
  return undefined;
}

/** Whether the words from `first` to `last` are named in a clinical term, as in "Ranson criteria". */
export function isEponym(note: ParsedNote, first: number, last: number): boolean {
  const word = note.at(last);
  if (note.at(first - 1).key === "of" && TERM_OWNERS.has(note.at(first - 2).key)) return true;
  if (first === last && isClinicalTerm(note.before(word.start), word.text, note.after(word.end))) return true;
  // "He has Paget's."
  const next = note.at(last + 1);
  const isBare = /^'s\b/i.test(note.after(word.end)) && (next.gap !== "'s " || next.role === "function");
  if (first === last && isBare && EPONYMS.has(word.key)) return true;
  const head = headOf(note, first, last);
  if (head === undefined) return false;
  const { key } = note.at(head);
  const isPossessive = next.gap[0] === "'";
  const isPerson = has(note.at(first), WordClass.given) || note.at(first).key.length === 1 || word.key.length === 1;
  if (isPerson && Math.min(last, head - 1) > first && note.at(first + 1).gap !== "-")
    return SURE_TERM_HEADS.has(key) && !isPossessive;
  if (!isPossessive || EPONYMS.has(word.key) || key === "syndrome") return true;
  return POSSESSED.has(key) && !has(word, WordClass.frequent);
}
