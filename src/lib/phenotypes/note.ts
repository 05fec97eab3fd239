// A note as the readers of values see it.
import { bisectLeft } from "d3-array";
import { groupBy } from "../core/collections.ts";
import type { Extent, Span } from "../text/spans.ts";
import { sentencePerLine } from "./context-sentences.ts";
import type { Field } from "./rows.ts";
import { type NoteKind, type NoteSection, noteKindOf, sectionFinder } from "./sections.ts";

/** Zhou's labels, but for the site, which no column holds. */
export const LABELS = {
  receptor: "hormone_receptor_type",
  status: "hormone_receptor_status",
  size: "tumor_size",
  grade: "cancer_grade",
  side: "cancer_laterality",
  stage: "cancer_stage",
  histology: "histological_type",
} as const;

/** A value at one place in a note. */
export interface FieldReading extends Extent {
  /** Besides the table's: a count of positive nodes, and growth into the skin or chest wall. */
  field: Field | "nodes" | "extension";
  value: string;
  /** From 0. Among the readings of one kind of source, only those with the lowest count. */
  doubt?: number;
  /**
   * It describes carcinoma in situ, a clinical stage or an awaited test. Or it is of nodes: a list's total, the
   * micrometastases among them, a sum in prose of counts that may also be given singly, or isolated tumour cells.
   */
  of?: "in situ" | "clinical" | "pending" | "total" | "micrometastases" | "sum" | "isolated cells";
}

export interface PatternMatch extends Extent {
  groups: RegExpExecArray;
}

/** A longer sentence is cut, which keeps the time linear. */
const REACH = 300;
/** A full stop that OCR put at the end of a line, in the middle of a measurement or a name. */
const STRAY_STOP = new RegExp(
  [
    String.raw`(?<=\b(?:measur(?:es|ing)|estrogen|progesterone|lymph|nuclear|greatest|nottingham|level|\d ?x))\.(?= )`,
    String.raw`(?<=\d)\.(?= (?:[cm]m\b|x ))|(?<=[cm]m)\.(?= (?:from|in|to|away)\b)`,
    String.raw`(?<=\b(?:duct|mammary|differentiated))\.(?= (?:carcinoma|duct|lobular|in[vf]))`,
    String.raw`\.(?= (?:in[ -]situ(?! +(?:comp|carc|hyb|and|duct|lob))|measur(?:es|ing)\b|involves\b|\(\d+%))`,
  ].join("|"),
  "gi",
);
/** Some exports write three spaces for a line break. */
const LOST_BREAK = /(?<=[^\s.:]) (?= {2}[-#A-Z])/g;

/** The text at its own length, with what OCR and exports did to its line breaks undone. */
export function mended(text: string): string {
  return text.replace(STRAY_STOP, " ").replace(LOST_BREAK, ".");
}

export class TaggedNote {
  /** The mended text, with a sentence on each line. */
  readonly text: string;
  readonly kind: NoteKind;
  readonly sectionAt: (at: number) => NoteSection;
  private readonly spans: Map<string, Span[]>;

  constructor(original: string, spans: readonly Span[]) {
    this.text = sentencePerLine(mended(original));
    this.sectionAt = sectionFinder(this.text);
    this.kind = noteKindOf(this.text, this.sectionAt);
    this.spans = groupBy(spans, ({ label }) => label);
  }

  spansOf(label: keyof typeof LABELS): Span[] {
    return this.spans.get(LABELS[label]) ?? [];
  }

  matches(pattern: RegExp): PatternMatch[] {
    return Array.from(this.text.matchAll(pattern), (groups) => ({
      start: groups.index,
      end: groups.index + groups[0].length,
      groups,
    }));
  }

  /** The matches that the tagger marked, even in part: taggers agree on what is an entity, and not on where it ends. */
  marked(label: keyof typeof LABELS, pattern: RegExp): PatternMatch[] {
    const spans = this.spansOf(label);
    const starts = spans.map(({ start }) => start);
    return spans.length
      ? this.matches(pattern).filter(({ start, end }) => spans[bisectLeft(starts, end) - 1]?.end > start)
      : [];
  }

  /** The sentence up to this place. */
  before(at: number): string {
    const text = this.text.slice(Math.max(0, at - REACH), at);
    return text.slice(text.lastIndexOf("\n") + 1);
  }

  /** The sentence from this place on. */
  after(at: number): string {
    return this.text.slice(at, at + REACH).split("\n", 1)[0];
  }

  sentenceOf({ start, end }: Extent): Extent {
    return { start: start - this.before(start).length, end: end + this.after(end).length };
  }

  slice({ start, end }: Extent): string {
    return this.text.slice(start, end);
  }
}
