import { WordClass } from "../../../features/lexicons/word-classes.ts";
import { isEponym } from "../eponyms.ts";
import { endOfAddress, postcodeAt, regionAt, stateAt, townAt } from "../places.ts";
import type { RuleMatch } from "../recogniser.ts";
import { CREDENTIALS } from "../vocabulary/english.ts";
import { keySet } from "../vocabulary/list.ts";
import { has, isCapitalised, isNoWord, type ParsedNote } from "../words.ts";

const PREPOSITIONS = keySet("in near from to at outside around of visited visiting downtown suburban rural");
/** These end the name of a place. */
const PLACE_HEADS =
  keySet(`county parish township borough city village town district heights falls springs beach valley hills
  island islands harbor harbour bay creek lake park grove ridge junction reservation side`);
/** These begin one. */
const PLACE_LEADS = keySet("north south east west new port fort lake mount san santa los las upper lower old greater");
/** Cities that are states too, and short names that no list of towns holds. */
const CITIES = keySet("new_york washington nyc philly vegas la sf dc bronx");
const BEFORE_HOME =
  /\b(?:(?:liv(?:es?|ed|ing)|resid(?:es?|ed|ing)|born|raised|grew up|based|located|home|house|farm) (?:alone )?(?:in|near|outside(?: of)?)|(?:moved|moving|relocated|travell?ed|flew|drove|trip) (?:to|from)|(?:resident|native|town|city|village|suburb) of|(?:city|town|county|hometown|birthplace|place of birth):) (?:the )?$/i;

/** The last of the capitalised words from `first`. */
function endOfRun(note: ParsedNote, first: number): number {
  let last = first;
  while (
    last < first + 3 &&
    /^[ -]$/.test(note.at(last + 1).gap) &&
    note.at(last + 1).shape === note.at(first).shape &&
    note.at(last + 1).role !== "function" &&
    !note.isHeading(last + 1)
  )
    last++;
  return last;
}

/** "Millbrook, NY", but not "Voss, MD". */
function isBeforeState(note: ParsedNote, last: number, isListed: boolean): boolean {
  const next = note.at(last + 1);
  const state = /^,? $/.test(next.gap)
    ? (stateAt(note, last + 1) ?? (isListed && next.gap === ", " ? regionAt(note, last + 1) : undefined))
    : undefined;
  if (state === undefined) return false;
  if (postcodeAt(note, state + 1) !== undefined) return true;
  if (next.key.length > 3) return next.gap === ", " || isListed;
  return isListed
    ? !(CREDENTIALS.has(next.key) || next.role === "clinical") ||
        (has(note.at(last), WordClass.city) && isNoWord(note.at(last)) && !has(note.at(last), WordClass.frequent))
    : next.gap === ", " && next.role !== "clinical" && next.role !== "function" && !CREDENTIALS.has(next.key);
}

function townFrom(note: ParsedNote, first: number): [last: number, score: number] | undefined {
  const word = note.words[first];
  const isLed = PREPOSITIONS.has(note.at(first - 1).key) && word.gap === " ";
  const isTitle = word.shape === "title";
  if (word.shape === "lower" && !isLed && !isNoWord(word) && !PLACE_LEADS.has(word.key)) return undefined;
  const region = regionAt(note, first);
  const listed = townAt(note, first);
  if (
    CITIES.has(word.key)
      ? word.key.length > 2 || (isLed && word.shape === "upper" && /^(?:in|from)$/.test(note.at(first - 1).key))
      : word.key === "new" && region !== undefined && note.at(region).key === "york"
  ) {
    const last = Math.max(listed ?? first, region ?? first);
    return note.at(last + 1).key === "state" ? undefined : [last, 0.65];
  }
  if (region !== undefined && region >= (listed ?? 0) && !PLACE_HEADS.has(note.at(region + 1).key)) return undefined;
  if (listed !== undefined && word.role !== "clinical") {
    const isPhrase = listed > first && note.at(listed).shape === word.shape;
    if (
      isBeforeState(note, listed, true) &&
      (isTitle || isNoWord(word) || isPhrase || note.at(listed + 1).gap === ", ")
    )
      return [listed, 0.9];
    if (
      isPhrase &&
      (isTitle ||
        note.words.slice(first, listed + 1).some(isNoWord) ||
        (isLed &&
          note.lexicon.classesOf(
            note.words
              .slice(first, listed + 1)
              .map(({ key }) => key)
              .join(" "),
          ) & WordClass.city))
    )
      return [listed, isLed ? 0.87 : 0.8];
    if (
      isLed &&
      listed === first &&
      word.role === "proper" &&
      (isTitle || word.key.length > 4) &&
      !has(word, WordClass.given)
    )
      return [first, 0.78];
    if (
      isLed &&
      isTitle &&
      word.role === "ambiguous" &&
      endOfRun(note, first) === first &&
      /^(?:in|near|from)$/.test(note.at(first - 1).key) &&
      !note.isHeading(first) &&
      (has(word, WordClass.city) || !has(word, WordClass.common))
    )
      return [first, 0.6];
  }
  if (word.role === "clinical" || word.role === "general") return undefined;
  const last = isCapitalised(word) ? endOfRun(note, first) : first;
  if (isTitle && (isNoWord(word) || !note.opensSentence(first)) && isBeforeState(note, last, false)) return [last, 0.8];
  if (
    (isTitle || isNoWord(word) || (listed !== undefined && has(word, WordClass.city))) &&
    word.gap !== "-" &&
    BEFORE_HOME.test(note.before(word.start))
  )
    return [isTitle ? last : first, 0.82];
  const next = note.at(last + 1);
  if (
    /^(?:county|township|parish)$/.test(note.at(first + 1).key) &&
    note.at(first + 1).gap === " " &&
    (isTitle || isNoWord(word) || has(word, WordClass.name))
  )
    return [first + 1, 0.88];
  if (isTitle && last > first && PLACE_HEADS.has(note.at(last).key) && (isLed || isNoWord(word)) && next.gap[0] !== ":")
    return [last, 0.78];
  return isTitle && PLACE_LEADS.has(word.key) && last > first && isNoWord(note.at(first + 1))
    ? [last, 0.72]
    : undefined;
}

export function* towns(note: ParsedNote): Generator<RuleMatch> {
  for (let first = 0; first < note.words.length; first++) {
    const { role } = note.words[first];
    const town = role === "function" || role === "numeric" ? undefined : townFrom(note, first);
    if (!town || isEponym(note, first, town[0])) continue;
    const [last, score] = town;
    const next = note.at(last + 1);
    const goesOn =
      /^,? $/.test(next.gap) &&
      (stateAt(note, last + 1) ??
        regionAt(note, last + 1) ??
        (/^(?:19|20)\d\d$/.test(next.key) ? undefined : postcodeAt(note, last + 1))) !== undefined;
    const isAfterPostcode = note.words[first].gap === " " && /^\d{5}$/.test(note.at(first - 1).key);
    yield {
      ...note.extent(isAfterPostcode ? first - 1 : first, goesOn ? endOfAddress(note, last) : last),
      label: "LOCATION",
      score,
    };
    first = last;
  }
}
