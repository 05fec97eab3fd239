import { computed, signal } from "@preact/signals";
import { proxy } from "comlink";
import type { Exhibit } from "../../lib/cells/exhibit.ts";
import type { Rendering } from "../../lib/cells/present.ts";
import { SITE_ROLES } from "../../lib/studies/transfer/roles.ts";
import type { ClaimOutcome } from "../../lib/views/claim-outcomes.ts";
import { CorpusInput } from "../shared/corpus/corpus-input.ts";
import { sharedCaveats } from "./caveats.ts";
import { CellState } from "./cell.ts";
import { NotebookConnection } from "./connection.ts";
import { NotebookData } from "./data.ts";
import { OWN_DATA, type PageDescription, type RenderedHtml } from "./description.ts";
import { Estimates } from "./estimates.ts";
import { Extras } from "./extras.ts";
import { RunQueue } from "./queue.ts";
import { NotebookSettings } from "./settings.ts";

const INTERRUPTED = "Stopped, because the data changed. Run again for the new data.";
const NO_ENCODER = "There is no encoder, so the transformer was taken out of the models. Choose it again to run it.";

/** The state of a notebook: its data, settings, exhibits and runs, and the line to its worker. */
export class NotebookPage {
  readonly description: PageDescription;
  readonly connection: NotebookConnection;
  readonly settings: NotebookSettings;
  readonly cells: CellState[];
  readonly corpora: CorpusInput[];
  readonly extras: Extras;
  readonly data: NotebookData = new NotebookData(this);
  readonly estimates: Estimates = new Estimates(this, this.data);
  readonly queue: RunQueue = new RunQueue({
    run: (cell, isStopped) => this.run(cell, isStopped),
    stop: () => this.connection.call((remote) => remote.stop()),
    onEnd: (message, isFailure) => {
      this.hasBegun = false;
      this.extras.cancel();
      this.say(message, isFailure);
      this.estimates.update();
    },
  });
  readonly sharedCaveats = computed(() => sharedCaveats(this.cells));
  /** How the last run ended, or what went wrong. */
  readonly news = signal({ message: "", isFailure: false });
  /** The drawer holds the reader's files, all settings and the records. */
  readonly isDrawerOpen = signal(false);
  private readonly filesName = signal("");
  /** Settles when what was kept is back. */
  private restored?: Promise<void>;
  private isWaitingForFiles = false;
  /** Whether a cell of the present run has started, and so has tied the run to the present data. */
  private hasBegun = false;

  constructor(description: PageDescription, htmlOf: (id: string) => RenderedHtml, worker?: string) {
    const { study, roles, cells, evidence } = description;
    this.description = description;
    this.connection = new NotebookConnection(study, worker);
    this.settings = new NotebookSettings(description, (names, isEntered) => this.settingsChanged(names, isEntered));
    this.cells = cells.map((about) => new CellState(about, htmlOf(about.id), evidence[0]));
    this.corpora = (roles.hasSites ? SITE_ROLES : roles.corpora.map(({ id }) => id)).map(
      (role) => new CorpusInput(role, this.connection, () => this.filesChanged()),
    );
    this.extras = new Extras(this);
  }

  start(search: string, restored: Promise<void>): void {
    this.restored = restored.then(() => {
      this.restored = undefined;
    });
    this.say(this.settings.follow(search).join(" "), true);
  }

  /** Names the reader's files as they are now. It is random, so that it is none of an earlier visit's. */
  get revision(): string {
    return this.filesName.value;
  }

  set revision(name: string) {
    this.filesName.value = name;
  }

  /** The same, or empty if the chosen data use none of them. */
  get inputs(): string {
    return !this.settings.evidence || this.extras.changed.value.size ? this.revision : "";
  }

  cell(id: string): CellState {
    return this.cells.find((cell) => cell.id === id) as CellState;
  }

  /** A claim's verdict on the reader's own files, for as long as those are the ones loaded. */
  ownOutcome(claim: string): ClaimOutcome | undefined {
    const own = this.cell("claims").results.value.get(OWN_DATA);
    return own?.inputs === this.revision && !own.exhibit.publicCorpus ? own.outcomes?.[claim] : undefined;
  }

  staleness(cell: CellState): string {
    const { data, evidence, values } = this.settings;
    return cell.staleness(data.value, values, this.inputs, this.extras.isOnly(evidence?.encoder) ? this.inputs : "");
  }

  /** Hands the worker the chosen data, fetching them if need be. It comes before anything that plans jobs. */
  provideData(): Promise<void> {
    return this.data.provide();
  }

  /** The exhibit that came with the site. */
  stored(cell: CellState): Promise<Exhibit> {
    return this.data.stored(cell.evidence, cell.id);
  }

  /** The exhibit that a cell shows, and whether that is the one that came with the site. */
  async shown(cell: CellState): Promise<{ exhibit: Exhibit; stored: boolean }> {
    await this.data.turned;
    const { exhibit } = cell;
    return { exhibit: exhibit ?? (await this.stored(cell)), stored: !exhibit };
  }

  render(exhibit: Exhibit, stored: boolean): Promise<Rendering> {
    return this.connection.call((remote) => remote.render(exhibit, stored, this.settings.values));
  }

  say(message: string, isFailure = false): void {
    this.news.value = { message, isFailure };
  }

  /** Stops a run on the files as they were. */
  interrupt(): void {
    if (this.hasBegun || !this.isWaitingForFiles) this.queue.stop(INTERRUPTED);
  }

  inputsChanged(mayFetch = false): void {
    this.interrupt();
    this.revision = `revision ${crypto.getRandomValues(new Uint32Array(2)).join("-")}`;
    if (this.news.value.message !== INTERRUPTED) this.say("");
    this.estimates.update(mayFetch);
  }

  /** Files that the reader brings are the data from then on. What was kept has its own choice. */
  private filesChanged(): void {
    const hasFiles = this.connection.corpora.size > 0;
    if (hasFiles && !this.restored) this.settings.choose(OWN_DATA);
    if (!hasFiles && !this.settings.evidence) this.settings.choose(this.description.evidence[0].id);
    this.inputsChanged();
  }

  private settingsChanged(names: string[], isEntered: boolean): void {
    if (this.news.value.message !== INTERRUPTED) this.say("");
    if (names.includes("data")) {
      this.interrupt();
      this.data.turnAll();
    }
    if (names.some((name) => this.settings.parameters[name]?.display)) this.data.redrawAll();
    this.estimates.update(isEntered && !this.estimates.typical);
  }

  /** False if it came to no result. */
  private async run(cell: CellState, isStopped: () => boolean): Promise<boolean> {
    const { connection, settings } = this;
    await this.waitForFiles(cell);
    if (isStopped()) return false;
    this.hasBegun = true;
    settings.checked(settings.parameters);
    await Promise.all([this.data.turned, this.provideData()]);
    if (!(await this.seeToEncoder(cell, isStopped))) return false;
    const [data, values, inputs] = [settings.data.value, settings.values, this.inputs];
    const listener = proxy(cell.showProgress.bind(cell));
    const exhibit = await connection.call(async (remote) =>
      isStopped() ? undefined : remote.run(cell.id, values, listener),
    );
    const rendering = exhibit && (await this.render(exhibit, false));
    if (!rendering || isStopped()) return false;
    cell.accept(data, { exhibit, inputs }, rendering);
    return true;
  }

  /** A run that is asked for while files are being read is meant for those files. */
  private async waitForFiles(cell: CellState): Promise<void> {
    const reading = this.corpora.flatMap(({ run }) => (run.isRunning ? [run.ended] : []));
    if (reading.length) cell.activity.value = "Waiting for your files to be read.";
    this.isWaitingForFiles = true;
    const outcomes = await Promise.all([this.restored, ...reading]);
    this.isWaitingForFiles = false;
    if (outcomes.includes(false)) throw new Error("Your files were not loaded, so nothing was run.");
  }

  /** Without an encoder the transformer is left out. False if that leaves the cell nothing to run. */
  private async seeToEncoder(cell: CellState, isStopped: () => boolean): Promise<boolean> {
    const { connection, settings } = this;
    if (!(await connection.call((remote) => remote.needsEncoder(cell.id, settings.values)))) return true;
    if (isStopped()) return false;
    cell.activity.value = "Waiting for the pretrained encoder.";
    const isProvided = await this.extras.provideEncoder();
    if (isProvided || isStopped()) return isProvided;
    const left = await connection.call((remote) => remote.withoutEncoder(cell.id, settings.values));
    settings.update(left.settings);
    cell.complain(NO_ENCODER);
    return left.hasWork;
  }
}
