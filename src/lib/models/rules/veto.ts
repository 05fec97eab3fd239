// What the word lists and the patterns make of a span that another model found.

import { WordClass } from "../../features/lexicons/word-classes.ts";
import type { Extent, Span } from "../../text/spans.ts";
import { isInPlaceOfDrug } from "./drugs.ts";
import { isEponym } from "./eponyms.ts";
import { endsInMeasure, startsWithMeasure } from "./measures.ts";
import { isLikelyName, isUsualName } from "./names.ts";
import type { NoteWord, ParsedNote } from "./note.ts";
import { isDistinctive, isNationalBody } from "./organisations.ts";
import { regionAt } from "./places.ts";
import { isSharedCode } from "./recognisers/bare-numbers.ts";
import { isDateLike } from "./recognisers/dates.ts";
import { isMisspelling } from "./spelling.ts";
import { CREDENTIALS, TITLES } from "./vocabulary/english.ts";
import { has } from "./word-types.ts";

/** Whether the word could be somebody's or somewhere's name here. */
function mayIdentify(note: ParsedNote, index: number): boolean {
  const word = note.at(index);
  if (word.role === "unknown")
    return word.key.length > 2 && !(word.key.length > 5 && isMisspelling(word.key, note.lexicon));
  if (word.role === "general")
    return word.shape === "title" && has(word, WordClass.given) && regionAt(note, index) === undefined;
  if (word.role !== "ambiguous") return isLikelyName(word);
  if (note.isHeading(index)) return false;
  if (word.shape === "title" && !note.opensSentence(index)) return isDistinctive(word);
  return isUsualName(word) || (isLikelyName(word) && !has(word, WordClass.common));
}

function isFiller({ role, key, shape }: NoteWord): boolean {
  return TITLES.has(key) || (role === "function" && shape !== "initial") || (CREDENTIALS.has(key) && shape === "upper");
}

function keptName(note: ParsedNote, span: Span): Extent[] {
  let [first, last] = [note.indexAt(span.start), note.indexAt(span.end - 1)];
  if (note.at(last).start >= span.end) last--;
  while (first <= last && isFiller(note.at(first))) first++;
  while (first <= last && isFiller(note.at(last))) last--;
  if (first > last || regionAt(note, first) === last || isEponym(note, first, last)) return [];
  const words = note.between(first, last);
  if (isNationalBody(words) || (first === last && isInPlaceOfDrug(note, first))) return [];
  const isPhrase =
    span.label !== "NAME" &&
    last > first &&
    note.isInProse(first) &&
    words.some((word) => word.shape === "title" && word.role !== "general" && isDistinctive(word));
  const isPostcode = span.label === "LOCATION" && words.some(({ key }) => /^\d{5}$/.test(key));
  return isPhrase || isPostcode || words.some((_, i) => mayIdentify(note, first + i)) ? [note.extent(first, last)] : [];
}

type ValueTest = (value: string, before: string, after: string) => boolean;

const isOldAge: ValueTest = (value, before, after) => {
  if (/ninet(?!een)|hundred|[ao]narian/i.test(value)) return true;
  return (
    /^\D*(?:9\d|1[01]\d)(?!\d)/.test(value) &&
    !endsInMeasure(before) &&
    (/^.?y/i.test(after) || !startsWithMeasure(after))
  );
};

const isAddress: ValueTest = (value) => /@|\w\.[a-z]{2}| dot /i.test(value);

const isNumber: ValueTest = (value, before, after) => {
  if (!/\d/.test(value)) return /^[a-z]+[._][a-z]{2,}$/.test(value);
  const isQuantity = /^[\d.,]+ ?(?:[xX] ?\d|[a-z]{1,4}$)|^\d{1,3}[./-]\d{1,3}$|^(?:19|20)\d\d$/.test(value);
  if (isQuantity || startsWithMeasure(after) || endsInMeasure(before) || isSharedCode(value, before)) return false;
  return value.length > 3 && /\d{3}|\d\d\D\d\d\D\d\d/.test(value);
};

/** Any other label is taken for the name of somebody or something. */
const VALUE_TESTS = new Map(
  Object.entries({
    DATE: isDateLike,
    AGE: isOldAge,
    EMAIL: isAddress,
    URL: isAddress,
    PHONE: isNumber,
    IP: isNumber,
    SSN: isNumber,
    ID: isNumber,
  }),
);

/** The parts of the span that are not just a drug, an eponym, a measure, a title or ordinary words. */
export function veto(note: ParsedNote, span: Span): Extent[] {
  const { start, end, label } = span;
  const test = VALUE_TESTS.get(label);
  if (!test) return keptName(note, span);
  return test(note.text.slice(start, end), note.before(start), note.after(end)) ? [{ start, end }] : [];
}
