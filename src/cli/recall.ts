import { type Command, InvalidArgumentError, Option } from "commander";
import { InputError } from "../lib/core/errors.ts";
import { counted, percent, thousands } from "../lib/core/wording.ts";
import type { Document } from "../lib/corpus/corpus.ts";
import { parseLabelMap } from "../lib/corpus/labels.ts";
import type { CrfModel } from "../lib/models/crf/model.ts";
import { type Calibration, type CalibrationOptions, calibrate, splitByPatient } from "../lib/redaction/calibrate.ts";
import type { KindMap } from "../lib/redaction/kinds.ts";
import { relabelled } from "../lib/redaction/labels.ts";
import { DEFAULT_RECALL, STOCK_WARNING } from "../lib/redaction/options.ts";
import { type LeakReport, measureLeaks } from "../lib/redaction/report.ts";
import { findSpans } from "../lib/redaction/threshold.ts";
import { isHubModel } from "../platform/node/hub.ts";
import { status, warn } from "../platform/node/log.ts";
import type { CommonOptions } from "./options.ts";
import { readCorpus, readModel } from "./reading.ts";
import { isFolder, openTagger, type Tag } from "./tagging.ts";

export interface FindingOptions extends CommonOptions {
  model?: string;
  threshold?: number;
  recall?: number;
  dev?: string[];
  test?: string[];
  otherMentions: boolean;
}

const BATCH = 2000;

function probability(text: string): number {
  const value = Number(text);
  if (!(value > 0 && value <= 1)) throw new InvalidArgumentError("Give a number above 0 and at most 1.");
  return value;
}

export function addFindingOptions(command: Command): Command {
  const threshold = new Option("--threshold <p>", "also remove each token that a CRF gives this probability or more");
  return command
    .option("--model <model>", "any model that tag takes; a stock model of synthetic radiology when left out")
    .addOption(threshold.argParser(probability).conflicts(["recall", "dev"]))
    .option("--recall <share>", `the token recall to set the threshold for (default: ${DEFAULT_RECALL})`, probability)
    .option("--dev <paths...>", "annotated documents that set the threshold; without --test, half measure it")
    .option("--test <paths...>", "other annotated documents, on which leaks are measured")
    .option("--no-other-mentions", "leave other mentions of a found name or id in the same document");
}

/** Every text at the paths, with the spans that the model finds in place of any of its own. */
export async function withPredictions(paths: string[], options: FindingOptions, kinds: KindMap): Promise<Document[]> {
  if (options.recall && !options.dev) {
    throw new InputError("--recall needs documents to set the threshold on.", "Name annotated ones with --dev.");
  }
  const measuring = { kinds, otherMentions: options.otherMentions, labels: parseLabelMap(options.map ?? []) };
  const corpus = await readCorpus(paths);
  const tag = await finder(options, measuring);
  const predict = async (documents: readonly Document[]): Promise<Document[]> => {
    const predicted: Document[] = [];
    for (let first = 0; first < documents.length; first += BATCH) {
      const batch = documents.slice(first, first + BATCH);
      const found = await tag(batch);
      predicted.push(...batch.map((document, i) => ({ ...document, spans: relabelled(found[i], measuring.labels) })));
    }
    return predicted;
  };
  if (options.test && !options.dev) {
    const test = await heldOut(options.test, options);
    const spans = (await predict(test)).map((document) => document.spans);
    console.error(`Measured on ${counted(test.length, "document")}:`);
    printLeaks({ "": measureLeaks(test, spans, measuring) });
  }
  return predict([...corpus.documents, ...corpus.unlabelled]);
}

async function finder(options: FindingOptions, measuring: CalibrationOptions): Promise<Tag> {
  const { model: name, dev, test, recall = DEFAULT_RECALL } = options;
  if (name !== undefined && !dev && !options.threshold) return openTagger(name, options.workers);
  const { model, threshold: own } = name === undefined ? await stock() : { model: await crf(name), threshold: 1 };
  let threshold = options.threshold ?? own;
  if (dev) {
    const development = await heldOut(dev, options);
    const parts = test ? { development, measuring: await heldOut(test, options) } : splitByPatient(development);
    const calibration = calibrate(model, parts, recall, measuring);
    printCalibration(calibration);
    threshold = calibration.threshold;
  }
  return async (documents) => findSpans(model, documents, threshold);
}

async function stock(): Promise<{ model: CrfModel; threshold: number }> {
  warn([{ code: "stock-model", message: STOCK_WARNING }]);
  const { model, calibration } = (await import("../lib/redaction/stock.ts")).stockModel(status);
  status("");
  return { model, threshold: calibration.threshold };
}

async function crf(file: string): Promise<CrfModel> {
  const model = isHubModel(file) || (await isFolder(file)) ? undefined : await readModel(file);
  if (model?.kind === "crf") return model;
  const remedy = "Leave out --threshold, --recall and --dev; --test measures any model.";
  throw new InputError("Only a model of train --model crf takes a threshold.", remedy, { file });
}

async function heldOut(paths: string[], { map }: FindingOptions): Promise<Document[]> {
  const { documents } = await readCorpus(paths, map);
  const file = paths.join(", ");
  if (!documents.some(({ spans }) => spans.length)) {
    throw new InputError("These documents hold no entities.", "--dev and --test need annotated ones.", { file });
  }
  if (documents.some(({ split }) => split === "train")) {
    const message = "Some of these are marked as training data. On what a model was trained on, it seems to leak less.";
    warn([{ code: "training-data", message, file }]);
  }
  return documents;
}

function printCalibration(calibration: Calibration): void {
  const { threshold, recall, developmentDocuments, leftOut, without } = calibration;
  if (leftOut) {
    const message = `Documents that share a text or a patient with --dev were not measured: ${leftOut}.`;
    warn([{ code: "shared-with-development", message }]);
  }
  const documents = counted(developmentDocuments, "document");
  console.error(`Threshold ${threshold}, set for a token recall of ${recall} on ${documents}.`);
  console.error(`Measured on ${counted(without.documents, "other document")}:`);
  printLeaks({ "Without it": without, "With it": calibration.with });
}

function printLeaks(reports: Record<string, LeakReport>): void {
  const rows: Record<string, (report: LeakReport) => string> = {
    "Token recall": ({ tokenRecall }) => percent(tokenRecall, 2),
    "Entity recall": ({ entityRecall }) => percent(entityRecall, 2),
    "Token precision": ({ precision }) => percent(precision, 2),
    "Documents that leak": (report) => `${thousands(report.leakingDocuments)} (${percent(report.leakingShare)})`,
  };
  const line = (name: string, cells: string[]): string =>
    `  ${name.padEnd(20)}${cells.map((cell) => cell.padStart(16)).join("")}`;
  if (Object.keys(reports).some(Boolean)) console.error(line("", Object.keys(reports)));
  for (const [name, cell] of Object.entries(rows)) console.error(line(name, Object.values(reports).map(cell)));
}
