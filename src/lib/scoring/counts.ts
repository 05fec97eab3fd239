import { mean, ratio } from "../core/math.ts";
import type { Span } from "../text/spans.ts";
import { matchSpans, type Rule, UNMATCHED } from "./matching.ts";

export interface Counts {
  tp: number;
  fp: number;
  fn: number;
}

/** A ratio is null where its denominator is zero: precision with no predictions is not 0. */
export interface Scores extends Counts {
  precision: number | null;
  recall: number | null;
  f1: number | null;
}

export const METRICS = ["precision", "recall", "f1"] as const;
export type Metric = (typeof METRICS)[number];

/** Where each count lies among the three cells of a document and label. */
export const [TP, FP, FN] = [0, 1, 2];

export function scoresOf({ tp, fp, fn }: Counts): Scores {
  return { tp, fp, fn, precision: ratio(tp, tp + fp), recall: ratio(tp, tp + fn), f1: ratio(2 * tp, 2 * tp + fp + fn) };
}

export function addCounts(all: Iterable<Counts>): Counts {
  const total = { tp: 0, fp: 0, fn: 0 };
  for (const { tp, fp, fn } of all) {
    total.tp += tp;
    total.fp += fp;
    total.fn += fn;
  }
  return total;
}

/** The plain mean over labels. An undefined ratio counts as 0, so that every model is averaged over the same labels. */
export function macroOf(labels: readonly Counts[], metric: Metric): number | null {
  return mean(labels.map((counts) => scoresOf(counts)[metric] ?? 0));
}

/** [documents × labels × 3]: tp, fp and fn. Spans with other labels are not counted. */
export function countMatches(
  gold: readonly (readonly Span[])[],
  predicted: readonly (readonly Span[])[],
  labels: readonly string[],
  rule: Rule,
): Int32Array {
  const counts = new Int32Array(gold.length * labels.length * 3);
  const columns = new Map(labels.map((label, position) => [label, position]));
  gold.forEach((spans, document) => {
    const add = ({ label }: Span, cell: number): void => {
      const column = columns.get(label);
      if (column !== undefined) counts[(document * labels.length + column) * 3 + cell]++;
    };
    const matching = matchSpans(spans, predicted[document], rule);
    for (const [i, span] of spans.entries()) add(span, matching.gold[i] === UNMATCHED ? FN : TP);
    for (const [i, span] of predicted[document].entries()) if (matching.predicted[i] === UNMATCHED) add(span, FP);
  });
  return counts;
}

/** Sums the result of `countMatches` over documents. */
export function totalsPerLabel(counts: Int32Array, labels: number): Counts[] {
  const totals = Array.from({ length: labels }, () => ({ tp: 0, fp: 0, fn: 0 }));
  for (let at = 0; at < counts.length; at += 3) {
    const total = totals[(at / 3) % labels];
    total.tp += counts[at + TP];
    total.fp += counts[at + FP];
    total.fn += counts[at + FN];
  }
  return totals;
}

export function microScores(gold: readonly Span[][], predicted: readonly Span[][], rule: Rule = "strict"): Scores {
  const labels = [...new Set([...gold, ...predicted].flatMap((spans) => spans.map(({ label }) => label)))];
  return scoresOf(addCounts(totalsPerLabel(countMatches(gold, predicted, labels, rule), labels.length)));
}
