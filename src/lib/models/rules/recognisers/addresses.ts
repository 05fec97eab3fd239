// Addresses that have no word for a street.
import { startsWithMeasure } from "../measures.ts";
import { endOfAddress, postcodeAt, stateAt } from "../places.ts";
import { matchesOf, type RuleMatch } from "../recogniser.ts";
import { PARTICLES } from "../vocabulary/english.ts";
import { anyOf } from "../vocabulary/list.ts";
import { isCapitalised, isNoWord, type ParsedNote } from "../words.ts";

const BOX = new RegExp(
  String.raw`\b${anyOf(String.raw`(?:p\.?_?o\.?|post_office|gpo)_?box_?#?\d+ (?:psc|unit)_\d+,?_box_\d+ [adf]po,?_a[aep]_\d{5} postfach_\d+
  (?:uss|usns|usnv|uscgc)_\w+(?=,?_fpo) (?:\d+_)?(?:county_road|state_route|rural_route|highway|hwy)_\d+ (?:apt\.?|apartment|suite)_#?\d+[a-z]?`)}\b`,
  "gi",
);
const POSTCODE =
  /\b(?:[A-PR-UWYZ][A-HK-Y]?\d[A-Z\d]? \d[ABD-HJLNP-UW-Z]{2}|[A-CEGHJ-NPR-TVXY]\d[A-Z] \d[A-Z]\d|\d{5}-\d{4})\b/g;
const BEFORE_POSTCODE = /\b(?:zip(?: ?code)?|post(?:al)? ?code)(?: is| of)?[\s:#]{1,3}/gi;
const BEFORE_ADDRESS = new RegExp(
  String.raw`\b${anyOf(String.raw`addr(?:ess)?(?:_is|_was|_to)? residence (?:liv(?:es?|ed|ing)|resid(?:es?|ed|ing)|located|stay(?:s|ing)?)_(?:at|on)
  (?:moved?|deliver(?:ed)?|ship(?:ped)?|mail(?:ed)?|sen[dt])(?:_it|_this|_them)?_to`)}\b[\s:]{1,4}`,
  "gi",
);
const MOST_WORDS = 7;

/** The last word of a street of any form that begins at `first`: a name, with a number on either side. */
function endOfStreet(note: ParsedNote, first: number): number | undefined {
  let last = first - 1;
  for (let next = first; next < first + MOST_WORDS; next++) {
    const word = note.at(next);
    const isAbbreviated = word.gap === ". " && note.at(next - 1).key.length < 4 && note.at(next - 1).role !== "numeric";
    if (next > first && !/^(?:,? |[/-])$/.test(word.gap) && !isAbbreviated) break;
    if (
      word.role === "numeric"
        ? /^\d{1,6}[a-z]{0,2}$/.test(word.key) && !startsWithMeasure(note.after(word.end))
        : isNoWord(word) || (isCapitalised(word) && word.role !== "function" && !note.isHeading(next))
    )
      last = next;
    else if (!PARTICLES.has(word.key)) break;
  }
  const words = note.words.slice(first, last + 1);
  return words.some(({ role }) => role === "numeric") &&
    words.some(
      (word) => isNoWord(word) || (word.shape === "title" && word.role !== "general" && words[0].role === "numeric"),
    )
    ? last
    : undefined;
}

export function* addresses(note: ParsedNote): Generator<RuleMatch> {
  const from = (start: number, last: number, score: number): RuleMatch => ({
    start,
    end: note.at(endOfAddress(note, last)).end,
    label: "LOCATION",
    score,
  });
  for (const pattern of [BOX, POSTCODE]) {
    for (const { start, end } of matchesOf(pattern, note.text)) yield from(start, note.indexAt(end - 1), 0.85);
  }
  for (const { end } of matchesOf(BEFORE_POSTCODE, note.text)) {
    const first = note.indexAt(end);
    const last = postcodeAt(note, first) ?? (note.at(first).shape === "number" ? first : undefined);
    if (last !== undefined) yield { ...note.extent(first, last), label: "LOCATION", score: 0.97 };
  }
  for (const { end } of matchesOf(BEFORE_ADDRESS, note.text)) {
    const first = note.indexAt(end);
    const last = endOfStreet(note, first);
    if (last !== undefined) yield from(note.at(first).start, last, 0.86);
  }
  for (let index = 1; index < note.words.length; index++) {
    const { key, gap } = note.words[index];
    if (key.length !== 5 || !/^\d{5}$/.test(key) || !/^,? $/.test(gap) || postcodeAt(note, index) === undefined)
      continue;
    const state = [index - 2, index - 1].find(
      (first) => stateAt(note, first) === index - 1 && isCapitalised(note.at(first)),
    );
    if (state !== undefined && (note.at(state).key !== "id" || note.at(state).gap === ", "))
      yield from(note.at(state).start, index, 0.8);
  }
}
