import { WordClass } from "../../../features/lexicons/word-classes.ts";
import { endOfName, isInitial, isLikelyName, isParticle, isPossibleName } from "../names.ts";
import type { RuleMatch } from "../recogniser.ts";
import { TITLES } from "../vocabulary/english.ts";
import { keySet } from "../vocabulary/list.ts";
import { has, type NoteWord, type ParsedNote } from "../words.ts";

/** Any capitalised word after these is a name. The other titles are ordinary nouns too. */
const ABBREVIATED = keySet("mr mrs ms mx dr drs dra prof sra srta mme rev sgt");

function isName(note: ParsedNote, index: number, title: NoteWord): boolean {
  const word = note.at(index);
  // MR, MS and DR are findings too.
  const isSure = ABBREVIATED.has(title.key) && (title.shape === "title" || title.key === "mrs" || title.key === "dr");
  if (word.key.length === 1)
    return isInitial(note, index)
      ? isSure || word.shape === title.shape
      : isSure && word.key !== "a" && word.key !== "i" && word.shape === "lower" && title.shape === "lower";
  if (TITLES.has(word.key) || word.role === "numeric" || (note.isHeading(index) && !isLikelyName(word))) return false;
  if (isParticle(note, index) && endOfName(note, index) > index) return true;
  if (!isSure) {
    const isSameCase = word.shape === title.shape || (word.shape === "title" && title.shape === "lower");
    return (
      isSameCase &&
      (word.gap === " " || ABBREVIATED.has(title.key) || title.key.length < 4) &&
      isLikelyName(word) &&
      (word.shape === "title" ||
        (word.role !== "unknown" &&
          word.key !== "will" &&
          word.key !== "may" &&
          has(word, ABBREVIATED.has(title.key) ? WordClass.name : WordClass.capitalised)) ||
        word.role === "proper")
    );
  }
  if (word.shape === "lower") return isLikelyName(word) && word.key !== "will" && word.key !== "may";
  if (word.role === "function") return word.shape === "title" && has(word, WordClass.frequent);
  return (
    isPossibleName(word) ||
    has(word, WordClass.name) ||
    word.role === "unknown" ||
    (word.shape === "title" && word.role !== "clinical" && !has(word, WordClass.common))
  );
}

export function* titledNames(note: ParsedNote): Generator<RuleMatch> {
  for (let index = 1; index < note.words.length; index++) {
    const title = note.words[index - 1];
    if (!TITLES.has(title.key) || !/^\.?[ \n]?$/.test(note.words[index].gap) || !isName(note, index, title)) continue;
    const last = endOfName(note, index);
    yield { ...note.extent(index, last), label: "NAME", score: 0.95 };
    if (title.key === "drs" && /^(?:and|)$/.test(note.at(last + 1).key) && isPossibleName(note.at(last + 2))) {
      yield { ...note.extent(last + 2, endOfName(note, last + 2)), label: "NAME", score: 0.9 };
    }
  }
}
