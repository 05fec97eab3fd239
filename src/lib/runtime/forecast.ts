import { type Job, parentsOf, withAncestors } from "../core/jobs.ts";
import { sum } from "../core/math.ts";
import type { Cache } from "./cache.ts";
import type { DeviceSpeed } from "./device.ts";
import { SHARED_BYTES } from "./graph.ts";

/** Seconds to start workers and warm them up. */
const STARTING = 0.6;

/** What a run's time depends on, apart from its jobs. */
export interface ComputeResources {
  device: DeviceSpeed;
  cache?: Pick<Cache, "has">;
}

/** The seconds that some runs would take, one after another. It is 0 when every result is at hand. */
export function forecast(runs: readonly (readonly Job[])[], { device, cache }: ComputeResources): number {
  const secondsOf = (needed: Job[]): number => Math.max(longestChain(needed), sharedOut(needed, device.cores));
  const seconds = sum(neededInTurn(runs, cache).map(secondsOf));
  return seconds && device.slowness * (STARTING + seconds);
}

/** The jobs that each run has to do, if it follows the ones before it. */
export function neededInTurn(runs: readonly (readonly Job[])[], cache?: ComputeResources["cache"]): Job[][] {
  const made = new Set<string>();
  return runs.map((jobs) => {
    const needed = withAncestors(jobs, ({ key }) => made.has(key) || (cache?.has(key) ?? false));
    for (const { key, transient } of needed) if (!transient) made.add(key);
    return needed;
  });
}

/** Jobs that wait for one another gain nothing from more cores. */
function longestChain(parentsFirst: readonly Job[]): number {
  const ends = new Map<string, number>();
  let longest = 0;
  for (const job of parentsFirst) {
    const end = job.seconds + Math.max(0, ...parentsOf(job).map(({ key }) => ends.get(key) ?? 0));
    ends.set(job.key, end);
    longest = Math.max(longest, end);
  }
  return longest;
}

/** Fewer large jobs run at once than there are cores. */
function sharedOut(jobs: readonly Job[], cores: number): number {
  const atOnce = ({ bytes = 0 }: Job): number => Math.max(1, Math.min(cores, Math.floor(SHARED_BYTES / bytes)));
  return sum(jobs.map((job) => job.seconds / atOnce(job)));
}
