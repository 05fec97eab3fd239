import type { Exhibit } from "../../lib/cells/exhibit.ts";
import type { Rendering } from "../../lib/cells/present.ts";
import type { Settings } from "../../lib/core/parameters.ts";
import { duration, percent, thousands } from "../../lib/core/wording.ts";
import type { Progress } from "../../lib/runtime/pool.ts";
import { lossSvg } from "../../lib/views/loss.ts";
import { find, part } from "../dom.ts";

const HTML_PARTS = ["output", "notes", "data", "record"] as const;

/** What a cell showed before an exhibit of a record was laid over it. */
interface Covered {
  exhibit?: Exhibit;
  inputs: string;
}

/** One exhibit on the page: what it shows, what that was computed from, and whether it is running. */
export class CellElement {
  readonly root: HTMLElement;
  /** The result that was computed here, or loaded from a record. Until there is one, the cell shows the snapshot. */
  exhibit?: Exhibit;
  state: "idle" | "waiting" | "running" = "idle";
  /** The settings that the result depends on, with the values that it was computed for. */
  private settings: Settings;
  /** Names the reader's files as they were then. It is empty for none. */
  inputs = "";
  /** The finished result, put aside while a partial one is shown. */
  private finished?: Pick<Rendering, "source" | "output">;
  private covered?: Covered;

  constructor(root: HTMLElement) {
    this.root = root;
    this.settings = JSON.parse(root.dataset.settings as string);
  }

  get id(): string {
    return this.root.id;
  }

  /** "Table 1", say. */
  get number(): string {
    return find(this.root, "h3 a").textContent ?? "";
  }

  get button(): HTMLElement {
    return find(this.root, '[data-action="run"]');
  }

  /** The result that was computed here, even while a record covers it. */
  get own(): Required<Covered> | undefined {
    const { exhibit, inputs } = this.covered ?? this;
    return exhibit && { exhibit, inputs };
  }

  /** A loaded exhibit only covers what the cell had, and `uncover` gives that back. */
  accept(exhibit: Exhibit, inputs: string, rendering: Rendering): void {
    if (exhibit.loaded) {
      this.covered ??= { exhibit: this.exhibit, inputs: this.inputs };
      this.mark("", "");
    } else {
      this.covered = undefined;
      const names = Object.keys(this.settings);
      this.settings = Object.fromEntries(
        names.map((name) => [name, exhibit.record.settings[name] ?? this.settings[name]]),
      );
    }
    this.exhibit = exhibit;
    this.inputs = inputs;
    this.finished = undefined;
    this.show(rendering);
  }

  /** `rendering` is that of the cell's own result, or of the snapshot if it has none. */
  uncover(rendering: Rendering): void {
    if (!this.covered) return;
    ({ exhibit: this.exhibit, inputs: this.inputs } = this.covered);
    this.covered = undefined;
    this.finished = undefined;
    this.show(rendering);
  }

  /** The HTML comes from our own renderer, which escapes every text. The cell's element then fires "result". */
  show(rendering: Rendering): void {
    if (this.finished) return;
    part(this.root, "source").textContent = rendering.source;
    part(this.root, "reading").textContent = rendering.reading;
    for (const name of HTML_PARTS) part(this.root, name).innerHTML = rendering[name];
    this.root.dispatchEvent(new Event("result"));
  }

  showProgress(progress: Progress, partial?: Rendering): void {
    if (this.state !== "running") return;
    const { fraction, training } = progress;
    find<HTMLProgressElement>(this.root, "progress").value = fraction;
    part(this.root, "activity").textContent = describeProgress(progress);
    if (training) this.showLoss(training);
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
    part(this.root, "loss").replaceChildren();
    part(this.root, "output").style.minHeight = "";
    if (state !== "idle") this.complain("");
    if (!this.finished) return;
    part(this.root, "source").textContent = this.finished.source;
    part(this.root, "output").innerHTML = this.finished.output;
    this.finished = undefined;
  }

  /** Dims the result if it is not what these settings and inputs would give. A loaded one makes no such claim. */
  compare(settings: Settings, inputs: string): void {
    if (this.finished) return;
    const changed = Object.keys(this.settings).some((name) => settings[name] !== this.settings[name]);
    if (this.covered) this.mark("", "");
    else if (inputs !== this.inputs) this.mark("stale", "Out of date: the data changed");
    else this.mark(changed ? "stale" : "", changed ? "Out of date: a setting changed" : "");
  }

  say(activity: string): void {
    part(this.root, "activity").textContent = activity;
  }

  complain(message: string): void {
    part(this.root, "problem").textContent = message;
  }

  /** The last curve stays while other jobs run, so that the page does not jump. */
  private showLoss({ title, losses }: NonNullable<Progress["training"]>): void {
    const points = losses.map(([fraction, loss]) => ({ step: 100 * fraction, loss }));
    part(this.root, "loss").innerHTML = lossSvg(points, { steps: 100, unit: "per cent", title: `Loss: ${title}` });
  }

  private mark(result: string, words: string): void {
    this.root.dataset.result = result;
    part(this.root, "state").textContent = words;
  }
}

export function describeProgress({ done, total, fraction, left, running }: Progress): string {
  return `${percent(fraction, 0)}, about ${duration(left)} left. ${thousands(done)} of ${thousands(total)} jobs. ${running.join("; ")}`;
}
