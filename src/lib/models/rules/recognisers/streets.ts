import { WordClass } from "../../../features/lexicons/word-classes.ts";
import { endOfAddress, isHouseNumber, startOfAddress } from "../address-parts.ts";
import type { NoteWord, ParsedNote, WordRange } from "../note.ts";
import type { RuleMatch } from "../recogniser.ts";
import { PARTICLES } from "../vocabulary/english.ts";
import {
  DIRECTIONS,
  LEADING_TYPES,
  RARE_TYPES,
  SURE_TYPES,
  TRAILING_TYPE,
  USUAL_TYPES,
} from "../vocabulary/streets.ts";
import { has, isCapitalised, isNoWord } from "../word-types.ts";

const MOST_WORDS = 5;
/** These are English words or abbreviations too. */
const DOUBTFUL_LEAD = /^(?:via|place|route|os|av|bd|ul|plaza)$/;

function isJoined(note: ParsedNote, index: number): boolean {
  const { gap } = note.at(index);
  return /^(?:[ \n-]|'s )$/.test(gap) || (/^\. ?$/.test(gap) && /^\D{1,4}$/.test(note.at(index - 1).key));
}

const isOrdinal = ({ key }: NoteWord): boolean => /^\d+(?:st|nd|rd|th)$/.test(key);

function startOfStreetName(note: ParsedNote, type: number): number {
  let first = type;
  for (; first > type - MOST_WORDS && isJoined(note, first); first--) {
    const word = note.at(first - 1);
    const isCased = isCapitalised(word) || (word.shape === "lower" && note.at(type).shape === "lower");
    if (
      !(
        isOrdinal(word) ||
        word.shape === "initial" ||
        (word.text === "The" && isHouseNumber(note, first - 2)) ||
        (isCased && word.role !== "function")
      )
    )
      break;
  }
  return first;
}

function isNumberedStreet(note: ParsedNote, first: number, type: number): boolean {
  const { key, shape } = note.at(type);
  const [number, next, name] = [note.at(first - 1), note.at(type + 1), note.between(first, type - 1)];
  if (key === "dr" && isNoWord(next) && isJoined(note, type + 1) && !has(next, WordClass.town)) return false;
  if (SURE_TYPES.has(key)) return true;
  if (shape !== "upper" && name.every((word) => word.shape !== "lower" && word.shape !== "upper")) return true;
  if (name.some(({ role }) => role === "clinical")) return false;
  const isCued = /\b(?:at|is|to|address:?) $/i.test(note.before(number.start));
  if (!USUAL_TYPES.has(key)) return isCued && name.length === 1 && has(name[0], WordClass.name | WordClass.town);
  const isNamed = name.some((word) => has(word, WordClass.name | WordClass.town) && !has(word, WordClass.common));
  return key === "st" || key === "rd" || (isNamed && key.length > 2) || isCued;
}

/** "12 N. Old Mill Road", "on Elm Street" */
function englishStreet(note: ParsedNote, type: number): WordRange | undefined {
  const { key, shape } = note.at(type);
  const first = startOfStreetName(note, type);
  if (first === type && key !== "broadway") return undefined;
  const next = note.at(type + 1);
  const last = DIRECTIONS.has(next.key) && isCapitalised(next) && isJoined(note, type + 1) ? type + 1 : type;
  if (isHouseNumber(note, first - 1) && /^,? $|^\n$/.test(note.at(first).gap)) {
    return isNumberedStreet(note, first, type) ? [first, last] : undefined;
  }
  if (shape === "title") {
    const isUsual = /^(?:rd|drive|square)$/.test(key) || (key === "st" && !isCapitalised(next));
    return SURE_TYPES.has(key) || (isUsual && !note.opensSentence(first)) ? [first, last] : undefined;
  }
  const name = note.at(type - 1);
  const isNamed = name.role === "proper" || name.shape === "title" || isOrdinal(name) || note.at(type - 2).key === "on";
  return SURE_TYPES.has(key) && isNamed ? [type - 1, last] : undefined;
}

/** "14 rue des Lilas", "Via Roma 8" */
function leadingStreet(note: ParsedNote, type: number): WordRange | undefined {
  let last = type;
  for (let next = type + 1; next <= type + MOST_WORDS + 1 && isJoined(note, next); next++) {
    const word = note.at(next);
    if (isNoWord(word) || (isCapitalised(word) && word.role !== "function" && word.role !== "clinical")) last = next;
    else if (!PARTICLES.has(word.key) && !/^(?:des|do|dei|degli|delle)$/.test(word.key)) break;
  }
  const { key, text, shape } = note.at(type);
  const name = note.between(type + 1, last);
  const isForeign = name.some((word) =>
    text === "via" ? word.role === "proper" : isNoWord(word) || PARTICLES.has(word.key),
  );
  if (!name.length || (DOUBTFUL_LEAD.test(key) && !isForeign)) return undefined;
  if (isHouseNumber(note, last + 1) && /^,? $/.test(note.at(last + 1).gap)) return [type, last + 1];
  return isHouseNumber(note, type - 1) || (!DOUBTFUL_LEAD.test(key) && shape === "title" && isForeign)
    ? [type, last]
    : undefined;
}

/** "Lindenstraße 4", "Kossuth Lajos u. 9" */
function trailingStreet(note: ParsedNote, type: number): WordRange | undefined {
  const word = note.at(type);
  if (!/^\.?,? $/.test(note.at(type + 1).gap) || !isHouseNumber(note, type + 1)) return undefined;
  let first = type;
  for (; first > type - 3 && /^[ -]$/.test(note.at(first).gap); first--) {
    const previous = note.at(first - 1);
    if (previous.shape !== "title" || (!isNoWord(previous) && note.opensSentence(first - 1))) break;
  }
  const isForeign = (isNoWord(word) && word.key.length > 5) || note.between(first, type - 1).some(isNoWord);
  return isForeign ? [first, type + 1] : undefined;
}

export function* streets(note: ParsedNote): Generator<RuleMatch> {
  for (let index = 0; index < note.words.length; index++) {
    const { key } = note.words[index];
    const street =
      ((SURE_TYPES.has(key) || USUAL_TYPES.has(key) || RARE_TYPES.has(key)) && englishStreet(note, index)) ||
      (LEADING_TYPES.has(key) && leadingStreet(note, index)) ||
      (note.at(index + 1).role === "numeric" && TRAILING_TYPE.test(key) && trailingStreet(note, index));
    if (!street) continue;
    const extent = note.extent(startOfAddress(note, street[0]), endOfAddress(note, street[1]));
    yield { ...extent, label: "LOCATION", score: 0.92 };
  }
}
