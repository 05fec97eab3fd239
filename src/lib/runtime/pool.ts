import { range } from "../core/collections.ts";
import type { Job, Results } from "../core/jobs.ts";
import { checkMemory } from "../core/limits.ts";
import { sum } from "../core/math.ts";
import type { Cache } from "./cache.ts";
import { ComputeWorker } from "./compute-worker.ts";
import { type DeviceSpeed, measureDevice, typicalDevice } from "./device.ts";
import { forecast } from "./forecast.ts";
import { JobGraph, SHARED_BYTES } from "./graph.ts";
import type { Clock } from "./timing.ts";
import type { ThreadFactory } from "./worker.ts";

/** Seconds of a run that weigh as much as what was known of the device before it. */
const PRIOR = 3;
/** The most that one run can change the device's speed by. A laptop may have slept through it. */
const MOST_CORRECTION = 3;
const IDLE_MILLISECONDS = 20_000;
const SMALLER = "Take a subsample (in a study, the quick preset does), or use fewer feature families.";

export interface Progress {
  /** Jobs finished in this run, and all that it has to do; cached ones are in neither. */
  done: number;
  total: number;
  /** The share of the estimated work that is done. */
  fraction: number;
  /** Seconds until the last job is done, at the pace so far. */
  left: number;
  /** The titles of the jobs that are running. */
  running: string[];
  /** The loss so far of the oldest running job that has one, by the share of that job that was done. */
  training?: { title: string; losses: Running["losses"] };
}

interface Running {
  job: Job;
  fraction: number;
  losses: [fraction: number, loss: number][];
  finished: Promise<void>;
}

export interface RunOptions {
  signal?: AbortSignal;
  /** Called often, with the results so far. */
  onProgress?(progress: Progress, results: Results): void;
}

/** Runs graphs of jobs on workers. Results do not depend on how many there are. */
export class Pool {
  readonly size: number;
  readonly cache: Cache;
  /** A typical laptop, until `calibrate` has measured it. From then on, each finished run corrects it. */
  device: DeviceSpeed;
  private readonly spawn: ThreadFactory;
  private readonly now: Clock;
  private calibration?: Promise<void>;
  private idle: ComputeWorker[] = [];
  private closing?: ReturnType<typeof setTimeout>;

  constructor(spawn: ThreadFactory, size: number, cache: Cache, now: Clock = () => performance.now()) {
    this.spawn = spawn;
    this.size = size;
    this.cache = cache;
    this.now = now;
    this.device = typicalDevice(size);
  }

  /** Times the device, once, on up to `most` workers that serve no other end. It is best done while none runs. */
  calibrate(most = this.size): Promise<void> {
    this.calibration ??= this.measure(Math.min(most, this.size)).catch((error: unknown) => {
      this.calibration = undefined;
      throw error;
    });
    return this.calibration;
  }

  /** The seconds that these runs would take, one after another. */
  forecast(runs: readonly (readonly Job[])[]): number {
    return forecast(runs, this);
  }

  /** Rejects when a job fails or `signal` aborts. Whatever had finished is then in the cache. */
  async run(jobs: readonly Job[], { signal, onProgress }: RunOptions = {}): Promise<Results> {
    signal?.throwIfAborted();
    clearTimeout(this.closing);
    const graph = new JobGraph(jobs, this.cache);
    for (const { title, bytes = 0 } of graph.needed) checkMemory(`"${title}"`, bytes, SMALLER);
    const { slowness, cores } = this.device;
    const costOf = (job: Job): number => job.seconds * slowness;
    const [total, cost] = [graph.needed.length, sum(graph.needed.map(costOf))];
    const expected = this.forecast([jobs]);
    const running = new Map<ComputeWorker, Running>();
    const results = (): Results => ({ get: (job) => graph.value(job), complete: !graph.remaining });
    // Seconds of a core: those foreseen for the finished jobs, and those really spent. Waiting workers spend none.
    let [secondsDone, secondsSpent, counted] = [0, 0, this.now()];
    const countTime = (): void => {
      secondsSpent += (Math.min(running.size, cores) * (this.now() - counted)) / 1000;
      counted = this.now();
    };
    const pace = (foreseen: number): number => (secondsSpent + PRIOR) / (foreseen + PRIOR);
    const report = (): void => {
      countTime();
      const active = [...running.values()];
      const seconds = secondsDone + sum(active.map(({ job, fraction }) => costOf(job) * fraction));
      const fraction = cost ? Math.min(1, seconds / cost) : 0;
      const left = expected * (1 - fraction) * pace(seconds);
      const titles = active.map(({ job }) => job.title);
      const [training] = active.flatMap(({ job, losses }) => (losses.length ? { title: job.title, losses } : []));
      onProgress?.({ done: total - graph.remaining, total, fraction, left, running: titles, training }, results());
    };
    const start = (job: Job, worker: ComputeWorker): void => {
      const onFraction = (fraction: number, loss?: number): void => {
        const entry = running.get(worker);
        if (entry?.job !== job) return;
        entry.fraction = fraction;
        if (loss !== undefined) entry.losses.push([fraction, loss]);
        report();
      };
      const finished = worker
        .run(job, (name) => graph.value(job.inputs[name]), onFraction)
        .then((outcome) => {
          countTime();
          if (!running.delete(worker)) return;
          graph.finish(job, outcome);
          secondsDone += costOf(job);
          this.idle.push(worker);
        });
      // Ending a worker fails its job, which by then nothing may be waiting for.
      finished.catch(() => undefined);
      running.set(worker, { job, fraction: 0, losses: [], finished });
    };
    const aborted = new Promise<void>((resolve) => signal?.addEventListener("abort", () => resolve(), { once: true }));
    try {
      while (graph.remaining) {
        while (running.size < this.size) {
          const taken = sum([...running.keys()].map(({ bytes }) => bytes));
          const job = graph.take(running.size ? SHARED_BYTES - taken : Infinity);
          if (!job) break;
          start(job, this.takeWorker(job, taken));
        }
        report();
        await Promise.race([aborted, ...[...running.values()].map(({ finished }) => finished)]);
        signal?.throwIfAborted();
      }
      if (this.calibration)
        this.device = {
          cores,
          slowness: slowness * Math.min(MOST_CORRECTION, Math.max(1 / MOST_CORRECTION, pace(cost))),
        };
      return results();
    } finally {
      // A worker in the middle of a job cannot be interrupted, only ended.
      for (const worker of running.keys()) worker.end();
      running.clear();
    }
  }

  /** Ends the idle workers, which gives back their memory. The pool can still be used. */
  close(): void {
    for (const worker of this.idle.splice(0)) worker.end();
  }

  /** Workers hold their last corpus, so a page has them ended unless another run follows soon. */
  closeWhenIdle(): void {
    clearTimeout(this.closing);
    this.closing = setTimeout(() => this.close(), IDLE_MILLISECONDS);
  }

  private async measure(count: number): Promise<void> {
    const workers = range(count).map(() => new ComputeWorker(this.spawn()));
    try {
      this.device = await measureDevice(workers);
    } finally {
      for (const worker of workers) worker.end();
    }
  }

  /** The idle worker that holds most of the job's inputs, or a new one. Others are ended if their memory is needed. */
  private takeWorker(job: Job, bytesRunning: number): ComputeWorker {
    const keys = Object.values(job.inputs).map(({ key }) => key);
    const holds = (worker: ComputeWorker): number => keys.filter((key) => worker.holds(key)).length;
    this.idle = this.idle.filter(({ isEnded }) => !isEnded).sort((a, b) => holds(a) - holds(b));
    const worker = this.idle.pop() ?? new ComputeWorker(this.spawn());
    if (bytesRunning + (job.bytes ?? 0) + sum(this.idle.map(({ bytes }) => bytes)) > SHARED_BYTES) this.close();
    return worker;
  }
}
