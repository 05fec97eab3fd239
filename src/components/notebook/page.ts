import { h, hydrate } from "preact";
import { SYNTHETIC } from "../../lib/cells/evidence.ts";
import type { Exhibit } from "../../lib/cells/exhibit.ts";
import type { ExportFormat } from "../../lib/cells/exports.ts";
import type { Rendering } from "../../lib/cells/present.ts";
import { messageOf } from "../../lib/core/errors.ts";
import { find, part } from "../dom.ts";
import type { Keeper } from "../privacy/keeper.ts";
import type { CorpusInput } from "../shared/corpus/corpus-input.ts";
import { hydratePickers } from "../shared/corpus/NotebookPicker.tsx";
import { ignoreStrayDrops } from "../shared/files.ts";
import { CellElement } from "./cell.ts";
import { NotebookConnection } from "./connection.ts";
import type { NotebookContext } from "./context.ts";
import { DataSwitch } from "./DataSwitch.tsx";
import { NotebookData } from "./data.ts";
import { OWN_DATA, type PageDescription } from "./description.ts";
import { download } from "./download.ts";
import { attachDrillDown } from "./drill/attach.ts";
import { attachEditors } from "./editor/attach.ts";
import { Estimates } from "./estimates.ts";
import { ExtraInputs } from "./extras.ts";
import { keepNotebook } from "./keeping.ts";
import { showOwnClaims } from "./own-claims.ts";
import { RunQueue } from "./queue.ts";
import { RecordsFold } from "./records/fold.ts";
import { attachVerify } from "./records/verify.tsx";
import { SettingsState } from "./settings.ts";
import { hydrateSites } from "./sites/SitePickers.tsx";

const INTERRUPTED = "Stopped, because the data changed. Run again for the new data.";

/** Joins a notebook page's controls, pickers and cells to its worker. */
export class NotebookPage implements NotebookContext {
  private readonly bench: HTMLElement;
  readonly description: PageDescription;
  readonly connection: NotebookConnection;
  readonly settings: SettingsState;
  readonly cells: CellElement[];
  private readonly corpora: CorpusInput[];
  readonly extras: ExtraInputs;
  readonly queue: RunQueue;
  private readonly keeper: Keeper;
  /** Made anew with each change to the reader's files. It is random, so that it is none of an earlier visit's. */
  revision = "";
  private readonly estimates: Estimates;
  private isWaitingForFiles = false;
  /** Whether a cell of the present run has started, and so has tied the run to the present data. */
  private hasBegun = false;
  private readonly data: NotebookData;
  /** Settles when the cells show the chosen data. */
  private turned: Promise<unknown> = Promise.resolve();
  private isRestored = false;

  constructor(bench: HTMLElement) {
    this.bench = bench;
    this.description = JSON.parse(bench.dataset.notebook as string);
    const { study, cells, evidence } = this.description;
    this.connection = new NotebookConnection(study);
    this.data = new NotebookData(this);
    this.cells = cells.map((id) => new CellElement(find(document, `#${id}`), evidence[0]));
    this.settings = new SettingsState(this.description, (names) => this.settingsChanged(names));
    this.queue = new RunQueue({
      connection: this.connection,
      current: () => ({ data: this.settings.data.value, settings: this.settings.values, inputs: this.inputs }),
      prepare: (cell, isStopped) => this.prepare(cell, isStopped),
      onChange: () => this.refresh(),
      onEnd: (message, isFailure) => {
        this.hasBegun = false;
        this.extras.cancel();
        this.refresh();
        this.say(message, isFailure);
        this.estimates.update();
      },
    });
    const onFiles = (): void => this.filesChanged();
    this.corpora = [...hydratePickers(bench, this.connection, onFiles), ...hydrateSites(bench, this, onFiles)];
    this.extras = new ExtraInputs(bench, {
      connection: this.connection,
      onChange: () => this.inputsChanged(true),
      onError: (message) => this.say(message, true),
    });
    this.estimates = new Estimates(bench, this, (message) => this.say(message, true));
    this.keeper = keepNotebook(this);
    this.keeper.restored.then(() => {
      this.isRestored = true;
    });
    const onChange = (id: string): void => this.settings.choose(id);
    hydrate(h(DataSwitch, { evidence, chosen: this.settings.data, onChange }), part(bench, "switch"));
    this.listen();
    attachDrillDown(this);
    attachEditors(this);
    new RecordsFold(find(bench, "[data-records]"), this);
    for (const cell of this.cells) attachVerify(cell, this);
    this.settingsChanged([...Object.keys(this.settings.changed), "data"]);
    this.say(this.settings.problems.join(" "), true);
  }

  get inputs(): string {
    return !this.settings.evidence || this.extras.isChanged ? this.revision : "";
  }

  get hasData(): boolean {
    return this.data.isAtHand;
  }

  provideData(): Promise<void> {
    return this.data.provide();
  }

  /** Files that the reader brings are the data from then on. What was kept has its own choice. */
  private filesChanged(): void {
    const hasFiles = this.connection.corpora.size > 0;
    if (hasFiles && this.isRestored) this.settings.choose(OWN_DATA);
    if (!hasFiles && !this.settings.evidence) this.settings.choose(this.description.evidence[0].id);
    this.inputsChanged();
  }

  rename(inputs: string): void {
    if (inputs) this.revision = inputs;
    this.refresh();
  }

  interrupt(): void {
    if (this.hasBegun || !this.isWaitingForFiles) this.queue.stop(INTERRUPTED);
  }

  stored(cell: CellElement): Promise<Exhibit> {
    return this.data.stored(cell.evidence, cell.id);
  }

  async shown(cell: CellElement): Promise<{ exhibit: Exhibit; stored: boolean }> {
    await this.turned;
    const { exhibit } = cell;
    return { exhibit: exhibit ?? (await this.stored(cell)), stored: !exhibit };
  }

  private listen(): void {
    const toggle = (cells: CellElement[], isBusy: boolean): void =>
      isBusy ? this.queue.stop() : this.queue.add(cells);
    find(this.bench, '[data-action="run"]').addEventListener("click", () => toggle(this.cells, this.queue.isBusy));
    for (const cell of this.cells) {
      cell.root.addEventListener("result", () => this.refresh());
      cell.root.querySelector('[data-action="synthetic"]')?.addEventListener("click", () => this.showSynthetic(cell));
      const controls = [...cell.root.querySelectorAll<HTMLElement>("[data-setting]")];
      find(cell.root, '[data-action="reset"]').addEventListener("click", () =>
        this.settings.reset(controls.map(({ dataset }) => dataset.setting as string)),
      );
      cell.button.addEventListener("click", () => toggle([cell], cell.state !== "idle"));
      for (const button of cell.root.querySelectorAll<HTMLElement>("[data-export]")) {
        button.addEventListener("click", () => this.export(cell, button.dataset.export as ExportFormat));
      }
    }
    find(this.bench, '[data-action="reset"]').addEventListener("click", () => this.settings.reset());
    ignoreStrayDrops();
  }

  /** A run that is asked for while files are being read is meant for those files. */
  private async waitForFiles(cell: CellElement): Promise<void> {
    const reading = this.corpora.flatMap(({ run }) => (run.isRunning ? [run.ended] : []));
    if (reading.length) cell.say("Waiting for your files to be read.");
    this.isWaitingForFiles = true;
    const outcomes = await Promise.all([this.keeper.restored, ...reading]);
    this.isWaitingForFiles = false;
    if (outcomes.includes(false)) throw new Error("Your files were not loaded, so nothing was run.");
  }

  /** Sees to the encoder if a cell needs one. Without it the transformer is left out, which may leave nothing to run. */
  private async prepare(cell: CellElement, isStopped: () => boolean): Promise<boolean> {
    const { connection, settings } = this;
    await this.waitForFiles(cell);
    if (isStopped()) return false;
    this.hasBegun = true;
    await Promise.all([this.turned, this.provideData()]);
    if (!(await connection.call((remote) => remote.needsEncoder(cell.id, settings.values)))) return true;
    if (isStopped()) return false;
    cell.say("Waiting for the pretrained encoder.");
    const isProvided = await this.extras.provideEncoder();
    if (isStopped()) return false;
    cell.button.focus();
    if (isProvided) return true;
    const left = await connection.call((remote) => remote.withoutEncoder(cell.id, settings.values));
    settings.update(left.settings);
    cell.complain("There is no encoder, so the transformer was taken out of the models. Choose it again to run it.");
    return left.hasWork;
  }

  private inputsChanged(mayFetch = false): void {
    this.interrupt();
    this.revision = `revision ${crypto.getRandomValues(new Uint32Array(2)).join("-")}`;
    if (part(this.bench, "status").textContent !== INTERRUPTED) this.say("", false);
    this.refresh();
    this.estimates.update(mayFetch);
  }

  private settingsChanged(names: string[]): void {
    if (names.includes("data")) {
      this.interrupt();
      this.turned = Promise.all(this.cells.map((cell) => this.data.turn(cell)));
    }
    this.refresh();
    this.estimates.update();
    if (!names.some((name) => this.description.parameters[name]?.display)) return;
    for (const cell of this.cells) {
      this.turned.then(() =>
        this.withExhibit(cell, async (exhibit, stored) => {
          const { identity } = cell;
          const rendering = await this.render(exhibit, stored);
          if (identity === cell.identity) cell.show(rendering);
        }),
      );
    }
  }

  /** The exhibits above change their height, so the cell is brought back into view. */
  private async showSynthetic(cell: CellElement): Promise<void> {
    this.settings.choose(SYNTHETIC.id);
    await this.turned;
    cell.button.focus({ preventScroll: true });
    cell.root.scrollIntoView();
  }

  render(exhibit: Exhibit, stored: boolean): Promise<Rendering> {
    return this.connection.call((remote) => remote.render(exhibit, stored, this.settings.values));
  }

  private refresh(): void {
    this.keeper.changed();
    const { data, evidence, values } = this.settings;
    const storedInputs = this.extras.isOnly(evidence?.encoder) ? this.inputs : "";
    for (const cell of this.cells) cell.compare(data.value, values, this.inputs, storedInputs);
    showOwnClaims(this);
    find(this.bench, '[data-action="run"]').textContent = this.queue.isBusy ? "Stop" : "Run all";
    const running = this.cells.find(({ state }) => state === "running");
    if (running) this.say(`Running ${running.number}…`, false);
  }

  private say(message: string, isFailure: boolean): void {
    part(this.bench, "status").textContent = isFailure ? "" : message;
    part(this.bench, "trouble").textContent = isFailure ? message : "";
  }

  private export(cell: CellElement, format: ExportFormat | "png"): Promise<void> {
    return this.withExhibit(cell, (exhibit, stored) =>
      download(`${this.description.study}-${cell.id}`, format, (source) =>
        this.connection.call((remote) => remote.export(exhibit, stored, this.settings.values, source)),
      ),
    );
  }

  private async withExhibit(
    cell: CellElement,
    use: (exhibit: Exhibit, stored: boolean) => Promise<void>,
  ): Promise<void> {
    try {
      const { exhibit, stored } = await this.shown(cell);
      await use(exhibit, stored);
    } catch (error) {
      cell.complain(messageOf(error));
    }
  }
}
