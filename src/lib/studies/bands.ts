// The bands of the entity coverage ratio that exhibits show, each made of some of the finest groups.
import type { Metric } from "../scoring/counts.ts";
import { COVERAGE_GROUPS, type CoverageGroup } from "../scoring/coverage.ts";
import type { ResampledCounts } from "../scoring/resampled.ts";
import type { Statistic } from "../stats/bootstrap.ts";

type Bands = [name: string, groups: CoverageGroup[]][];

const UPPER: Bands = [
  ["[0.33, 0.67)", ["middle"]],
  ["[0.67, 1)", ["high"]],
  ["exactly 1", ["full"]],
];
export const PAPER_BANDS: Bands = [["[0, 0.33)", ["unseen", "other label", "low"]], ...UPPER];
/** The paper's, with the strings that training never saw set apart from the rest of the lowest. */
export const UNSEEN_BANDS: Bands = [["0, unseen", ["unseen"]], ["[0, 0.33), seen", ["other label", "low"]], ...UPPER];
export const FINEST_BANDS: Bands = [
  ["0, unseen", ["unseen"]],
  ["0, other label", ["other label"]],
  ["(0, 0.33)", ["low"]],
  ...UPPER,
];

/** The groups of each band of Figure 3, by its name. */
export const BAND_GROUPS = Object.fromEntries([...PAPER_BANDS, ...FINEST_BANDS]);

/** Where these groups are in the counts of `countByCoverage`. */
export function groupColumns(groups: readonly CoverageGroup[]): number[] {
  return groups.map((group) => COVERAGE_GROUPS.indexOf(group));
}

export function goldIn(counts: ResampledCounts, columns: number[], replicate: number): number {
  const { tp, fn } = counts.pooled(replicate, columns);
  return tp + fn;
}

/** A group with false positives and no gold entity is empty, not wrong. */
export function scoreWithin(counts: ResampledCounts, columns: number[], metric: Metric): Statistic {
  const score = counts.micro(metric, columns);
  return (replicate) => (goldIn(counts, columns, replicate) ? score(replicate) : null);
}
