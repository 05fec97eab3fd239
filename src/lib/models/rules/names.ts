// Where a person's name begins and ends, for the recognisers that have a reason to expect one.
import { WordClass } from "../../features/lexicons/word-classes.ts";
import { CREDENTIALS, NAME_SUFFIXES, PARTICLES, TITLES } from "./vocabulary/english.ts";
import { has, isCapitalised, isNoWord, type NoteWord, type ParsedNote } from "./words.ts";

const { common, name, given, frequent, capitalised } = WordClass;
const MOST_WORDS = 6;

/** A word that is more likely a name than not, where one is expected. */
export function isLikelyName(word: NoteWord): boolean {
  if (word.role === "ambiguous" || word.role === "general")
    return (
      has(word, frequent) ||
      (has(word, name) && has(word, capitalised | given) && !has(word, common) && word.role === "ambiguous")
    );
  if (word.shape === "title") return isNoWord(word);
  return word.role === "proper"
    ? word.key.length > 2 || has(word, frequent)
    : word.role === "unknown" && word.key.length > 3 && /[aeiouy]/.test(word.key);
}

/** A word that somebody is called, whatever else it means. */
export function isPossibleName(word: NoteWord): boolean {
  if (word.shape !== "title") return isLikelyName(word);
  return isNoWord(word) || (has(word, word.role === "function" ? frequent : name) && !TITLES.has(word.key));
}

export function isInitial(note: ParsedNote, index: number): boolean {
  const { shape, key, end } = note.at(index);
  const after = note.after(end);
  if (shape !== "initial") return shape === "lower" && key.length === 1 && /^\.(?![a-z]\.)/.test(after);
  return !/^(?:[/&+:=]|-[a-z\d])/.test(after) && (!/[ai]/.test(key) || !/^(?: [a-z]|['’][a-rt-z])/.test(after));
}

function isCredential(note: ParsedNote, index: number): boolean {
  const word = note.at(index);
  if (word.shape === "initial") return /^(?:M\. ?D|D\.O|R\.N|N\.P|P\.A)\b/.test(note.after(word.start));
  return CREDENTIALS.has(word.key) && (word.shape !== "title" || !has(word, frequent));
}

/** Whether the word at `index` carries on a name whose last full word is `previous`. */
function continues(note: ParsedNote, index: number, previous: NoteWord | undefined): boolean {
  const word = note.at(index);
  const isAfterInitial = note.at(index - 1).key.length === 1;
  const isAbbreviated = /^\.[ -]?$/.test(word.gap) && (isAfterInitial || note.at(index - 1).key === "st");
  if (!(word.gap === " " || word.gap === "-" || word.gap === "\n" || isAbbreviated || /^ ["“]$|^["”] $/.test(word.gap)))
    return false;
  if (isCredential(note, index) || word.role === "numeric") return false;
  if (word.key.length === 1)
    return word.gap !== "\n" && isInitial(note, index) && (word.shape === "initial" || previous?.shape !== "title");
  if (note.isHeading(index) && !(word.gap !== "\n" && isLikelyName(word))) return false;
  if (previous && (previous.shape === "lower") !== (word.shape === "lower"))
    return word.gap === "-" && word.role !== "function" && word.key.length < 6 && has(word, frequent);
  if (word.gap === "\n") return word.role === "proper" && !!previous && has(previous, given);
  // The full stop of an initial may end a sentence too.
  if (isAbbreviated && previous)
    return isLikelyName(word) || (word.role === "ambiguous" && word.shape === "title" && !has(word, common));
  if (word.shape === "title") {
    const isSurname = word.gap === "-" || !previous || has(previous, given);
    return (
      isPossibleName(word) || (isSurname && word.role === "ordinary" && !TITLES.has(word.key) && !has(word, common))
    );
  }
  if (word.shape === "upper" && previous?.shape === "title")
    return word.role === "proper" || (isLikelyName(word) && word.key.length > 4);
  if (word.role === "general" || word.role === "ambiguous") {
    const isSurname = !previous || has(previous, given) || word.gap === "-";
    return (
      isSurname &&
      word.key !== "will" &&
      word.key !== "may" &&
      (isLikelyName(word) || (word.shape === "upper" && has(word, name) && !has(word, common)))
    );
  }
  return isLikelyName(word);
}

/** The index of the last word of the name that begins at `first`. */
export function endOfName(note: ParsedNote, first: number): number {
  let last = first;
  let previous = note.at(first).key.length > 1 && !isParticle(note, first) ? note.at(first) : undefined;
  for (let next = first + 1; next < first + MOST_WORDS + 2; next++) {
    const word = note.at(next);
    if (continues(note, next, previous)) {
      last = next;
      if (word.key.length > 1 && !PARTICLES.has(word.key)) previous = word;
    } else if (!(isParticle(note, next) && /^[ -]$/.test(word.gap))) break;
  }
  const suffix = note.at(last + 1);
  return NAME_SUFFIXES.has(suffix.key) &&
    /^,? $/.test(suffix.gap) &&
    suffix.text !== "iv" &&
    (suffix.key !== "iv" || last > first)
    ? last + 1
    : last;
}

/** The index of the first word of the name that ends at `last`. */
export function startOfName(note: ParsedNote, last: number): number {
  let first = last;
  for (let index = last - 1; index > last - MOST_WORDS; index--) {
    const word = note.at(index);
    const isSameCase = isCapitalised(word) === isCapitalised(note.at(last));
    const fits =
      word.key.length === 1
        ? isInitial(note, index)
        : note.opensSentence(index)
          ? isLikelyName(word)
          : isPossibleName(word);
    if (isParticle(note, index) && /^[ -]$/.test(note.at(index + 1).gap)) {
      if (word.key.length > 1) first = index;
    } else if (isSameCase && fits && endOfName(note, index) >= last) first = index;
    else break;
  }
  return first;
}

export function isParticle(note: ParsedNote, index: number): boolean {
  return (
    PARTICLES.has(note.at(index).key) &&
    note.at(index).shape !== "initial" &&
    /^(?:[ -]|\. )$/.test(note.at(index + 1).gap)
  );
}

/** The same as `endOfName`, going on over the comma of "Voss, Orla M." */
export function endOfInvertedName(note: ParsedNote, first: number): number {
  const last = endOfName(note, first);
  const next = note.at(last + 1);
  if (!/^, ?$/.test(next.gap) || last - first > 2 || isCredential(note, last + 1) || note.isHeading(last + 1))
    return last;
  const isGiven =
    next.key.length === 1
      ? next.shape === "initial" && isInitial(note, last + 1)
      : isLikelyName(next) || (isPossibleName(next) && has(next, given));
  return isGiven && isCapitalised(next) === isCapitalised(note.at(last)) ? endOfName(note, last + 1) : last;
}
