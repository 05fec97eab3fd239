import { hashOf } from "../core/hash.ts";
import type { Stage } from "../core/jobs.ts";
import { mean } from "../core/math.ts";
import { Stopwatch } from "./timing.ts";

/** A job as it is sent to a worker. */
export interface JobMessage {
  stage: string;
  parameters: unknown;
  /** The key of each named input. */
  inputs: Record<string, string>;
  /** The values of the inputs that the worker does not hold yet, by key. */
  values: Record<string, unknown>;
  /** The keys of the values that it is to hold on to. */
  keep: string[];
}

/** A job's result, boxed so that any value can be told from none. */
export interface JobResult {
  value: unknown;
}

/** `loss` is the mean over the training steps since the last call. */
export type JobListener = (fraction: number, loss?: number) => void;

const PROGRESS_INTERVAL = 200;

/** Runs stages, one at a time, and times this thread. This is all that a compute worker does. */
export class Executor {
  private readonly stages: Map<string, Stage>;
  private held = new Map<string, unknown>();
  private readonly memos = new Map<string, { key: string; value: unknown }>();
  private readonly stopwatch = new Stopwatch(() => performance.now());

  constructor(stages: readonly Stage[]) {
    this.stages = new Map(stages.map((stage) => [stage.name, stage]));
  }

  async run(task: JobMessage, onProgress: JobListener): Promise<JobResult> {
    const stage = this.stages.get(task.stage);
    if (!stage) throw new Error(`There is no stage "${task.stage}".`);
    this.held = new Map(task.keep.map((key) => [key, key in task.values ? task.values[key] : this.held.get(key)]));
    const inputs = Object.fromEntries(Object.entries(task.inputs).map(([name, key]) => [name, this.held.get(key)]));
    let reported = performance.now();
    const losses: number[] = [];
    const progress = (fraction: number, loss?: number): void => {
      if (loss !== undefined) losses.push(loss);
      if (performance.now() - reported < PROGRESS_INTERVAL) return;
      reported = performance.now();
      onProgress(fraction, mean(losses.splice(0)) ?? undefined);
    };
    const context = { keys: task.inputs, memo: this.memo.bind(this), progress };
    return { value: await stage.run(task.parameters as never, inputs as never, context as never) };
  }

  slowness(): Promise<number> {
    return this.stopwatch.slowness();
  }

  private memo<T>(slot: string, identity: unknown, make: () => T): T {
    const key = hashOf(identity);
    if (this.memos.get(slot)?.key !== key) {
      // The old value goes first, so that the two are never in memory together.
      this.memos.delete(slot);
      this.memos.set(slot, { key, value: make() });
    }
    return this.memos.get(slot)?.value as T;
  }
}
