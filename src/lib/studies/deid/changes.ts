import type { ResampledCounts } from "../../scoring/resampled.ts";
import { type Bootstrap, difference, type Statistic } from "../../stats/bootstrap.ts";
import { estimateRow, MICRO } from "../rows.ts";

export type Change = { change: number | null; change_low: number | null; change_high: number | null };

/** One statistic less another, paired in every replicate. */
export function changeOf(bootstrap: Bootstrap, to: Statistic, from: Statistic): Change {
  const { value, low, high } = estimateRow(bootstrap, difference(to, from));
  return { change: value, change_low: low, change_high: high };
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
