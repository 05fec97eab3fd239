import type { Job } from "../core/jobs.ts";
import { sum } from "../core/math.ts";
import { type Cache, MemoryCache } from "./cache.ts";
import { type Device, secondsOn } from "./device.ts";
import { JobGraph, SHARED_BYTES } from "./graph.ts";

/** Seconds of script to start workers and warm them up, and to send one job and take its result. */
const STARTING = 0.6;
const SENDING = 0.002;
const DONE = { value: null };

/** What a run's time depends on, apart from its jobs. */
export interface Means {
  device: Device;
  /** How many workers there are. */
  size: number;
  cache?: Pick<Cache, "has">;
}

/**
 * The seconds that some runs would take, one after another. It plays the pool's own schedule through, and so allows
 * for jobs that wait for others or for memory. It is 0 when every result is at hand.
 */
export function forecast(runs: readonly (readonly Job[])[], { device, size, cache }: Means): number {
  const made = new MemoryCache();
  const has = (key: string): boolean => made.has(key) || (cache?.has(key) ?? false);
  const pretence: Cache = { has, get: (key) => (has(key) ? DONE : undefined), set: made.set.bind(made) };
  const seconds = sum(runs.map((jobs) => play(new JobGraph(jobs, pretence), device, size)));
  return seconds && seconds + secondsOn(device, { seconds: STARTING });
}

function play(graph: JobGraph, device: Device, size: number): number {
  /** The seconds of a core that each running job still needs. */
  const running = new Map<Job, number>();
  let elapsed = 0;
  while (graph.remaining) {
    while (running.size < size) {
      const taken = sum([...running.keys()].map(({ bytes = 0 }) => bytes));
      const job = graph.take(running.size ? SHARED_BYTES - taken : Infinity);
      if (!job) break;
      running.set(job, secondsOn(device, job) + secondsOn(device, { seconds: SENDING }));
    }
    const step = Math.min(...running.values());
    elapsed += step * Math.max(1, running.size / device.cores);
    for (const [job, left] of running) {
      if (left > step) running.set(job, left - step);
      else if (running.delete(job)) graph.finish(job, DONE);
    }
  }
  return elapsed;
}

/** How many seconds of observation weigh as much as the forecast does. */
const PRIOR = 2;

/** The rest of a forecast of `expected` seconds, at the pace that has been seen so far. */
export function timeLeft(expected: number, fraction: number, elapsed: number): number {
  return (1 - fraction) * expected * ((elapsed + PRIOR) / (fraction * expected + PRIOR));
}
