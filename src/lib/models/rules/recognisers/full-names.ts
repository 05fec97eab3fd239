// Names that their form gives away, with no cue on either side.

import { WordClass } from "../../../features/lexicons/word-classes.ts";
import { isEponym } from "../eponyms.ts";
import { endOfInvertedName, endOfName, isInitial, isLikelyName, isModal, isRare, isUsualName } from "../names.ts";
import type { NoteWord, ParsedNote } from "../note.ts";
import { regionAt } from "../places.ts";
import { matchesOf, type RuleMatch } from "../recogniser.ts";
import { keySet } from "../vocabulary/list.ts";
import { has, isCapitalised, isNoWord } from "../word-types.ts";

const { common, name, given, frequent, capitalised } = WordClass;
/** A letter after these is no initial. */
const LETTERED =
  keySet(`vitamin vit hepatitis hep type group class grade stage part specimen block cassette protein factor sex
  influenza flu strep plan appendix figure table section level zone lead unit ward wing building pod bed room labeled jar`);

/** "Orla Voss" and "Orla V." */
function isCapitalisedName(note: ParsedNote, first: number, [word, ...rest]: NoteWord[]): boolean {
  if (word.role === "proper") return true;
  const isInSentence = !note.opensSentence(first);
  if (rest[0].shape === "initial" && !LETTERED.has(word.key)) {
    if (isUsualName(word)) return true;
    if (/^[.,]/.test(note.after(rest[0].end))) return has(word, frequent) || isInSentence;
  }
  if (!has(word, frequent)) return isInSentence && rest.some(({ role }) => role === "proper");
  if (isUsualName(word) && isInSentence && rest.some(isRare)) return true;
  const isSure = isInSentence || isUsualName(word);
  return rest.some(
    (each) => isNoWord(each) || isUsualName(each) || (isSure && each.role === "ambiguous" && has(each, frequent)),
  );
}

/** "orla voss" and "ORLA VOSS" */
function isUncasedName(note: ParsedNote, [word, ...rest]: NoteWord[]): boolean {
  if (word.key.length < 3 || isModal(word) || rest[0].gap === "-") return false;
  if (word.role === "proper" && rest.some(({ role }) => role === "proper")) return true;
  if (note.isUncased && isUsualName(word) && rest[0].key.length === 1) return true;
  if (isUsualName(word) && has(word, capitalised) && word.key.length > 3) {
    return rest.some(
      (each) =>
        isNoWord(each) ||
        isUsualName(each) ||
        each.key === "doe" ||
        (word.role === "proper" && (each.key.length === 1 || isLikelyName(each))),
    );
  }
  return has(word, frequent) && rest.some((each) => each.role === "proper" && has(each, frequent));
}

/** "O. Voss", but not "E. coli" or "B. Lymph node". */
function startsWithInitial(note: ParsedNote, first: number, last: number): boolean {
  const [previous, initial, surname] = [note.at(first - 1), note.at(first), note.at(last)];
  if (!isInitial(note, first) || note.at(first + 1).gap[0] !== "." || LETTERED.has(previous.key)) return false;
  if (/[\d/]$/.test(previous.key + initial.gap.trim()) || isCapitalised(surname) !== isCapitalised(initial))
    return false;
  if (surname.shape !== "title") return isUsualName(surname) && (surname.role === "proper" || note.isUncased);
  return surname.role === "proper" || isUsualName(surname) || (isLikelyName(surname) && !note.opensSentence(first));
}

function isFullName(note: ParsedNote, first: number, last: number): boolean {
  const word = note.at(first);
  if (word.key.length === 1) return startsWithInitial(note, first, last);
  if (!has(word, given) || word.role === "clinical" || (regionAt(note, first) ?? -1) >= last) return false;
  const words = note.between(first, last);
  return word.shape === "title" ? isCapitalisedName(note, first, words) : isUncasedName(note, words);
}

/** "Voss, Orla" */
function isInverted(surname: NoteWord, forename: NoteWord): boolean {
  if (!has(forename, given) || !isLikelyName(surname) || [surname, forename].some(({ role }) => role === "general"))
    return false;
  if (surname.shape === "lower")
    return surname.role === "proper" && forename.role === "proper" && has(forename, frequent);
  if (has(surname, common))
    return surname.shape === forename.shape && (forename.role === "proper" || isUsualName(forename));
  return (
    forename.role === "proper" ||
    isUsualName(forename) ||
    (has(forename, frequent) && surname.role === "proper" && forename.shape === "title")
  );
}

/** "SHORT, JAMES E": a surname that is an ordinary word, where capitals or an initial show the form of a name. */
function isInvertedByForm(note: ParsedNote, index: number): boolean {
  const [surname, forename] = [note.at(index), note.at(index + 1)];
  if (!isCapitalised(surname) || surname.shape !== forename.shape) return false;
  if (!has(surname, name) || !has(forename, given) || !isUsualName(forename)) return false;
  const hasInitial = note.at(index + 2).gap === " " && isInitial(note, index + 2);
  if (surname.shape === "upper") return hasInitial || !note.isUncased;
  return hasInitial && !note.opensSentence(index);
}

export function* fullNames(note: ParsedNote): Generator<RuleMatch> {
  for (let first = 0; first < note.words.length; first++) {
    const word = note.words[first];
    const isCandidate =
      isNoWord(word) ||
      (word.role !== "function" && word.role !== "ordinary" && has(word, word.shape === "lower" ? frequent : name));
    if (!isCandidate && word.key.length > 1) continue;
    let last = endOfName(note, first);
    const hasComma = note.at(last + 1).gap[0] === "," && last - first < 2;
    if (hasComma && (isInverted(word, note.at(last + 1)) || isInvertedByForm(note, last)))
      last = endOfInvertedName(note, first);
    else if (last === first || !isFullName(note, first, last)) continue;
    if (last > first && !isEponym(note, first, last)) {
      yield { ...note.extent(first, last), label: "NAME", score: word.shape === "title" ? 0.85 : 0.75 };
    }
  }
}

const CARETS = /(?<![\p{L}'-])\p{L}[\p{L}\p{M}'-]{1,40}(?:\^\p{L}[\p{L}\p{M}'-]{0,40}){1,4}/gu;
const SPELT_OUT = /\b[A-Z](?:-[A-Z]){3,30}\b/g;

/** "Voss^Orla^M", as HL7 and DICOM write it, and "V-O-S-S", as it is dictated. */
export function* codedNames({ text }: ParsedNote): Generator<RuleMatch> {
  for (const pattern of text.includes("^") ? [CARETS, SPELT_OUT] : [SPELT_OUT]) {
    for (const match of matchesOf(pattern, text)) yield { ...match, label: "NAME", score: 0.9 };
  }
}
