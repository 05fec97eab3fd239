import { CorpusStore, type PickedFile } from "../../cells/corpus-store.ts";
import { distinct } from "../../core/collections.ts";
import { InputError, messageOf } from "../../core/errors.ts";
import { hashOf } from "../../core/hash.ts";
import { LIMITS } from "../../core/limits.ts";
import { counted, decimal, wholeMegabytes } from "../../core/wording.ts";
import type { Document } from "../../corpus/corpus.ts";
import type { LabelMap } from "../../corpus/labels.ts";
import { hasEntities } from "../../models/development.ts";
import { calibrate } from "../../redaction/calibrate.ts";
import type { Kind } from "../../redaction/kinds.ts";
import { relabelled } from "../../redaction/labels.ts";
import type { RedactOptions } from "../../redaction/options.ts";
import { measureLeaks } from "../../redaction/report.ts";
import { stockReports } from "../../redaction/stock.ts";
import { microScores } from "../../scoring/counts.ts";
import { digestOf, type Seen, syntheticTexts, type Texts, testDocuments, thresholdDocuments } from "./corpora.ts";
import type { Listener, Stock, TrainingJob } from "./job.ts";
import { type ModelInfo, OpenModel, type OpenTagger, type Work } from "./open-model.ts";
import { Output, type ResultFormat, type Sheet } from "./output.ts";
import { SOURCES, type Source } from "./parameters.ts";
import { type Offer, type Order, planTraining } from "./plan.ts";
import { calibrationHtml, scoresHtml } from "./reports.ts";

/** The work that is done in other workers. Each is ended by its signal. */
export interface Helpers {
  openTagger: OpenTagger;
  train(job: TrainingJob, work: Work): Promise<PickedFile>;
  stock(work: Work): Promise<Stock>;
}

/** A model as the page keeps it. It comes with every call, so a worker that dies takes no model with it. */
export interface ModelHandle extends ModelInfo {
  /** Differs between the models of one page. */
  id: number;
  origin: "stock" | "trained" | "loaded";
  files: PickedFile[];
  seen: Seen;
}

/** A model with what the reader has made of its labels. Kinds go by the new names. */
export interface Use {
  model: ModelHandle;
  labels: LabelMap;
  kinds: [string, Kind][];
  otherMentions: boolean;
}

export interface TagRequest extends Use, Pick<RedactOptions, "style" | "key" | "dateOrder"> {
  /** Without it, the batch of files. */
  text?: string;
  threshold: number;
}

export interface Threshold {
  value: number;
  html: string;
}

const NOTHING_SEEN: Seen = { train: [], dev: [] };
const UNKNOWN_PAST = "What a loaded model was trained on is not known here: on those documents it scores too well.";

/** All that /try/ does apart from touching the DOM. It lives in a worker, and does one thing at a time. */
export class ModelService {
  readonly store = new CorpusStore((role) => role === "batch" && this.forgetOutput());
  private readonly helpers: Helpers;
  private readonly synthetic = new Map<Source, Texts>();
  private opened?: { id: number; model: OpenModel };
  private found?: { key: string; documents: Document[] };
  private output?: { key: string; value: Output };
  private running = new AbortController();

  constructor(helpers: Helpers) {
    this.helpers = helpers;
  }

  stop(): void {
    this.running.abort();
  }

  /** Drops the open model and what it found. */
  forget(): void {
    this.opened?.model.close();
    this.opened = undefined;
    this.forgetOutput();
  }

  async stock(id: number, tell: Listener): Promise<{ model: ModelHandle; threshold: Threshold; documents: number }> {
    const work = this.begin(tell);
    const { file, calibration, trainingDocuments } = await this.helpers.stock(work);
    const { info } = await this.open({ id, files: [file] }, work);
    const html = calibrationHtml(calibration, ["All of these are synthetic radiology reports."]);
    const model: ModelHandle = { ...info, id, origin: "stock", files: [file], seen: NOTHING_SEEN };
    return { model, threshold: { value: calibration.threshold, html }, documents: trainingDocuments };
  }

  /** Runs the model once, so that one which cannot run is refused now. */
  async load(id: number, files: PickedFile[], tell: Listener): Promise<{ model: ModelHandle; runsOn: string }> {
    const work = this.begin(tell);
    const opened = await this.open({ id, files }, work);
    await opened.tag([{ text: "A trial." }], work);
    return { model: { ...opened.info, id, origin: "loaded", files, seen: NOTHING_SEEN }, runsOn: opened.runsOn };
  }

  /** Gives a model, or an offer if training would take more than `memory` bytes. */
  async train(
    { id, memory, from, ...order }: Omit<Order, "from"> & { id: number; memory: number; from?: ModelHandle },
    tell: Listener,
  ): Promise<{ model?: ModelHandle; runsOn?: string; offer?: Offer }> {
    const work = this.begin(tell);
    const texts = this.texts(order.settings.source, "train", work);
    const plan = await planTraining({ ...order, from: from?.files }, texts, Math.min(memory, LIMITS.trainingBytes));
    if ("offer" in plan) return plan;
    for (const fact of plan.facts) tell({ fact });
    const { train, dev } = plan.job;
    // Its inference worker may hold much of the memory that training needs.
    this.opened?.model.close();
    const files = [await this.helpers.train(plan.job, work)];
    const opened = await this.open({ id, files }, work);
    const before = from?.seen ?? NOTHING_SEEN;
    const seen = { train: before.train.concat(train.map(digestOf)), dev: before.dev.concat(dev.map(digestOf)) };
    const model: ModelHandle = { ...opened.info, id, origin: "trained", files, seen };
    if (!hasEntities(dev)) return { model };
    try {
      const gold = dev.map(({ spans }) => spans);
      const { f1 } = microScores(gold, await opened.tag(dev, work));
      await tell({ fact: ["Development F1", `${decimal(f1)}, strict, tagged by ${opened.runsOn}`] });
      return { model, runsOn: opened.runsOn };
    } catch (error) {
      // The training is done, and is not lost for want of a score.
      await tell({ fact: ["Development F1", `Unmeasured. ${messageOf(error)}`] });
      return { model };
    }
  }

  async tag(
    request: TagRequest,
    index: number,
    tell: Listener,
  ): Promise<Sheet & { documents: number; summary: string; runsOn: string }> {
    const work = this.begin(tell);
    const opened = await this.open(request.model, work);
    const output = await this.outputOf(request, opened, work);
    const { documents, summary } = output;
    return { ...output.sheet(Math.min(index, documents - 1)), documents, summary, runsOn: opened.runsOn };
  }

  async file(request: TagRequest, format: ResultFormat, index: number, tell: Listener): Promise<Blob> {
    const work = this.begin(tell);
    return (await this.outputOf(request, await this.open(request.model, work), work)).file(format, index);
  }

  async score(use: Use, source: Source, tell: Listener): Promise<{ html: string; runsOn: string }> {
    const work = this.begin(tell);
    const { test, notes } = testDocuments(this.texts(source, "test", work).documents, seenBy(use.model, source));
    const opened = await this.open(use.model, work);
    const predicted = (await opened.tag(test, work)).map((spans) => relabelled(spans, use.labels));
    tell({ status: "Scoring" });
    const leaks = measureLeaks(test, predicted, { ...use, kinds: new Map(use.kinds) });
    const all = [`${SOURCES[source]}, tagged by ${opened.runsOn}.`, ...notes, ...caveats(use.model)];
    return { html: scoresHtml(test, predicted, { labels: namesOf(use), leaks, notes: all }), runsOn: opened.runsOn };
  }

  async threshold(use: Use, source: Source, recall: number, tell: Listener): Promise<Threshold> {
    const work = this.begin(tell);
    const { crf } = await this.open(use.model, work);
    if (!crf) throw new InputError("Only a CRF takes a threshold.", "Train or load one.");
    const { parts, notes } = thresholdDocuments(this.texts(source, "test", work).documents, seenBy(use.model, source));
    tell({ status: `Setting the threshold on ${counted(parts.development.length, "document")}` });
    const calibration = calibrate(crf, parts, recall, { ...use, kinds: new Map(use.kinds) });
    const html = calibrationHtml(calibration, [`${SOURCES[source]}. ${notes.join(" ")}`, ...caveats(use.model)]);
    return { value: calibration.threshold, html };
  }

  private begin(tell: Listener): Work {
    this.running = new AbortController();
    return { signal: this.running.signal, tell };
  }

  private forgetOutput(): void {
    this.found = undefined;
    this.output = undefined;
  }

  private async open({ id, files }: Pick<ModelHandle, "id" | "files">, work: Work): Promise<OpenModel> {
    if (this.opened?.id === id) return this.opened.model;
    work.tell({ status: "Opening the model" });
    this.forget();
    this.opened = { id, model: await OpenModel.open(files, this.helpers.openTagger, work) };
    return this.opened.model;
  }

  private texts(source: Source, role: string, { tell }: Work): Texts {
    if (source === "own") {
      const corpus = this.store.corpus(role);
      if (!corpus) throw new InputError("No files have been chosen.", "Choose a folder, files or a zip first.");
      return corpus;
    }
    if (!this.synthetic.has(source)) tell({ status: "Generating the synthetic documents" });
    const texts = this.synthetic.get(source) ?? syntheticTexts(source);
    this.synthetic.set(source, texts);
    return texts;
  }

  /** Another style or label map tags nothing again. */
  private async outputOf({ model, ...request }: TagRequest, opened: OpenModel, work: Work): Promise<Output> {
    const { text, threshold, labels } = request;
    const [foundKey, key] = [hashOf({ text, threshold }), hashOf(request)];
    if (this.output?.key === key) return this.output.value;
    if (this.found?.key !== foundKey) {
      const { documents, unlabelled } = text === undefined ? this.texts("own", "batch", work) : pasted(text);
      const all = [...documents, ...unlabelled];
      const spans = await opened.tag(all, work, threshold);
      this.found = { key: foundKey, documents: all.map((document, i) => ({ ...document, spans: spans[i] })) };
    }
    work.tell({ status: "Redacting" });
    const found = this.found.documents.map((document) => ({ ...document, spans: relabelled(document.spans, labels) }));
    const value = new Output(found, namesOf({ model, labels }), { ...request, kinds: new Map(request.kinds) });
    this.output = { key, value };
    return value;
  }
}

function pasted(text: string): Texts {
  if (!text.trim()) throw new InputError("There is no text to tag.", "Type or paste some.");
  if (text.length > LIMITS.documentBytes) {
    throw new InputError(
      `A text may have up to ${wholeMegabytes(LIMITS.documentBytes)}.`,
      "Split it into several files.",
    );
  }
  return { documents: [{ id: "text", text, spans: [] }], unlabelled: [] };
}

function namesOf({ model, labels }: Pick<Use, "model" | "labels">): string[] {
  const names = new Map(labels);
  return distinct(model.labels.flatMap((label) => (names.has(label) ? (names.get(label) ?? []) : label)));
}

/** The reader's files may be the stock model's own reports, saved from the generator. */
function seenBy({ origin, seen }: ModelHandle, source: Source): Seen {
  return origin === "stock" && source === "own" ? { train: stockReports().training.map(digestOf), dev: [] } : seen;
}

function caveats({ origin }: ModelHandle): string[] {
  return origin === "loaded" ? [UNKNOWN_PAST] : [];
}
