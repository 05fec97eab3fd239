import { messageOf } from "../../../lib/core/errors.ts";
import { percent } from "../../../lib/core/wording.ts";
import type { Progress } from "../../../lib/runtime/pool.ts";
import type { Report } from "../../../lib/tools/data/data-service.ts";
import { element, find, part } from "../../dom.ts";
import { saveAs } from "../../save.ts";
import { DifferenceList, type FetchDifferences } from "./differences.ts";

export interface TaskHost {
  compute(onProgress: (progress: Progress) => void): Promise<Report>;
  stop?(): void;
  differences: FetchDifferences;
}

/** A section with a button that computes a report, and the report. */
export class TaskElement {
  private readonly root: HTMLElement;
  private readonly host: TaskHost;
  private readonly button: HTMLElement;
  private readonly verb: string;
  private readonly differences: DifferenceList;
  /** Stands for the run whose answer is awaited. */
  private current?: object;

  constructor(root: HTMLElement, host: TaskHost) {
    this.root = root;
    this.host = host;
    this.button = find(root, '[data-action="run"]');
    this.verb = this.button.textContent ?? "";
    this.differences = new DifferenceList(part(root, "differences"), host.differences);
    this.button.addEventListener("click", () => (this.current ? this.stop() : this.run()));
  }

  get isRunning(): boolean {
    return this.current !== undefined;
  }

  /** Whether it shows a report that is up to date. */
  get isCurrent(): boolean {
    return !part(this.root, "result").hidden && this.root.dataset.result === "";
  }

  async run(): Promise<void> {
    const run = {};
    this.setRun(run);
    try {
      const report = await this.host.compute((progress) => this.current === run && this.showProgress(progress));
      if (this.current === run) await this.show(report);
    } catch (error) {
      if (this.current === run) this.complain(messageOf(error));
    }
    if (this.current === run) this.setRun(undefined);
  }

  /** Dims the result, which no longer goes with the page's inputs. */
  outdate(): void {
    this.stop();
    this.complain("");
    this.differences.clear();
    part(this.root, "headline").textContent = "";
    this.root.dataset.result = "stale";
    part(this.root, "state").textContent = "Out of date: the data or a setting changed";
  }

  /** Takes the result off the page, for its notes may quote files that were forgotten. */
  clear(): void {
    this.outdate();
    part(this.root, "result").hidden = true;
    for (const name of ["output", "notes", "exports"]) part(this.root, name).replaceChildren();
  }

  complain(message: string): void {
    part(this.root, "trouble").textContent = message;
  }

  /** The page answers at once, whatever the worker is in the middle of. */
  private stop(): void {
    if (!this.current) return;
    this.setRun(undefined);
    this.host.stop?.();
  }

  private setRun(run: object | undefined): void {
    this.current = run;
    this.button.textContent = run ? "Stop" : this.verb;
    part(this.root, "progress").hidden = !run;
    part(this.root, "activity").textContent = "Pairing the documents…";
    find(part(this.root, "progress"), "progress").removeAttribute("value");
    if (run) this.complain("");
  }

  private showProgress({ fraction, running }: Progress): void {
    find<HTMLProgressElement>(part(this.root, "progress"), "progress").value = fraction;
    part(this.root, "activity").textContent = `${percent(fraction, 0)}. ${running.join("; ")}`;
  }

  /** The HTML comes from our own renderer, which escapes every text. */
  private show({ source, headline, output, notes, remarks, tables, subjects }: Report): Promise<void> {
    this.root.dataset.result = "";
    part(this.root, "result").hidden = false;
    for (const [name, text] of Object.entries({ source, headline, state: "" }))
      part(this.root, name).textContent = text;
    for (const [name, html] of Object.entries({ output, notes, remarks })) part(this.root, name).innerHTML = html;
    const buttons = Object.entries(tables).map(([name, csv]) => {
      const button = element("button", { type: "button", className: "link" }, `${name}.csv`);
      button.dataset.export = name;
      button.addEventListener("click", () => saveAs(`${name}.csv`, new Blob([csv], { type: "text/csv" })));
      return button;
    });
    part(this.root, "exports").replaceChildren("Export the counts, without text or ids:", ...buttons);
    return this.differences.show(subjects);
  }
}
