import { WordClass } from "../../../features/lexicons/word-classes.ts";
import { endOfAddress } from "../address-parts.ts";
import { isEponym } from "../eponyms.ts";
import type { ParsedNote } from "../note.ts";
import { isDistinctive } from "../organisations.ts";
import { postcodeAt, regionAt, regionOrPostcodeAt, stateAt, townAt } from "../places.ts";
import type { RuleMatch } from "../recogniser.ts";
import { anyOf, keySet } from "../vocabulary/list.ts";
import { PLACE_HEADS, PLACE_LEADS } from "../vocabulary/regions.ts";
import { has, isNoWord } from "../word-types.ts";

const { common, name, given, frequent, city } = WordClass;
const PREPOSITIONS = keySet("in near from to at outside around of visited visiting downtown suburban rural");
const BEFORE_HOME = new RegExp(
  String.raw`\b${anyOf(`(?:liv(?:es?|ed|ing)|resid(?:es?|ed|ing)|born|raised|grew_up|based|located|home|house|farm)_(?:alone_)?(?:in|near|outside(?:_of)?)
  (?:moved|moving|relocated|travell?ed|flew|drove|trip)_(?:to|from) (?:resident|native|town|city|village|suburb)_of
  (?:city|town|county|hometown|birthplace|place_of_birth):`)} (?:the )?$`,
  "i",
);

/** Each gives the index of the last word of the town that begins at `first`, if one does. */
type TownFinder = (note: ParsedNote, first: number) => number | undefined;

const isLed = (note: ParsedNote, first: number): boolean =>
  note.at(first).gap === " " && PREPOSITIONS.has(note.at(first - 1).key);

/** The last of the capitalised words from `first`. */
function endOfRun(note: ParsedNote, first: number): number {
  let last = first;
  for (; last < first + 3 && note.at(first).shape === "title"; last++) {
    const { gap, shape, role } = note.at(last + 1);
    if (!/^[ -]$/.test(gap) || shape !== "title" || role === "function" || note.isHeading(last + 1)) break;
  }
  return last;
}

/** "Millbrook, NY", but not "Voss, MD". */
const beforeState: TownFinder = (note, first) => {
  const word = note.at(first);
  const listed = townAt(note, first);
  const last = listed ?? endOfRun(note, first);
  const next = note.at(last + 1);
  const state = /^,? $/.test(next.gap) ? (stateAt(note, last + 1) ?? regionAt(note, last + 1)) : undefined;
  if (state === undefined || word.role === "general") return undefined;
  const isNamed = isNoWord(word) || (word.shape === "title" && (listed !== undefined || note.isInProse(first)));
  if (postcodeAt(note, state + 1) !== undefined) return isNamed || listed !== undefined ? last : undefined;
  const isTown =
    listed === undefined ? isNamed && next.gap === ", " && word.shape === "title" : isNamed || last > first;
  const isAbbreviation = next.role === "clinical";
  const isSure =
    (has(word, city) && !has(word, frequent)) ||
    (listed !== undefined && isLed(note, first) && note.at(first - 1).key !== "to");
  return isTown && (isSure || !isAbbreviation) ? last : undefined;
};

const county: TownFinder = (note, first) => {
  const [word, next] = [note.at(first), note.at(first + 1)];
  const isCounty = /^(?:county|township|parish)$/.test(next.key) && next.gap === " ";
  return isCounty && (word.shape === "title" || isNoWord(word) || has(word, name)) ? first + 1 : undefined;
};

const listedPhrase: TownFinder = (note, first) => {
  const last = townAt(note, first) ?? first;
  const { shape } = note.at(first);
  if (last === first || note.at(last).shape !== shape) return undefined;
  const isKnown =
    note.between(first, last).some(isNoWord) ||
    ((note.isUncased || isLed(note, first)) && townAt(note, first, city) === last);
  return shape === "title" || isKnown ? last : undefined;
};

const home: TownFinder = (note, first) => {
  const word = note.at(first);
  const isName =
    word.role !== "general" &&
    (word.shape === "title" || isNoWord(word) || has(word, has(word, common) ? city : WordClass.town));
  return isName && BEFORE_HOME.test(note.before(word.start)) ? endOfRun(note, first) : undefined;
};

const afterPreposition: TownFinder = (note, first) => {
  const word = note.at(first);
  if (!isLed(note, first) || word.role === "general") return undefined;
  const isListed = has(word, WordClass.town);
  if (word.role === "proper")
    return isListed && !has(word, given) && (word.shape === "title" || word.key.length > 4) ? first : undefined;
  const last = endOfRun(note, first);
  if (word.shape !== "title" || !note.isInProse(first) || note.isHeading(last)) return undefined;
  if (last > first && PLACE_HEADS.has(note.at(last).key)) return last;
  const isWhere = /^(?:in|near|from)$/.test(note.at(first - 1).key) && note.at(last + 1).role !== "numeric";
  if (last === first)
    return isListed && isDistinctive(word) && (isWhere || has(word, city) || !has(word, common)) ? first : undefined;
  return isWhere && note.between(first, last).every(isDistinctive) && has(word, name | WordClass.town)
    ? last
    : undefined;
};

/** "East Michaelside", "Hudson Valley" */
const withPlaceWord: TownFinder = (note, first) => {
  const last = endOfRun(note, first);
  const isLeading = PLACE_LEADS.has(note.at(first).key) && isNoWord(note.at(first + 1));
  return last > first && (isLeading || (isNoWord(note.at(first)) && PLACE_HEADS.has(note.at(last).key)))
    ? last
    : undefined;
};

/** Cities that are states too, and short names that no list of towns holds. */
function byname(note: ParsedNote, first: number): number | undefined {
  const { key, text } = note.at(first);
  const last = key === "new" && note.at(first + 1).key === "york" ? first + 1 : first;
  const isShort = /^(?:LA|SF|DC)$/.test(text) && /^(?:in|from)$/.test(note.at(first - 1).key);
  const isCity = last > first || isShort || /^(?:washington|nyc|philly|vegas|bronx)$/.test(key);
  return isCity && note.at(last + 1).key !== "state" ? Math.max(last, townAt(note, first) ?? last) : undefined;
}

const FINDERS: [TownFinder, score: number][] = [
  [beforeState, 0.9],
  [county, 0.88],
  [listedPhrase, 0.86],
  [home, 0.82],
  [afterPreposition, 0.78],
  [withPlaceWord, 0.72],
];

function townFrom(note: ParsedNote, first: number): [last: number, score: number] | undefined {
  const known = byname(note, first);
  if (known !== undefined) return [known, 0.7];
  const region = regionAt(note, first) ?? -1;
  for (const [find, score] of FINDERS) {
    const last = find(note, first);
    if (last !== undefined && last > region) return [last, score];
  }
  return undefined;
}

/** Most words without a capital of their own are turned away here. */
function mayOpenTown(note: ParsedNote, first: number): boolean {
  const word = note.at(first);
  if (isNoWord(word) || has(word, WordClass.town) || PLACE_LEADS.has(word.key)) return true;
  return (
    (note.isUncased || isLed(note, first)) &&
    (word.role !== "ordinary" || has(note.at(first + 1), WordClass.name | WordClass.town))
  );
}

export function* towns(note: ParsedNote): Generator<RuleMatch> {
  for (let first = 0; first < note.words.length; first++) {
    const word = note.words[first];
    if (word.role === "function" || word.role === "numeric" || (word.role === "clinical" && word.key.length > 3))
      continue;
    if (word.shape !== "title" && !mayOpenTown(note, first)) continue;
    const [last, score = 0] = townFrom(note, first) ?? [];
    if (
      last === undefined ||
      (note.at(last).role === "clinical" && !note.at(last).classes) ||
      isEponym(note, first, last)
    )
      continue;
    const start = word.gap === " " && /^\d{5}$/.test(note.at(first - 1).key) ? first - 1 : first;
    const end = regionOrPostcodeAt(note, last + 1) === undefined ? last : endOfAddress(note, last);
    yield { ...note.extent(start, end), label: "LOCATION", score };
    first = last;
  }
}
