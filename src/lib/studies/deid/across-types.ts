// The design of the matrix of types: which reports each model is trained on.

import { range } from "../../core/collections.ts";
import { Random } from "../../core/random.ts";
import { counted, listed } from "../../core/wording.ts";
import { notesOf } from "../study.ts";
import { chosenFamilies, sampleOf } from "./chosen.ts";
import { type FoldTrial, trial } from "./experiments.ts";
import type { DeidSetup, Group } from "./setup.ts";

/** A type that cannot give this many training reports does not hold the others down to its size. */
const FEWEST_TO_MATCH = 25;
const MOST_TYPES = 12;

export interface TypeModel {
  type: string;
  /** The type's reports, by their positions in the whole corpus. */
  rows: Set<number>;
  /** For each fold, the positions in the sample of the reports that it is trained on. */
  training: number[][];
  /** Each is tested on its whole fold, so that one model serves a whole row of the matrix. */
  trials: FoldTrial[];
}

interface Candidate extends Pick<TypeModel, "type" | "rows"> {
  /** For each fold, the type's reports outside it, shuffled. */
  available: number[][];
  /** The fewest of those. */
  size: number;
}

function candidateOf({ settings }: DeidSetup, sample: Group, type: Group): Candidate {
  const rows = new Set(type.rows);
  const own = range(sample.rows.length).filter((position) => rows.has(sample.rows[position]));
  const available = sample.folds.map((test, fold) => {
    const tested = new Set(test);
    return new Random(settings.seed, "types", type.name, fold).shuffled(own.filter((each) => !tested.has(each)));
  });
  return { type: type.name, rows, available, size: Math.min(...available.map(({ length }) => length)) };
}

/**
 * A model for each type and fold, or none where there are not two types. The folds are drawn over all types at once,
 * so that a patient or a text of the test set is in no type's training set.
 */
export function typeModels(setup: DeidSetup): { models: TypeModel[]; notes: string[] } {
  const { group, cuts } = sampleOf(setup);
  const candidates = setup.groups.map((type) => candidateOf(setup, group, type)).filter(({ size }) => size > 0);
  const largest = candidates.toSorted((a, b) => b.size - a.size).slice(0, MOST_TYPES);
  const kept = candidates.filter((each) => largest.includes(each));
  if (kept.length < 2) return { models: [], notes: [describeAbsence(setup)] };
  const common = Math.min(...kept.flatMap(({ size }) => (size < FEWEST_TO_MATCH ? [] : size)));
  const models = kept.map(({ type, rows, available }) => {
    const training = available.map((positions) => positions.slice(0, common).sort((a, b) => a - b));
    const trials = group.folds.map((test, fold) =>
      trial(setup, group, chosenFamilies(setup), training[fold], test, `trained on ${type}, fold ${fold + 1}`),
    );
    return { type, rows, training, trials };
  });
  const omitted = setup.types.map(({ name }) => name).filter((name) => !kept.some(({ type }) => type === name));
  const notes = notesOf(
    describeSizes(kept, common),
    setup.byPatient
      ? "Five folds are drawn by patient over all types, so no model has seen a report of a patient that it is tested on."
      : "Five folds are drawn by report, so no model has seen a report that it is tested on, though it may have seen another of that patient's.",
    omitted.length &&
      `Left out, as too small to split or not among the ${MOST_TYPES} largest types: ${listed(omitted)}.`,
    ...cuts,
  );
  return { models, notes };
}

function describeSizes(types: Candidate[], common: number): string {
  const short = types.flatMap(({ type, size }) => (size < common ? type : []));
  if (short.length === types.length) {
    return `No type has ${FEWEST_TO_MATCH} reports to train on, so each model gets all of its type's, and the sizes may differ: see the table.`;
  }
  const equal = `Training sizes are made equal: each model gets ${counted(common, "report")} of its type`;
  return short.length
    ? `${equal}. Types with fewer give what they have, and are at a disadvantage: ${listed(short)}.`
    : `${equal}.`;
}

function describeAbsence({ synthetic, types }: DeidSetup): string {
  if (types.length > 1) {
    return "Fewer than two report types are large enough to split into five folds, so there is no matrix.";
  }
  return synthetic
    ? "One report type was run alone, and the matrix needs at least two. Set the report type to all seven."
    : "The corpus has one report type, and the matrix needs at least two. Types come from sub-folders or from a field.";
}
