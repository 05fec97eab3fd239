import { type Counts, scoresOf } from "../scoring/counts.ts";
import type { ResampledCounts } from "../scoring/resampled.ts";
import { type Bootstrap, difference, type Estimate, type Statistic } from "../stats/bootstrap.ts";
import { rounded } from "./study.ts";

/** Stands in the label column for all labels pooled. */
export const MICRO = "(micro)";
/** Stands there for the mean over labels. */
export const MACRO = "(macro)";

export const MATCHES = ["strict", "lenient"] as const;
export type Match = (typeof MATCHES)[number];

export type EstimateRow = { value: number | null; low: number | null; high: number | null };
/** A statistic and the ends of its 95% interval, as three columns. */
export type WithInterval<Name extends string> = Record<Name | `${Name}_low` | `${Name}_high`, number | null>;
export type Change = WithInterval<"change">;

export type Ratios = { precision: number | null; recall: number | null } & WithInterval<"f1">;
export type ScoreColumns = { tp: number; fp: number; fn: number } & Ratios;
export type ScoreRow = { label: string } & ScoreColumns;

export function estimateRow({ value, low, high }: Estimate): EstimateRow {
  return { value: rounded(value), low: rounded(low), high: rounded(high) };
}

export function withInterval<Name extends string>(name: Name, estimate: Estimate): WithInterval<Name> {
  const { value, low, high } = estimateRow(estimate);
  return { [name]: value, [`${name}_low`]: low, [`${name}_high`]: high } as WithInterval<Name>;
}

/** One statistic less another, paired in every replicate. */
export function changeOf(bootstrap: Bootstrap, to: Statistic, from: Statistic): Change {
  return withInterval("change", bootstrap.estimate(difference(to, from)));
}

export function scoreColumns(counts: Counts, f1: Estimate): ScoreColumns {
  const { tp, fp, fn, precision, recall } = scoresOf(counts);
  return { tp, fp, fn, precision: rounded(precision), recall: rounded(recall), ...withInterval("f1", f1) };
}

/** A row for each label, and one for all of them together. */
export function scoreRows(bootstrap: Bootstrap, counts: ResampledCounts, labels: readonly string[]): ScoreRow[] {
  return [
    ...labels.map((label, i) => ({ label, ...scoreColumns(counts.counts(i), bootstrap.estimate(counts.label(i))) })),
    { label: MICRO, ...scoreColumns(counts.pooled(), bootstrap.estimate(counts.micro())) },
  ];
}
