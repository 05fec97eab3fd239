// Shapes and cues, not a numbering plan: a number that is mistyped or no longer assigned still has to go.
import { endsInMeasure, startsWithMeasure } from "../measures.ts";
import type { ParsedNote } from "../note.ts";
import { matchesOf, type RuleMatch } from "../recogniser.ts";
import { anyOf } from "../vocabulary/list.ts";

const BREAK = String.raw`(?:[ .\u2012\u2013-]|[ -]?\r?\n| - )`;
const EXTENSION = String.raw`(?:,? ?(?:x|ext\.?|extension) ?\d{1,6})?`;
const GROUPS = String.raw`(?:\(\+?\d{1,5}\)|\d{1,12})(?:(?:[ .\u2012\u2013/-]|-\r?\n)?\(\d{1,5}\)|(?:[ .\u2012\u2013-]|-\r?\n|(?<=\))(?:\r?\n)?)\d{1,12}){0,6}`;

const NORTH_AMERICAN = new RegExp(
  String.raw`(?:(?:\+|\b00|\b)1${BREAK}?)?(?:\(\d{3}\)${BREAK}?|\b\d{3}(?:${BREAK}|\/))(?:\d{3}${BREAK}\d{4}|\d{7})${EXTENSION}(?!\d)|\b1-8\d\d-[A-Z\d][A-Z\d-]{5,9}[A-Z\d]\b`,
  "g",
);
/** With a country code, a trunk prefix or an area code in brackets. */
const INTERNATIONAL = new RegExp(
  String.raw`(?<![\w.,/-])(?:\+ ?|(?=0\d|\(\+?\d{2,5}\) ?\d\d))${GROUPS}${EXTENSION}`,
  "g",
);
const CUE =
  anyOf(`(?:tele)?phoned? tel ph cell(?:ular)? mobile mob fax(?:ed)? pager page[rd]? pgr beeper bleep call(?:ed|ing)?
  callback cb contact(?:ed)? reach(?:ed|able)? dial text(?:ed)? ring hotline landline voicemail whatsapp sms`);
const CUED = new RegExp(
  String.raw`\b${CUE}\b(?:[ .:#]{1,3}(?:number|no|is|me|us|him|her|them|back|at|on|to|home|work)\b){0,4}[ .:#]{0,4}(?<value>\+?${GROUPS}${EXTENSION})`,
  "gi",
);
const INTERNAL = /\b(?:(?:ext\.?|extension|extn) ?[:#]? ?(?<value>\d(?:-?\d){2,5})|(?<!\d ?)x\d{4,5})\b/gi;
const LOCAL = /\b(?<![\d.-])[2-9]\d\d-\d{4}\b(?![.-]\d)/g;

const digitsIn = (text: string): number => text.replace(/\D/g, "").length;

export function* phones(note: ParsedNote): Generator<RuleMatch> {
  const { text } = note;
  const isNoMeasure = ({ end }: { end: number }): boolean => !startsWithMeasure(note.after(end));
  for (const match of matchesOf(NORTH_AMERICAN, text)) {
    if (isNoMeasure(match)) yield { ...match, label: "PHONE", score: 0.96 };
  }
  for (const match of matchesOf(INTERNATIONAL, text)) {
    const isTimesOrDate = /^\d\d?([.-])\d\d?\1\d{2,4}(?: |$)|^\d{4}(?:[ -]\d\d[03]0)+$/.test(match.value);
    const fewest = match.value[0] === "0" ? 9 : 8;
    if (digitsIn(match.value) >= fewest && !isTimesOrDate && !/\bndc\W*$/i.test(note.before(match.start)))
      yield { ...match, label: "PHONE", score: 0.85 };
  }
  for (const match of matchesOf(CUED, text)) {
    const fewest = /(?:pager|pgr|beeper|bleep)\W*(?:number|no|is)?\W*$/i.test(note.before(match.start)) ? 3 : 5;
    const isDate = /^\d{1,4}([.-])\d\d?\1\d{1,4}$/.test(match.value) && digitsIn(match.value) <= 8;
    if (digitsIn(match.value) >= fewest && !isDate && isNoMeasure(match))
      yield { ...match, label: "PHONE", score: 0.95 };
  }
  for (const match of matchesOf(INTERNAL, text)) {
    if (isNoMeasure(match) && digitsIn(match.value) > 3) yield { ...match, label: "PHONE", score: 0.8 };
  }
  for (const match of matchesOf(LOCAL, text)) {
    const isRange = /^\d\d0-\d\d[05]0$/.test(match.value) || endsInMeasure(note.before(match.start));
    if (!isRange && isNoMeasure(match)) yield { ...match, label: "PHONE", score: 0.7 };
  }
}
