import { WordClass } from "../../../features/lexicons/word-classes.ts";
import { endOfName, isInitial, isLikelyName, isParticle, isRare, isUsualName } from "../names.ts";
import type { NoteWord, ParsedNote } from "../note.ts";
import type { RuleMatch } from "../recogniser.ts";
import { CREDENTIALS, TITLES } from "../vocabulary/english.ts";
import { keySet } from "../vocabulary/list.ts";
import { has, isNoWord } from "../word-types.ts";

const { common, name, frequent, capitalised } = WordClass;
/** The other titles are ordinary nouns too. */
const ABBREVIATED = keySet("mr mrs ms mx dr drs dra prof sra srta mme rev sgt");

/** After "Dr." almost any capitalised word is a name. */
function followsSureTitle(word: NoteWord, title: NoteWord): boolean {
  if (word.role === "function") return word.shape === "title" && has(word, frequent);
  if (word.shape === "lower")
    return isLikelyName(word) || (word.role === "clinical" && has(word, name) && word.key.length > 4);
  const isHeading = title.shape === "title" && has(word, common) && !isUsualName(word);
  if (word.shape === "upper" && (CREDENTIALS.has(word.key) || isHeading)) return false;
  return isNoWord(word) || has(word, name) || (word.shape === "title" && isRare(word));
}

/** After "nurse", or after MR and MS, which are findings too. */
function followsDoubtfulTitle(word: NoteWord, title: NoteWord): boolean {
  const isShort = ABBREVIATED.has(title.key);
  if (!isLikelyName(word) || !(word.gap === " " || isShort || title.key.length < 4)) return false;
  if (word.shape === "title") return title.shape !== "upper";
  return word.shape === title.shape && (word.role === "proper" || has(word, isShort ? name : capitalised));
}

function isName(note: ParsedNote, index: number, title: NoteWord): boolean {
  const word = note.at(index);
  const isSure = ABBREVIATED.has(title.key) && (title.shape === "title" || title.key === "mrs" || title.key === "dr");
  if (word.key.length === 1) {
    const isBareLetter = (isSure || title.key === "mr") && title.shape === "lower" && word.role === "ordinary";
    return isBareLetter || (isInitial(note, index) && (isSure || (ABBREVIATED.has(title.key) && word.gap !== ". ")));
  }
  if (TITLES.has(word.key) || word.role === "numeric" || (note.isHeading(index) && !isLikelyName(word))) return false;
  if (isParticle(note, index) && endOfName(note, index) > index) return true;
  return isSure ? followsSureTitle(word, title) : followsDoubtfulTitle(word, title);
}

export function* titledNames(note: ParsedNote): Generator<RuleMatch> {
  for (let index = 1; index < note.words.length; index++) {
    const title = note.words[index - 1];
    if (!TITLES.has(title.key) || !/^\.?[ \n]?$/.test(note.words[index].gap) || !isName(note, index, title)) continue;
    const last = endOfName(note, index);
    yield { ...note.extent(index, last), label: "NAME", score: 0.95 };
    if (title.key === "drs" && note.at(last + 1).key === "and" && isName(note, last + 2, title)) {
      yield { ...note.extent(last + 2, endOfName(note, last + 2)), label: "NAME", score: 0.9 };
    }
  }
}
