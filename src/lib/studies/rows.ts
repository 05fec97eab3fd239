import { scoresOf } from "../scoring/counts.ts";
import type { ResampledCounts } from "../scoring/resampled.ts";
import type { Bootstrap, Statistic } from "../stats/bootstrap.ts";
import { rounded } from "./study.ts";

/** Stands in the label column for all labels pooled. */
export const MICRO = "(micro)";

export type ScoreRow = {
  label: string;
  tp: number;
  fp: number;
  fn: number;
  precision: number | null;
  recall: number | null;
  f1: number | null;
  f1_low: number | null;
  f1_high: number | null;
};

export type EstimateRow = { value: number | null; low: number | null; high: number | null };

export function estimateRow(bootstrap: Bootstrap, statistic: Statistic): EstimateRow {
  const { value, low, high } = bootstrap.estimate(statistic);
  return { value: rounded(value), low: rounded(low), high: rounded(high) };
}

/** A row for each label, and one for all of them together. */
export function scoreRows(bootstrap: Bootstrap, counts: ResampledCounts, labels: readonly string[]): ScoreRow[] {
  return [...labels, MICRO].map((label, i) => {
    const isMicro = i === labels.length;
    const { tp, fp, fn, precision, recall } = scoresOf(isMicro ? counts.pooled() : counts.counts(i));
    const { value, low, high } = estimateRow(bootstrap, isMicro ? counts.micro() : counts.label(i));
    return {
      label,
      tp,
      fp,
      fn,
      precision: rounded(precision),
      recall: rounded(recall),
      f1: value,
      f1_low: low,
      f1_high: high,
    };
  });
}
