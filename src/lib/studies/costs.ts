import { type Job, parentsOf } from "../core/jobs.ts";
import { sum } from "../core/math.ts";
import type { Time } from "../models/costs.ts";

/** To turn an exhibit's results into rows and draw them. Reading the counts takes about as long as making them did. */
export function reducingCost(jobs: readonly Job[]): Time {
  const parents = new Set(jobs.flatMap(parentsOf).map(({ key }) => key));
  const counting = jobs.filter(({ key }) => !parents.has(key)).map(({ seconds }) => Math.min(seconds, 0.05));
  return { seconds: 0.1 + sum(counting) };
}
