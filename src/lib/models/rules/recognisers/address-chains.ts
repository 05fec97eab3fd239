// An address of any country: a row of names and numbers, with no English between them.

import { WordClass } from "../../../features/lexicons/word-classes.ts";
import { endOfAddress, UNITS } from "../address-parts.ts";
import { isInPlaceOfDrug } from "../drugs.ts";
import { startsWithMeasure } from "../measures.ts";
import type { NoteWord, ParsedNote, WordRange } from "../note.ts";
import { isYear, postcodeAt } from "../places.ts";
import type { RuleMatch } from "../recogniser.ts";
import { isMisspelling } from "../spelling.ts";
import { CALENDAR_WORDS, PARTICLES, TITLES } from "../vocabulary/english.ts";
import { anyOf, keySet } from "../vocabulary/list.ts";
import { has, isCapitalised, isNoWord } from "../word-types.ts";

const MOST_WORDS = 24;
const LINKS = keySet("do dos des dei no nr v u i em on upon under sur am an im");
const BEFORE_ADDRESS = new RegExp(
  String.raw`\b${anyOf(`addr(?:ess)?(?:_is|_was|_to)? residence (?:liv(?:es?|ed|ing)|resid(?:es?|ed|ing)|located|stay(?:s|ing)?)_(?:at|on)
  (?:moved?|deliver(?:ed)?|ship(?:ped)?|mail(?:ed)?|sen[dt])(?:_it|_this|_them)?_to`)}[\s:=]{1,4}$`,
  "i",
);

/** A chain begins and ends with a number or a name. A link only joins two of its parts. */
type Part = "number" | "name" | "word" | "link";

function partOf(note: ParsedNote, index: number): Part | undefined {
  const word = note.at(index);
  if (word.role === "numeric") {
    const isDecimal = /^[.:]$/.test(word.gap) || /^(?:[.:]\d|%)/.test(note.after(word.end));
    if (!/^[a-z]{0,2}\d{1,6}\D{0,2}$/.test(word.key) || isDecimal) return undefined;
    return note.at(index + 1).shape === "title" || !startsWithMeasure(note.after(word.end)) ? "number" : undefined;
  }
  if (TITLES.has(word.key) || (isCapitalised(word) && note.isHeading(index))) return undefined;
  if (isNoWord(word) && word.key.length > 2) return "name";
  if (word.role === "general") return CALENDAR_WORDS.has(word.key) ? undefined : "word";
  if (word.shape === "title" && word.role !== "function" && (word.role !== "clinical" || word.key.length < 7))
    return "word";
  const isShort = isCapitalised(word) && word.key.length < 4 && word.key !== "dob" && word.key !== "mrn";
  const isJoined = word.gap === "-" || /[^ -~]/.test(word.text) || isNoWord(word);
  return (isShort && (word.role !== "function" || word.key.length === 1)) ||
    isJoined ||
    LINKS.has(word.key) ||
    PARTICLES.has(word.key)
    ? "link"
    : undefined;
}

function isJoined(note: ParsedNote, index: number): boolean {
  const { gap, role, key } = note.at(index);
  if (/^,?\n$/.test(gap)) return !(role === "ordinary" || role === "clinical") || UNITS.has(key);
  if (/^\. $/.test(gap))
    return /^\D{1,4}$/.test(note.at(index - 1).key) && !has(note.at(index - 1), WordClass.frequent);
  return /^(?:\.?, ?| ?#| |[./-]| - )$/.test(gap);
}

/** The longest chain around the word at `index`. `isFree` is false for a word of a date, a phone number or the like. */
function chainAround(note: ParsedNote, index: number, isFree: (index: number) => boolean): WordRange {
  const reach = (step: number): number => {
    let end = index;
    for (
      let at = index + step;
      Math.abs(at - index) < MOST_WORDS && isJoined(note, Math.max(at, at - step));
      at += step
    ) {
      const part = isFree(at) && note.at(at).key ? partOf(note, at) : undefined;
      if (!part) break;
      const isAttached = Math.abs(at - end) === 1 && !/\n/.test(note.at(Math.max(at, end)).gap);
      const isLetter =
        step > 0 &&
        /^[A-Z]{1,2}$/.test(note.at(at).text) &&
        note.at(at - 1).role === "numeric" &&
        note.at(at).gap === " " &&
        note.at(at + 1).gap !== " ";
      const isWord =
        part === "word" && isAttached && (step > 0 || note.isInProse(at) || !has(note.at(at), WordClass.common));
      if (part === "number" || part === "name" || isWord || isLetter) end = at;
    }
    return end;
  };
  return [reach(-1), reach(1)];
}

/** Whether the number at `index` stands beside a street's name, and the chain has more of an address than that. */
function isAddress(note: ParsedNote, [first, last]: WordRange, index: number): boolean {
  const words = note.between(first, last);
  const names = words.filter((word) => isNoWord(word) && word.key.length > 3 && !isMisspelt(note, word));
  const isTitled = words.filter(({ shape, role }) => shape === "title" && role !== "clinical").length > 1;
  if (BEFORE_ADDRESS.test(note.before(words[0].start))) return names.length > 0 || (isTitled && first === index);
  if (
    words.some(
      ({ key }, i) => UNITS.has(key) && key !== "no" && key !== "room" && i > 1 && words[i + 1]?.role === "numeric",
    )
  )
    return names.length > 0 || isTitled;
  const titled = names.filter(({ shape }) => shape === "title");
  if (!titled.length) return false;
  const hasPostcode = words.some(
    (word, i) => first + i > index && !isYear(word) && postcodeAt(note, first + i) !== undefined && word.gap !== "-",
  );
  if (hasPostcode) return true;
  if (note.at(index).gap === ", " && index > first && note.at(index).key.length < 3) return false;
  const isForeign = names.some(({ text }) => /[^ -~]/.test(text));
  const isPlaced = words.some(
    (word, i) =>
      first + i > index &&
      /[,\n]/.test(word.gap) &&
      (has(word, WordClass.town) || word.role === "general") &&
      isCapitalised(word) &&
      word.role !== "clinical",
  );
  const isUnknown = titled.some((word) => word.role === "unknown" && word.key.length > 7);
  const isAt =
    note.isInProse(first) &&
    /^(?:at|on|to)$/.test(note.at(first - 1).key) &&
    (first === index || isUnknown || titled.length > 1);
  const isAlone = (isUnknown || titled.length > 2) && /\n/.test(words[0].gap) && /\n/.test(note.at(last + 1).gap);
  return (
    isForeign ||
    isPlaced ||
    isAlone ||
    (isAt && (first === index || !isInPlaceOfDrug(note, first) || titled[0].key.length > 10))
  );
}

const isMisspelt = (note: ParsedNote, { role, key, text }: NoteWord): boolean =>
  role === "unknown" && key.length > 5 && !/[^ -~]/.test(text) && isMisspelling(key, note.lexicon);

export function* addressChains(note: ParsedNote, found: readonly RuleMatch[]): Generator<RuleMatch> {
  const taken = new Uint8Array(note.words.length);
  const streets = new Uint8Array(note.words.length);
  for (const { start, end, label, score } of found) {
    if (label === "LOCATION" || score > 0.75)
      (label === "LOCATION" ? streets : taken).fill(1, note.indexAt(start), note.indexAt(end - 1) + 1);
  }
  for (let index = 0; index < note.words.length; index++) {
    const word = note.words[index];
    if (word.role !== "numeric" || taken[index] || !/^\d{1,6}[a-z]?$/.test(word.key) || isYear(word)) continue;
    const isBeside = (at: number, gap: string): boolean =>
      /^(?:,? |\. )$/.test(gap) &&
      (note.at(at).shape === "title" || isNoWord(note.at(at)) || UNITS.has(note.at(at).key));
    if (!(isBeside(index - 1, word.gap) || isBeside(index + 1, note.at(index + 1).gap)) || !partOf(note, index))
      continue;
    const [first, last] = chainAround(note, index, (at) => !taken[at]);
    if (first === last || !(streets[index] || isAddress(note, [first, last], index))) continue;
    yield { ...note.extent(first, endOfAddress(note, last)), label: "LOCATION", score: 0.77 };
    index = last;
  }
}
