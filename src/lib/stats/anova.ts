import jStat from "jstat";
import { sum } from "../core/math.ts";

interface Anova {
  f: number;
  p: number;
  /** Degrees of freedom. */
  between: number;
  within: number;
}

interface TukeyPair {
  /** Positions in the list of groups, with `first` < `second`. */
  first: number;
  second: number;
  /** The first's mean less the second's; null when either is empty. */
  difference: number | null;
  p: number | null;
}

type Groups = readonly (readonly number[])[];

/** One-way analysis of variance, without the empty groups. Null with under two groups, or no variance within them. */
export function anova(groups: Groups): Anova | null {
  const filled = groups.filter((group) => group.length);
  const error = pooledError(filled);
  if (!error || filled.length < 2) return null;
  const grand = average(filled.flat());
  const between = filled.length - 1;
  const within = error.degrees;
  const f = sum(filled.map((group) => group.length * (average(group) - grand) ** 2)) / between / error.variance;
  return { f, p: jStat.ibeta(within / (within + between * f), within / 2, between / 2), between, within };
}

/**
 * Tukey's honestly significant difference for every pair (Tukey-Kramer for unequal sizes), or for those with the group
 * `only`. A group of one observation borrows the others' variance. A p-value is null when that variance is zero or has
 * under two degrees of freedom.
 */
export function tukey(groups: Groups, only?: number): TukeyPair[] {
  const filled = groups.filter((group) => group.length);
  const error = pooledError(filled);
  const compare = (a: readonly number[], b: readonly number[]): Pick<TukeyPair, "difference" | "p"> => {
    if (!a.length || !b.length) return { difference: null, p: null };
    const difference = average(a) - average(b);
    if (!error || error.degrees < 2) return { difference, p: null };
    const q = Math.abs(difference) / Math.sqrt((error.variance / 2) * (1 / a.length + 1 / b.length));
    return { difference, p: Math.max(0, 1 - jStat.tukey.cdf(q, filled.length, error.degrees)) };
  };
  return groups
    .flatMap((_, first) => groups.slice(first + 1).map((_, step) => ({ first, second: first + 1 + step })))
    .filter(({ first, second }) => only === undefined || only === first || only === second)
    .map((pair) => ({ ...pair, ...compare(groups[pair.first], groups[pair.second]) }));
}

function pooledError(groups: Groups): { variance: number; degrees: number } | null {
  const degrees = sum(groups.map((group) => group.length - 1));
  const squares = sum(
    groups.flatMap((group) => {
      const centre = average(group);
      return group.map((value) => (value - centre) ** 2);
    }),
  );
  return squares > 0 ? { variance: squares / degrees, degrees } : null;
}

/** Taken about the first value, so that equal values have exactly that mean and no variance from rounding. */
function average(values: readonly number[]): number {
  return values[0] + sum(values.map((value) => value - values[0])) / values.length;
}
