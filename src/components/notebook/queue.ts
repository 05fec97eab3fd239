import { proxy } from "comlink";
import { messageOf } from "../../lib/core/errors.ts";
import type { Settings } from "../../lib/core/parameters.ts";
import type { CellElement } from "./cell.ts";
import type { Connection } from "./connection.ts";

export interface QueueHost {
  connection: Connection;
  current(): { settings: Settings; inputs: string };
  /** Gets what a cell needs before it runs. False if it is not to run after all. */
  prepare(cell: CellElement, isStopped: () => boolean): Promise<boolean>;
  /** Called whenever a cell's state has changed. */
  onChange(): void;
  onEnd(message: string, isFailure: boolean): void;
}

/** Runs cells one after another, each on all workers. */
export class RunQueue {
  private waiting: CellElement[] = [];
  /** The run in the worker. A stopped one stays here until the worker has let go of it. */
  private active?: { cell: CellElement; isStopped: boolean };
  private readonly host: QueueHost;

  constructor(host: QueueHost) {
    this.host = host;
  }

  get isBusy(): boolean {
    return this.waiting.length > 0 || this.active?.isStopped === false;
  }

  add(cells: CellElement[]): void {
    for (const cell of cells.filter(({ state }) => state === "idle")) {
      cell.setState("waiting");
      this.waiting.push(cell);
    }
    if (!this.active && this.waiting.length) this.drain();
    this.host.onChange();
  }

  /** The page answers at once, whatever the worker is in the middle of. */
  stop(): void {
    if (!this.isBusy) return;
    this.clear();
    if (this.active) this.active.isStopped = true;
    this.host.connection.call((remote) => remote.stop()).catch(() => undefined);
    this.host.onEnd("Stopped. Finished jobs are kept, so running again goes on from here.", false);
  }

  private clear(): void {
    for (const cell of [...this.waiting, this.active?.cell]) cell?.setState("idle");
    this.waiting = [];
  }

  private async drain(): Promise<void> {
    let failure: string | undefined;
    for (let cell = this.waiting.shift(); cell; cell = this.waiting.shift()) {
      const run = { cell, isStopped: false };
      this.active = run;
      try {
        await this.run(run);
      } catch (error) {
        if (run.isStopped) continue;
        failure = messageOf(error);
        this.clear();
        cell.complain(failure);
      }
    }
    const wasStopped = this.active?.isStopped;
    this.active = undefined;
    if (!wasStopped) this.host.onEnd(failure ?? "Done.", failure !== undefined);
  }

  private async run(run: NonNullable<RunQueue["active"]>): Promise<void> {
    const { cell } = run;
    const { connection } = this.host;
    cell.setState("running");
    this.host.onChange();
    if (!(await this.host.prepare(cell, () => run.isStopped))) return run.isStopped ? undefined : cell.setState("idle");
    const { settings, inputs } = this.host.current();
    const listener = proxy(cell.showProgress.bind(cell));
    const exhibit = await connection.call(async (remote) =>
      run.isStopped ? undefined : remote.run(cell.id, settings, listener),
    );
    if (!exhibit) return;
    const rendering = await connection.call((remote) => remote.render(exhibit, false, this.host.current().settings));
    if (run.isStopped) return;
    cell.accept(exhibit, inputs, rendering);
    cell.setState("idle");
  }
}
