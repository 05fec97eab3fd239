import { proxy } from "comlink";
import { isJob, type Job } from "../core/jobs.ts";
import type { Executor, JobListener, JobResult } from "./executor.ts";
import { type Thread, WorkerClient } from "./worker.ts";

/** How many inputs of earlier jobs a worker holds on to for the next. Transient ones, such as weights, are large. */
const SPARE_INPUTS = { lasting: 8, transient: 1 };
const REMEDY =
  "It may have run out of memory. Finished results are kept: run again to go on, with fewer workers or the quick preset if it recurs.";

/** The pool's side of one compute worker. It sends each input once. */
export class ComputeWorker extends WorkerClient<Executor> {
  /** The memory of its last job, much of which it is still holding. */
  bytes = 0;
  /** What to tell the reader if it dies now. */
  private sequel = "while this device was being timed. Try again.";
  /** The inputs that the worker holds, the latest first. */
  private held: { key: string; isTransient: boolean }[] = [];

  constructor(thread: Thread) {
    super(thread, (reason) => `A worker stopped (${reason}) ${this.sequel}`);
  }

  run(job: Job, inputValue: (name: string) => unknown, onProgress: JobListener): Promise<JobResult> {
    const named = Object.entries(job.inputs);
    const inputs = Object.fromEntries(named.map(([name, { key }]) => [name, key]));
    const missing = named.filter(([, { key }]) => !this.holds(key));
    const values = Object.fromEntries(missing.map(([name, { key }]) => [key, inputValue(name)]));
    this.hold(job);
    this.bytes = job.bytes ?? 0;
    this.sequel = `during "${job.title}". ${REMEDY}`;
    const keep = this.held.map(({ key }) => key);
    const task = { stage: job.stage, parameters: job.parameters, inputs, values, keep };
    return this.call((executor) => executor.run(task, proxy(onProgress)));
  }

  slowness(): Promise<number> {
    return this.call((executor) => executor.slowness());
  }

  holds(key: string): boolean {
    return this.held.some((input) => input.key === key);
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
