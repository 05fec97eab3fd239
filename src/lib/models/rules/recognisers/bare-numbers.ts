// Numbers that need no cue: those with a checksum, and those too long to be a measure.

import type { Extent } from "../../../text/spans.ts";
import { passesLuhn, passesMod97 } from "../checksums.ts";
import { endsInMeasure, startsWithMeasure } from "../measures.ts";
import type { ParsedNote } from "../note.ts";
import { matchesOf, type RuleMatch } from "../recogniser.ts";
import { anyOf } from "../vocabulary/list.ts";

const SSN = /\b(?<!\d-)(?:\d{3}|[Xx]{3})([ .\u2012\u2013-])\s{0,2}(?:\d\d|[Xx]{2})\1\s{0,2}\d{4}\b(?!-\d)/g;
const IBAN = /\b[A-Z]{2}\d\d(?: ?[A-Z\d]{4}){2,7}(?: ?[A-Z\d]{1,3})?\b/g;
const GROUPED = /\b(?<![\d.,/-])\d{2,6}([ .])\d{2,7}(?:\1\d{2,7}){1,4}(?:-\d{1,2})?\b(?![.,/:]\d)/g;
const TIMES = /^(?:[0-2]\d[03]0 ?)+$/;
const CODE = /#?\b(?<!\d\.)(?=[A-Za-z_-]{0,20}\d)[A-Za-z\d]{1,64}(?:(?:[_-]|-\r?\n)[A-Za-z\d]{1,40}){0,7}\b/g;

/** Variants, markers, transcripts, trials and the codes of diagnoses: each is shared by many people. */
const SHARED_CODE = new RegExp(
  String.raw`^(?:[NX][MPCGR]_\d+|[\d_]+(?:del|ins|dup)\w*|${anyOf(String.raw`rs\d+ ENS[GTP]\d+ NCT\d{8} COS[MV]\d+ D\d\d?S\d+
  [A-Z]\d{3,4}(?:[A-Z]|fs\w*|del\w*) [A-Z][a-z]{2}\d+[A-Z][a-z]{2}\w* [MTP]\d?-\d{5} [ycpr]{0,2}T\d\w?N\w+ G\d\d?P\d+
  (?:KEYNOTE|CheckMate|RTOG|NSABP|GOG|SWOG|ECOG|CALGB|ISO)-?\w+`)})$`,
);
/** Ranges, sizes and doses. */
const QUANTITY = new RegExp(
  `^${anyOf(String.raw`\d{1,5}[05]-\d{1,5}0[a-z]{0,3} (?:1[89]|20)\d\d-(?:1[89]|20)?\d\d \d{1,3}-\d{1,3}[a-z]{0,3} \d+(?:x\d+)+[a-z]*
  \d+(?:mg|mcg|ml|units?|iu|u|c?gy|hrs?|k?cal|cc|g)`)}$`,
  "i",
);
/** The last is a volume before its pages, in a citation. */
const BEFORE_SHARED_CODE =
  /(?:\b(?:cpt|icd\S*|snomed|loinc|hcpcs|ndc|pmid|doi|clone|chr\w+)(?: codes?)?\W{0,3}|\b[cgpm]\.|\d\)?: ?)$/i;
const BEFORE_SHORT_CODE = /\b(?:is|was|number|no|code|ref|reference|booking|confirmation)\W{1,3}$/i;

export function isSharedCode(code: string, before: string): boolean {
  return SHARED_CODE.test(code) || QUANTITY.test(code) || BEFORE_SHARED_CODE.test(before);
}

function isIdentifying(code: string, before: string): boolean {
  const digits = code.replace(/\D/g, "").length;
  if (code[0] === "#") return digits >= 4;
  if (!/[a-z]/i.test(code)) return digits >= 8 ? /\d{3}/.test(code) : digits >= 6 && /\d{4}|\d{3}-\d{3}/.test(code);
  if (/[a-z]{4}/.test(code) && code.includes("-")) return /\d{5}/.test(code);
  const isPlate = /^(?:[A-Z]{2,4}-\d{4}|\d[A-Z]{3}\d{3})$/.test(code);
  if (isPlate || (digits >= 5 && /\d{4}|\d{3}\D*$/.test(code) && !/^[A-Z]?\d+-[A-Z]?\d{2,3}$/.test(code))) return true;
  // A random code changes between letters and digits more often than a gene's symbol does.
  const changes = code.match(/\d(?=[a-z])|[a-z](?=\d)/gi)?.length ?? 0;
  if (/[a-z\d]{12}/i.test(code)) return changes >= 5;
  return changes >= 3 && /^(?![A-Z]{3})[A-Z\d]{6,}$/.test(code) && BEFORE_SHORT_CODE.test(before);
}

export function* bareNumbers(note: ParsedNote): Generator<RuleMatch> {
  const { text } = note;
  const isMeasure = ({ start, end }: Extent): boolean =>
    startsWithMeasure(note.after(end)) || endsInMeasure(note.before(start));
  for (const match of matchesOf(SSN, text)) yield { ...match, label: "SSN", score: 0.96 };
  for (const match of matchesOf(IBAN, text)) {
    if (passesMod97(match.value.replaceAll(" ", ""))) yield { ...match, label: "ID", score: 1 };
    else if (/\d{4} ?\d{4}/.test(match.value)) yield { ...match, label: "ID", score: 0.8 };
  }
  for (const match of matchesOf(GROUPED, text)) {
    const digits = match.value.replace(/\D/g, "");
    const isCard = digits.length >= 13 && /^\d{4} \d{4}/.test(match.value) && passesLuhn(digits);
    const isLong =
      digits.length >= 9 && /\d{3}\D\d{3}/.test(match.value) && !TIMES.test(match.value) && !isMeasure(match);
    if (isCard || isLong) yield { ...match, label: "ID", score: isCard ? 0.99 : 0.65 };
  }
  for (const match of matchesOf(CODE, text)) {
    if (match.value.length < 5) continue;
    const before = note.before(match.start);
    if (isIdentifying(match.value, before) && !isSharedCode(match.value, before) && !isMeasure(match)) {
      yield { ...match, label: "ID", score: 0.75 };
    }
  }
}
