// Which reviewed notes a round of retraining learns from, and what is counted on the others.
import { distinct } from "../../core/collections.ts";
import { Random } from "../../core/random.ts";
import type { Document } from "../../corpus/corpus.ts";
import { splitUnits } from "../../corpus/splits.ts";
import { digestOf, type ModelCard } from "../../pipeline/card.ts";
import { type KindMap, kindOf } from "../../redaction/kinds.ts";
import type { MentionOptions } from "../../redaction/options.ts";
import { measureLeaks } from "../../redaction/report.ts";
import { microScores } from "../../scoring/counts.ts";
import type { Span } from "../../text/spans.ts";
import type { RoundFigures } from "./stored.ts";
import type { NoteWork } from "./work.ts";

/** One in this many reviewed patients is held out. */
export const HOLD_OUT = 4;

/**
 * Parts the reviewed notes by patient. Those that were held out `before`, or are marked as test data, always are.
 * No note of a held-out patient is known to any of the models that `cards` describe.
 */
export function splitReviewed(
  notes: readonly Document[],
  work: readonly NoteWork[],
  before: readonly string[],
  cards: readonly ModelCard[],
): { training: Document[]; heldOut: Document[]; reserved: string[] } {
  const [seen, earlier] = [new Set(cards.flatMap((card) => [...card.trainedOn, ...card.tunedOn])), new Set(before)];
  const patients = patientsWithReviews(notes, work);
  const isReserved = (own: number[]): boolean => own.some((i) => earlier.has(notes[i].id) || notes[i].split === "test");
  const isUnseen = (own: number[]): boolean => !own.some((i) => seen.has(digestOf(notes[i])));
  const kept = patients.filter(isReserved);
  const free = new Random(1, "review").shuffled(patients.filter((own) => !isReserved(own) && isUnseen(own)));
  const measurable = kept.filter(isUnseen);
  const drawn = free.slice(0, Math.max(0, Math.floor(patients.length / HOLD_OUT) - measurable.length));
  const reserved = new Set([...kept, ...drawn]);
  const annotated = (some: number[][]): Document[] =>
    some.flat().flatMap((i) => (work[i].isReviewed ? { ...notes[i], spans: work[i].accepted, split: undefined } : []));
  const heldOut = annotated([...measurable, ...drawn]);
  return {
    training: annotated(patients.filter((own) => !reserved.has(own))),
    heldOut,
    reserved: distinct([...before, ...heldOut.map(({ id }) => id)]),
  };
}

/** All the notes of each patient who has a reviewed one. Patients who share a text count as one. */
function patientsWithReviews(notes: readonly Document[], work: readonly NoteWork[]): number[][] {
  return splitUnits(notes, true).filter((own) => own.some((i) => work[i].isReviewed));
}

/** Leaks where most of the spans are identifiers. */
export function measureFor(notes: readonly Document[], kinds: KindMap): RoundFigures["measure"] {
  const labels = notes.flatMap(({ spans }) => spans.map(({ label }) => label));
  return 2 * labels.filter((label) => kindOf(label, kinds) !== "other").length > labels.length ? "leaks" : "misses";
}

export function roundFigures(
  measure: RoundFigures["measure"],
  gold: readonly Document[],
  predicted: readonly Span[][],
  options: MentionOptions = {},
): RoundFigures {
  const sizes = { measure, notes: gold.length, patients: splitUnits(gold, true).length };
  if (measure === "leaks") {
    const leaks = measureLeaks(gold, predicted, options);
    const wrong = Math.round(leaks.removedTokens * (1 - (leaks.precision ?? 1)));
    const missed = leaks.entities - leaks.coveredEntities;
    return { ...sizes, spans: leaks.entities, missed, notesWithMiss: leaks.leakingDocuments, wrong };
  }
  const spans = gold.map((note) => note.spans);
  const { tp, fp, fn } = microScores(spans, predicted);
  const notesWithMiss = spans.filter((own, i) => microScores([own], [predicted[i]]).fn > 0).length;
  return { ...sizes, spans: tp + fn, missed: fn, notesWithMiss, wrong: fp };
}
