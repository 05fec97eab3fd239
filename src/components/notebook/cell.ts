import type { Exhibit } from "../../lib/cells/exhibit.ts";
import type { Rendering } from "../../lib/cells/present.ts";
import type { Settings } from "../../lib/core/parameters.ts";
import { duration, percent, thousands } from "../../lib/core/wording.ts";
import type { Progress } from "../../lib/runtime/pool.ts";
import { find, part } from "./dom.ts";

const HTML_PARTS = ["output", "notes", "data", "record"] as const;

/** One exhibit on the page: what it shows, what that was computed from, and whether it is running. */
export class CellElement {
  readonly root: HTMLElement;
  /** The result that was computed here. Until there is one, the cell shows the snapshot. */
  exhibit?: Exhibit;
  state: "idle" | "waiting" | "running" = "idle";
  /** The settings that the result depends on, with the values that it was computed for. */
  private settings: Settings;
  /** Names the reader's files as they were then. It is empty for none. */
  private inputs = "";
  /** The finished result, put aside while a partial one is shown. */
  private finished?: Pick<Rendering, "source" | "output">;
  private started = 0;

  constructor(root: HTMLElement) {
    this.root = root;
    this.settings = JSON.parse(root.dataset.settings as string);
  }

  get id(): string {
    return this.root.id;
  }

  get button(): HTMLElement {
    return find(this.root, '[data-action="run"]');
  }

  accept(exhibit: Exhibit, inputs: string, rendering: Rendering): void {
    this.exhibit = exhibit;
    this.inputs = inputs;
    this.settings = Object.fromEntries(Object.keys(this.settings).map((name) => [name, exhibit.record.settings[name]]));
    this.finished = undefined;
    this.show(rendering);
  }

  /** The HTML comes from our own renderer, which escapes every text. */
  show(rendering: Rendering): void {
    if (this.finished) return;
    part(this.root, "source").textContent = rendering.source;
    for (const name of HTML_PARTS) part(this.root, name).innerHTML = rendering[name];
  }

  showProgress({ done, total, fraction, running }: Progress, partial?: Rendering): void {
    if (this.state !== "running") return;
    const elapsed = (performance.now() - this.started) / 1000;
    const left =
      fraction > 0.08 && elapsed > 4 ? `, about ${duration((elapsed * (1 - fraction)) / fraction)} left` : "";
    find<HTMLProgressElement>(this.root, "progress").value = fraction;
    part(this.root, "activity").textContent =
      `${percent(fraction, 0)}${left}. ${thousands(done)} of ${thousands(total)} jobs. ${running.join("; ")}`;
    if (!partial) return;
    const [source, output] = [part(this.root, "source"), part(this.root, "output")];
    this.finished ??= { source: source.textContent ?? "", output: output.innerHTML };
    // The cell keeps its height, so that the page does not jump as results come in.
    output.style.minHeight ||= `${output.offsetHeight}px`;
    source.textContent = partial.source;
    output.innerHTML = partial.output;
    this.mark("partial", "Partial results");
  }

  setState(state: CellElement["state"]): void {
    this.state = state;
    this.root.dataset.state = state;
    this.button.textContent = state === "idle" ? "Run" : "Stop";
    part(this.root, "progress").hidden = state === "idle";
    find(this.root, "progress").removeAttribute("value");
    part(this.root, "activity").textContent =
      state === "waiting" ? "Waiting for another exhibit." : "Preparing the corpus…";
    part(this.root, "output").style.minHeight = "";
    if (state !== "idle") this.complain("");
    this.started = performance.now();
    if (!this.finished) return;
    part(this.root, "source").textContent = this.finished.source;
    part(this.root, "output").innerHTML = this.finished.output;
    this.finished = undefined;
  }

  /** Dims the result if it is not what these settings and inputs would give. */
  compare(settings: Settings, inputs: string): void {
    if (this.finished) return;
    const changed = Object.keys(this.settings).some((name) => settings[name] !== this.settings[name]);
    if (inputs !== this.inputs) this.mark("stale", "Out of date: the data changed");
    else this.mark(changed ? "stale" : "", changed ? "Out of date: a setting changed" : "");
  }

  complain(message: string): void {
    part(this.root, "problem").textContent = message;
  }

  private mark(result: string, words: string): void {
    this.root.dataset.result = result;
    part(this.root, "state").textContent = words;
  }
}
