import type { Job } from "../core/jobs.ts";
import { sum } from "../core/math.ts";
import { type Cache, MemoryCache } from "./cache.ts";
import { type Device, secondsOn } from "./device.ts";
import { JobGraph, SHARED_BYTES } from "./graph.ts";

/** Seconds of script to start workers and warm them up, and to send one job and take its result. */
const STARTING = 0.6;
const SENDING = 0.002;
/** How many seconds of observation weigh as much as the forecast does. */
const PRIOR = 2;
const DONE = { value: null };

/** What a run's time depends on, apart from its jobs. */
export interface ComputeResources {
  device: Device;
  /** How many workers there are. */
  size: number;
  cache?: Pick<Cache, "has">;
}

/** A stretch of a schedule in which the same jobs run: the seconds of a core that it uses, and those that it lasts. */
interface Stretch {
  work: number;
  seconds: number;
}

/**
 * The seconds that some runs would take, one after another. It plays the pool's own schedule through, and so allows
 * for jobs that wait for others or for memory. It is 0 when every result is at hand.
 */
export function forecast(runs: readonly (readonly Job[])[], resources: ComputeResources): number {
  return sum(schedule(runs, resources).map(({ seconds }) => seconds));
}

/** Gives the seconds left of a run: the rest of its forecast, at the pace that has been seen so far. */
export function countdown(
  jobs: readonly Job[],
  resources: ComputeResources,
): (fraction: number, elapsed: number) => number {
  const stretches = schedule([jobs], resources);
  const [allWork, expected] = [sum(stretches.map(({ work }) => work)), sum(stretches.map(({ seconds }) => seconds))];
  return (fraction, elapsed) => {
    // Work is not done evenly: at first, most workers may be waiting for one lexicon.
    let [done, due] = [fraction * allWork, 0];
    for (const { work, seconds } of stretches) {
      if (done <= 0) break;
      due += seconds * (work > done ? done / work : 1);
      done -= work;
    }
    return Math.max(0, expected - due) * ((elapsed + PRIOR) / (due + PRIOR));
  };
}

function schedule(runs: readonly (readonly Job[])[], { device, size, cache }: ComputeResources): Stretch[] {
  const made = new MemoryCache();
  const has = (key: string): boolean => made.has(key) || (cache?.has(key) ?? false);
  const pretence: Cache = { has, get: (key) => (has(key) ? DONE : undefined), set: made.set.bind(made) };
  const stretches = runs.flatMap((jobs) => [...play(new JobGraph(jobs, pretence), device, size)]);
  return stretches.length ? [{ work: 0, seconds: secondsOn(device, { seconds: STARTING }) }, ...stretches] : [];
}

function* play(graph: JobGraph, device: Device, size: number): Iterable<Stretch> {
  /** The seconds of a core that each running job still needs. */
  const running = new Map<Job, number>();
  while (graph.remaining) {
    while (running.size < size) {
      const taken = sum([...running.keys()].map(({ bytes = 0 }) => bytes));
      const job = graph.take(running.size ? SHARED_BYTES - taken : Infinity);
      if (!job) break;
      running.set(job, secondsOn(device, job) + secondsOn(device, { seconds: SENDING }));
    }
    const step = Math.min(...running.values());
    yield { work: step * running.size, seconds: step * Math.max(1, running.size / device.cores) };
    for (const [job, left] of running) {
      if (left > step) running.set(job, left - step);
      else if (running.delete(job)) graph.finish(job, DONE);
    }
  }
}
