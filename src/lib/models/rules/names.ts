// Where a person's name begins and ends, for the recognisers that have a reason to expect one.

import { WordClass } from "../../features/lexicons/word-classes.ts";
import type { NoteWord, ParsedNote } from "./note.ts";
import { BRANDS } from "./vocabulary/clinical.ts";
import { CREDENTIALS, NAME_SUFFIXES, PARTICLES, TITLES } from "./vocabulary/english.ts";
import { has, isCapitalised, isNoWord, type WordType } from "./word-types.ts";

const { common, name, given, frequent, capitalised } = WordClass;
const MOST_WORDS = 7;

/** Will and May, where no capital tells them from the verbs. */
export function isModal({ key, shape }: NoteWord): boolean {
  return shape !== "title" && (key === "will" || key === "may");
}

/** A word that is more likely a name than not, where one is expected. */
export function isLikelyName(word: NoteWord): boolean {
  if (isModal(word)) return false;
  if (word.role === "general") return has(word, frequent);
  if (word.role === "ambiguous") return has(word, frequent) || (has(word, capitalised | given) && !has(word, common));
  if (word.shape === "title") return isNoWord(word);
  if (word.role === "proper") return word.key.length > 2 || has(word, frequent);
  return word.role === "unknown" && word.key.length > 3 && /[aeiouy]/.test(word.key);
}

/** A word that somebody is called, whatever else it means. */
export function isPossibleName(word: NoteWord): boolean {
  if (word.shape !== "title") return isLikelyName(word);
  return isNoWord(word) || (has(word, word.role === "function" ? frequent : name) && !TITLES.has(word.key));
}

/** A name that many people have, and that is seldom anything else. */
export function isUsualName(word: WordType): boolean {
  return has(word, frequent) && (word.role === "proper" || (word.role === "ambiguous" && has(word, capitalised)));
}

/** A word that only the larger lists hold, which may well be somebody's surname too. */
export function isRare(word: NoteWord): boolean {
  if (word.role === "ordinary") return !has(word, common) && !TITLES.has(word.key);
  return has(word, WordClass.medical) && !BRANDS.has(word.key) && word.key.length > 3;
}

export function isInitial(note: ParsedNote, index: number): boolean {
  const { shape, key, end } = note.at(index);
  if (key.length !== 1) return false;
  const after = note.after(end);
  if (shape !== "initial") {
    const endsPhrase = note.isUncased && /^(?:[,;?)\r\n\t]| {2}|$)/.test(after);
    return shape === "lower" && (endsPhrase || /^\.(?![a-z]\.)/.test(after));
  }
  const isWord =
    /[ai]/.test(key) && (/^(?: [a-z]|'[a-rt-z])/.test(after) || (after[0] === " " && note.opensSentence(index)));
  return !isWord && !/^(?:[/&+:=#]|-[a-z\d])/.test(after);
}

export function isParticle(note: ParsedNote, index: number): boolean {
  const { key, shape } = note.at(index);
  return PARTICLES.has(key) && shape !== "initial" && (key === "st" ? /^\.? $/ : /^[ -]$/).test(note.at(index + 1).gap);
}

function isCredential(note: ParsedNote, index: number): boolean {
  const word = note.at(index);
  if (word.shape === "initial") return /^(?:M\. ?D|D\.O|R\.N|N\.P|P\.A)\b/.test(note.after(word.start));
  return CREDENTIALS.has(word.key) && (word.shape !== "title" || !has(word, frequent));
}

/** Whether a word can follow `previous`, the last full word of a name, or follow an initial where there is none. */
function canFollow(word: NoteWord, previous: NoteWord | undefined): boolean {
  const isSurname = !previous || has(previous, given) || word.gap === "-";
  if (word.shape === "title") {
    if (previous?.shape === "lower") return false;
    if (isPossibleName(word)) return true;
    return (
      isRare(word) &&
      (word.role === "ordinary" ? isSurname : !!previous && has(previous, given) && isLikelyName(previous))
    );
  }
  if (previous && previous.shape !== word.shape) {
    // "Ji-woo", and "Jean DUPONT"
    if (word.shape === "lower") return word.gap === "-" && (isNoWord(word) || (has(word, name) && !has(word, common)));
    return previous.shape === "title" && (word.role === "proper" || (isLikelyName(word) && word.key.length > 4));
  }
  if (isNoWord(word)) return isLikelyName(word);
  const isRareInCapitals = word.shape === "upper" && word.role === "ambiguous" && !has(word, common);
  return isSurname && (isLikelyName(word) || isRareInCapitals || word.key === "doe");
}

function continues(note: ParsedNote, index: number, previous: NoteWord | undefined): boolean {
  const word = note.at(index);
  const isAfterStop = /^\.[ -]?$/.test(word.gap) && /^(?:.|st)$/.test(note.at(index - 1).key);
  if (!(isAfterStop || /^(?:[ \n-]| ["“]|["”] )$/.test(word.gap))) return false;
  if (word.role === "numeric" || isCredential(note, index)) return false;
  if (word.gap === "\n") return word.role === "proper" && !!previous && has(previous, given) && !note.isHeading(index);
  if (word.key.length === 1) return isInitial(note, index) && (word.shape === "initial" || previous?.shape !== "title");
  if (note.isHeading(index) && !isLikelyName(word)) return false;
  // The full stop of an initial may end a sentence too.
  if (isAfterStop && previous && !isLikelyName(word) && (word.role !== "ambiguous" || has(word, common))) return false;
  return canFollow(word, previous);
}

/** The index of the last word of the name that begins at `first`. */
export function endOfName(note: ParsedNote, first: number): number {
  let last = first;
  let previous = note.at(first).key.length > 1 && !isParticle(note, first) ? note.at(first) : undefined;
  for (let next = first + 1; next <= first + MOST_WORDS; next++) {
    const word = note.at(next);
    if (continues(note, next, previous)) {
      last = next;
      if (word.key.length > 1 && !PARTICLES.has(word.key)) previous = word;
    } else if (!(isParticle(note, next) && /^[ -]$/.test(word.gap))) break;
  }
  const { key, gap, text } = note.at(last + 1);
  const isRoute = key === "iv" && (text === key || last === first);
  return NAME_SUFFIXES.has(key) && /^,? $/.test(gap) && !isRoute ? last + 1 : last;
}

/** The index of the first word of the name that ends at `last`. */
export function startOfName(note: ParsedNote, last: number): number {
  let first = last;
  for (let index = last - 1; index > last - MOST_WORDS; index--) {
    const word = note.at(index);
    if (isParticle(note, index)) {
      if (word.key.length > 1 && word.role !== "function") first = index;
      continue;
    }
    const isName = isInitial(note, index) || (note.opensSentence(index) ? isLikelyName(word) : isPossibleName(word));
    if (!isName || isCapitalised(word) !== isCapitalised(note.at(last)) || endOfName(note, index) < last) break;
    first = index;
  }
  return first;
}

/** The same as `endOfName`, going on over the comma of "Voss, Orla M." */
export function endOfInvertedName(note: ParsedNote, first: number): number {
  const last = endOfName(note, first);
  const next = note.at(last + 1);
  const isSameCase = isCapitalised(next) === isCapitalised(note.at(last));
  if (!/^, ?$/.test(next.gap) || !isSameCase || last - first > 2) return last;
  if (isCredential(note, last + 1) || note.isHeading(last + 1)) return last;
  const isGiven = isInitial(note, last + 1) || isLikelyName(next) || (isPossibleName(next) && has(next, given));
  return isGiven ? endOfName(note, last + 1) : last;
}
