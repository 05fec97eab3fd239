import { type Command, Option } from "commander";
import { InputError } from "../../lib/core/errors.ts";
import { hyphenated, parseSetting } from "../../lib/core/parameters.ts";
import { counted, decimal, listed } from "../../lib/core/wording.ts";
import { type Document, labelsOf } from "../../lib/corpus/corpus.ts";
import { describeAwkward, profileOf } from "../../lib/corpus/profile.ts";
import { type Development, developmentSet } from "../../lib/models/development.ts";
import type { Model } from "../../lib/models/store.ts";
import { DEFAULT_ENCODER, ENCODERS } from "../../lib/models/transformer/catalogue.ts";
import type { TransformerModel } from "../../lib/models/transformer/encoder.ts";
import { microScores } from "../../lib/scoring/counts.ts";
import { FEATURE_PARAMETERS, PENALTY_PARAMETERS } from "../../lib/studies/deid/parameters.ts";
import { addFeatureOptions } from "../features.ts";
import { asFile, bilstm, type Options as FileOptions, newCrf, type Outcome, refinedCrf } from "../file-models.ts";
import { plain, print, printJson, readCorpus, readModel, status, warn } from "../io.ts";
import { addCommand, addParameters, type CommonOptions } from "../options.ts";
import { isFolder } from "../tagging.ts";
import type { EncoderFlags } from "../transformer.ts";

const FAMILIES = ["crf", "bilstm", "transformer", "frozen"] as const;
type Family = (typeof FAMILIES)[number];
/** What can be refined. */
type Start = Model | TransformerModel;

interface Options extends CommonOptions, FileOptions, EncoderFlags {
  model?: Family;
  from?: string;
  out: string;
  dev?: string[];
  allSplits?: boolean;
  json?: boolean;
}

/** These are unset unless given, because each family has its own default. */
const NEURAL_PARAMETERS = {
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
const encoders = (): Promise<typeof import("../transformer.ts")> => import("../transformer.ts");

export function register(program: Command): void {
  const command = addCommand(program, "train <paths...>", "train a model, or refine one, and save it")
    .addOption(
      new Option(
        "--model <family>",
        "the kind of model; frozen is a CRF on an encoder's frozen features (default: crf, transformer with --encoder, or that of --from)",
      ).choices(FAMILIES),
    )
    .requiredOption("--out <path>", "where to save it: a file, or a folder for a model with an encoder")
    .option(
      "--encoder <id-or-folder>",
      `a pretrained encoder: ${ENCODERS.map(({ key }) => key).join(", ")}, a hub id or a folder (default: ${DEFAULT_ENCODER.key})`,
    )
    .option("--terms <file>", "terms to add to a transformer's vocabulary, one a line")
    .option("--masked-lm", "first train a transformer to fill in words of the training text and of unlabelled notes")
    .option("--from <model>", "a saved model to train further on these documents")
    .option(
      "--dev <paths...>",
      "development data: they choose a neural model's epoch or a refined CRF's penalty, and are scored",
    )
    .option("--all-splits", "also train on documents whose folder or file name marks them as test data")
    .option("--json", "print JSON");
  for (const [name, parameter] of Object.entries(NEURAL_PARAMETERS)) {
    command.option(`--${hyphenated(name)} <number>`, parameter.help, (value) =>
      parseSetting({ ...parameter, default: 0 }, value),
    );
  }
  addParameters(addFeatureOptions(command), PENALTY_PARAMETERS).action(train);
}

async function train(paths: string[], options: Options, command: Command): Promise<void> {
  const isGiven = (name: string): boolean => command.getOptionValueSource(name) === "cli";
  const from = options.from === undefined ? undefined : await readStart(options.from);
  const family = familyOf(options, from);
  warnOfUnused(family, from !== undefined, isGiven);
  if (family === "transformer" || family === "frozen") await (await encoders()).checkOutFolder(options.out);
  const corpus = await readCorpus(paths, options.map);
  const documents = options.allSplits ? corpus.documents : withoutTestSplit(corpus.documents);
  if (!labelsOf(documents).length) {
    throw new InputError("There are no entities to learn from.", "Give annotated documents, or check --map.", {
      file: paths.join(", "),
    });
  }
  warn(describeAwkward([profileOf(documents)]).map((message) => ({ code: "awkward-entities", message })));
  if (from) warnOfNewLabels(from, documents);
  const given = options.dev && (await readCorpus(options.dev, options.map)).documents;
  const choosesByDev = isNeural(family) || (from !== undefined && !isGiven("c2"));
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
  const { summary, penalty, ...model } = await learn();
  status("");
  await model.save(options.out);
  const risk = family === "crf" || family === "bilstm" ? "holds words from" : "may give away parts of";
  console.error(`Saved ${options.out}. It ${risk} its training text: keep it as private as that text.`);

  const gold = data.dev.map(({ spans }) => spans);
  const scores = data.origin === "none" ? undefined : microScores(gold, await model.tag(data.dev));
  if (options.json) return printJson({ ...summary, penalty, dev: scores });
  const steps = counted(summary.iterations, isNeural(family) ? "epoch" : "iteration");
  await print(`Loss ${decimal(summary.loss)} after ${steps}, with ${counted(summary.parameters, "parameter")}.\n`);
  if (penalty !== undefined) await print(`Penalty on moving from the old weights: ${penalty}\n`);
  if (scores) await print(`Strict micro F1 on the development data: ${decimal(scores.f1)}\n`);
}

function isNeural(family: Family): boolean {
  return family === "bilstm" || family === "transformer";
}

async function readStart(path: string): Promise<Start> {
  return (await isFolder(path)) ? (await encoders()).readTransformer(path) : readModel(path);
}

function familyOf({ model, encoder, from: file }: Options, from?: Start): Family {
  if (from && model && from.kind !== model) {
    throw new InputError(`This is a ${from.kind} model, and cannot be refined into a ${model}.`, "Leave out --model.", {
      file,
    });
  }
  return from?.kind ?? model ?? (encoder === undefined ? "crf" : "transformer");
}

function warnOfUnused(family: Family, isRefined: boolean, isGiven: (name: string) => boolean): void {
  const hasEncoder = family === "transformer" || family === "frozen";
  const unused = [
    ...(isNeural(family) ? Object.keys(PENALTY_PARAMETERS) : ["epochs"]),
    ...(family !== "crf" || isRefined ? ["features", ...Object.keys(FEATURE_PARAMETERS)] : []),
    ...(hasEncoder || isRefined ? ["vectors"] : []),
    ...(!hasEncoder || isRefined ? ["encoder"] : []),
    ...(family === "transformer" && !isRefined ? [] : ["addWords", "terms", "maskedLm"]),
    ...(family === "transformer" ? [] : ["learningRate", "tokenBudget"]),
  ].flatMap((name) => (isGiven(name) ? `--${hyphenated(name)}` : []));
  const message = `No effect on a ${isRefined ? "refined " : ""}${family} model: ${listed(unused)}.`;
  if (unused.length) warn([{ code: "unused-option", message }]);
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
  if (wording) console.error(plain(wording));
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
