import { proxy } from "comlink";
import { messageOf } from "../../lib/core/errors.ts";
import type { Settings } from "../../lib/core/parameters.ts";
import type { CellElement } from "./cell.ts";
import type { NotebookConnection } from "./connection.ts";

export interface QueueHost {
  connection: NotebookConnection;
  current(): { data: string; settings: Settings; inputs: string };
  /** Gets what a cell needs before it runs. False if it is not to run after all. */
  prepare(cell: CellElement, isStopped: () => boolean): Promise<boolean>;
  /** Called whenever a cell's state has changed. */
  onChange(): void;
  onEnd(message: string, isFailure: boolean): void;
}

/** Work that needs all the workers, and so waits its turn. */
export interface QueuedRun {
  /** The cell that it runs, if it is an ordinary run. */
  cell?: CellElement;
  setState(state: CellElement["state"]): void;
  run(isStopped: () => boolean): Promise<void>;
  /** Tells the worker to let go. */
  stop(): Promise<void>;
  complain(message: string): void;
}

/** What to do around each cell's run. */
export interface RunSteps {
  before(cell: CellElement): void;
  after(cell: CellElement): Promise<void>;
}

/** Runs cells, and other tasks, one after another, each on all workers. */
export class RunQueue {
  private waiting: QueuedRun[] = [];
  /** The run in the worker. A stopped one stays here until the worker has let go of it. */
  private active?: { task: QueuedRun; isStopped: boolean };
  private readonly host: QueueHost;
  private readonly whenIdle: (() => void)[] = [];

  constructor(host: QueueHost) {
    this.host = host;
  }

  get isBusy(): boolean {
    return this.waiting.length > 0 || this.active?.isStopped === false;
  }

  add(cells: readonly CellElement[], steps?: RunSteps): void {
    this.perform(cells.filter(({ state }) => state === "idle").map((cell) => this.taskOf(cell, steps)));
  }

  perform(tasks: QueuedRun[]): void {
    for (const task of tasks) task.setState("waiting");
    this.waiting.push(...tasks);
    if (!this.active && this.waiting.length) this.drain();
    this.host.onChange();
  }

  /** Resolves when the queue is next empty, whether it finished, failed or was stopped. */
  emptied(): Promise<void> {
    return new Promise((resolve) => (this.isBusy ? this.whenIdle.push(resolve) : resolve()));
  }

  /** The page answers at once, whatever the worker is in the middle of. */
  stop(message?: string): void {
    if (!this.isBusy) return;
    this.clear();
    if (this.active) this.active.isStopped = true;
    this.active?.task.stop().catch(() => undefined);
    const kept = this.active?.task.cell ? " Finished jobs are kept, so running again goes on from here." : "";
    this.end(message ?? `Stopped.${kept}`, false);
  }

  private clear(): void {
    for (const task of [...this.waiting, this.active?.task]) task?.setState("idle");
    this.waiting = [];
  }

  private end(message: string, isFailure: boolean): void {
    this.host.onEnd(message, isFailure);
    for (const resolve of this.whenIdle.splice(0)) resolve();
  }

  private async drain(): Promise<void> {
    let failure: string | undefined;
    for (let task = this.waiting.shift(); task; task = this.waiting.shift()) {
      const run = { task, isStopped: false };
      this.active = run;
      try {
        task.setState("running");
        this.host.onChange();
        await task.run(() => run.isStopped);
        if (!run.isStopped) task.setState("idle");
      } catch (error) {
        if (run.isStopped) continue;
        failure = messageOf(error);
        this.clear();
        task.complain(failure);
      }
    }
    const wasStopped = this.active?.isStopped;
    this.active = undefined;
    if (!wasStopped) this.end(failure ?? "Done.", failure !== undefined);
  }

  private taskOf(cell: CellElement, steps?: RunSteps): QueuedRun {
    return {
      cell,
      setState: (state) => cell.setState(state),
      run: (isStopped) => this.run(cell, isStopped, steps),
      stop: () => this.host.connection.call((remote) => remote.stop()),
      complain: (message) => cell.complain(message),
    };
  }

  private async run(cell: CellElement, isStopped: () => boolean, steps?: RunSteps): Promise<void> {
    const { connection } = this.host;
    steps?.before(cell);
    if (!(await this.host.prepare(cell, isStopped))) return;
    const { data, settings, inputs } = this.host.current();
    const listener = proxy(cell.showProgress.bind(cell));
    const exhibit = await connection.call(async (remote) =>
      isStopped() ? undefined : remote.run(cell.id, settings, listener),
    );
    if (!exhibit) return;
    const rendering = await connection.call((remote) => remote.render(exhibit, false, this.host.current().settings));
    if (isStopped()) return;
    cell.accept(data, { exhibit, inputs }, rendering);
    await steps?.after(cell);
  }
}
