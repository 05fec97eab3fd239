// What `import … from "spanbook"` gives. A signature here names only the types of types.ts.
import { z } from "zod";
import { DEFAULT_FEATURES } from "../cli/features.ts";
import { DEFAULT_WORKERS } from "../cli/options.ts";
import { loadQuietly } from "../cli/reading.ts";
import { openTagger, type Tag } from "../cli/tagging.ts";
import { trainModel } from "../cli/training.ts";
import { InputError } from "../lib/core/errors.ts";
import { resolveSettings, SEED } from "../lib/core/parameters.ts";
import { FEATURE_PARAMETERS, PENALTY_PARAMETERS } from "../lib/models/crf/options.ts";
import { pairPredictions } from "../lib/scoring/pairing.ts";
import { scoreReport } from "../lib/scoring/report.ts";
import { reportingTo, warn } from "../platform/node/log.ts";
import * as given from "./arguments.ts";
import type {
  Corpus,
  Document,
  LoadOptions,
  Logging,
  Model,
  Report,
  ScoreOptions,
  TrainedModel,
  TrainOptions,
} from "./types.ts";

export type * from "./types.ts";

/** A model is a handle, so that how it is held in memory can change. */
const models = new WeakMap<Model, { tag: Tag; save?(path: string): Promise<void> }>();
const silent = (): void => {};

/** Reads files, folders and zips of any known format as one corpus. */
export async function load(paths: string | readonly string[], options: LoadOptions = {}): Promise<Corpus> {
  const { map, ...reading } = given.checked(given.LoadOptions, options, "options");
  const all = given.checked(z.array(given.Path), [paths].flat(), "paths");
  const { format, documents, unlabelled, warnings } = await loadQuietly(all, map, reading);
  return { format, documents, unlabelled, warnings };
}

/** Trains a model, a CRF by default, on the calling thread. A corpus's unlabelled texts serve for clusters and vectors. */
export async function train(data: Corpus | readonly Document[], options: TrainOptions = {}): Promise<TrainedModel> {
  const {
    model,
    features = DEFAULT_FEATURES,
    dev,
    log = silent,
    ...rest
  } = given.checked(given.TrainOptions, options, "options");
  const { documents = data, unlabelled = [] } = (data ?? {}) as Partial<Corpus>;
  const corpus = {
    format: "",
    documents: given.documentsIn(documents, "documents"),
    unlabelled: given.documentsIn(unlabelled, "unlabelled"),
    warnings: [],
  };
  const family = model ?? (rest.encoder === undefined ? "crf" : "transformer");
  const settings = resolveSettings({ ...FEATURE_PARAMETERS, ...PENALTY_PARAMETERS, seed: SEED }, rest);
  const { summary, tag, save } = await reportingTo(log, () =>
    trainModel(
      { family, corpus, dev: dev === undefined ? undefined : given.documentsIn(dev, "options.dev") },
      { ...rest, ...settings, features, workers: DEFAULT_WORKERS },
    ),
  );
  const { loss, parameters, iterations } = summary;
  const trained = { loss, parameters, iterations } as TrainedModel;
  models.set(trained, { tag, save });
  return trained;
}

/** Gives a document for each text, with the model's spans in place of any that it had. */
export async function tag(model: Model, texts: readonly (string | Omit<Document, "spans">)[]): Promise<Document[]> {
  const held = models.get(model);
  if (!held) throw new InputError("model: This is not a model.", "Give what train() or openModel() resolves to.");
  const Texts = z.array(z.preprocess((text) => (typeof text === "string" ? { text } : text), given.Text));
  const documents = given.checked(Texts, texts, "texts");
  const found = await reportingTo(silent, () => held.tag(documents));
  return documents.map((document, i) => ({ ...document, spans: found[i] }));
}

/** Strict and lenient scores. Documents pair by id, or by order where one has none. */
export function score(gold: readonly Document[], predicted: readonly Document[], options: ScoreOptions = {}): Report {
  const { log = silent, ...rest } = given.checked(given.ScoreOptions, options, "options");
  const [right, found] = [given.documentsIn(gold, "gold"), given.documentsIn(predicted, "predicted")];
  if (!right.length) throw new InputError("gold: There are no documents.", "Give annotated ones.");
  given.checkIds(right, "gold");
  given.checkIds(found, "predicted");
  const { spans, warnings } = pairPredictions(right, found);
  reportingTo(log, () => warn(warnings));
  return scoreReport(right, spans, rest);
}

/** Writes what `spanbook train --out` does: a file, or a transformer's folder. Keep it as private as its training text. */
export async function saveModel(model: TrainedModel, path: string): Promise<void> {
  const save = models.get(model)?.save;
  if (!save) throw new InputError("model: This is not a newly trained model.", "Give what train() resolves to.");
  await save(given.checked(given.Path, path, "path"));
}

/** Opens what `spanbook tag --model` does: a saved model, or the folder or hub id of an ONNX token classifier. */
export async function openModel(path: string, options: Logging = {}): Promise<Model> {
  const { log = silent } = given.checked(given.Logging, options, "options");
  const tag = await reportingTo(log, () => openTagger(given.checked(given.Path, path, "path"), DEFAULT_WORKERS));
  const model = {} as Model;
  models.set(model, { tag });
  return model;
}
