import { tally } from "../core/collections.ts";
import { ratio, sum } from "../core/math.ts";

/** Cohen's kappa of two ratings of the same items. Null with no items, or when both use one and the same category. */
export function cohenKappa<T>(first: readonly T[], second: readonly T[]): number | null {
  if (first.length !== second.length)
    throw new RangeError(`Cannot pair ${first.length} ratings with ${second.length}.`);
  const n = first.length;
  const agreed = first.reduce((count, rating, i) => count + Number(rating === second[i]), 0);
  const secondCounts = tally(second);
  const byChance = sum([...tally(first)].map(([rating, count]) => count * (secondCounts.get(rating) ?? 0)));
  return ratio(n * agreed - byChance, n * n - byChance);
}
