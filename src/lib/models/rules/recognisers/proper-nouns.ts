// The last resort: a capitalised word that no dictionary explains, or a usual name in any case.

import { WordClass } from "../../../features/lexicons/word-classes.ts";
import { isInPlaceOfDrug } from "../drugs.ts";
import { isEponym } from "../eponyms.ts";
import { endOfName, isLikelyName, isRare, isUsualName, startOfName } from "../names.ts";
import type { NoteWord, ParsedNote, WordRange } from "../note.ts";
import { isDistinctive } from "../organisations.ts";
import { regionAt } from "../places.ts";
import type { RuleMatch } from "../recogniser.ts";
import { isMisspelling } from "../spelling.ts";
import { TITLES } from "../vocabulary/english.ts";
import { keySet } from "../vocabulary/list.ts";
import { PERSON_VERBS, RELATIVES, ROLES } from "../vocabulary/people.ts";
import { has, hasAccent, isNoWord } from "../word-types.ts";

const { ordinary, name, given, frequent, capitalised, town, city } = WordClass;
const BEFORE_PLACE = keySet("in near from to at of outside");
const AUXILIARIES = keySet("is was has had will and are can cannot could would does did doesn didn isn wasn");
const MOST_WORDS = 3;

/** Whether what follows is said of a person. */
function actsAsPerson(note: ParsedNote, index: number): boolean {
  const { gap, key } = note.at(index + 1);
  return gap === "'s " || (gap === " " && PERSON_VERBS.has(key));
}

function isSubject(note: ParsedNote, index: number): boolean {
  const { gap, key, shape } = note.at(index + 1);
  return gap === ", " ? shape === "lower" : gap === " " && AUXILIARIES.has(key);
}

/** In small letters or in capitals, only the lists speak for a word. */
function isUncasedName(note: ParsedNote, index: number): boolean {
  const word = note.at(index);
  if (word.role !== "proper") return false;
  if (actsAsPerson(note, index)) return word.key.length > 2;
  if (word.key.length < 4) return false;
  if (note.isUncased && !has(word, ordinary))
    return has(word, given | frequent | city) || (word.key.length > 5 && !isMisspelling(word.key, note.lexicon));
  if (!has(word, frequent | city)) return false;
  if (has(word, ordinary))
    return (
      has(word, given) && note.isUncased && (note.at(index + 1).role === "function" || note.at(index + 1).gap !== " ")
    );
  return has(word, capitalised | given) || word.key.length > 5;
}

/** Hope, Brown, Mark */
function isAmbiguousName(note: ParsedNote, index: number): boolean {
  const [word, next] = [note.at(index), note.at(index + 1)];
  if (actsAsPerson(note, index)) return isLikelyName(word);
  if (!note.isInProse(index))
    return (
      isUsualName(word) &&
      has(word, given) &&
      next.gap === " " &&
      (has(word, WordClass.common) ? isSubject(note, index) && next.key !== "and" : next.shape === "lower")
    );
  if (/^(?:white|black)$/.test(word.key) && next.role !== "function") return false;
  if (next.gap === "-" || (next.gap === " " && next.shape !== "lower") || !isDistinctive(word) || word.key.length < 3)
    return false;
  return has(word, frequent) || (has(word, given | capitalised) && !has(word, WordClass.common));
}

function isUnknownName(note: ParsedNote, index: number): boolean {
  const { text, key } = note.at(index);
  if (key.length < 4) return false;
  if (hasAccent(note.at(index))) return true;
  const isCode = /.\p{Lu}/u.test(text.replace(/^(?:Ma?c|O'|De|Di|La|Le)/, "")) || !/[aeiouy]/.test(key);
  if (isCode || (note.opensSentence(index) && !isSubject(note, index) && !note.at(index).gap.includes("?")))
    return false;
  return !isMisspelling(key, note.lexicon);
}

function scoreAlone(note: ParsedNote, index: number): number {
  const word = note.at(index);
  const isUsual = word.role === "proper" && has(word, frequent | city);
  if (note.isHeading(index) && !isUsual) return 0;
  if (word.shape !== "title") return isUncasedName(note, index) ? 0.6 : 0;
  if (word.role === "ambiguous") return isAmbiguousName(note, index) ? 0.55 : 0;
  if (actsAsPerson(note, index)) return 0.72;
  if (word.role === "unknown") return isUnknownName(note, index) ? 0.5 : 0;
  if (word.key.length < 4)
    return (note.isInProse(index) ? isUsual || word.key.length > 2 : isUsual && isSubject(note, index)) ? 0.6 : 0;
  if (isUsual) return 0.74;
  return note.isInProse(index) || has(word, given | capitalised) || !isMisspelling(word.key, note.lexicon) ? 0.65 : 0;
}

/** Two such words in a row need nothing else. */
function isPair(note: ParsedNote, word: NoteWord, others: NoteWord[]): boolean {
  if (!isNoWord(word)) return false;
  if (word.shape !== "title")
    return has(word, frequent) && word.key.length > 3 && others.some(({ role }) => role === "proper");
  const isSlip = ({ role, key }: NoteWord): boolean =>
    role === "unknown" && key.length > 5 && isMisspelling(key, note.lexicon);
  if (word.role === "proper" && others.some(({ shape }) => shape === "initial")) return word.key.length > 3;
  return others.some((other) => isNoWord(other) && !(isSlip(word) && isSlip(other)));
}

/** In running prose, the capitalised words on each side are part of the name: "Lefty Calhoun", "Deccan Plateau". */
function widened(note: ParsedNote, [first, last]: WordRange): WordRange {
  const isPart = (index: number): boolean => {
    const word = note.at(index);
    return (
      word.shape === "title" &&
      (isDistinctive(word) || (isRare(word) && !note.opensSentence(index) && !isInPlaceOfDrug(note, index))) &&
      !TITLES.has(word.key) &&
      !ROLES.has(word.key) &&
      !RELATIVES.has(word.key) &&
      word.role !== "general" &&
      !note.isHeading(index)
    );
  };
  let [start, end] = [first, last];
  while (start > first - MOST_WORDS && /^[ -]$/.test(note.at(start).gap) && isPart(start - 1)) start--;
  while (end < last + MOST_WORDS && /^[ -]$/.test(note.at(end + 1).gap) && isPart(end + 1)) end++;
  if (note.isInProse(start)) return [start, end];
  return [first, note.at(end + 1).shape === "lower" && note.at(end + 1).gap === " " ? end : last];
}

export function* properNouns(note: ParsedNote): Generator<RuleMatch> {
  for (let index = 0; index < note.words.length; index++) {
    const word = note.words[index];
    const isTitle = word.shape === "title";
    if (!(word.role === "proper" || (isTitle && (word.role === "unknown" || word.role === "ambiguous")))) continue;
    const first = (isTitle || note.isUncased) && isNoWord(word) ? startOfName(note, index) : index;
    const last = endOfName(note, index);
    const others = note.between(first, last).filter((each) => each !== word);
    const score = isPair(note, word, others) ? 0.7 : scoreAlone(note, index);
    if (!score || isEponym(note, first, last) || (first === last && isInPlaceOfDrug(note, index))) continue;
    if ([index - 2, index - 1, index].some((at) => (regionAt(note, at) ?? -1) >= index)) continue;
    const isPlace = first === last && has(word, town) && (!has(word, name) || BEFORE_PLACE.has(note.at(first - 1).key));
    const range: WordRange = isTitle ? widened(note, [first, last]) : [first, last];
    yield { ...note.extent(...range), label: isPlace ? "LOCATION" : "NAME", score };
    index = last;
  }
}
