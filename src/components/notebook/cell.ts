import type { Exhibit } from "../../lib/cells/exhibit.ts";
import type { Rendering } from "../../lib/cells/present.ts";
import type { Settings } from "../../lib/core/parameters.ts";
import { duration, percent, thousands } from "../../lib/core/wording.ts";
import type { Progress } from "../../lib/runtime/pool.ts";
import { lossSvg } from "../../lib/views/loss.ts";
import { find, part } from "../dom.ts";
import type { PageEvidence } from "./description.ts";

const HTML_PARTS = ["output", "notes", "data", "record"] as const;

/** A result that was computed here. */
export interface CellResult {
  exhibit: Exhibit;
  /** Names the reader's files as they were then. It is empty for none. */
  inputs: string;
}

/** One exhibit on the page: what it shows, what that was computed from, and whether it is running. */
export class CellElement {
  readonly root: HTMLElement;
  state: "idle" | "waiting" | "running" = "idle";
  /** By the data that they were computed on, so that switching loses none. */
  readonly results = new Map<string, CellResult>();
  /** The data whose result it shows. */
  private data: string;
  /** Whose stored result it shows while it has no other. */
  evidence: PageEvidence;
  /** The exhibit of a record, which is laid over what it had. */
  private cover?: Exhibit;
  /** The finished result, put aside while a partial one is shown. */
  private finished?: Pick<Rendering, "source" | "output">;

  constructor(root: HTMLElement, evidence: PageEvidence) {
    this.root = root;
    this.evidence = evidence;
    this.data = evidence.id;
  }

  get id(): string {
    return this.root.id;
  }

  /** "Table 1", say. */
  get number(): string {
    return find(this.root, ".source a").textContent ?? "";
  }

  get button(): HTMLElement {
    return find(this.root, '[data-action="run"]');
  }

  /** The result that was computed here, even while a record covers it. */
  get own(): CellResult | undefined {
    return this.results.get(this.data);
  }

  /** What it shows, unless that is the stored result. */
  get exhibit(): Exhibit | undefined {
    return this.cover ?? this.own?.exhibit;
  }

  /** The same for as long as it shows the same result. */
  get identity(): Exhibit | PageEvidence {
    return this.exhibit ?? this.evidence;
  }

  accept(data: string, result: CellResult, rendering: Rendering): void {
    this.results.set(data, result);
    this.data = data;
    this.lay(undefined, rendering);
  }

  /** Lays a record's exhibit over what it has, or with none takes that away. `rendering` is of what it then shows. */
  lay(cover: Exhibit | undefined, rendering: Rendering): void {
    this.cover = cover;
    this.finished = undefined;
    this.show(rendering);
  }

  /** Turns to other data. Without a rendering it goes on showing the same. */
  turn(data: string, evidence: PageEvidence, rendering?: Rendering): void {
    this.data = data;
    this.evidence = evidence;
    if (rendering) this.lay(undefined, rendering);
  }

  /** The HTML comes from our own renderer, which escapes every text. The cell's element then fires "result". */
  show(rendering: Rendering): void {
    if (this.finished) return;
    part(this.root, "source").textContent = rendering.source;
    part(this.root, "reading").textContent = rendering.reading;
    for (const name of HTML_PARTS) part(this.root, name).innerHTML = rendering[name];
    this.root.toggleAttribute("data-empty", rendering.isEmpty);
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

  /** Dims the result if it is not what these data, settings and inputs would give. A loaded one makes no such claim. */
  compare(data: string, settings: Settings, inputs: string, storedInputs: string): void {
    if (this.finished) return;
    const { own, evidence } = this;
    const stored = evidence.exhibits[this.id] as Settings;
    const basis = { ...stored, ...own?.exhibit.record.settings };
    const changed = Object.keys(stored).some((name) => settings[name] !== basis[name]);
    const isSame = own ? data === this.data && inputs === own.inputs : data === evidence.id && inputs === storedInputs;
    if (this.cover) this.mark("", "");
    else if (!isSame) this.mark("stale", "Out of date: the data changed");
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
