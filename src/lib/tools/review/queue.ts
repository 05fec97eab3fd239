import { distinct, range } from "../../core/collections.ts";
import { sum } from "../../core/math.ts";
import { countsByLabel, type Document } from "../../corpus/corpus.ts";
import type { PredictedSpan } from "../../models/tagger.ts";
import type { Extent } from "../../text/spans.ts";
import { marksOf, type NoteWork, type ReviewMark, undecided } from "./work.ts";

/** What a model finds in some of the notes, with its near misses, by each note's position. */
export interface ReviewSuggestions {
  found: Map<number, PredictedSpan[]>;
  labels: string[];
}

/** Minus the logarithm of the chance that the model is right about every span and every near miss. */
function doubtOf(found: readonly PredictedSpan[]): number {
  const chances = found.map(({ score, by }) => (score === undefined ? 1 : by ? 1 - score : score));
  return sum(chances.map((chance) => -Math.log(Math.max(chance, 1e-6))));
}

/** The notes of a review, each with the reader's work and a model's suggestions, and the order in which they come. */
export class ReviewQueue {
  /** Their own spans are empty: `work` has what came with them. */
  readonly notes: readonly Document[];
  work: readonly NoteWork[];
  /** In the order of their keys. */
  labels: readonly string[];
  /** Reviewed notes, and then the others from the least certain. It changes only with the suggestions. */
  order: number[] = [];
  /** False where the model gave no scores to order the notes by. */
  isRanked = false;
  private readonly found: PredictedSpan[][];
  private modelLabels: readonly string[] = [];

  constructor(notes: readonly Document[], work: readonly NoteWork[], labels: readonly string[] = []) {
    this.notes = notes;
    this.work = work;
    this.labels = distinct([...labels, ...commonestFirst(work.flatMap(({ accepted }) => accepted))]);
    this.found = notes.map(() => []);
    this.order = range(notes.length);
    this.sort();
  }

  get unreviewed(): number[] {
    return this.order.filter((note) => !this.work[note].isReviewed);
  }

  marks(note: number, within: Extent): ReviewMark[] {
    return marksOf(this.notes[note].text, this.found[note], this.work[note], within);
  }

  /** `reading` is a note that the reader is in the middle of. It stays as it is, and comes first. */
  suggest({ found, labels }: ReviewSuggestions, reading?: number): void {
    for (const [note, spans] of found) if (note !== reading) this.found[note] = spans;
    const spans = this.found.flat();
    const inUse = new Set([...spans, ...this.work.flatMap(({ accepted }) => accepted)].map(({ label }) => label));
    const isObsolete = (label: string): boolean =>
      this.modelLabels.includes(label) && !labels.includes(label) && !inUse.has(label);
    this.labels = distinct([...this.labels.filter((label) => !isObsolete(label)), ...commonestFirst(spans), ...labels]);
    this.modelLabels = labels;
    this.isRanked = [...found.values()].some((own) => own.some(({ score }) => score !== undefined));
    this.sort(reading);
  }

  /** The next note to review after this one, going round to those that were skipped. */
  after(note: number): number | undefined {
    const at = this.order.indexOf(note);
    return [...this.order.slice(at + 1), ...this.order.slice(0, at)].find((other) => !this.work[other].isReviewed);
  }

  private sort(first?: number): void {
    const doubts = this.notes.map(({ text }, note) => doubtOf(undecided(text, this.found[note], this.work[note])));
    const open = this.unreviewed.sort((a, b) => +(b === first) - +(a === first) || doubts[b] - doubts[a] || a - b);
    this.order = [...this.order.filter((note) => this.work[note].isReviewed), ...open];
  }
}

function commonestFirst(spans: readonly { label: string }[]): string[] {
  return countsByLabel(spans).map(([label]) => label);
}
