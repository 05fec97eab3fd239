import { batch, signal } from "@preact/signals";
import { messageOf } from "../../lib/core/errors.ts";
import type { CellState, RunState } from "./cell.ts";

interface QueueHost {
  /** False if it came to no result. */
  run(cell: CellState, isStopped: () => boolean): Promise<boolean>;
  stop(): Promise<void>;
  onEnd(message: string, isFailure: boolean): void;
}

/** Work that needs all the workers, and so waits its turn. */
export interface QueuedRun {
  /** The cell that it runs, if it is an ordinary run. */
  cell?: CellState;
  setState(state: RunState): void;
  run(isStopped: () => boolean): Promise<void>;
  /** Tells the worker to let go. */
  stop(): Promise<void>;
  complain(message: string): void;
}

/** What to do around each cell's run. */
interface RunSteps {
  before(cell: CellState): void;
  after(cell: CellState): Promise<void>;
}

/** Runs cells, and other tasks, one after another, each on all workers. */
export class RunQueue {
  /** How many tasks have ended since it was last empty. */
  readonly done = signal(0);
  readonly waiting = signal<QueuedRun[]>([]);
  /** The run in the worker, unless it was stopped. */
  readonly active = signal<QueuedRun>();
  /** A stopped run holds up the next until the worker has let go of it. */
  private isDraining = false;
  private readonly host: QueueHost;
  private readonly whenIdle: (() => void)[] = [];

  constructor(host: QueueHost) {
    this.host = host;
  }

  get isBusy(): boolean {
    return this.waiting.value.length > 0 || this.active.value !== undefined;
  }

  add(cells: readonly CellState[], steps?: RunSteps): void {
    this.perform(cells.filter(({ state }) => state.value === "idle").map((cell) => this.taskOf(cell, steps)));
  }

  perform(tasks: QueuedRun[]): void {
    for (const task of tasks) task.setState("waiting");
    this.waiting.value = [...this.waiting.value, ...tasks];
    if (!this.isDraining && tasks.length) this.drain();
  }

  /** Resolves when the queue is next empty, whether it finished, failed or was stopped. */
  emptied(): Promise<void> {
    return new Promise((resolve) => (this.isBusy ? this.whenIdle.push(resolve) : resolve()));
  }

  /** The page answers at once, whatever the worker is in the middle of. */
  stop(message?: string): void {
    if (!this.isBusy) return;
    const task = this.active.value;
    task?.stop().catch(() => undefined);
    const kept = task?.cell ? " Finished jobs are kept, so running again goes on from here." : "";
    this.end(message ?? `Stopped.${kept}`, false);
  }

  private end(message: string, isFailure: boolean): void {
    batch(() => {
      for (const task of [...this.waiting.value, this.active.value]) task?.setState("idle");
      this.waiting.value = [];
      this.active.value = undefined;
      this.done.value = 0;
    });
    this.host.onEnd(message, isFailure);
    for (const resolve of this.whenIdle.splice(0)) resolve();
  }

  private async drain(): Promise<void> {
    this.isDraining = true;
    while (this.waiting.value.length) {
      const [task, ...rest] = this.waiting.value;
      const isStopped = (): boolean => this.active.peek() !== task;
      this.active.value = task;
      this.waiting.value = rest;
      try {
        task.setState("running");
        await task.run(isStopped);
        if (isStopped()) continue;
        task.setState("idle");
        this.done.value++;
        if (!this.waiting.value.length) this.end("Done.", false);
      } catch (error) {
        if (isStopped()) continue;
        this.end(messageOf(error), true);
        task.complain(messageOf(error));
      }
    }
    this.isDraining = false;
  }

  private taskOf(cell: CellState, steps?: RunSteps): QueuedRun {
    return {
      cell,
      setState: (state) => cell.setState(state),
      run: async (isStopped) => {
        steps?.before(cell);
        if (await this.host.run(cell, isStopped)) await steps?.after(cell);
      },
      stop: () => this.host.stop(),
      complain: (message) => cell.complain(message),
    };
  }
}
