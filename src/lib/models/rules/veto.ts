// What the word lists and the patterns make of a span that another model found.

import { WordClass } from "../../features/lexicons/word-classes.ts";
import type { Extent, Span } from "../../text/spans.ts";
import { isInPlaceOfDrug } from "./drugs.ts";
import { isEponym } from "./eponyms.ts";
import { endsInMeasure, startsWithMeasure } from "./measures.ts";
import { isInitial, isLikelyName, isModal, isParticle, isRare, isUsualName } from "./names.ts";
import type { ParsedNote, WordRange } from "./note.ts";
import { isDistinctive, isNationalBody } from "./organisations.ts";
import { regionAt } from "./places.ts";
import { isSharedCode } from "./recognisers/bare-numbers.ts";
import { isDateLike } from "./recognisers/dates.ts";
import { isMisspelling } from "./spelling.ts";
import { CALENDAR_WORDS, CREDENTIALS, TITLES } from "./vocabulary/english.ts";
import { CARE_HEADS, OTHER_HEADS } from "./vocabulary/facilities.ts";
import { SURE_TYPES, USUAL_TYPES } from "./vocabulary/streets.ts";
import { has, isCapitalised } from "./word-types.ts";

const { ordinary, common, given, frequent, city } = WordClass;

function isUncasedName(note: ParsedNote, index: number): boolean {
  const word = note.at(index);
  if (word.role === "proper" && has(word, given | frequent | city) && !has(word, ordinary))
    return word.key.length > 3 || note.isUncased;
  if (!note.isUncased) return false;
  if (word.role === "unknown")
    return word.key.length > 4 && !/[^aeiouy]{4}/.test(word.key) && !isMisspelling(word.key, note.lexicon);
  if (word.role === "proper") return word.key.length > 3 && (has(word, given | city) || !has(word, ordinary));
  // "my bill"
  if (/^(?:a|the|my|his|her|your|of)$/.test(note.at(index - 1).key) && has(word, common)) return false;
  return isDistinctive(word) && has(word, frequent) && !isModal(word) && !CALENDAR_WORDS.has(word.key);
}

/** Whether the word could be somebody's or somewhere's name here. */
function mayIdentify(note: ParsedNote, index: number): boolean {
  const word = note.at(index);
  const isTitled = /^(?:dr|mrs?|ms|nurse)$/.test(note.at(index - 1).key) && /^\.? $/.test(word.gap);
  if (isTitled && has(word, WordClass.name) && word.role !== "function") return true;
  if (word.shape !== "title") return isUncasedName(note, index) && /^(?:\p{Lu}+|\P{Lu}+)$/u.test(word.text);
  if (note.isHeading(index) && !isUsualName(word)) return false;
  const isInProse = note.isInProse(index);
  if (word.role === "unknown")
    return (
      word.key.length > (isInProse ? 3 : 4) && !/.\p{Lu}/u.test(word.text) && !isMisspelling(word.key, note.lexicon)
    );
  if (word.role === "general") return has(word, given) && isInProse && regionAt(note, index) === undefined;
  if (word.role === "proper") return isInProse || word.key.length > 4 || has(word, frequent);
  if (word.role !== "ambiguous") return false;
  const next = note.at(index + 1);
  const isAlone = isInProse && !(next.gap === " " && isCapitalised(next));
  if (!isDistinctive(word) || next.gap === "-") return false;
  // After a rank, an initial or a comma
  const previous = note.at(index - 1);
  if (
    has(word, WordClass.name) &&
    (TITLES.has(previous.key) ||
      (word.gap === ", " && next.gap !== " ") ||
      (previous.shape === "initial" && isLikelyName(note.at(index - 2))))
  )
    return true;
  return isUsualName(word) || (isInProse && isLikelyName(word)) || isAlone;
}

/** Whether the word can stand in a name beside one that identifies. */
function canBePart(note: ParsedNote, index: number): boolean {
  const word = note.at(index);
  if (TITLES.has(word.key) || (CREDENTIALS.has(word.key) && word.shape !== "title")) return false;
  if (word.shape === "initial" || isParticle(note, index) || mayIdentify(note, index)) return true;
  if (word.shape === "title") return word.role !== "function" && (word.role !== "clinical" || isRare(word));
  if (note.isUncased && (isInitial(note, index) || (word.role === "ambiguous" && isDistinctive(word)))) return true;
  return isLikelyName(word) || word.shape === "number" || CARE_HEADS.has(word.key);
}

/** The name of a place may hold any word: "Our Lady of the Lake", "fall river". */
function canBePartOfPlace(note: ParsedNote, index: number): boolean {
  const word = note.at(index);
  if (TITLES.has(word.key) && word.key !== "lady") return false;
  if (word.role === "function" && word.shape !== "title")
    return /^(?:of|the)$/.test(word.key) || (word.key === "and" && !isDistinctive(note.at(index + 1)));
  return note.isUncased || isCapitalised(word) || canBePart(note, index);
}

/** The runs of the span's words that pass the test and that no stop divides. */
function* runsIn(note: ParsedNote, { start, end }: Extent, test: (index: number) => boolean): Generator<WordRange> {
  const isInside = (index: number): boolean => index < note.words.length && note.at(index).start < end && test(index);
  const isDivided = (index: number): boolean =>
    /[\n;:()]/.test(note.at(index).gap) || (note.at(index).gap.includes(". ") && note.at(index - 1).key.length > 2);
  for (let first = note.indexAt(start); first < note.words.length && note.at(first).start < end; first++) {
    if (!isInside(first)) continue;
    let last = first;
    while (isInside(last + 1) && !isDivided(last + 1)) last++;
    yield [first, last];
    first = last;
  }
}

/** Whether ordinary words stand where a place does, and read as one: "lives at Quiet Pines", "on maple st". */
function isPlace(note: ParsedNote, [first, last]: WordRange): boolean {
  const words = note.between(first, last);
  const [named, { key }] = [words.filter(isDistinctive), note.at(last)];
  const isTitled = words[0].shape === "title";
  if (!(isTitled || note.isUncased) || note.opensSentence(first)) return false;
  if (last > first && named.length > 1 && (SURE_TYPES.has(key) || USUAL_TYPES.has(key))) return true;
  const lead = note.at(first - (/^(?:the|our)$/.test(note.at(first - 1).key) ? 2 : 1)).key;
  if (!/^(?:at|in|to|from|near|attends|visited)$/.test(lead)) return false;
  const isListed = named.some((word) => has(word, WordClass.name | WordClass.town));
  if (first === last) return isListed && (isTitled || !has(words[0], common));
  const isHeaded = CARE_HEADS.has(key) || OTHER_HEADS.has(key);
  return named.length ? isListed || isTitled || isHeaded : isHeaded && lead === "at";
}

function isName(note: ParsedNote, [first, last]: WordRange, label: string): boolean {
  const words = note.between(first, last);
  if (regionAt(note, first) === last || isEponym(note, first, last) || isNationalBody(words)) return false;
  if (first === last && isInPlaceOfDrug(note, first)) return false;
  return words.some((_, i) => mayIdentify(note, first + i)) || (label !== "NAME" && isPlace(note, [first, last]));
}

function keptNames(note: ParsedNote, span: Span): Extent[] {
  const test = span.label === "NAME" ? canBePart : canBePartOfPlace;
  const isLoose = (index: number): boolean => {
    const { shape, role } = note.at(index);
    return shape === "number"
      ? span.label !== "LOCATION"
      : role === "function" && shape !== "title" && span.label !== "NAME";
  };
  return [...runsIn(note, span, (index) => test(note, index))].flatMap(([first, last]) => {
    while (first < last && isLoose(last)) last--;
    while (first < last && isLoose(first)) first++;
    return isName(note, [first, last], span.label) ? note.extent(first, last) : [];
  });
}

type ValueTest = (value: string, before: string, after: string) => boolean;

const isOldAge: ValueTest = (value, before, after) => {
  if (/^ninet(?!een)|[ao]narian$/i.test(value)) return true;
  const isMeasure = endsInMeasure(before) || (startsWithMeasure(after) && !/^.?y/i.test(after));
  return /^(?:9\d|1[01]\d)(?:[a-z]{0,3})$/i.test(value) && !isMeasure;
};

const isNumber: ValueTest = (value, before, after) => {
  const isQuantity = /^[\d.,]+ ?(?:[xX] ?\d|[a-z]{1,4}$)|^\d{1,3}[./,-]\d{1,3}$|^(?:19|20)\d\d$|^\d+\.\d+ /.test(value);
  if (isQuantity || startsWithMeasure(after) || endsInMeasure(before) || isSharedCode(value, before)) return false;
  return value.length > 4 && /\d{4}|\d{3}\D+\d\d|\d\d\D\d\d\D\d\d/.test(value);
};

const VALUE_TESTS = new Map(
  Object.entries({ DATE: isDateLike, AGE: isOldAge, PHONE: isNumber, IP: isNumber, SSN: isNumber, ID: isNumber }),
);

/** The parts of the span that are not just a drug, an eponym, a measure, a title or ordinary words. */
export function veto(note: ParsedNote, span: Span): Extent[] {
  const { start, end, label } = span;
  if (label === "EMAIL" || label === "URL")
    return /^\S+(?:@|\.[a-z]{2})\S+$/i.test(note.text.slice(start, end)) ? [{ start, end }] : [];
  const test = VALUE_TESTS.get(label);
  if (!test) return keptNames(note, span);
  const isPart = (index: number): boolean => {
    const { role, key } = note.at(index);
    return (
      role === "numeric" ||
      (label === "DATE" && CALENDAR_WORDS.has(key)) ||
      (label === "AGE" && /^ninet|narian$/.test(key))
    );
  };
  return [...runsIn(note, span, isPart)]
    .map((range) => note.extent(...range))
    .filter((run) => test(note.text.slice(run.start, run.end), note.before(run.start), note.after(run.end)));
}
