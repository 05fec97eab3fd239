// Post boxes, flats and postcodes.
import { endOfAddress } from "../address-parts.ts";
import type { ParsedNote, WordRange } from "../note.ts";
import { postcodeAt, stateAt } from "../places.ts";
import { matchesOf, type RuleMatch } from "../recogniser.ts";
import { anyOf } from "../vocabulary/list.ts";
import { isCapitalised } from "../word-types.ts";

const BOX = new RegExp(
  String.raw`\b${anyOf(String.raw`(?:p\.?_?o\.?|post_office|gpo)_?box_?#?\d+ (?:psc|unit)_\d+,?_box_\d+ [adf]po,?_a[aep]_\d{5} postfach_\d+
  (?:uss|usns|usnv|uscgc)_\w+(?=,?_fpo) (?:\d+_)?(?:county_road|route|highway|hwy)_\d+(?!_?m[gl]) (?:apt\.?|apartment|suite)_#?\d+[a-z]?`)}\b`,
  "gi",
);
/** British, Canadian and ZIP+4. */
const POSTCODE =
  /\b(?:[A-PR-UWYZ][A-HK-Y]?\d[A-Z\d]? \d[ABD-HJLNP-UW-Z]{2}|[A-CEGHJ-NPR-TVXY]\d[A-Z] \d[A-Z]\d|\d{5}-\d{4})\b(?!-\d)/g;
const BEFORE_POSTCODE = /\b(?:zip(?: ?code)?|post(?:al)? ?code)(?: is| of)?[\s:#=]{1,3}/gi;

/** "IL 62704" */
function stateAndZip(note: ParsedNote, index: number): WordRange | undefined {
  if (!/^,? $/.test(note.at(index).gap) || postcodeAt(note, index) === undefined) return undefined;
  const first = [index - 2, index - 1].find((at) => stateAt(note, at) === index - 1 && isCapitalised(note.at(at)));
  return first === undefined ? undefined : [first, endOfAddress(note, index)];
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
  for (let index = 0; index < note.words.length; index++) {
    const { shape, key } = note.words[index];
    const range = shape === "number" && key.length === 5 && stateAndZip(note, index);
    if (range) yield place(...range, 0.78);
  }
}
