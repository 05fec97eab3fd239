// A row of names and numbers with no English between them, which is what an address of any country looks like.

import { WordClass } from "../../features/lexicons/word-classes.ts";
import { UNITS } from "./address-parts.ts";
import { startsWithMeasure } from "./measures.ts";
import type { NoteWord, ParsedNote, WordRange } from "./note.ts";
import { CALENDAR_WORDS, PARTICLES, TITLES } from "./vocabulary/english.ts";
import { keySet } from "./vocabulary/list.ts";
import { has, hasAccent, isCapitalised, isNoWord } from "./word-types.ts";

const MOST_WORDS = 24;
const LINKS = keySet("do dos des dei no nr v u i em on upon under sur am an im");

/** A chain may end with a number, a name, or a word that is next to one. A link only joins two of its parts. */
type Part = "number" | "name" | "word" | "link";

export function isChainNumber(note: ParsedNote, index: number): boolean {
  const { key, gap, end } = note.at(index);
  if (!/^[a-z]{0,2}\d{1,6}\D{0,2}$/.test(key) || /^[.:]$/.test(gap) || /^(?:[.:]\d|%)/.test(note.after(end)))
    return false;
  return note.at(index + 1).shape === "title" || !startsWithMeasure(note.after(end));
}

function isLink(word: NoteWord): boolean {
  if (LINKS.has(word.key) || PARTICLES.has(word.key) || word.shape === "initial") return true;
  const isAbbreviation = isCapitalised(word) && word.key.length < 4 && word.role !== "function";
  return (isAbbreviation && !/^(?:dob|mrn)$/.test(word.key)) || word.gap === "-" || isNoWord(word) || hasAccent(word);
}

function partOf(note: ParsedNote, index: number): Part | undefined {
  const word = note.at(index);
  if (word.role === "numeric") return isChainNumber(note, index) ? "number" : undefined;
  if (
    TITLES.has(word.key) ||
    CALENDAR_WORDS.has(word.key) ||
    (isCapitalised(word) && note.isHeading(index) && word.key !== "no")
  )
    return undefined;
  if (isNoWord(word) && word.key.length > 2) return "name";
  const isEnglish = word.role === "function" || (word.role === "clinical" && word.key.length > 6);
  if (word.role === "general" || (word.shape === "title" && !isEnglish)) return "word";
  return isLink(word) ? "link" : undefined;
}

function isJoined(note: ParsedNote, index: number): boolean {
  const { gap, role, key } = note.at(index);
  const previous = note.at(index - 1);
  if (/^,?\n$/.test(gap)) return !(role === "ordinary" || role === "clinical") || UNITS.has(key);
  if (previous.key === "no" && /^[.:] ?$/.test(gap)) return true;
  if (gap === ". ") return /^\D{1,4}$/.test(previous.key) && !has(previous, WordClass.frequent);
  return /^(?:\.?, ?| ?#| |[./-]| - )$/.test(gap);
}

/** The "C" of "39 C" */
function isHouseLetter(note: ParsedNote, index: number): boolean {
  const { text, gap } = note.at(index);
  return (
    /^[A-Z]{1,2}$/.test(text) && gap === " " && note.at(index - 1).role === "numeric" && note.at(index + 1).gap !== " "
  );
}

/** The longest chain around the word at `index`, of words that `isFree` allows. */
export function chainAround(note: ParsedNote, index: number, isFree: (index: number) => boolean): WordRange {
  const reach = (step: 1 | -1): number => {
    let end = index;
    for (let at = index + step; Math.abs(at - index) < MOST_WORDS; at += step) {
      const later = Math.max(at, at - step);
      const part = isJoined(note, later) && isFree(at) && partOf(note, at);
      if (!part) break;
      const isAttached = at - step === end && !note.at(later).gap.includes("\n");
      const opensSentence = step < 0 && !note.isInProse(at) && has(note.at(at), WordClass.common);
      const isEnd =
        part === "word" ? isAttached && !opensSentence : part !== "link" || (step > 0 && isHouseLetter(note, at));
      if (isEnd) end = at;
    }
    return end;
  };
  return [reach(-1), reach(1)];
}
