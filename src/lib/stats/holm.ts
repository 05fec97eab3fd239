import { range } from "../core/collections.ts";

/** Holm's step-down correction of a family of p-values, in their order. */
export function holm(ps: readonly number[]): number[] {
  const corrected = [...ps];
  const ascending = range(ps.length).sort((i, j) => ps[i] - ps[j]);
  let highest = 0;
  for (const [rank, i] of ascending.entries()) {
    highest = Math.max(highest, (ps.length - rank) * ps[i]);
    corrected[i] = Math.min(1, highest);
  }
  return corrected;
}
