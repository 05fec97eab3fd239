// Names that their form gives away, with no cue on either side.

import { WordClass } from "../../../features/lexicons/word-classes.ts";
import { isEponym } from "../eponyms.ts";
import { endOfInvertedName, endOfName, isInitial, isLikelyName } from "../names.ts";
import { matchesOf, type RuleMatch } from "../recogniser.ts";
import { keySet } from "../vocabulary/list.ts";
import { has, isCapitalised, isNoWord, type NoteWord, type ParsedNote } from "../words.ts";

const { common, name, given, frequent, capitalised } = WordClass;
/** A letter after these is no initial. */
const LETTERED =
  keySet(`vitamin vit hepatitis hep type group class grade stage part specimen block cassette protein factor
  influenza flu strep plan appendix figure table section level zone lead unit ward wing building pod bed room labeled jar`);

const isUsualName = (word: NoteWord): boolean =>
  has(word, frequent) && (word.role === "proper" || has(word, capitalised));

/** "Orla Voss" and "Orla V." */
function startsWithGivenName(note: ParsedNote, first: number, last: number): boolean {
  const word = note.at(first);
  if (!has(word, given) || word.role === "function" || (word.role === "clinical" && !has(word, frequent))) return false;
  const rest = note.words.slice(first + 1, last + 1);
  if (word.shape === "title") {
    if (word.role === "proper" || (isUsualName(word) && word.role !== "general")) return true;
    const isDotted = rest[0].shape === "initial" && /^[.,]/.test(note.after(rest[0].end)) && !LETTERED.has(word.key);
    if (isDotted) return has(word, frequent) || !note.opensSentence(first);
    return has(word, frequent)
      ? rest.some((each) => isNoWord(each) || (has(each, frequent) && !note.opensSentence(first)) || isUsualName(each))
      : rest.some(({ role }) => role === "proper") && !note.opensSentence(first);
  }
  if (word.role === "proper" && word.key.length > 2)
    return rest.some(
      (each) => each.role === "proper" || (has(word, frequent) && (each.key.length === 1 || isLikelyName(each))),
    );
  return isUsualName(word)
    ? rest.some((each) => isNoWord(each) || isUsualName(each))
    : has(word, frequent) &&
        word.key !== "will" &&
        word.key !== "may" &&
        rest.some((each) => each.role === "proper" && has(each, frequent));
}

/** "O. Voss", but not "E. coli" or "B. Lymph node". */
function startsWithInitial(note: ParsedNote, first: number, last: number): boolean {
  const surname = note.at(last);
  if (!isInitial(note, first) || note.at(first + 1).gap[0] !== "." || LETTERED.has(note.at(first - 1).key))
    return false;
  if (/[\d/]$/.test(note.at(first - 1).key + note.at(first).gap.trim()) || surname.key.length === 1) return false;
  if (surname.shape !== "title")
    return (
      surname.role === "proper" && has(surname, frequent) && isCapitalised(surname) === isCapitalised(note.at(first))
    );
  return surname.role === "proper" || isUsualName(surname) || (isLikelyName(surname) && !note.opensSentence(first));
}

/** "Voss, Orla" */
function isInverted(note: ParsedNote, first: number, comma: number): boolean {
  const [surname, forename] = [note.at(first), note.at(comma)];
  if (!has(forename, given) || forename.role === "general" || !isLikelyName(surname) || surname.role === "general")
    return false;
  if (surname.shape === "lower")
    return surname.role === "proper" && forename.role === "proper" && has(forename, frequent);
  if (has(surname, common) && !has(surname, capitalised))
    return forename.role === "proper" && surname.shape === forename.shape;
  return (
    forename.role === "proper" || (has(forename, frequent) && (surname.role === "proper" || has(forename, capitalised)))
  );
}

export function* fullNames(note: ParsedNote): Generator<RuleMatch> {
  for (let first = 0; first < note.words.length; first++) {
    const word = note.words[first];
    if (word.key.length > 1 && (word.role === "function" || !(has(word, name) || word.role === "unknown"))) continue;
    if (word.shape === "lower" && word.key.length > 1 && !has(word, frequent) && !isNoWord(word)) continue;
    const last = endOfName(note, first);
    const starts = word.key.length === 1 ? startsWithInitial : startsWithGivenName;
    if (last > first && starts(note, first, last) && !isEponym(note, first, last)) {
      yield { ...note.extent(first, last), label: "NAME", score: word.shape === "title" ? 0.85 : 0.75 };
    } else if (note.at(last + 1).gap[0] === "," && isInverted(note, first, last + 1)) {
      const end = endOfInvertedName(note, first);
      if (end > last && !isEponym(note, last + 1, end))
        yield { ...note.extent(first, end), label: "NAME", score: 0.75 };
    }
  }
}

const CARETS = /(?<![\p{L}'’-])\p{L}[\p{L}\p{M}'’-]{1,40}(?:\^\p{L}[\p{L}\p{M}'’-]{0,40}){1,4}/gu;

/** "Voss^Orla^M", as HL7 and DICOM write it. */
export function* caretNames({ text }: ParsedNote): Generator<RuleMatch> {
  if (text.includes("^")) for (const match of matchesOf(CARETS, text)) yield { ...match, label: "NAME", score: 0.9 };
}
