import type { Metric } from "../../scoring/counts.ts";
import type { ResampledCounts } from "../../scoring/resampled.ts";
import type { Statistic } from "../../stats/bootstrap.ts";
import { MACRO, MICRO } from "../rows.ts";
import { UNDEFINED } from "../statistics.ts";

/** A line of a table: one label, or an average over labels. */
export interface Measure {
  name: string;
  isAverage: boolean;
  of(counts: ResampledCounts, metric?: Metric): Statistic;
}

/** A label has no score in a run whose test set lacks it. */
export function labelMeasure(name: string, label: number): Measure {
  return { name, isAverage: false, of: (counts) => (counts.present.includes(label) ? counts.label(label) : UNDEFINED) };
}

/** `kept` lists the labels that count, where not all do. */
export function microMeasure(kept?: number[]): Measure {
  return { name: MICRO, isAverage: true, of: (counts, metric) => counts.micro(metric, kept) };
}

export function measuresOf(labels: readonly string[], kept = [...labels.keys()]): Measure[] {
  const macro: Measure = { name: MACRO, isAverage: true, of: (counts) => counts.macro("f1", kept) };
  return [...kept.map((label) => labelMeasure(labels[label], label)), macro, microMeasure(kept)];
}
