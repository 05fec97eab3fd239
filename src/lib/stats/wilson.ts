import type { Estimate } from "./bootstrap.ts";

const Z = 1.959963984540054;

/** A share of independent trials, with Wilson's 95% score interval. */
export function wilson(successes: number, trials: number): Estimate {
  if (!trials) return { value: null, low: null, high: null };
  const centre = (successes + Z ** 2 / 2) / (trials + Z ** 2);
  const half = (Z * Math.sqrt((successes * (trials - successes)) / trials + Z ** 2 / 4)) / (trials + Z ** 2);
  return { value: successes / trials, low: Math.max(0, centre - half), high: Math.min(1, centre + half) };
}
