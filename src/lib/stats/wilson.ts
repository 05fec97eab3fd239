import { sum } from "d3-array";
import type { Estimate } from "./bootstrap.ts";

const Z = 1.959963984540054;

/**
 * A share, with Wilson's 95% score interval. Trials in one cluster, such as a patient's cells, may fail together, so
 * their number is divided by the design effect (Rao and Scott). With one trial in each, this is the plain interval.
 */
export function wilson(clusters: readonly (readonly [successes: number, trials: number])[]): Estimate {
  const trials = sum(clusters, ([, all]) => all);
  if (!trials) return { value: null, low: null, high: null };
  const value = sum(clusters, ([some]) => some) / trials;
  const scatter = sum(clusters, ([some, all]) => (some - value * all) ** 2);
  const n = trials / Math.max(1, scatter && scatter / (trials * value * (1 - value)));
  const centre = (n * value + Z ** 2 / 2) / (n + Z ** 2);
  const half = (Z * Math.sqrt(n * value * (1 - value) + Z ** 2 / 4)) / (n + Z ** 2);
  return { value, low: Math.max(0, centre - half), high: Math.min(1, centre + half) };
}
