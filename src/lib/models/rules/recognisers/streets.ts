import { WordClass } from "../../../features/lexicons/word-classes.ts";
import { startsWithMeasure } from "../measures.ts";
import { endOfAddress, UNITS } from "../places.ts";
import type { RuleMatch } from "../recogniser.ts";
import { PARTICLES } from "../vocabulary/english.ts";
import { keySet } from "../vocabulary/list.ts";
import { has, isCapitalised, isNoWord, type NoteWord, type ParsedNote } from "../words.ts";

/** These follow a street's name, and make one of any capitalised words. */
const SURE_TYPES = keySet(
  "street avenue ave road boulevard blvd lane parkway pkwy highway hwy crescent terrace turnpike expressway freeway",
);
/** These need a house number too. */
const OTHER_TYPES =
  keySet(`st rd dr drive ln ct court way place pl circle cir square sq trail trl ter close gardens grove hill hills
  row walk park plaza loop pike path pass run alley mews parade quay wharf heights ridge crossing point view vista green
  commons bend cove creek landing meadows manor estates broadway rise gate route station valley springs harbor junction`);
/** These come before the name. */
const LEADING_TYPES =
  keySet(`rue avenue av avda avenida boulevard bd chemin impasse allee quai place route calle carrer camino
  carretera paseo plaza rua travessa praca largo estrada alameda via viale piazza piazzale corso vicolo strada ul ulica
  aleja os jalan jl trg namesti rruga`);
/** These come between the name and the number, or are joined to the name. */
const TRAILING_TYPE =
  /(?:strasse|str|gasse|weg|platz|allee|damm|ring|ufer|straat|laan|plein|gracht|dijk|kade|gatan|gata|vagen|grand|vej|gade|straede|veien|vegen|vei|tie|katu|kuja|utca|ulica|cesta|braut|vegur|straeti|caddesi|sokak)$|^(?:u|ut|ter|rkp|krt|cad|sok|tee|mnt|iela)$/;
const DIRECTIONS = keySet("n s e w ne nw se sw north south east west");
const MOST_WORDS = 5;

function isHouseNumber(note: ParsedNote, index: number): boolean {
  const { key, gap, end } = note.at(index);
  return (
    /^\d{1,6}[a-z]?$/.test(key) &&
    !/^[.:]$/.test(gap) &&
    !/^(?:[/:.]\d\d|%)/.test(note.after(end)) &&
    (isCapitalised(note.at(index + 1)) || !startsWithMeasure(note.after(end)))
  );
}

const isJoined = (note: ParsedNote, index: number): boolean =>
  /^(?:[ \n-]|'s )$/.test(note.at(index).gap) ||
  (/^\. ?$/.test(note.at(index).gap) && note.at(index - 1).key.length <= 4 && note.at(index - 1).role !== "numeric");

const isOrdinal = ({ key }: NoteWord): boolean => /^\d+(?:st|nd|rd|th)$/.test(key);

/** Back over a house number, the first of a range, and a flat. */
function startOfAddress(note: ParsedNote, first: number): number {
  for (let steps = 0; steps < 3 && /^(?:,? |[/-]|,?\n)$/.test(note.at(first).gap); steps++) {
    const number = note.at(first - 1);
    if (!/^\d{1,6}[a-z]?$/.test(number.key)) break;
    if (UNITS.has(note.at(first - 2).key) || note.at(first - 2).key === "no") first -= 2;
    else if (
      /^[ /-]$/.test(note.at(first).gap) ||
      (steps === 0 && note.at(first).gap === ", " && number.key.length < 4)
    )
      first--;
  }
  return first;
}

/** "12 N. Old Mill Road" */
function englishStreet(note: ParsedNote, type: number): [number, number] | undefined {
  const word = note.words[type];
  let first = type;
  while (first > type - MOST_WORDS && isJoined(note, first)) {
    const previous = note.at(first - 1);
    const isCased = isCapitalised(previous) || (word.shape === "lower" && previous.shape === "lower");
    if (!(isOrdinal(previous) || (isCased && (previous.role !== "function" || previous.shape === "initial")))) break;
    first--;
  }
  if (first === type && word.key !== "broadway") return undefined;
  const named = note.words.slice(first, type);
  const isSure = SURE_TYPES.has(word.key);
  const last =
    DIRECTIONS.has(note.at(type + 1).key) && isCapitalised(note.at(type + 1)) && isJoined(note, type + 1)
      ? type + 1
      : type;
  if (isHouseNumber(note, first - 1) && /^(?:,? |\n)$/.test(note.at(first).gap)) {
    if (
      word.key === "dr" &&
      isNoWord(note.at(type + 1)) &&
      isJoined(note, type + 1) &&
      !has(note.at(type + 1), WordClass.town)
    )
      return undefined;
    const isTitled = named.every(({ shape }) => shape !== "lower" && shape !== "upper") && word.shape !== "upper";
    const isPlain =
      named.every(({ role }) => role !== "clinical") && !startsWithMeasure(note.after(note.at(first - 1).end));
    const isUsual =
      /^(?:st|rd|ln|dr|drive|court|way|place|circle|close)$/.test(word.key) &&
      isPlain &&
      (named.some((each) => has(each, WordClass.name | WordClass.town) && !has(each, WordClass.common)) ||
        /^(?:st|rd)$/.test(word.key) ||
        /\b(?:at|is|to|address:?) $/i.test(note.before(note.at(first - 1).start)));
    return isSure || isTitled || isUsual ? [first, last] : undefined;
  }
  if (
    word.shape === "title" &&
    (isSure ||
      (/^(?:st|rd|drive|square)$/.test(word.key) &&
        !note.opensSentence(first) &&
        !(word.key === "st" && isCapitalised(note.at(type + 1)))))
  )
    return [first, last];
  const name = note.at(type - 1);
  return isSure &&
    (name.role === "proper" || name.shape === "title" || isOrdinal(name) || note.at(type - 2).key === "on") &&
    first < type
    ? [type - 1, last]
    : undefined;
}

/** "14 rue des Lilas", "Via Roma 8" */
function leadingStreet(note: ParsedNote, type: number): [number, number] | undefined {
  let last = type;
  for (let next = type + 1; next <= type + MOST_WORDS + 1 && isJoined(note, next); next++) {
    const word = note.at(next);
    if ((isCapitalised(word) && word.role !== "function" && word.role !== "clinical") || isNoWord(word)) last = next;
    else if (!PARTICLES.has(word.key) && !/^(?:des|do|dei|degli|delle)$/.test(word.key)) break;
  }
  const named = note.words.slice(type + 1, last + 1);
  const isNumbered = isHouseNumber(note, last + 1) && /^,? $/.test(note.at(last + 1).gap);
  const word = note.at(type);
  const isEnglish = /^(?:via|place|route|os|av|bd|ul|plaza)$/.test(word.key);
  if (!named.length || (isEnglish && !named.some((each) => isNoWord(each) || PARTICLES.has(each.key))))
    return undefined;
  if (isNumbered)
    return word.text === "via" && !named.some(({ role }) => role === "proper") ? undefined : [type, last + 1];
  return isHouseNumber(note, type - 1) || (!isEnglish && word.shape === "title" && named.some(isNoWord))
    ? [type, last]
    : undefined;
}

/** "Lindenstraße 4", "Kossuth Lajos u. 9" */
function trailingStreet(note: ParsedNote, type: number): [number, number] | undefined {
  const word = note.at(type);
  if (!/^\.?,? $/.test(note.at(type + 1).gap) || !isHouseNumber(note, type + 1)) return undefined;
  let first = type;
  while (
    first > type - 3 &&
    /^[ -]$/.test(note.at(first).gap) &&
    note.at(first - 1).shape === "title" &&
    (isNoWord(note.at(first - 1)) || !note.opensSentence(first - 1))
  )
    first--;
  return (isNoWord(word) && word.key.length > 5) || note.words.slice(first, type).some(isNoWord)
    ? [first, type + 1]
    : undefined;
}

export function* streets(note: ParsedNote): Generator<RuleMatch> {
  for (let index = 0; index < note.words.length; index++) {
    const { key } = note.words[index];
    const street =
      ((SURE_TYPES.has(key) || OTHER_TYPES.has(key)) && englishStreet(note, index)) ||
      (LEADING_TYPES.has(key) && leadingStreet(note, index)) ||
      (note.at(index + 1).role === "numeric" && TRAILING_TYPE.test(key) && trailingStreet(note, index));
    if (street)
      yield {
        ...note.extent(startOfAddress(note, street[0]), endOfAddress(note, street[1])),
        label: "LOCATION",
        score: 0.92,
      };
  }
}
