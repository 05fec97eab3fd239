// Ways to combine statistics, replicate by replicate.
import { mean } from "../core/math.ts";
import { difference, type Statistic } from "../stats/bootstrap.ts";

export const UNDEFINED: Statistic = () => null;

/** The mean of those that are defined. */
export function meanOf(statistics: readonly Statistic[]): Statistic {
  return (replicate) => mean(statistics.flatMap((each) => each(replicate) ?? []));
}

/** The first statistic less the highest of the others. */
export function leadOver(own: Statistic, others: readonly Statistic[]): Statistic {
  return difference(own, (replicate) => {
    const values = others.flatMap((other) => other(replicate) ?? []);
    return values.length ? Math.max(...values) : null;
  });
}
