import { from, op } from "arquero";
import { allResults } from "../../core/jobs.ts";
import { addCounts, scoresOf, totalsPerLabel } from "../../scoring/counts.ts";
import { MICRO } from "../rows.ts";
import { type Findings, type Plan, rounded } from "../study.ts";
import { jobsOf, learningCurves } from "./experiments.ts";
import type { DeidSetup } from "./setup.ts";

/** A training size is enough when its mean F1 is this close to the best. */
export const ENOUGH = 0.01;

type CurveRow = {
  type: string;
  label: string;
  size: number;
  /** How many disjoint training sets of that size there are. */
  sets: number;
  f1: number | null;
  f1_sd: number | null;
  f1_min: number | null;
  f1_max: number | null;
};

export interface CurveFindings extends Findings {
  rows: CurveRow[];
  enough: { type: string; label: string; size: number; f1: number; best_f1: number; largest_size: number }[];
}

/** A type with few reports is trained at one size alone, which has nothing to be compared with. */
export function hasCurve(rows: readonly CurveRow[], type: string): boolean {
  return new Set(rows.flatMap((row) => (row.type === type ? row.size : []))).size > 1;
}

/** Figure 3: F1 of M4 against the number of training reports. */
export function planCurves(setup: DeidSetup): Plan<CurveFindings> {
  const points = learningCurves(setup);
  return {
    jobs: jobsOf(points),
    reduce(results) {
      const scores = points.flatMap((point) =>
        (allResults(results, jobsOf([point])) ?? []).flatMap(({ counts }) => {
          const totals = totalsPerLabel(counts, setup.labels.length);
          // A label with no entity in the test set has no curve.
          return [...totals, addCounts(totals)].flatMap((total, i) =>
            total.tp + total.fn
              ? { type: point.group.name, label: setup.labels[i] ?? MICRO, size: point.size, score: scoresOf(total).f1 }
              : [],
          );
        }),
      );
      const rows = summarise(scores);
      const notes =
        rows.length || !results.complete ? [] : ["The held-out reports have no entities, so there are no curves."];
      return { rows, enough: results.complete ? smallestEnough(rows) : [], notes };
    },
  };
}

function summarise(scores: object[]): CurveRow[] {
  if (!scores.length) return [];
  const rows = from(scores)
    .groupby("type", "label", "size")
    .rollup({
      sets: op.count(),
      f1: op.mean("score"),
      f1_sd: op.stdev("score"),
      f1_min: op.min("score"),
      f1_max: op.max("score"),
    })
    .objects() as CurveRow[];
  return rows.map((row) => ({
    ...row,
    f1: rounded(row.f1),
    f1_sd: row.sets > 1 ? rounded(row.f1_sd) : null,
    f1_min: rounded(row.f1_min),
    f1_max: rounded(row.f1_max),
  }));
}

function smallestEnough(rows: CurveRow[]): CurveFindings["enough"] {
  if (!rows.length) return [];
  return from(rows)
    .groupby("type", "label")
    .derive({ best_f1: op.max("f1"), largest_size: op.max("size") })
    .filter(`d.f1 >= d.best_f1 - ${ENOUGH}`)
    .filter("d.size === op.min(d.size)")
    .ungroup()
    .select("type", "label", "size", "f1", "best_f1", "largest_size")
    .objects() as CurveFindings["enough"];
}
