import { signal } from "@preact/signals";
import { messageOf } from "../../lib/core/errors.ts";
import type { CellState } from "./cell.ts";
import type { NotebookContext } from "./context.ts";
import type { NotebookData } from "./data.ts";

/** The time beside each Run button. The build's serve until the reader has done something that needs the data. */
export class Estimates {
  readonly isTiming = signal(false);
  /** Seconds on this device for each cell, and then for all. */
  readonly measured = signal<number[]>();
  private turns = 0;

  constructor(
    private readonly page: NotebookContext,
    private readonly data: NotebookData,
  ) {}

  /** Without a cell, for all of them. */
  seconds(cell?: CellState): number | undefined {
    return (this.measured.value ?? this.typical)?.at(cell ? this.page.cells.indexOf(cell) : -1);
  }

  /** The build's estimates say nothing of other settings than its own. */
  get typical(): number[] | undefined {
    const { inputs, settings } = this.page;
    const holds = Object.keys(settings.changed).every(
      (name) => settings.parameters[name].display || ["preset", "seed"].includes(name),
    );
    return holds && !inputs ? settings.evidence?.estimates[String(settings.values.preset)] : undefined;
  }

  /** In estimating, the worker also finds what is wrong with a corpus before any run, and the reader is told. */
  async update(mayFetch = false): Promise<void> {
    const { connection, queue, settings } = this.page;
    const turn = ++this.turns;
    let seconds: number[] | undefined;
    this.isTiming.value = !queue.isBusy && (this.data.isAtHand || (mayFetch && settings.evidence !== undefined));
    if (queue.isBusy) return;
    try {
      if (this.isTiming.value) {
        await this.data.provide();
        seconds = await connection.call((remote) => remote.estimate(settings.values));
      }
    } catch (error) {
      seconds = [];
      if (turn === this.turns) this.page.say(messageOf(error), true);
    }
    if (turn !== this.turns) return;
    this.measured.value = seconds;
    this.isTiming.value = false;
  }
}
