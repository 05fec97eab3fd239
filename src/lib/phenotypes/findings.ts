// All that one note says of the patient's own breast cancer, each value with its side and its source.
import { codePointOffsets } from "../corpus/offsets/counting.ts";
import type { Span } from "../text/spans.ts";
import { contextOf } from "./context.ts";
import { readGrades } from "./grades.ts";
import { readHistology } from "./histology.ts";
import { readNodes } from "./nodes.ts";
import { type FieldReading, mended, TaggedNote } from "./note.ts";
import { breastCues, OTHER_CANCER, organOf } from "./organ.ts";
import { readReceptors } from "./receptors.ts";
import type { CellEvidence } from "./rows.ts";
import { type Attribution, readSides, sideFinder } from "./sides.ts";
import { readExtension, readSizes } from "./sizes.ts";
import { readCategories, readStages } from "./staging.ts";

/** From the most trusted. "aside" is a report's clinical history, gross description or frozen section. */
export const SOURCES = ["correction", "resection", "biopsy", "clinic", "aside", "history"] as const;

export interface Finding extends Omit<FieldReading, "start" | "end"> {
  source: (typeof SOURCES)[number];
  side?: string;
  /** The words that name its side, where they are so close that they can only be meant for it. */
  sideEvidence?: CellEvidence;
  /** Where its section starts. */
  section: number;
  evidence: CellEvidence;
}

export interface NoteFindings {
  /** Undefined where the note names none. */
  organ?: "breast" | "other";
  findings: Finding[];
}

const READERS = [
  readHistology,
  readReceptors,
  readGrades,
  readSizes,
  readExtension,
  readNodes,
  readCategories,
  readStages,
];
/** The others hold their own negation, as "no amplification" and "no metastasis" do. */
const NEGATABLE = ["laterality", "histology", "size_mm", "grade", "extension"];
const RETRACTED =
  /(?:(?:in error|erroneously|incorrectly|previously|originally|initially)(?: +\w+)? +as|instead of|rather than|(?:changed|corrected|amended|revised) +from)[ "]*(?:\w+ +)?$/i;
/** A test's small print speaks of patients in general. */
const OF_OTHERS = /\b(?:for|in|of|among)\b[^;:]{0,60}\b(?:patients|women)\b(?! +name)/i;
const BENIGN = /benign|no +(?:evidence|tumou?r|malignan|carcinoma)|negative +for|fibrocystic|prophyla/i;
/** The heading of a further specimen, whose side was not given or could not be read. */
const NEXT_SPECIMEN = /\n *(?:part +)?(?:[a-z]|\d\d?)[):\n][^\n:]{0,30}(?:breast|ectomy)[^\n:]{0,60}:/i;
const HEADING_REACH = 300;

/** `spans` are a tagger's, in text order. */
export function findingsOf({ id, text }: { id: string; text: string }, spans: readonly Span[]): NoteFindings {
  const note = new TaggedNote(text, spans);
  const [sides, cues] = [readSides(note), breastCues(note)];
  const readings = [...sides, ...READERS.flatMap((read) => read(note))];
  const flags = contextOf(mended(text), [...readings, ...cues]);
  const ownCues = flags.slice(readings.length).filter((flag) => !flag.relative && !flag.negated);
  const organ = organOf(note, ownCues.length);
  if (organ === "other") return { organ, findings: [] };
  const sideAt = sideFinder(
    note,
    sides.filter((_, i) => !flags[i].relative),
  );
  const offset = codePointOffsets(text);
  const evidenceOf = ({ value, start, end }: FieldReading): CellEvidence => {
    const sentence = note.sentenceOf({ start, end });
    sentence.start += /^\s*/.exec(note.slice(sentence))?.[0].length ?? 0;
    const counted = offset(end) !== end && { codePoints: { start: offset(start), end: offset(end) } };
    return {
      document: id,
      value,
      span: { start, end },
      ...counted,
      sentence,
      text: text.slice(sentence.start, sentence.end),
    };
  };
  const findings = readings.flatMap((reading, i): Finding | [] => {
    const { start, end, ...rest } = reading;
    const { negated, relative, hypothetical, historical } = flags[i];
    if (relative || hypothetical || (negated && NEGATABLE.includes(reading.field))) return [];
    const [evidence, section, named] = [evidenceOf(reading), note.sectionAt(start), sideAt(reading)];
    if (OF_OTHERS.test(evidence.text) || (OTHER_CANCER.test(evidence.text) && !/breast/i.test(evidence.text)))
      return [];
    if (section.kind === "correction" && isRetracted(note, reading)) return [];
    const isAside =
      note.kind !== "clinic" && (section.kind === "aside" || (section.kind === "gross" && reading.field !== "size_mm"));
    const source =
      section.kind === "correction" ? "correction" : historical ? "history" : isAside ? "aside" : note.kind;
    const sideEvidence = named && isClose(note, named, start) ? evidenceOf(named.side) : undefined;
    return { ...rest, source, side: named?.side.value, sideEvidence, section: section.start, evidence };
  });
  return { organ, findings };
}

/** A receptor's reading ends with its result, and any other starts with its value. */
function isRetracted(note: TaggedNote, { start, end }: FieldReading): boolean {
  return RETRACTED.test(note.before(start)) || RETRACTED.test(note.before(end).replace(/\S+$/, ""));
}

function isClose(note: TaggedNote, { side, isInSentence }: Attribution, at: number): boolean {
  if (isInSentence || at - side.end >= HEADING_REACH) return isInSentence;
  const between = note.text.slice(side.end, at);
  return !BENIGN.test(between) && !NEXT_SPECIMEN.test(between);
}
