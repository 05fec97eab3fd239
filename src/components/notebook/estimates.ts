import { messageOf } from "../../lib/core/errors.ts";
import { duration } from "../../lib/core/wording.ts";
import { find, part } from "../dom.ts";
import type { NotebookContext } from "./context.ts";

interface EstimatesHost extends NotebookContext {
  readonly hasData: boolean;
}

/** The time beside each Run button. The build's serve until the reader has done something that needs the data. */
export class Estimates {
  private readonly bench: HTMLElement;
  private readonly button: HTMLElement;
  private readonly context: EstimatesHost;
  private readonly onProblem: (message: string) => void;
  private turns = 0;

  /** In estimating, the worker also finds what is wrong with a corpus before any run, and `onProblem` is told. */
  constructor(bench: HTMLElement, context: EstimatesHost, onProblem: (message: string) => void) {
    this.bench = bench;
    this.button = find(bench, '[data-action="calibrate"]');
    this.context = context;
    this.onProblem = onProblem;
    this.button.addEventListener("click", () => {
      this.button.textContent = "Timing…";
      this.update(true);
    });
    for (const control of document.querySelectorAll("[data-setting]"))
      control.addEventListener("change", () => context.hasData || this.update(true));
  }

  async update(mayFetch = false): Promise<void> {
    const { connection, queue, settings } = this.context;
    const turn = ++this.turns;
    if (queue.isBusy) return;
    const isOwn = this.context.hasData || (mayFetch && settings.evidence !== undefined);
    let seconds = this.typicalSeconds();
    try {
      if (isOwn) await this.context.provideData();
      if (isOwn) seconds = await connection.call((remote) => remote.estimate(settings.values));
    } catch (error) {
      seconds = [];
      if (turn === this.turns) this.onProblem(messageOf(error));
    }
    if (turn === this.turns) this.show(seconds, isOwn);
  }

  private show(seconds: number[], isOwn: boolean): void {
    const { bench, button } = this;
    const where = isOwn ? "" : " on a typical laptop";
    [...this.context.cells.map(({ root }) => root), part(bench, "all")].forEach((root, i) => {
      part(root, "estimate").textContent = i < seconds.length ? `about ${duration(seconds[i])}${where}` : "";
    });
    const isDone = isOwn && seconds.length > 0;
    if (isDone && button === document.activeElement) find(bench, '[data-action="run"]').focus();
    button.hidden = isDone;
    button.textContent = "Time this device";
  }

  /** The build's estimates say nothing of other settings than its own. */
  private typicalSeconds(): number[] {
    const { description, inputs, settings } = this.context;
    const holds = Object.keys(settings.changed).every(
      (name) => description.parameters[name].display || ["preset", "seed"].includes(name),
    );
    return (holds && !inputs && settings.evidence?.estimates[String(settings.values.preset)]) || [];
  }
}
