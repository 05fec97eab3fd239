import { WordClass } from "../../features/lexicons/word-classes.ts";
import { startsWithMeasure } from "./measures.ts";
import { EPONYMS, isClinicalTerm, TERM_HEADS, TERM_OWNERS } from "./terms.ts";
import { keySet } from "./vocabulary/list.ts";
import { has, isCapitalised, type ParsedNote } from "./words.ts";

/** These may stand between an eponym and its head, as in "Framingham risk score". */
const MODIFIERS =
  keySet(`risk coma nuclear histologic histological performance depression anxiety rating sleepiness fall
  ankle heart cognitive severity stool prognostic staging grading scoring combined tumor spotted muscular`);
const LOOK_AHEAD = 4;

/** Whether the words from `first` to `last` are named in a clinical term, as in "Ranson criteria". */
export function isEponym(note: ParsedNote, first: number, last: number): boolean {
  const word = note.at(last);
  if (note.at(first - 1).key === "of" && TERM_OWNERS.has(note.at(first - 2).key)) return true;
  if (first === last && isClinicalTerm(note.before(word.start), word.text, note.after(word.end))) return true;
  const isFullName =
    last > first && note.at(first + 1).gap !== "-" && (has(note.at(first), WordClass.given) || word.key.length === 1);
  for (let index = Math.min(first + 1, last + 1); index <= last + LOOK_AHEAD; index++) {
    const { key, gap } = note.at(index);
    if (!/^(?:[ \n/–-]|'s? )$/.test(gap)) return false;
    if (TERM_HEADS.has(key) && (index > last || !has(note.at(index), WordClass.frequent))) {
      const named = note.at(Math.min(last, index - 1));
      if (EPONYMS.has(named.key) || key === "syndrome") return true;
      if (note.at(last + 1).gap[0] === "'")
        return (
          !isFullName &&
          /^(?:sign|criteria|triad|palsy|phenomenon|disease)$/.test(key) &&
          !has(named, WordClass.frequent)
        );
      return !isFullName || isCapitalised(note.at(index));
    }
    if (index > last && !MODIFIERS.has(key) && !(isCapitalised(note.at(index)) && note.at(index).role !== "function"))
      return false;
  }
  return false;
}

const BEFORE_DRUG =
  /\b(?:on|start(?:ed|ing)?|tak(?:e|es|ing)|took|prescrib(?:e|ed|ing)|continued?|stop(?:ped)?|h[oe]ld|discontinued?|allergic to|treated with|switch(?:ed|ing)? to|doses? of|dos(?:age|ing) (?:of|for)|effects of|refill(?: of| for)?|increased?|decreased?|resumed?|receiv(?:ed|ing)|using) $/i;
const AFTER_DRUG =
  /^(?:[®™]| \(?(?:po|iv|sq|prn|bid|tid|qid|qhs|daily|nightly|weekly|monthly|twice|er|xr|xl|sr|drip|infusion|injections?|inhaler|patch|cream|tablets?|therapy|dos(?:e|es|age|ing))\b)/i;

/** Whether a word stands where a drug does. */
export function isInPlaceOfDrug(note: ParsedNote, index: number): boolean {
  const { start, end } = note.at(index);
  const next = note.at(index + 1);
  const isDose =
    next.gap === " " &&
    /^\d/.test(next.key) &&
    startsWithMeasure(note.after(next.start).replace(/^[\d./]+/, "")) &&
    !/^[\d.]+.?(?:y|day|week|month)/.test(note.after(next.start));
  return (
    isDose ||
    AFTER_DRUG.test(note.after(end)) ||
    (!has(note.at(index), WordClass.frequent | WordClass.given) && BEFORE_DRUG.test(note.before(start)))
  );
}
