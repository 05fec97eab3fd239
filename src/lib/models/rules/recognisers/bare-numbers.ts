import type { Extent } from "../../../text/spans.ts";
import { passesLuhn, passesMod97 } from "../checksums.ts";
import { endsInMeasure, startsWithMeasure } from "../measures.ts";
import { matchesOf, type RuleMatch } from "../recogniser.ts";
import type { ParsedNote } from "../words.ts";

const SSN = /\b(?<!\d-)(?:\d{3}|[Xx]{3})([ .\u2010-\u2013-])\s{0,2}(?:\d\d|[Xx]{2})\1\s{0,2}\d{4}\b(?!-\d)/g;
const IBAN = /\b[A-Z]{2}\d\d(?: ?[A-Z\d]{4}){2,7}(?: ?[A-Z\d]{1,3})?\b/g;
const GROUPED = /\b(?<![\d.,/-])\d{2,6}(?:[ .]\d{2,7}){2,5}(?:-\d{1,2})?\b(?![.,/:]\d)/g;
const CODE = /#?\b(?<![\w.])(?=[A-Za-z_-]{0,20}\d)[A-Za-z\d]{1,40}(?:(?:[_-]|-\r?\n)[A-Za-z\d]{1,40}){0,7}\b/g;

/** Variants, transcripts, trials, drugs under development, and the codes of diagnoses: each is shared by many. */
const SHARED_CODE =
  /^(?:rs\d+|[NX][MPCGR]_\d+|ENS[GTP]\d+|NCT\d{8}|COS[MV]\d+|[A-Z]\d{3,4}(?:[A-Z]|fs\w*|del\w*)|[A-Z][a-z]{2}\d+[A-Z][a-z]{2}\w*|[\d_]+(?:del|ins|dup)\w*|[MTP]-?\d{5}|\d+(?:x\d+)+\w*|(?:KEYNOTE|CheckMate|RTOG|NSABP|GOG|SWOG|ECOG|CALGB|ISO)-?\w+)$/;
const RANGE =
  /^\d{1,5}[05]-\d{1,5}0[a-z]{0,3}$|^(?:1[89]|20)\d\d-(?:1[89]|20)?\d\d$|^\d{1,3}-\d{1,3}[a-z]{0,3}$|^\d+(?:mg|mcg|ml|units?|iu|u|c?gy|hrs?|k?cal|cc|g)$/i;
const BEFORE_SHARED_CODE =
  /(?:\b(?:cpt|icd\S*|snomed|loinc|hcpcs|pmid|doi|clone|chr\w+)(?: codes?)?\W{0,3}|\b[cgpm]\.)$/i;

export function isSharedCode(code: string): boolean {
  return SHARED_CODE.test(code) || RANGE.test(code);
}

function isIdentifying(code: string): boolean {
  if (isSharedCode(code)) return false;
  const digits = code.replace(/\D/g, "").length;
  if (code[0] === "#") return digits >= 4;
  if (!/[a-z]/i.test(code))
    return (digits >= 6 && /\d{4}|\d{3}-\d{3}/.test(code)) || (digits >= 8 && /\d{3}/.test(code));
  if (/[a-z]{4}/.test(code) && code.includes("-")) return /\d{5}/.test(code);
  const changes = code.match(/\d[a-z]|[a-z]\d/gi)?.length ?? 0;
  return (
    (digits >= 5 && /\d{3}/.test(code)) ||
    /^[A-Z]{2,4}-\d{4}$|^\d[A-Z]{3}\d{3}$/.test(code) ||
    (changes >= 5 && digits >= 4 && /[a-z\d]{10}/i.test(code) && !/T\d.*N/.test(code))
  );
}

/** Numbers that need no cue: those with a checksum, and those too long to be a measure. */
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
    if (digits.length >= 13 && /^\d{4} \d{4}/.test(match.value) && passesLuhn(digits))
      yield { ...match, label: "ID", score: 0.99 };
    else if (
      digits.length >= 9 &&
      /\d{3}\D\d{3}/.test(match.value) &&
      !/ .*\.|\..* /.test(match.value) &&
      !isMeasure(match)
    )
      yield { ...match, label: "ID", score: 0.65 };
  }
  for (const match of matchesOf(CODE, text)) {
    if (match.value.length < 5 || !isIdentifying(match.value) || isMeasure(match)) continue;
    if (!BEFORE_SHARED_CODE.test(note.before(match.start))) yield { ...match, label: "ID", score: 0.75 };
  }
}
