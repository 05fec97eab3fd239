// What the word lists and the patterns make of a span that another model found.
import { WordClass } from "../../features/lexicons/word-classes.ts";
import type { Extent, Span } from "../../text/spans.ts";
import { isEponym, isInPlaceOfDrug } from "./eponyms.ts";
import { endsInMeasure, startsWithMeasure } from "./measures.ts";
import { isLikelyName } from "./names.ts";
import { isDistinctive } from "./organisations.ts";
import { regionAt } from "./places.ts";
import { isSharedCode } from "./recognisers/bare-numbers.ts";
import { isDateLike } from "./recognisers/dates.ts";
import { isMisspelling } from "./spelling.ts";
import { CREDENTIALS, TITLES } from "./vocabulary/english.ts";
import { NATIONAL_WORDS } from "./vocabulary/facilities.ts";
import { has, isNoWord, type NoteWord, type ParsedNote } from "./words.ts";

/** Whether the word could be somebody's or somewhere's name here. */
function mayIdentify(note: ParsedNote, index: number): boolean {
  const word = note.at(index);
  if (word.role === "unknown")
    return word.key.length > 2 && !(word.key.length > 5 && isMisspelling(word.key, note.lexicon));
  if (word.role === "general")
    return word.shape === "title" && has(word, WordClass.given) && regionAt(note, index) === undefined;
  if (word.role !== "ambiguous") return isLikelyName(word);
  if (note.isHeading(index)) return false;
  return word.shape === "title" && !note.opensSentence(index)
    ? isDistinctive(word)
    : isLikelyName(word) && !has(word, WordClass.common);
}

const isFiller = ({ role, key, shape }: NoteWord): boolean =>
  TITLES.has(key) || (role === "function" && shape !== "initial") || (CREDENTIALS.has(key) && shape === "upper");

function keptName(note: ParsedNote, span: Span): Extent[] {
  let [first, last] = [note.indexAt(span.start), note.indexAt(span.end - 1)];
  if (note.at(last).start >= span.end) last--;
  while (first <= last && isFiller(note.at(first))) first++;
  while (first <= last && isFiller(note.at(last))) last--;
  if (
    first > last ||
    regionAt(note, first) === last ||
    NATIONAL_WORDS.has(note.at(first).key) ||
    isEponym(note, first, last)
  )
    return [];
  if (first === last && isInPlaceOfDrug(note, first)) return [];
  const words = note.words.slice(first, last + 1);
  const isPhrase =
    span.label !== "NAME" &&
    last > first &&
    !note.opensSentence(first) &&
    words.some((word) => word.shape === "title" && word.role !== "general" && isDistinctive(word));
  const isPostcode = span.label === "LOCATION" && words.some(({ key }) => /^\d{5}$/.test(key));
  return isPhrase || isPostcode || words.some((_, i) => mayIdentify(note, first + i)) ? [note.extent(first, last)] : [];
}

function isNumberKept(note: ParsedNote, { start, end, label }: Span): boolean {
  const [value, before, after] = [note.text.slice(start, end), note.before(start), note.after(end)];
  if (label === "DATE") return isDateLike(value, before, after);
  if (label === "AGE")
    return (
      /ninet|hundred|[ao]narian/i.test(value) ||
      (/^\D*(?:9\d|1[01]\d)(?!\d)/.test(value) &&
        !endsInMeasure(before) &&
        (/^.?y/i.test(after) || !startsWithMeasure(after)))
    );
  if (label === "EMAIL" || label === "URL") return /@|\w\.[a-z]{2}| dot /i.test(value);
  if (!/\d/.test(value)) return label === "ID" && /^[a-z]+[._][a-z]{2,}$/.test(value);
  const isMeasure =
    startsWithMeasure(after) ||
    endsInMeasure(before) ||
    /^[\d.,]+ ?(?:[xX] ?\d|[a-z]{1,4}$)|^\d{1,3}[./-]\d{1,3}$|^(?:19|20)\d\d$/.test(value);
  return !isMeasure && !isSharedCode(value) && /\d{3}|\d\d\D\d\d\D\d\d/.test(value) && value.length > 3;
}

/** The parts of the span that are not just a drug, an eponym, a measure, a title or ordinary words. */
export function veto(note: ParsedNote, span: Span): Extent[] {
  if (!["DATE", "AGE", "PHONE", "EMAIL", "URL", "IP", "SSN", "ID"].includes(span.label)) return keptName(note, span);
  return isNumberKept(note, span) ? [{ start: span.start, end: span.end }] : [];
}

/** Whether a word is an ordinary or a clinical one, and not chiefly a name or a place. */
export function isOrdinary(word: NoteWord): boolean {
  return !isNoWord(word) && word.role !== "general";
}
