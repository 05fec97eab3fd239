import { InputError } from "../lib/core/errors.ts";
import { counted, listed } from "../lib/core/wording.ts";
import { type Corpus, type Document, labelsOf } from "../lib/corpus/corpus.ts";
import { describeAwkward, profileOf } from "../lib/corpus/profile.ts";
import { type Development, developmentSet } from "../lib/models/development.ts";
import type { Model } from "../lib/models/store.ts";
import type { TransformerModel } from "../lib/models/transformer/encoder.ts";
import { note, status, warn } from "../platform/node/log.ts";
import { asFile, bilstm, type Options as FileOptions, newCrf, type Outcome, refinedCrf } from "./file-models.ts";
import type { EncoderFlags } from "./transformer.ts";

export const FAMILIES = ["crf", "bilstm", "transformer", "frozen"] as const;
export type Family = (typeof FAMILIES)[number];
/** What can be refined. */
export type Start = Model | TransformerModel;

export interface TrainingOptions extends FileOptions, EncoderFlags {
  allSplits?: boolean;
}

interface Request {
  family: Family;
  corpus: Corpus;
  /** The corpus's, for errors. */
  name?: string;
  dev?: Document[];
  from?: Start;
  /** Set when `c2` was given, so that development data need not choose a refined CRF's penalty. */
  hasPenalty?: boolean;
}

/** These are unset unless given, because each family has its own default. */
export const NEURAL_PARAMETERS = {
  epochs: { label: "Epochs", help: "the most epochs of a neural model", bounds: { min: 1, max: 1000, integer: true } },
  learningRate: {
    label: "Learning rate",
    help: "a transformer's highest learning rate",
    bounds: { min: 1e-8, max: 1 },
  },
  addWords: {
    label: "Added words",
    help: "add up to this many words to a transformer's vocabulary: the most frequent that it lacks, or the first of --terms",
    bounds: { min: 1, max: 100_000, integer: true },
  },
  tokenBudget: {
    label: "Token budget",
    help: "the most word pieces that a transformer trains on, over all epochs",
    bounds: { min: 1, max: 1e12, integer: true },
  },
};

/** Slow to import, so only the models that have an encoder do. */
export const encoders = (): Promise<typeof import("./transformer.ts")> => import("./transformer.ts");

export async function trainModel(
  { family, corpus, name, dev: given, from, hasPenalty }: Request,
  options: TrainingOptions,
): Promise<Outcome & { data: Development }> {
  const documents = options.allSplits ? corpus.documents : withoutTestSplit(corpus.documents);
  if (!labelsOf(documents).length) {
    throw new InputError("There are no entities to learn from.", "Give annotated documents, or check --map.", {
      file: name,
    });
  }
  warn(describeAwkward([profileOf(documents)]).map((message) => ({ code: "awkward-entities", message })));
  if (from) warnOfNewLabels(from, documents);
  const choosesByDev = isNeural(family) || (from !== undefined && !hasPenalty);
  const data: Development = choosesByDev
    ? announced(developmentSet(documents, given, options.seed), documents.length)
    : { train: documents, dev: given ?? [], origin: given ? "given" : "none" };

  const texts = { ...corpus, documents };
  const learn = async (): Promise<Outcome> => {
    if (from?.kind === "crf") return asFile(refinedCrf(from, data, options, choosesByDev));
    if (from?.kind === "bilstm") return asFile(await bilstm(texts, data, options, from));
    if (family === "transformer") return (await encoders()).tunedTransformer(data, corpus.unlabelled, options, from);
    if (family === "frozen") return (await encoders()).frozenCrf(data, options);
    return asFile(await (family === "bilstm" ? bilstm(texts, data, options) : newCrf(texts, options)));
  };
  const outcome = await learn();
  status("");
  return { ...outcome, data };
}

export function isNeural(family: Family): boolean {
  return family === "bilstm" || family === "transformer";
}

function warnOfNewLabels(from: Start, documents: Document[]): void {
  const known = from.kind === "crf" ? from.weights.labels : from.labels;
  const added = labelsOf(documents).filter((label) => !known.includes(label));
  const message = `New to the model: ${listed(added)}. It knows ${listed(known)}; use --map if these are the same labels.`;
  if (added.length) warn([{ code: "new-labels", message }]);
}

function announced(data: Development, documents: number): Development {
  const held = counted(documents - data.train.length, "document");
  const wording = {
    given: data.train.length < documents && `Kept out of training, as they are in --dev: ${held}.`,
    marked: `With no --dev, the development split of the input stands in and is not trained on: ${held}.`,
    drawn: `With no --dev, a seeded tenth of the input stands in and is not trained on: ${held}.`,
    none: "There is too little to hold out for development, so the default penalty or the last epoch stands.",
  }[data.origin];
  if (wording) note(wording);
  return data;
}

/** A test split that came with the data is kept out of training, unless it is all that was given. */
function withoutTestSplit(documents: Document[]): Document[] {
  const rest = documents.filter(({ split }) => split !== "test");
  if (!rest.length || rest.length === documents.length) return documents;
  const message = `Left out as test data: ${counted(documents.length - rest.length, "document")}. Add --all-splits to train on everything.`;
  warn([{ code: "test-split", message }]);
  return rest;
}
