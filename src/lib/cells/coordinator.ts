import { getOrCreate } from "../core/collections.ts";
import { withAncestors } from "../core/jobs.ts";
import type { Settings } from "../core/parameters.ts";
import type { Corpus } from "../corpus/corpus.ts";
import { loadCorpus } from "../corpus/load.ts";
import { type OutcomeStore, WriteBehindCache } from "../runtime/cache.ts";
import { Pool, type Progress } from "../runtime/pool.ts";
import type { ThreadFactory } from "../runtime/worker.ts";
import { offeredSource } from "../studies/encoders.ts";
import { notesOf, type StudyInputs } from "../studies/study.ts";
import { siteName } from "../studies/transfer/roles.ts";
import { countsSite } from "../studies/transfer/sites.ts";
import { findCell, type Notebook } from "./cell.ts";
import { CorpusStore } from "./corpus-store.ts";
import { DrillDown } from "./drill.ts";
import { storedEncoder } from "./evidence.ts";
import type { Exhibit } from "./exhibit.ts";
import { type ExportFormat, exported } from "./exports.ts";
import { type Extra, withExtra } from "./extras.ts";
import { type PaperFigure, paperFigures } from "./figures.ts";
import { NotebookRunner } from "./notebook-runner.ts";
import { NOTEBOOKS } from "./notebooks.ts";
import { type EvidenceFiles, type OpenEvidence, openEvidence } from "./open-evidence.ts";
import type { OpenNotebook } from "./open-notebook.ts";
import { Presentation, type Rendering } from "./present.ts";
import { Records } from "./records.ts";
import { PROGRESS_INTERVAL, throttled } from "./throttle.ts";
import { modelsZip } from "./transfer/models-zip.ts";

/** `partial` comes now and then, with the exhibit as far as it is known. */
export type RunListener = (progress: Progress, partial?: Rendering) => void;

type StoreOpener = (name: string) => Promise<OutcomeStore | undefined>;

const PARTIAL_INTERVAL = 2500;

/** All that a notebook page does apart from touching the DOM. It lives in a worker, and so does the reader's text. */
export class Coordinator {
  readonly store = new CorpusStore(
    (role, corpus) => this.useCorpus(role, corpus),
    async (_, files, options) =>
      (this.notebook.study.hasSites && (await countsSite(files))) || loadCorpus(files, options),
  );
  readonly drill = new DrillDown(({ precomputed }) => (precomputed && this.chosen?.stored) || this.opened);
  readonly records = new Records(
    () => this.opened,
    () => this.spawn(),
  );
  private readonly spawn: ThreadFactory;
  private readonly openStore?: StoreOpener;
  private readonly cache = new WriteBehindCache();
  /** What the reader brought. */
  private readonly inputs: StudyInputs = { corpora: {}, vectors: {} };
  private readonly evidence = new Map<string, Promise<OpenEvidence>>();
  private wanted?: string;
  /** Its corpora take the place of the reader's. */
  private chosen?: OpenEvidence;
  private notebook!: Notebook;
  private pool!: Pool;
  private runner!: NotebookRunner;
  private running?: AbortController;
  /** Settles when the device is not being timed. */
  private timing?: Promise<void>;

  constructor(spawn: ThreadFactory, openStore?: StoreOpener) {
    this.spawn = spawn;
    this.openStore = openStore;
  }

  /** The first call. */
  open(study: string, workers: number): void {
    this.notebook = NOTEBOOKS[study];
    this.pool = new Pool(this.spawn, workers, this.cache);
    this.runner = new NotebookRunner(this.notebook, this.pool);
  }

  /** Takes up the finished jobs in a store, and copies others to it from now on. Without it, runs go on in memory. */
  async keepJobs(name: string, onFailure: (error: unknown) => void): Promise<void> {
    const store = await this.openStore?.(name).catch((error: unknown) => void onFailure(error));
    if (store) await this.cache.attach(store, (error) => onFailure(error));
  }

  releaseJobs(): Promise<void> {
    return this.cache.release();
  }

  /** A failure leaves the role as it was. */
  async useExtra(role: string, extra?: Extra): Promise<void> {
    const { corpora, ...others } = await withExtra(this.notebook.study, this.inputs, role, extra);
    Object.assign(this.inputs, others);
    this.useInputs();
  }

  /** From now on it works on this body of evidence, or with none on the reader's files. The last call wins. */
  async useEvidence(files?: EvidenceFiles): Promise<void> {
    this.wanted = files?.id;
    const opened =
      files && (await getOrCreate(this.evidence, files.id, () => openEvidence(this.opened, files, this.spawn)));
    if (this.wanted !== files?.id || this.chosen === opened) return;
    this.chosen = opened;
    this.useInputs();
  }

  needsEncoder(id: string, settings: Settings): Promise<boolean> {
    return this.runner.needsEncoder([findCell(this.notebook, id)], settings);
  }

  /** The settings to go on with when there is no encoder, and whether they leave this cell anything to compute. */
  async withoutEncoder(id: string, given: Settings): Promise<{ settings: Settings; hasWork: boolean }> {
    const settings = this.notebook.study.withoutEncoder?.(given) ?? given;
    const { jobs } = findCell(this.notebook, id).plan(await this.runner.setup(settings));
    return { settings, hasWork: jobs.length > 0 };
  }

  /** Seconds on this device until each cell, and then all of them, would be done. */
  async estimate(settings: Settings): Promise<number[]> {
    // The corpus is prepared first, or the timing would compete with that.
    const timing = this.runner.setup(settings).then(() => this.pool.calibrate());
    this.timing = timing.catch(() => undefined);
    await timing;
    return this.runner.estimate(this.notebook.cells, settings);
  }

  /** Gives nothing if it was stopped. */
  async run(id: string, settings: Settings, listener: RunListener): Promise<Exhibit | undefined> {
    const [report, draw, redraw] = [PROGRESS_INTERVAL, 0, PARTIAL_INTERVAL].map(throttled);
    let [reduced, isDrawn] = [0, false];
    const onProgress = (progress: Progress, partial: () => Exhibit): void => {
      report(() => listener(progress));
      if (progress.done === reduced) return;
      (isDrawn ? redraw : draw)(() => {
        reduced = progress.done;
        const exhibit = partial();
        isDrawn = exhibit.findings.rows.length > 0;
        if (isDrawn) listener(progress, this.render(exhibit, false, settings));
      });
    };
    return this.stoppable(async (signal) => {
      const others = await this.otherEncoder(id, settings);
      const exhibit = await this.runner.run(findCell(this.notebook, id), settings, { signal, onProgress });
      return { ...exhibit, caveats: [...exhibit.caveats, ...others] };
    });
  }

  /** Gives nothing if it was stopped. */
  async modelsZip(settings: Settings, listener: RunListener): Promise<Blob | undefined> {
    const report = throttled(PROGRESS_INTERVAL);
    const onProgress = (progress: Progress): void => report(() => listener(progress));
    return this.stoppable(async (signal) => modelsZip(await this.runner.modelFiles(settings, { signal, onProgress })));
  }

  stop(): void {
    this.running?.abort();
  }

  render(exhibit: Exhibit, stored: boolean, settings: Settings): Rendering {
    return new Presentation(this.notebook, exhibit, stored, settings).html();
  }

  export(exhibit: Exhibit, stored: boolean, settings: Settings, format: ExportFormat): string {
    return exported(new Presentation(this.notebook, exhibit, stored, settings), format);
  }

  figures(exhibit: Exhibit, stored: boolean, settings: Settings): PaperFigure[] {
    return paperFigures(new Presentation(this.notebook, exhibit, stored, settings));
  }

  private get opened(): OpenNotebook {
    const { notebook, pool, runner } = this;
    return { notebook, pool, runner, calibrate: () => pool.calibrate() };
  }

  private async stoppable<T>(work: (signal: AbortSignal) => Promise<T>): Promise<T | undefined> {
    this.running = new AbortController();
    const { signal } = this.running;
    try {
      await this.timing;
      return await work(signal);
    } catch (error) {
      if (!signal.aborted) throw error;
    } finally {
      this.pool.closeWhenIdle();
    }
  }

  /** A caveat, if a cell starts from another encoder than its stored result did. */
  private async otherEncoder(id: string, settings: Settings): Promise<string[]> {
    const [role] = this.notebook.study.encoders ?? [];
    if (!role || !this.chosen) return [];
    const [here, stored] = [this.inputs.encoders?.[role.id], offeredSource(storedEncoder(this.chosen.evidence))];
    if (!here || here.input.key === stored.input.key) return [];
    const { jobs } = findCell(this.notebook, id).plan(await this.runner.setup(settings));
    const isUsed = withAncestors(jobs).some(({ inputs }) => Object.values(inputs).includes(here.input));
    return notesOf(isUsed && `This run's encoder is ${here.title}. The stored result's is ${stored.title}.`);
  }

  private useInputs(): void {
    this.runner.use({ ...this.inputs, corpora: (this.chosen ?? this.inputs).corpora });
  }

  /** A corpus that is forgotten takes everything that was computed with it. */
  private useCorpus(role: string, corpus: Corpus | undefined): void {
    this.inputs.corpora[role] = corpus && { ...corpus, name: siteName(role, this.store.choices(role)) };
    this.useInputs();
    if (corpus) return;
    this.drill.forget();
    this.cache.clear();
    this.pool.close();
  }
}
