// Addresses whose word for a street, if they have one, is in no list.

import { WordClass } from "../../../features/lexicons/word-classes.ts";
import { endOfAddress, UNITS } from "../address-parts.ts";
import { chainAround, isChainNumber } from "../chains.ts";
import { isInPlaceOfDrug } from "../drugs.ts";
import type { NoteWord, ParsedNote, WordRange } from "../note.ts";
import { isYear, postcodeAt } from "../places.ts";
import type { RuleMatch } from "../recogniser.ts";
import { isMisspelling } from "../spelling.ts";
import { anyOf } from "../vocabulary/list.ts";
import { has, hasAccent, isCapitalised, isNoWord } from "../word-types.ts";

const BEFORE_ADDRESS = new RegExp(
  String.raw`\b${anyOf(`addr(?:ess)?(?:_is|_was|_to)? residence (?:liv(?:es?|ed|ing)|resid(?:es?|ed|ing)|located|stay(?:s|ing)?)_(?:at|on)
  (?:moved?|deliver(?:ed)?|ship(?:ped)?|mail(?:ed)?|sen[dt])(?:_it|_this|_them)?_to`)}[\s:=]{1,4}$`,
  "i",
);

function isName(note: ParsedNote, word: NoteWord): boolean {
  if (!isNoWord(word) || word.key.length < 4) return false;
  return word.role === "proper" || word.key.length < 6 || hasAccent(word) || !isMisspelling(word.key, note.lexicon);
}

function hasFlat(words: NoteWord[]): boolean {
  const isUnit = ({ key }: NoteWord): boolean => UNITS.has(key) && key !== "no" && key !== "room";
  return words.some((word, i) => i > 1 && isUnit(word) && words[i + 1]?.role === "numeric");
}

function isTownAfterBreak(word: NoteWord): boolean {
  const isPlace = word.role === "general" || (has(word, WordClass.town) && word.role !== "clinical");
  return isPlace && isCapitalised(word) && /[,\n]/.test(word.gap);
}

/** Whether a chain that is only a street and its number stands where a place does. */
function isLoneStreet(note: ParsedNote, [first, last]: WordRange, names: NoteWord[]): boolean {
  const isUnlisted = names.some(({ role, key }) => role === "unknown" && key.length > 7);
  const isOwnLine = note.at(first).gap.includes("\n") && note.at(last + 1).gap.includes("\n");
  if (isOwnLine) return isUnlisted || names.length > 2;
  if (!note.isInProse(first) || !/^(?:at|on|to)$/.test(note.at(first - 1).key)) return false;
  if (note.at(first).role === "numeric") return true;
  return (isUnlisted || names.length > 1) && (names[0].key.length > 10 || !isInPlaceOfDrug(note, first));
}

/** Whether the chain around the house number at `index` is an address. */
function isAddress(note: ParsedNote, [first, last]: WordRange, index: number): boolean {
  const words = note.between(first, last);
  const names = words.filter((word) => isName(note, word));
  const isTitled = words.filter(({ shape, role }) => shape === "title" && role !== "clinical").length > 1;
  if (BEFORE_ADDRESS.test(note.before(words[0].start))) return names.length > 0 || (isTitled && first === index);
  if (hasFlat(words)) return names.length > 0 || isTitled;
  const titled = names.filter(({ shape }) => shape === "title");
  if (!titled.length) return false;
  const rest = note.between(index + 1, last);
  if (rest.some((word, i) => !isYear(word) && word.gap !== "-" && postcodeAt(note, index + 1 + i) !== undefined))
    return true;
  const isAge = index > first && note.at(index).gap === ", " && note.at(index).key.length < 3;
  return !isAge && (names.some(hasAccent) || rest.some(isTownAfterBreak) || isLoneStreet(note, [first, last], titled));
}

function mayBeHouseNumber(note: ParsedNote, index: number): boolean {
  const word = note.at(index);
  if (word.role !== "numeric" || !/^\d{1,6}[a-z]?$/.test(word.key) || isYear(word)) return false;
  const isBeside = (other: NoteWord, gap: string): boolean =>
    /^(?:,? |\. )$/.test(gap) && (other.shape === "title" || isNoWord(other) || UNITS.has(other.key));
  const next = note.at(index + 1);
  return (isBeside(note.at(index - 1), word.gap) || isBeside(next, next.gap)) && isChainNumber(note, index);
}

export function* addressChains(note: ParsedNote, found: readonly RuleMatch[]): Generator<RuleMatch> {
  const labels: RuleMatch["label"][] = new Array(note.words.length);
  for (const { start, end, label, score } of found) {
    if (label === "LOCATION" || score > 0.75) labels.fill(label, note.indexAt(start), note.indexAt(end - 1) + 1);
  }
  const isFree = (index: number): boolean => (labels[index] ?? "LOCATION") === "LOCATION";
  for (let index = 0; index < note.words.length; index++) {
    if (!mayBeHouseNumber(note, index) || !isFree(index)) continue;
    const [first, last] = chainAround(note, index, isFree);
    if (first === last || !(labels[index] || isAddress(note, [first, last], index))) continue;
    yield { ...note.extent(first, endOfAddress(note, last)), label: "LOCATION", score: 0.77 };
    index = last;
  }
}
