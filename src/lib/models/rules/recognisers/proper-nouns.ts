// The last resort: a capitalised word that no dictionary explains, or a usual name in any case.

import { WordClass } from "../../../features/lexicons/word-classes.ts";
import { isEponym, isInPlaceOfDrug } from "../eponyms.ts";
import { endOfName, isLikelyName, startOfName } from "../names.ts";
import { regionAt } from "../places.ts";
import type { RuleMatch } from "../recogniser.ts";
import { isMisspelling } from "../spelling.ts";
import { keySet } from "../vocabulary/list.ts";
import { has, isNoWord, type ParsedNote } from "../words.ts";

const { ordinary, name, given, frequent, capitalised, town, city } = WordClass;
const PERSON_VERBS =
  keySet(`said says states stated reports reported denies denied called calls phoned asked asks told tells
  feels felt lives lived works worked wants wanted agrees agreed presents presented came comes went arrived returned
  visited wrote thinks needs likes loves attended complains declined who`);
const BEFORE_PLACE = keySet("in near from to at of outside");

function scoreAlone(note: ParsedNote, index: number): number {
  const word = note.at(index);
  const next = note.at(index + 1);
  const isPerson = next.gap === "'s " || (next.gap === " " && PERSON_VERBS.has(next.key));
  const isUsual = has(word, frequent | city);
  if (word.shape !== "title") {
    if (word.role !== "proper" || word.key.length < (isPerson ? 3 : 4) || !(isUsual || (isPerson && has(word, given))))
      return 0;
    return isPerson ||
      (!has(word, ordinary) && (has(word, capitalised) || word.key.length > 5)) ||
      (has(word, given) && has(word, capitalised))
      ? 0.6
      : 0;
  }
  if (note.isHeading(index) && !(word.role === "proper" && isUsual)) return 0;
  const opens = note.opensSentence(index);
  if (word.role === "ambiguous") {
    if (isPerson) return isLikelyName(word) ? 0.65 : 0;
    const isAmongSmallWords =
      !opens && note.at(index - 1).shape === "lower" && !(next.gap === " " && next.shape !== "lower");
    return isAmongSmallWords && has(word, frequent) && (has(word, capitalised) || has(word, given)) ? 0.55 : 0;
  }
  if (word.key.length < 3) return isUsual && isPerson ? 0.6 : 0;
  if (word.role === "proper" && (isUsual || isPerson)) return 0.75;
  if (isPerson) return 0.6;
  if (word.key.length < 4 && (opens || word.role === "unknown")) return 0;
  if (word.role === "proper")
    return opens && isMisspelling(word.key, note.lexicon) && !has(word, given | capitalised) ? 0 : 0.65;
  if (/[^ -~]/.test(word.text)) return 0.6;
  const isOdd = /.\p{Lu}/u.test(word.text.replace(/^(?:Ma?c|O['’]|De|Di|La|Le)/, "")) || !/[aeiouy]/.test(word.key);
  if (isOdd || (opens && !/^(?:is|was|has|had|and)$/.test(next.key) && next.gap !== ", ")) return 0;
  return isMisspelling(word.key, note.lexicon) ? 0 : 0.5;
}

export function* properNouns(note: ParsedNote): Generator<RuleMatch> {
  for (let index = 0; index < note.words.length; index++) {
    const word = note.words[index];
    if (!(isNoWord(word) || (word.role === "ambiguous" && word.shape === "title"))) continue;
    const isTitle = word.shape === "title";
    if (!isTitle && word.role === "unknown") continue;
    const first = isTitle && isNoWord(word) ? startOfName(note, index) : index;
    const last = endOfName(note, index);
    const others = note.words.slice(first, last + 1).filter((each) => each !== word);
    const isPair =
      isNoWord(word) &&
      (isTitle
        ? others.some((each) => isNoWord(each) || (each.shape === "initial" && word.role === "proper"))
        : has(word, frequent) && word.key.length > 3 && others.some(({ role }) => role === "proper"));
    const isSlips =
      isPair &&
      [word, ...others].every(
        ({ role, key }) => role === "unknown" && isMisspelling(key, note.lexicon) && key.length > 6,
      );
    const score = isPair && !isSlips ? 0.7 : scoreAlone(note, index);
    if (!score || isEponym(note, first, last) || (first === last && isInPlaceOfDrug(note, index))) continue;
    if ([index - 2, index - 1, index].some((at) => (regionAt(note, at) ?? -1) >= index)) continue;
    const isPlace = first === last && has(word, town) && (!has(word, name) || BEFORE_PLACE.has(note.at(first - 1).key));
    yield { ...note.extent(first, last), label: isPlace ? "LOCATION" : "NAME", score };
    index = last;
  }
}
