import { distinct } from "../core/collections.ts";
import { InputError } from "../core/errors.ts";
import { checkMemory } from "../core/limits.ts";
import { hyphenated, resolveSettings, SEED, type Settings } from "../core/parameters.ts";
import { settingWords } from "../core/remedies.ts";
import { listed } from "../core/wording.ts";
import { type Document, labelsOf } from "../corpus/corpus.ts";
import { describeAwkward, profileOf } from "../corpus/profile.ts";
import { ModelFolder } from "../models/folder.ts";
import type {
  Fit,
  FitData,
  ModelKind,
  Trainer,
  TrainingContext,
  TrainingOptions,
  TrainRequest,
} from "../models/kind.ts";
import type { ProgressListener } from "../models/progress.ts";
import { MODEL_KINDS, modelKind } from "../models/registry.ts";
import type { Tagger } from "../models/tagger.ts";
import type { Scores } from "../scoring/counts.ts";
import { BLANK_CARD, digestOf, type ModelCard, withTraining } from "./card.ts";
import { type Texts, trainingData } from "./holdout.ts";
import { openModel, type StoredModel } from "./model.ts";
import { assess, type HeldOut, heldOutOf } from "./training-threshold.ts";

export interface TrainingChoices extends Pick<TrainRequest, "encoder" | "vectors" | "terms"> {
  /** By default that of `from`, or else the first that takes the given encoder, if one is given. */
  kind?: string;
  /** Only those that were given. */
  settings?: Partial<Settings>;
  seed?: number;
  /** A model to train further. */
  from?: StoredModel;
  dev?: readonly Document[];
  allSplits?: boolean;
  /** The token recall for the threshold that redaction will apply. */
  recall?: number;
  /** Names of the platform's options that were given, and that only a kind which `resumes` heeds. */
  resumingOptions?: string[];
  /** The corpus's, for errors. */
  name?: string;
}

/** All that is settled before any work. */
export interface TrainingPlan {
  kind: ModelKind;
  trainer: Trainer;
  request: TrainRequest;
  /** The starting model's. */
  card?: ModelCard;
  /** Whether the development documents choose something, or are only scored. */
  isTuned: boolean;
  recall?: number;
}

export interface TrainingResult extends Pick<Fit, "summary" | "penalty"> {
  model: StoredModel;
}

/** The kind that is to be trained, and what it takes. */
export function kindToTrain({ kind: id, from, encoder }: TrainingChoices): { kind: ModelKind } & TrainingOptions {
  const place = { file: from?.folder.path };
  const into = from?.kind.refining?.into;
  if (from && id && id !== from.kind.id && id !== into) {
    const fault = `This is a ${from.kind.id} model, and cannot be refined into a ${id}.`;
    throw new InputError(fault, "Leave out the kind of model.", place);
  }
  const usual = MODEL_KINDS.find(({ training }) => !encoder || training?.inputs.includes("encoder")) as ModelKind;
  const kind = from?.kind ?? (id ? modelKind(id) : usual);
  const options = from ? kind.refining : kind.training;
  if (options) return { kind: into ? modelKind(into) : kind, ...options };
  const remedy = kind.training ? "Train a new one on all the documents." : "Choose another kind.";
  throw new InputError(`This kind of model (${kind.title}) cannot be trained${from ? " further" : ""}.`, remedy, place);
}

export async function trainerOf<Model, Setup>(kind: ModelKind<Model, Setup>): Promise<Trainer<Model, Setup>> {
  return (await kind.implementation()).trainer as Trainer<Model, Setup>;
}

export async function planTraining(
  texts: Texts,
  choices: TrainingChoices,
  onProgress: ProgressListener = () => {},
): Promise<TrainingPlan> {
  const { seed = SEED.default, from } = choices;
  const warn = (code: string, message: string): unknown => onProgress({ warning: { code, message } });
  const { kind, ...options } = kindToTrain(choices);
  const { unused, ...taken } = takenBy(options, choices);
  if (!kind.resumes) unused.push(...(choices.resumingOptions ?? []));
  if (unused.length) {
    warn(
      "unused-option",
      `No effect on a ${from ? "refined " : ""}${kind.id} model: ${listed(unused.map(hyphenated).map(settingWords))}.`,
    );
  }
  const trainer = await trainerOf(kind);
  const start = from && (await trainer.load?.(from.folder, { tagNames: from.card.tagNames }));
  const isTuned = trainer.needsDevelopment({ ...taken, from: start?.model });
  const holdout = { ...choices, seed, needsDevelopment: isTuned, trainedOn: from?.card.trainedOn ?? [] };
  const data = trainingData(texts, holdout, onProgress);
  for (const message of describeAwkward([profileOf(data.train)])) warn("awkward-entities", message);
  const added = labelsOf(data.train).filter((label) => start && !start.labels.includes(label));
  if (start && added.length) {
    const known = `It knows ${listed(start.labels)}; map the labels if these are the same.`;
    warn("new-labels", `New to the model: ${listed(added)}. ${known}`);
  }
  const request = { ...data, ...taken, seed, from: start?.model };
  return { kind, trainer, request, card: from?.card, isTuned, recall: choices.recall };
}

/** The choices that bear on a kind, checked, and the names of those that do not. */
function takenBy(
  { parameters, inputs }: TrainingOptions,
  { settings = {}, encoder, vectors, terms }: TrainingChoices,
): Pick<TrainRequest, "settings" | "encoder" | "vectors" | "terms"> & { unused: string[] } {
  const given = Object.entries({ ...settings, encoder, vectors, terms }).filter(([, value]) => value !== undefined);
  const among = (names: string[]): [string, unknown][] => given.filter(([name]) => names.includes(name));
  const resolved = resolveSettings(parameters, settings);
  const known = [...Object.keys(parameters), ...inputs];
  return {
    ...Object.fromEntries(among(inputs)),
    settings: Object.fromEntries(among(Object.keys(parameters)).map(([name]) => [name, resolved[name]])),
    unused: given.flatMap(([name]) => (known.includes(name) ? [] : name)),
  };
}

/** Also gives the strict micro scores on the development documents, if there are any. */
export async function train(plan: TrainingPlan, context: TrainingContext): Promise<TrainingResult & { dev?: Scores }> {
  const { model, heldOut, ...result } = await trainWeights(plan, context);
  const { resources, onProgress } = context;
  const withTagger = async <T>(use: (tagger: Tagger) => Promise<T>): Promise<T> => {
    const { tagger } = await openModel(model, resources, { onProgress });
    return use(tagger).finally(() => tagger.close());
  };
  const { card, dev } = await assess(model, heldOut, withTagger, { onProgress });
  return { ...result, model: { ...model, card }, dev };
}

/** All of training but `assess`, for a caller that must free training's memory before the model is opened. */
export async function trainWeights(
  plan: TrainingPlan,
  context: TrainingContext,
): Promise<TrainingResult & { heldOut: HeldOut }> {
  const { trainer, request } = plan;
  const cost = await trainer.cost(request);
  checkMemory("Training", cost.leastBytes ?? cost.bytes, "Take a subsample, or a smaller model.");
  const { train, dev, from } = request;
  const setup = await trainer.prepare(request, context, cost);
  const result = await fitModel(plan, setup, { train, dev, from }, context);
  const card = withTraining(result.model.card, settingsUsed(plan, result), from !== undefined);
  return { ...result, model: { ...result.model, card }, heldOut: await heldOutOf(plan, setup, context) };
}

/** With the defaults filled in, and the penalty that development documents chose. */
function settingsUsed({ kind, request }: TrainingPlan, { penalty }: TrainingResult): Settings {
  const { seed, settings, from, encoder, vectors, terms } = request;
  const { parameters = {} } = (from ? kind.refining : kind.training) ?? {};
  return {
    seed,
    ...resolveSettings(parameters, settings),
    ...(penalty !== undefined && { c2: penalty }),
    ...(encoder && { encoder: encoder.name }),
    ...(vectors && { ownVectors: true }),
    ...(terms && { ownTerms: terms.length }),
  };
}

/** Fits with no threshold, for a caller that has settled the set-up itself. */
export async function fitModel(
  { kind, trainer, card = { ...BLANK_CARD, listsAllTexts: true }, isTuned }: Omit<TrainingPlan, "request">,
  setup: unknown,
  data: FitData,
  context: TrainingContext,
): Promise<TrainingResult> {
  const { model: weights, summary, penalty } = await trainer.fit(setup, data, context);
  // Sorted, so that they do not tell the order of the documents.
  const trainedOn = distinct([...card.trainedOn, ...data.train.map(digestOf)]).sort();
  const tunedOn = distinct([...card.tunedOn, ...(isTuned ? data.dev : []).map(digestOf)]).sort();
  const folder = new ModelFolder(trainer.save(weights));
  const model = { kind, folder, card: { ...card, threshold: 1, target: undefined, trainedOn, tunedOn } };
  return { model, summary, penalty };
}
