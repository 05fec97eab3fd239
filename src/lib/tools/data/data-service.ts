import { CorpusStore, type PickedFile } from "../../cells/corpus-store.ts";
import { PROGRESS_INTERVAL, throttled } from "../../cells/throttle.ts";
import { zipOf } from "../../cells/zip.ts";
import { distinct } from "../../core/collections.ts";
import { InputError } from "../../core/errors.ts";
import { resolveSettings } from "../../core/parameters.ts";
import { listed } from "../../core/wording.ts";
import type { Corpus } from "../../corpus/corpus.ts";
import { type LoadOptions, loadCorpus } from "../../corpus/load.ts";
import { loadPredictions } from "../../corpus/predictions.ts";
import type { SourceFile } from "../../corpus/source.ts";
import { findDataset } from "../../datasets/registry.ts";
import { MemoryCache } from "../../runtime/cache.ts";
import { Pool, type Progress } from "../../runtime/pool.ts";
import type { ThreadFactory } from "../../runtime/worker.ts";
import { agreementOf, sharedDocuments } from "../../studies/review/agreement.ts";
import { reviewTables } from "../../studies/review/tables.ts";
import type { Row } from "../../studies/study.ts";
import { listHtml, viewHtml } from "../../views/html.ts";
import { agreementView } from "../../views/review/agreement.ts";
import { reviewHeadline, reviewView } from "../../views/review/scores.ts";
import { rowsCsv } from "../../views/rows.ts";
import type { View } from "../../views/view.ts";
import { type CorpusFormat, type Download, writeCorpus } from "./convert.ts";
import { type DifferenceFilter, type DifferencePage, Differences } from "./differences.ts";
import { REVIEW_PARAMETERS, type ReviewSettings } from "./parameters.ts";
import { type Corpora, permutedOf, runReview } from "./reviewer.ts";
import { type DataRole, SYSTEMS } from "./roles.ts";

export type Analysis = "agreement" | "review";

/** A result as the page shows it. */
export interface AnalysisReport {
  source: string;
  headline: string;
  output: string;
  /** What was scored and what qualifies it, and how to read the tables. */
  notes: string;
  remarks: string;
  /** Each table as CSV, by name. They hold labels and counts, and no text or id. */
  tables: Record<string, string>;
  /** Whose differences can be paged through. */
  subjects: string[];
}

const ROLES: Record<Analysis, DataRole[]> = {
  agreement: ["corpus", "second"],
  review: ["corpus", ...SYSTEMS.keys(), "training", "donor", "permuted"],
};

/** All that the data page does apart from touching the DOM. It lives in a worker, and so does the reader's text. */
export class DataService {
  readonly store = new CorpusStore(
    (role, corpus) => this.changed(role as DataRole, corpus),
    (role, files, options) => this.read(role, files, options),
  );
  private readonly corpora: Corpora = (role) => this.store.corpus(role);
  private readonly cache = new MemoryCache();
  private readonly pool: Pool;
  private readonly differences = new Map<Analysis, Differences[]>();
  private settings = resolveSettings(REVIEW_PARAMETERS);
  private running?: AbortController;

  constructor(spawn: ThreadFactory) {
    this.pool = new Pool(spawn, 1, this.cache);
  }

  use(settings: ReviewSettings): void {
    this.settings = settings;
  }

  async zip(files: PickedFile[]): Promise<Blob> {
    const read = async ({ path, file }: PickedFile): Promise<[string, Uint8Array]> => [
      path,
      new Uint8Array(await file.arrayBuffer()),
    ];
    return zipOf(await Promise.all(files.map(read)));
  }

  /** The name of a download says when it is made up, and is never that of a reader's file. */
  convert(format: CorpusFormat): Download {
    const { dataset, madeUp } = this.store.choices("corpus") ?? {};
    const stem = (dataset ?? madeUp ?? "corpus").toLowerCase().replace(/\W+/g, "-");
    return writeCorpus(this.needed("corpus"), format, stem);
  }

  permuted(format: CorpusFormat, withGold: boolean): Download {
    const { documents, notes } = permutedOf(this.corpora, this.settings);
    const unlabelled = documents.map((document) => ({ ...document, spans: [] }));
    const stem = `${this.store.choices("corpus")?.madeUp ? "synthetic-" : ""}permuted-seed-${this.settings.seed}`;
    const download = writeCorpus(withGold ? { documents } : { documents: [], unlabelled }, format, stem);
    download.warnings.unshift(...notes.map((message) => ({ code: "permutation", message })));
    return download;
  }

  compare(): AnalysisReport {
    const shared = sharedDocuments(this.needed("corpus").documents, this.needed("second").documents);
    const agreement = agreementOf(shared, 1);
    this.differences.set("agreement", [new Differences(shared.documents, shared.second, ["first", "second"])]);
    const rows = agreement.rows.map((row) => ({ ...row, kappa_of_all_labels: agreement.kappa }));
    const report = this.report("agreement", agreementView(agreement), shared.notes, { agreement: rows });
    return { ...report, headline: "", subjects: ["the second set"] };
  }

  async review(onProgress?: (progress: Progress) => void): Promise<AnalysisReport> {
    this.stop();
    const running = new AbortController();
    this.running = running;
    const { settings } = this;
    const throttle = throttled(PROGRESS_INTERVAL);
    const { review, test, systems, notes } = await runReview(this.corpora, settings, this.pool, {
      signal: running.signal,
      onProgress: (progress) => throttle(() => onProgress?.(progress)),
    }).finally(() => this.pool.close());
    this.differences.set(
      "review",
      systems.map(({ spans }) => new Differences(test, spans)),
    );
    const detail = `, seed ${settings.seed}, lenient by ${settings.lenient}`;
    const report = this.report("review", reviewView(review), notes, reviewTables(review), detail);
    return { ...report, headline: reviewHeadline(review), subjects: systems.map(({ name }) => name) };
  }

  stop(): void {
    this.running?.abort();
  }

  differencePage(analysis: Analysis, subject: number, filter: DifferenceFilter, page: number): DifferencePage {
    const differences = this.differences.get(analysis)?.[subject];
    if (!differences) throw new InputError("This result is no longer held.", "Compute it again.");
    return differences.page(filter, page);
  }

  private report(
    analysis: Analysis,
    view: View,
    notes: string[],
    rows: Record<string, Row[]>,
    detail = "",
  ): Omit<AnalysisReport, "headline" | "subjects"> {
    const loaded = ROLES[analysis].flatMap((role) => this.store.choices(role) ?? []);
    const names = loaded.map(({ madeUp, dataset }) =>
      madeUp ? "synthetic data" : dataset ? findDataset(dataset).title : "your data",
    );
    const source = `Run here on ${listed(distinct(names))}${detail}`;
    const tables = Object.entries(rows).flatMap(([name, own]) => (own.length ? [[name, rowsCsv(own, source)]] : []));
    return {
      source,
      output: viewHtml(view),
      notes: listHtml(notes),
      remarks: listHtml(view.remarks),
      tables: Object.fromEntries(tables),
    };
  }

  private needed(role: DataRole): Corpus {
    const corpus = this.corpora(role);
    if (corpus) return corpus;
    const remedy = role === "corpus" ? "Load one at the top of the page." : "Load one here.";
    throw new InputError(role === "corpus" ? "There is no corpus." : "There is no second annotation set.", remedy);
  }

  /** A system's output may come without its text, which is then taken from what the system was run on. */
  private read(role: string, files: SourceFile[], options: LoadOptions): Promise<Corpus> {
    if (role === "permuted") return loadPredictions(files, permutedOf(this.corpora, this.settings), options);
    if (SYSTEMS.has(role as DataRole)) return loadPredictions(files, this.needed("corpus"), options);
    return loadCorpus(files, options);
  }

  /** Whatever was computed from a corpus goes with it. */
  private changed(role: DataRole, corpus: Corpus | undefined): void {
    for (const analysis of ["agreement", "review"] as const)
      if (ROLES[analysis].includes(role)) this.differences.delete(analysis);
    if (ROLES.review.includes(role)) this.stop();
    if (!corpus && ["corpus", "training", "donor"].includes(role)) this.cache.clear();
  }
}
