// The size of the tumour, as a pathologist measured it. A report also measures specimens, margins, nodes and cores.
import { IN_SITU } from "./histology.ts";
import { millimetresOf } from "./normalise.ts";
import type { FieldReading, TaggedNote } from "./note.ts";

const NUMBER = String.raw`(?:\d{1,3}(?:[.,]\d\d?)?|\.\d)`;
const UNIT = String.raw`[ -]*(?:[cm]m|(?:centi|milli)met(?:er|re)s?)\b`;
const MEASUREMENT = new RegExp(
  String.raw`(?<![\d.])${NUMBER}(?:(?: ?[cm]m)? *(?:[x×]|by) *${NUMBER}){0,2}${UNIT}`,
  "gi",
);

/** That of a size which was taken by the naked eye. */
export const GROSS_DOUBT = 2;

/** Above this, OCR has lost a decimal point. */
const LARGEST_MM = 300;

const TUMOUR = "tumou?rs?|\\w*carcino\\w+|cancer|mass(?:es)?|lesions?|nodules?|invasive|invasion|infiltrating|i[dl]c";
const OTHER =
  "margins?|distance|(?:lymph +)?nodes?|(?:extra)?nodal|(?:micro|macro)?metasta[a-z]+|deposit|extracapsular|specimen|skin" +
  "|ellipse|nipple|areola|cavity|fibroadenoma|papilloma|cysts?|scar|field|hpf|aggregate|sum|cores?|tissue|fragment|fat|necrosis" +
  "|(?:mast|lump)ectomy|calcifications?|hyperplasia|clip|an +adjacent|(?:sup|inf|ant|post)erior(?= *:)|(?:medial|lateral|deep)(?= *:)";
const SUBJECT = new RegExp(
  String.raw`\b(?:((?:carcinoma +)?in[ -]*situ(?: +(?:\w+ +)?carcinoma)?|[dl]cis|intraductal +carcinoma)|(${TUMOUR})|(${OTHER}))\b`,
  "gi",
);
const DISTANCE =
  /^\W*(?:\(.{1,12}\) *)?(?:from|away|to|of the|apart|beneath|below|deep to|fn\b|(?:sup|inf|ant|post)erior|medial|lateral|margin)/i;
/** A limit, or what is left of a measurement that OCR has broken. */
const BOUND = /(?:[<>≤≥]=?|\b(?:within|least|than|over|by|x|\d+\.?|to(?<!(?:up|\d|m) +to)|at(?<!estimated +at))) *$/i;
const NOT_THE_TUMOUR =
  /metasta|lymph +node|distance|\bmargin\b(?!s)|aggregate|\bsum\b|linear extent|additional dimension/i;
const NOT_PATHOLOGY =
  /ultraso|sonogra|mammogra|\bmri?\b|resonance|imaging|tomosynth|radiogra|palpa|\bexam\b|\bcores?\b|views|stud(?:y|ies)/i;
const OF_PATHOLOGY = /patholog|invasive|infiltrating|i[dl]c\b|dcis/i;
const IN_A_CORE = /^[^,;]{0,50}\b(?:on|in) +(?:\w+ +){1,2}cores?\b/i;
const GROSS = /\b(?:gross +(?:tumou?r +)?size|received|section(?:ing|ed|s)|cut surface|firm|ill-defined)\b/i;
const LABEL =
  /(?:tumou?r size|size of (?:\w+ ){0,2}(?:tumou?r|carcinoma)|invasive (?:component|focus|tumou?r size)|of invasion)(?:[^:]{0,40}:[^:]{0,60}:?|,)? *$/i;

/** What is measured: the noun that follows, as in "a 2 cm firm mass", or else the last before it. */
function subjectOf(note: TaggedNote, start: number, end: number): RegExpExecArray | undefined {
  const following = /^(?:[ ,]+(?!(?:in|with|and|is|on|at|that|which|located)\b)[a-z/\d()-]+){1,7}/i.exec(
    note.after(end),
  )?.[0];
  const [next] = /^ /.test(following ?? "") ? (following as string).matchAll(SUBJECT) : [];
  const last = (text: string): RegExpExecArray | undefined => [...text.matchAll(SUBJECT)].at(-1);
  const before = note.before(start);
  const isField = /\b(?:(?:greatest|largest|maximum) +(?:dimension|diameter)|size|measuring)\b/i.test(before);
  return (
    next ??
    last(before) ??
    (isField ? last(note.text.slice(Math.max(0, start - before.length - 80), start)) : undefined)
  );
}

export function readSizes(note: TaggedNote): FieldReading[] {
  if (note.kind === "biopsy") return [];
  return note.marked("size", MEASUREMENT).flatMap(({ start, end, groups: [words] }) => {
    const [before, after, value] = [note.before(start), note.after(end), millimetresOf(words)];
    const { kind } = note.sectionAt(start);
    const [, inSitu, tumour] = subjectOf(note, start, end) ?? [];
    const clause = before.slice(before.lastIndexOf(";") + 1);
    const isLabelled = LABEL.test(before) && !/(?:distance|sum of|additional)[^:]*: *$/i.test(before);
    if (!value || Number(value) > LARGEST_MM || !(inSitu || tumour) || DISTANCE.test(after) || BOUND.test(before))
      return [];
    if (!isLabelled && NOT_THE_TUMOUR.test(clause.replace(/.*(?:ectomy|excision)\b/i, ""))) return [];
    if (note.kind === "clinic" ? !OF_PATHOLOGY.test(before + after) : kind === "aside") return [];
    if (NOT_PATHOLOGY.test(note.kind === "clinic" ? before + after : clause) || IN_A_CORE.test(after)) return [];
    const doubt = kind === "gross" || GROSS.test(before + after) ? GROSS_DOUBT : Number(!isLabelled);
    const isInSitu = inSitu || (IN_SITU.test(clause) && !/invasi|infiltrat|i[dl]c\b/i.test(clause + after));
    return { field: "size_mm", value, start, end, doubt, of: isInSitu ? "in situ" : undefined };
  });
}

const EXTENSION =
  /\b(?<!not +)(?:(?:invad|involv|extend|extension|infiltrat)\w* +(?:\w+ +){0,4}(?:(?:epi)?dermis|chest wall|skin)\b(?! *(?::|margin))|ulcerat(?:ed|ing|ion\b(?!\)? *:))|inflammatory (?:breast )?c(?:arcinoma|ancer)|satellite skin|skin +involvement *: *(?:present|yes))/gi;

/** What may make a tumour T4 at any size. */
export function readExtension(note: TaggedNote): FieldReading[] {
  return note.matches(EXTENSION).map(({ start, end }) => ({ field: "extension", value: "T4", start, end }));
}
