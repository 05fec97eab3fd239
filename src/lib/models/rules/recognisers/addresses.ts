// Addresses that have no word for a street.

import { WordClass } from "../../../features/lexicons/word-classes.ts";
import { endOfAddress, isHouseNumber, startOfAddress } from "../address-parts.ts";
import { isInPlaceOfDrug } from "../drugs.ts";
import { startOfName } from "../names.ts";
import type { ParsedNote, WordRange } from "../note.ts";
import { isYear, postcodeAt, regionOrPostcodeAt, stateAt } from "../places.ts";
import { matchesOf, type RuleMatch } from "../recogniser.ts";
import { PARTICLES } from "../vocabulary/english.ts";
import { anyOf } from "../vocabulary/list.ts";
import { has, isCapitalised, isNoWord } from "../word-types.ts";

const BOX = new RegExp(
  String.raw`\b${anyOf(String.raw`(?:p\.?_?o\.?|post_office|gpo)_?box_?#?\d+ (?:psc|unit)_\d+,?_box_\d+ [adf]po,?_a[aep]_\d{5} postfach_\d+
  (?:uss|usns|usnv|uscgc)_\w+(?=,?_fpo) (?:\d+_)?(?:county_road|route|highway|hwy)_\d+(?!_?m[gl]) (?:apt\.?|apartment|suite)_#?\d+[a-z]?`)}\b`,
  "gi",
);
/** British, Canadian and ZIP+4. */
const POSTCODE =
  /\b(?:[A-PR-UWYZ][A-HK-Y]?\d[A-Z\d]? \d[ABD-HJLNP-UW-Z]{2}|[A-CEGHJ-NPR-TVXY]\d[A-Z] \d[A-Z]\d|\d{5}-\d{4})\b(?!-\d)/g;
const BEFORE_POSTCODE = /\b(?:zip(?: ?code)?|post(?:al)? ?code)(?: is| of)?[\s:#=]{1,3}/gi;
const BEFORE_ADDRESS = new RegExp(
  String.raw`\b${anyOf(`addr(?:ess)?(?:_is|_was|_to)? residence (?:liv(?:es?|ed|ing)|resid(?:es?|ed|ing)|located|stay(?:s|ing)?)_(?:at|on)
  (?:moved?|deliver(?:ed)?|ship(?:ped)?|mail(?:ed)?|sen[dt])(?:_it|_this|_them)?_to`)}\b[\s:=]{1,4}`,
  "gi",
);
const MOST_WORDS = 7;

/** The last word of a street of any form that begins at `first`: a name, with a number on either side. */
function endOfStreet(note: ParsedNote, first: number): number | undefined {
  let last = first - 1;
  for (let next = first; next < first + MOST_WORDS; next++) {
    const word = note.at(next);
    const isAbbreviated = word.gap === ". " && /^\D{1,3}$/.test(note.at(next - 1).key);
    if (next > first && !/^(?:,? |[/-])$/.test(word.gap) && !isAbbreviated) break;
    const isName = isNoWord(word) || (isCapitalised(word) && word.role !== "function" && !note.isHeading(next));
    if (isName || isHouseNumber(note, next)) last = next;
    else if (!PARTICLES.has(word.key)) break;
  }
  const words = note.between(first, last);
  const isNumberFirst = note.at(first).role === "numeric";
  const isNamed = words.some(
    (word) => isNoWord(word) || (isNumberFirst && word.shape === "title" && word.role !== "general"),
  );
  return isNamed && words.some(({ role }) => role === "numeric") ? last : undefined;
}

/** A name that no dictionary explains beside a number, where a town or a postcode follows: "Školní 1122, Brno". */
function bareStreet(note: ParsedNote, index: number): WordRange | undefined {
  const isNumber = (at: number): boolean => isHouseNumber(note, at) && !isYear(note.at(at));
  const isLed = isNumber(index - 1) && note.at(index).gap === " ";
  if (!isLed && !(isNumber(index + 1) && note.at(index + 1).gap === " ")) return undefined;
  const first = startOfAddress(note, startOfName(note, index));
  const street = endOfStreet(note, first);
  if (street === undefined) return undefined;
  const last = endOfAddress(note, street);
  const rest = note.between(index + 1, last);
  const isPlaced = rest.some(
    (word, i) =>
      /[,\n]/.test(word.gap) && (has(word, WordClass.town) || regionOrPostcodeAt(note, index + 1 + i) !== undefined),
  );
  const isForeign = /[^ -~]/.test(note.at(index).text);
  const isAt =
    isLed &&
    /^(?:at|on)$/.test(note.at(first - 1).key) &&
    note.at(index - 1).key.length > 1 &&
    !isInPlaceOfDrug(note, index);
  return isPlaced || isForeign || isAt ? [first, last] : undefined;
}

/** "IL 62704" */
function stateAndZip(note: ParsedNote, index: number): WordRange | undefined {
  if (!/^,? $/.test(note.at(index).gap) || postcodeAt(note, index) === undefined) return undefined;
  const first = [index - 2, index - 1].find((at) => stateAt(note, at) === index - 1 && isCapitalised(note.at(at)));
  if (first === undefined || (note.at(first).key === "id" && note.at(first).gap !== ", ")) return undefined;
  return [first, endOfAddress(note, index)];
}

export function* addresses(note: ParsedNote): Generator<RuleMatch> {
  const place = (first: number, last: number, score: number): RuleMatch => ({
    ...note.extent(first, last),
    label: "LOCATION",
    score,
  });
  for (const pattern of [BOX, POSTCODE]) {
    for (const { start, end } of matchesOf(pattern, note.text)) {
      yield place(note.indexAt(start), endOfAddress(note, note.indexAt(end - 1)), 0.85);
    }
  }
  for (const { end } of matchesOf(BEFORE_POSTCODE, note.text)) {
    const first = note.indexAt(end);
    if (note.at(first).role === "numeric") yield place(first, postcodeAt(note, first) ?? first, 0.97);
  }
  for (const { end } of matchesOf(BEFORE_ADDRESS, note.text)) {
    const last = endOfStreet(note, note.indexAt(end));
    if (last !== undefined) yield place(note.indexAt(end), endOfAddress(note, last), 0.86);
  }
  for (let index = 0; index < note.words.length; index++) {
    const word = note.words[index];
    const range =
      (word.shape === "number" && word.key.length === 5 && stateAndZip(note, index)) ||
      (word.shape === "title" && isNoWord(word) && bareStreet(note, index));
    if (range) yield place(...range, 0.78);
  }
}
