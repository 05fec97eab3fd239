import { sum } from "../../core/math.ts";
import { M10 } from "../../features/families.ts";
import { type Plan, type QuantityFindings, withoutJobs } from "../study.ts";
import { holdOut } from "./experiments.ts";
import { type DeidSetup, FOLDS } from "./setup.ts";

export type WorkflowQuantity =
  | "reports"
  | "types"
  | "labels"
  | "lexicon_texts"
  | `${"single_family" | "combined" | "curve"}_models`
  | `${"pool" | "test"}_reports`
  | `${"smallest" | "largest"}_training_set`;

/** Figure 1: the sizes that go into the drawing of the workflow. It needs no job. */
export function planWorkflow(setup: DeidSetup): Plan<QuantityFindings<WorkflowQuantity>> {
  const splits = setup.groups.map((group) => holdOut(setup, group));
  const sizes = splits.flatMap((split) => split.sizes);
  const values: Record<WorkflowQuantity, number> = {
    reports: sum(setup.types.map(({ rows }) => rows.length)),
    types: setup.groups.length,
    labels: setup.labels.length,
    lexicon_texts: setup.lexiconTexts,
    single_family_models: setup.groups.length * M10.length * FOLDS,
    combined_models: setup.groupsAndAll.length * 2 * FOLDS,
    pool_reports: sum(splits.map(({ pool }) => pool.length)),
    test_reports: sum(splits.map(({ test }) => test.length)),
    smallest_training_set: Math.min(...sizes),
    largest_training_set: Math.max(...sizes),
    curve_models: sum(splits.flatMap((split) => split.sizes.map((size) => Math.floor(split.pool.length / size)))),
  };
  const rows = Object.entries(values).map(([quantity, value]) => ({ quantity: quantity as WorkflowQuantity, value }));
  const note = `Folds and held-out sets are drawn by ${setup.byPatient ? "patient" : "report"}; identical reports stay together.`;
  return withoutJobs({ rows, notes: [note] });
}
