import { batch, type Signal, signal } from "@preact/signals";
import type { Exhibit } from "../../lib/cells/exhibit.ts";
import type { Rendering } from "../../lib/cells/present.ts";
import type { Settings } from "../../lib/core/parameters.ts";
import { duration, percent, thousands } from "../../lib/core/wording.ts";
import type { Progress } from "../../lib/runtime/pool.ts";
import type { CellDescription, PageEvidence, RenderedHtml } from "./description.ts";

export type RunState = "idle" | "waiting" | "running";

/** A result that was computed here. */
export interface CellResult {
  exhibit: Exhibit;
  /** Names the reader's files as they were then. It is empty for none. */
  inputs: string;
}

interface Showing {
  /** The data whose result it shows. */
  data: string;
  /** Whose stored result it shows while it has no other. */
  evidence: PageEvidence;
  /** The exhibit of a record, which is laid over what it had. */
  cover?: Exhibit;
  rendering: Rendering;
}

/** One exhibit on the page: what it shows, what that was computed from, and whether it is running. */
export class CellState {
  readonly about: CellDescription;
  readonly id: string;
  /** "Table 1", say. */
  readonly number: string;
  /** By the data that they were computed on, so that switching loses none. */
  readonly results = signal<ReadonlyMap<string, CellResult & Pick<Rendering, "outcomes">>>(new Map());
  readonly state = signal<RunState>("idle");
  readonly progress = signal<Progress>();
  /** What a run is doing before it has any progress to report. */
  readonly activity = signal("");
  /** The result as far as a run has got, which is drawn in place of the finished one. */
  readonly partial = signal<Rendering>();
  readonly problem = signal("");
  private readonly showing: Signal<Showing>;

  constructor(about: CellDescription, html: RenderedHtml, evidence: PageEvidence) {
    this.about = about;
    this.id = about.id;
    this.number = about.number;
    this.showing = signal({ data: evidence.id, evidence, rendering: { ...about.rendering, ...html } });
  }

  get evidence(): PageEvidence {
    return this.showing.value.evidence;
  }

  get rendering(): Rendering {
    return this.showing.value.rendering;
  }

  /** The result that was computed here, even while a record covers it. */
  get own(): CellResult | undefined {
    return this.results.value.get(this.showing.value.data);
  }

  /** What it shows, unless that is the stored result. */
  get exhibit(): Exhibit | undefined {
    return this.showing.value.cover ?? this.own?.exhibit;
  }

  /** The same for as long as it shows the same result. */
  get identity(): Exhibit | PageEvidence {
    return this.exhibit ?? this.evidence;
  }

  /** It shows the result at once, or else when its data are next chosen. */
  accept(data: string, result: CellResult, rendering: Rendering, isShown = true): void {
    batch(() => {
      this.results.value = new Map(this.results.value).set(data, { ...result, outcomes: rendering.outcomes });
      if (isShown) this.turn(data, this.evidence, rendering);
    });
  }

  /** Lays a record's exhibit over what it has, or with none takes that away. `rendering` is of what it then shows. */
  lay(cover: Exhibit | undefined, rendering: Rendering): void {
    this.showing.value = { ...this.showing.value, cover, rendering };
  }

  /** Turns to other data. Without a rendering it goes on showing the same. */
  turn(data: string, evidence: PageEvidence, rendering?: Rendering): void {
    this.showing.value = rendering ? { data, evidence, rendering } : { ...this.showing.value, data, evidence };
  }

  redraw(rendering: Rendering): void {
    this.lay(this.showing.value.cover, rendering);
  }

  showProgress(progress: Progress, partial?: Rendering): void {
    if (this.state.value !== "running") return;
    // The last loss curve stays while other jobs run, so that the page does not jump.
    this.progress.value = { ...progress, training: progress.training ?? this.progress.value?.training };
    if (partial) this.partial.value = partial;
  }

  setState(state: RunState): void {
    batch(() => {
      this.state.value = state;
      this.progress.value = undefined;
      this.partial.value = undefined;
      this.activity.value = state === "running" ? "Preparing the corpus…" : "";
      if (state !== "idle") this.complain("");
    });
  }

  /** Why its result is not what these data, settings and inputs would give, if it is not. A record makes no such claim. */
  staleness(data: string, settings: Settings, inputs: string, storedInputs: string): string {
    const { own, evidence } = this;
    const { cover, data: shown } = this.showing.value;
    const stored = evidence.exhibits[this.id] as Settings;
    const basis = { ...stored, ...own?.exhibit.record.settings };
    const isSame = own ? data === shown && inputs === own.inputs : data === evidence.id && inputs === storedInputs;
    if (cover) return "";
    if (!isSame) return "Out of date: the data changed";
    return Object.keys(stored).some((name) => settings[name] !== basis[name]) ? "Out of date: a setting changed" : "";
  }

  complain(message: string): void {
    this.problem.value = message;
  }
}

export function describeProgress({ done, total, fraction, left, running }: Progress): string {
  return `${percent(fraction, 0)}, about ${duration(left)} left. ${thousands(done)} of ${thousands(total)} jobs. ${running.join("; ")}`;
}
