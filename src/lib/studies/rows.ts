import { scoresOf } from "../scoring/counts.ts";
import type { ResampledCounts } from "../scoring/resampled.ts";
import type { Bootstrap, Statistic } from "../stats/bootstrap.ts";
import { difference } from "../stats/bootstrap.ts";
import { rounded } from "./study.ts";

/** Stands in the label column for all labels pooled. */
export const MICRO = "(micro)";
/** Stands there for the mean over labels. */
export const MACRO = "(macro)";

export const MATCHES = ["strict", "lenient"] as const;
export type Match = (typeof MATCHES)[number];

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

export type Change = { change: number | null; change_low: number | null; change_high: number | null };

/** One statistic less another, paired in every replicate. */
export function changeOf(bootstrap: Bootstrap, to: Statistic, from: Statistic): Change {
  const { value, low, high } = estimateRow(bootstrap, difference(to, from));
  return { change: value, change_low: low, change_high: high };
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

/** One model's F1 less another's on the same reports, for each label and for all together. */
export function changeRows(
  bootstrap: Bootstrap,
  to: ResampledCounts,
  from: ResampledCounts,
  labels: readonly string[],
): ({ label: string } & Change)[] {
  return [
    ...labels.map((label, i) => ({ label, ...changeOf(bootstrap, to.label(i), from.label(i)) })),
    { label: MICRO, ...changeOf(bootstrap, to.micro(), from.micro()) },
  ];
}
