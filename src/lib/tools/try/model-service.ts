import { CorpusStore, type PickedFile } from "../../cells/corpus-store.ts";
import { InputError } from "../../core/errors.ts";
import { hashOf } from "../../core/hash.ts";
import { LIMITS } from "../../core/limits.ts";
import { counted, decimal, wholeMegabytes } from "../../core/wording.ts";
import type { Document } from "../../corpus/corpus.ts";
import { blobSources } from "../../corpus/source.ts";
import type { ModelResources } from "../../models/kind.ts";
import type { ProgressEvent, ProgressListener, Work } from "../../models/progress.ts";
import type { PickedEncoder } from "../../models/transformer/picked.ts";
import { calibrate } from "../../pipeline/calibrate.ts";
import { BLANK_CARD, type ModelCard } from "../../pipeline/card.ts";
import { withTransformer } from "../../pipeline/default.ts";
import type { Texts } from "../../pipeline/holdout.ts";
import type { ReadyMade } from "../../pipeline/levels.ts";
import { type OpenModel, openModel, readModel, type StoredModel, withTagNames } from "../../pipeline/model.ts";
import { findIdentifiers, type RedactionOptions, redactorOf, removeSpans } from "../../pipeline/redact.ts";
import { factsOf, leaksIfAnnotated, summaryOf } from "../../pipeline/run-summary.ts";
import { evaluate, mentionOptions } from "../../pipeline/score.ts";
import { labelsFound, relabelled } from "../../pipeline/tag.ts";
import { thresholdOf } from "../../pipeline/threshold.ts";
import { assess } from "../../pipeline/training-threshold.ts";
import { countRedactions } from "../../redaction/counts.ts";
import { checkSafeHarbor } from "../../redaction/safe-harbor.ts";
import { siteTerms, type TermLists } from "../../redaction/site-terms.ts";
import { standingInWords } from "../../redaction/standing.ts";
import { withCells } from "../../redaction/tables/row-values.ts";
import { privacyReport } from "../../views/privacy-report.ts";
import { PhenotypeService } from "../phenotype/phenotype-service.ts";
import { corrected, type ReviewCorrections } from "../review/corrections.ts";
import { type Opener, ReviewService } from "../review/review-service.ts";
import { markedParts, syntheticTexts } from "./corpora.ts";
import { modelBlobs, modelFile } from "./model-files.ts";
import { Output, type ResultFormat, type Sheet } from "./output.ts";
import { type Source, sourceTitle } from "./parameters.ts";
import { calibrationHtml, scoresHtml } from "./reports.ts";
import { type TableDownload, type TableOverview, type TableRequest, tableOverview } from "./table-download.ts";
import type { Offer, TrainingJob, TrainingWorker } from "./trainer.ts";

/** Makes one call to a training worker of its own, which the signal ends. */
export type WithTrainer = <T>(
  work: Required<Work>,
  call: (worker: Pick<TrainingWorker, "train">, onProgress: ProgressListener) => Promise<T>,
) => Promise<T>;

/** A model as the page keeps it. It comes with every call, so a worker that dies takes no model with it. */
export interface ModelHandle {
  /** Differs between the models of one page. */
  id: number;
  kind: string;
  origin: "default" | "trained" | "loaded";
  files: PickedFile[];
  /** Before the card's label map. */
  labels: string[];
  /** As the reader has it now, which counts in place of the one among the files. */
  card: ModelCard;
  /** The files of the thorough level's, where that is chosen. */
  transformer?: PickedEncoder;
  terms?: TermLists;
}

export interface TagRequest extends Omit<RedactionOptions, "kinds" | keyof Work> {
  model: ModelHandle;
  /** Without it, the batch of files. */
  text?: string;
  /** Whether the model's threshold is applied. */
  recallFirst: boolean;
  /** Whether the reader typed the key. */
  hasKey?: boolean;
  corrections?: ReviewCorrections;
}

export interface TestRequest {
  model: ModelHandle;
  source: Source;
  otherMentions: boolean;
}

/** What was last found in some input, and what was made of that. */
interface Made {
  found?: { key: string; documents: Document[]; warnings: string[] };
  output?: { key: string; value: Output };
}

/** All that /try/ and /phenotype/ do apart from touching the DOM. It lives in a worker, and does one thing at a time. */
export class ModelService {
  readonly store = new CorpusStore((role) => role === "batch" && this.forgetOutput());
  private readonly opener: Opener<ModelHandle> = async (model, onProgress) => {
    const work = this.begin(onProgress);
    return { opened: await this.open(model, work), work };
  };
  readonly review = new ReviewService(this.store, this.opener);
  readonly phenotypes = new PhenotypeService(this.store, this.opener);
  private readonly resources: ModelResources;
  private readonly withTrainer: WithTrainer;
  private readonly fetchDefault: (which: ReadyMade, signal: AbortSignal) => Promise<StoredModel>;
  private readonly synthetic = new Map<Source, Texts>();
  private opened?: { id: number; model: OpenModel };
  private transformer?: { id: string; model: OpenModel };
  /** Apart, so that typing in the note neither tags the files again nor changes their random codes. */
  private readonly made: Record<"note" | "batch", Made> = { note: {}, batch: {} };
  private running = new AbortController();

  constructor(resources: ModelResources, withTrainer: WithTrainer, fetchDefault: ModelService["fetchDefault"]) {
    this.fetchDefault = fetchDefault;
    this.resources = resources;
    this.withTrainer = withTrainer;
  }

  stop(): void {
    this.running.abort();
  }

  /** Drops the open model and what it found. */
  forget(): void {
    this.opened?.model.tagger.close();
    this.transformer?.model.tagger.close();
    this.opened = this.transformer = undefined;
    this.forgetOutput();
  }

  async default(which: ReadyMade, id: number, onProgress: ProgressListener): Promise<ModelHandle> {
    const work = this.begin(onProgress);
    const files = await modelBlobs(await this.fetchDefault(which, work.signal));
    return (await this.adopt({ id, origin: "default", files }, work)).model;
  }

  /** Runs the model once, so that one which cannot run is refused now. */
  async load(
    { tagNames, ...given }: Pick<ModelHandle, "id" | "files"> & Pick<ModelCard, "tagNames">,
    onProgress: ProgressListener,
  ): Promise<{ model: ModelHandle; runsOn: string }> {
    const work = this.begin(onProgress);
    const { model, opened } = await this.adopt({ ...given, origin: "loaded" }, work, tagNames);
    await opened.tagger.tag([{ text: "A trial." }], work);
    return { model, runsOn: opened.tagger.runsOn };
  }

  /** Gives a model, or an offer if training would take too much memory. */
  async train(
    { id, source, ...job }: TrainingJob & { id: number; source: Source | Texts },
    onProgress: ProgressListener,
  ): Promise<{ model?: ModelHandle; runsOn?: string; offer?: Offer }> {
    const work = this.begin(onProgress);
    const { documents, unlabelled } = typeof source === "string" ? this.texts(source, "train", work) : source;
    // Its inference worker may hold much of the memory that training needs.
    this.forget();
    const result = await this.withTrainer(work, (worker, relay) => worker.train({ documents, unlabelled }, job, relay));
    if ("offer" in result) return result;
    const { model, opened } = await this.adopt({ id, origin: "trained", files: result.files }, work);
    const { tagger } = opened;
    const { card, dev } = await assess(opened, result.heldOut, (use) => use(tagger), work);
    if (dev) await onProgress({ fact: ["Development F1", `${decimal(dev.f1)}, strict, tagged by ${tagger.runsOn}`] });
    return { model: { ...model, card }, runsOn: dev && tagger.runsOn };
  }

  /** The file to download, with the card as the reader has it now. */
  async save({ files, card }: ModelHandle): Promise<PickedFile> {
    return modelFile({ ...(await readModel(blobSources(files))), card });
  }

  async tag(
    request: TagRequest,
    index: number,
    onProgress: ProgressListener,
  ): Promise<Sheet & { documents: number; summary: string; standing: string; runsOn: string }> {
    const work = this.begin(onProgress);
    const opened = await this.open(request.model, work);
    const output = await this.outputOf(request, opened, work);
    const { documents } = output;
    const { found } = this.madeOf(request);
    const sheet = output.sheet(Math.min(index, documents - 1));
    const mended = found?.documents.filter(({ text }) => request.corrections?.byText.has(text)).length;
    const summary = output.summary + (mended ? ` Your corrections to ${counted(mended, "note")} are applied.` : "");
    const warnings = [...(found?.warnings ?? []), ...sheet.warnings];
    if (request.recallFirst) thresholdOf(opened, ({ warning }) => warning && warnings.push(warning.message));
    return {
      ...sheet,
      documents,
      summary,
      warnings,
      standing: standingInWords(factsOf(opened, request)),
      runsOn: opened.tagger.runsOn,
    };
  }

  async file(request: TagRequest, format: ResultFormat, index: number, onProgress: ProgressListener): Promise<Blob> {
    const work = this.begin(onProgress);
    const output = await this.outputOf(request, await this.open(request.model, work), work);
    return format === "mentions" ? output.mentions() : output.file(format, index);
  }

  tableOverview(table: TableRequest): Promise<TableOverview> {
    return tableOverview(table);
  }

  /** The batch as the table that it came in. */
  async table(request: TagRequest, table: TableRequest, onProgress: ProgressListener): Promise<TableDownload> {
    const work = this.begin(onProgress);
    const { model, recallFirst, ...options } = request;
    const opened = await this.open(model, work);
    const redactor = redactorOf(opened, { ...options, ...work, threshold: recallFirst ? undefined : 1 });
    return (await this.outputOf(request, opened, work)).table(table, redactor);
  }

  /** For a privacy officer. Recall is measured on the reader's own test documents, or else on an annotated batch. */
  async report(request: TagRequest, table: TableRequest | undefined, onProgress: ProgressListener): Promise<Blob> {
    const { counts: tabled, columns } = table ? await this.table(request, table, onProgress) : {};
    const work = this.begin(onProgress);
    const opened = await this.open(request.model, work);
    const { redacted } = await this.outputOf(request, opened, work);
    const options = { ...request, ...work, columns, threshold: request.recallFirst ? thresholdOf(opened) : 1 };
    const summary = await summaryOf(opened, options, {
      counts: tabled ?? countRedactions(redacted, new Map(opened.card.kinds)),
      test: await leaksIfAnnotated(opened, markedParts(this.store.corpus("test")?.documents ?? []).test, options),
      input: request.text === undefined ? this.store.corpus("batch")?.documents : [],
    });
    return new Blob([privacyReport(summary)], { type: "text/html" });
  }

  async score(request: TestRequest, onProgress: ProgressListener): Promise<{ html: string; runsOn: string }> {
    const { opened, parts, options, notes, title } = await this.beginTest(request, onProgress);
    const { documents, predicted, leaks } = await evaluate(opened, parts.test, options);
    const { runsOn } = opened.tagger;
    const all = [`${title}, tagged by ${runsOn}.`, ...parts.notes, ...notes];
    return { html: scoresHtml(documents, predicted, { labels: labelsFound(opened), leaks, notes: all }), runsOn };
  }

  /** Gives the model's card with the threshold in it, and a report. */
  async threshold(
    request: TestRequest,
    recall: number,
    onProgress: ProgressListener,
  ): Promise<{ card: ModelCard; html: string }> {
    const { opened, parts, options, notes, title } = await this.beginTest(request, onProgress);
    const { test, dev } = parts;
    const given = dev ? { development: dev, measuring: test } : { development: test };
    const { calibration, card } = await calibrate(opened, given, recall, options);
    const used = dev
      ? "These are the development and the test split."
      : "These are random halves, with no patient in both.";
    return { card, html: calibrationHtml(calibration, [`${title}. ${used}`, ...notes]) };
  }

  private begin(onProgress: ProgressListener): Required<Work> {
    this.running = new AbortController();
    return { signal: this.running.signal, onProgress };
  }

  /** Warnings are gathered in `notes`, to stand under the figures that they qualify. */
  private async beginTest(
    { model, source, otherMentions }: TestRequest,
    listener: ProgressListener,
  ): Promise<{
    opened: OpenModel;
    parts: ReturnType<typeof markedParts>;
    options: Work & { otherMentions: boolean };
    notes: string[];
    title: string;
  }> {
    const notes: string[] = [];
    const work = this.begin((event: ProgressEvent) =>
      event.warning ? notes.push(event.warning.message) : listener(event),
    );
    const parts = markedParts(this.texts(source, "test", work).documents);
    const title = sourceTitle(source, this.store.choices("test")?.dataset);
    return { opened: await this.open(model, work), parts, options: { ...work, otherMentions }, notes, title };
  }

  private forgetOutput(): void {
    this.made.note = {};
    this.made.batch = {};
  }

  private madeOf({ text }: Pick<TagRequest, "text">): Made {
    return this.made[text === undefined ? "batch" : "note"];
  }

  private async adopt(
    given: Pick<ModelHandle, "id" | "origin" | "files">,
    work: Required<Work>,
    tagNames?: string[],
  ): Promise<{ model: ModelHandle; opened: OpenModel }> {
    const opened = await this.open(given, work, tagNames);
    return { model: { ...given, kind: opened.kind.id, labels: [...opened.tagger.labels], card: opened.card }, opened };
  }

  private async open(
    { id, files, card, transformer, terms }: Pick<ModelHandle, "id" | "files"> & Partial<ModelHandle>,
    work: Required<Work>,
    tagNames = card?.tagNames,
  ): Promise<OpenModel> {
    if (this.opened?.id !== id) {
      work.onProgress({ status: "Opening the model" });
      this.forget();
      this.opened = {
        id,
        model: await openModel(withTagNames(await readModel(blobSources(files)), tagNames), this.resources, work),
      };
    }
    const model = { ...this.opened.model, card: card ?? this.opened.model.card, terms: siteTerms(terms) };
    if (!transformer || !model.tagger.words) return model;
    if (this.transformer?.id !== transformer.id) {
      work.onProgress({ status: "Opening the transformer" });
      const stored = await readModel(blobSources(transformer.files));
      this.transformer = { id: transformer.id, model: await openModel(stored, this.resources, work) };
    }
    return withTransformer(model, this.transformer.model, model.tagger.words);
  }

  private texts(source: Source, role: string, { onProgress }: Required<Work>): Texts {
    if (source === "own") {
      const corpus = this.store.corpus(role);
      if (!corpus) throw new InputError("No files have been chosen.", "Choose a folder, files or a zip first.");
      return corpus;
    }
    if (!this.synthetic.has(source)) onProgress({ status: "Generating the synthetic documents" });
    const texts = this.synthetic.get(source) ?? syntheticTexts(source);
    this.synthetic.set(source, texts);
    return texts;
  }

  /** Another style or label map tags nothing again. */
  private async outputOf(
    { model, corrections, ...request }: TagRequest,
    opened: OpenModel,
    work: Required<Work>,
  ): Promise<Output> {
    const { labelMap, kinds } = model.card;
    const { text } = request;
    const threshold = request.recallFirst ? thresholdOf(opened) : 1;
    checkSafeHarbor(factsOf(opened, request));
    const foundKey = hashOf({ text, threshold, transformer: model.transformer?.id });
    // Random codes would not come again, so viewing and downloading must share one output.
    const asked = { ...request, keepIds: Boolean(request.keepIds) };
    const key = hashOf([asked, foundKey, labelMap, kinds, model.terms, corrections?.revision]);
    const made = this.madeOf(request);
    if (made.output?.key === key) return made.output.value;
    if (made.found?.key !== foundKey) {
      const { documents, unlabelled } = text === undefined ? this.texts("own", "batch", work) : pasted(text);
      const all = withCells([...documents, ...unlabelled], (text === undefined && this.store.corpus("batch")) || {});
      const warnings: string[] = [];
      const onProgress: ProgressListener = (event) =>
        event.warning ? warnings.push(event.warning.message) : work.onProgress(event);
      const found = await findIdentifiers({ ...opened, card: BLANK_CARD }, all, { ...work, onProgress, threshold });
      made.found = { key: foundKey, documents: found, warnings };
    }
    const renamed = made.found.documents.map((document) => ({
      ...document,
      spans: relabelled(document.spans, labelMap),
    }));
    const found = corrected(renamed, corrections);
    const redaction = removeSpans(found, mentionOptions<RedactionOptions>(opened, { ...request, ...work }));
    made.output = { key, value: new Output(found, labelsFound(opened), redaction) };
    return made.output.value;
  }
}

function pasted(text: string): Texts {
  if (text.length > LIMITS.documentBytes) {
    throw new InputError(
      `A text may have up to ${wholeMegabytes(LIMITS.documentBytes)}.`,
      "Split it into several files.",
    );
  }
  return { documents: [{ id: "text", text, spans: [] }], unlabelled: [] };
}
