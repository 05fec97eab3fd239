import { type Endpoint, proxy, type Remote, wrap } from "comlink";
import { isJob, type Job } from "../core/jobs.ts";
import type { Executor, JobListener, JobResult } from "./executor.ts";

/** A thread that exposes an `Executor`, as a platform starts it. */
export interface Thread {
  endpoint: Endpoint;
  /** Calls back, with the reason, if the thread ends without being told to. */
  onDeath(listener: (reason: string) => void): void;
  terminate(): void;
}

export type ThreadFactory = () => Thread;

/** How many inputs of earlier jobs a worker holds on to for the next. Transient ones, such as weights, are large. */
const SPARE_INPUTS = { lasting: 8, transient: 1 };

/** The pool's side of one compute worker. It sends each input once, and notices when the worker dies. */
export class ComputeWorker {
  isAlive = true;
  /** The memory of its last job, much of which it is still holding. */
  bytes = 0;
  /** The inputs that the worker holds, the latest first. */
  private held: { key: string; isTransient: boolean }[] = [];
  private readonly thread: Thread;
  private readonly executor: Remote<Executor>;
  private readonly death: Promise<string>;

  constructor(thread: Thread) {
    this.thread = thread;
    this.executor = wrap<Executor>(thread.endpoint);
    this.death = new Promise((resolve) => thread.onDeath(resolve));
    this.death.then(() => this.terminate());
  }

  async run(job: Job, inputValue: (name: string) => unknown, onProgress: JobListener): Promise<JobResult> {
    const named = Object.entries(job.inputs);
    const inputs = Object.fromEntries(named.map(([name, { key }]) => [name, key]));
    const missing = named.filter(([, { key }]) => !this.holds(key));
    const values = Object.fromEntries(missing.map(([name, { key }]) => [key, inputValue(name)]));
    this.hold(job);
    this.bytes = job.bytes ?? 0;
    const task = {
      stage: job.stage,
      parameters: job.parameters,
      inputs,
      values,
      keep: this.held.map(({ key }) => key),
    };
    const outcome = await Promise.race([this.executor.run(task, proxy(onProgress)), this.death]);
    if (typeof outcome !== "string") return outcome;
    throw new Error(
      `A worker stopped (${outcome}) during "${job.title}". It may have run out of memory. ` +
        "Finished results are kept: run again to go on, with fewer workers or the quick preset if it recurs.",
    );
  }

  async slowness(): Promise<number> {
    const time = await Promise.race([this.executor.slowness(), this.death]);
    if (typeof time === "number") return time;
    throw new Error(`A worker stopped (${time}) while this device was being timed. Try again.`);
  }

  holds(key: string): boolean {
    return this.held.some((input) => input.key === key);
  }

  terminate(): void {
    this.isAlive = false;
    this.thread.terminate();
  }

  private hold(job: Job): void {
    const needed = Object.values(job.inputs).map((input) => ({
      key: input.key,
      isTransient: isJob(input) && input.transient === true,
    }));
    const spare = this.held.filter(({ key }) => !needed.some((input) => input.key === key));
    this.held = [
      ...needed,
      ...spare.filter(({ isTransient }) => isTransient).slice(0, SPARE_INPUTS.transient),
      ...spare.filter(({ isTransient }) => !isTransient).slice(0, SPARE_INPUTS.lasting),
    ];
  }
}
