import { type Command, Option } from "commander";
import { InputError } from "../../lib/core/errors.ts";
import { hyphenated, quantity } from "../../lib/core/parameters.ts";
import { counted, decimal, listed } from "../../lib/core/wording.ts";
import { type Corpus, type Document, labelsOf } from "../../lib/corpus/corpus.ts";
import { describeAwkward, profileOf } from "../../lib/corpus/profile.ts";
import { characterCount } from "../../lib/corpus/splits.ts";
import { parseFamilies } from "../../lib/features/families.ts";
import { learnLexicons } from "../../lib/features/lexicons/learn.ts";
import { BILSTM_DEFAULTS, type BilstmModel, bilstmMemory, trainBilstm } from "../../lib/models/bilstm/index.ts";
import { type CrfModel, trainCrf } from "../../lib/models/crf/model.ts";
import { type Development, developmentSet } from "../../lib/models/development.ts";
import { refineCrf } from "../../lib/models/refine.ts";
import { type Model, saveModel, taggerOf } from "../../lib/models/store.ts";
import type { TrainingSummary } from "../../lib/models/tagger.ts";
import { checkMemory } from "../../lib/runtime/graph.ts";
import { microScores } from "../../lib/scoring/counts.ts";
import { crfCost, tokensIn } from "../../lib/studies/costs.ts";
import { FEATURE_PARAMETERS, PENALTY_PARAMETERS } from "../../lib/studies/deid/parameters.ts";
import { addFeatureOptions, chosenFeatures, type FeatureFlags, givenVectors } from "../features.ts";
import { plain, print, printJson, readCorpus, readModel, save, status, warn } from "../io.ts";
import { addCommand, addParameters, type CommonOptions } from "../options.ts";

interface Options extends CommonOptions, FeatureFlags {
  model?: Model["kind"];
  from?: string;
  out: string;
  dev?: string[];
  allSplits?: boolean;
  json?: boolean;
  c1: number;
  c2: number;
  epochs: number;
}

interface Trained {
  model: Model;
  summary: TrainingSummary;
  /** Of a refined CRF. */
  penalty?: number;
}

const EPOCHS = quantity(
  { label: "Epochs", help: "the most epochs that a BiLSTM-CRF is trained for" },
  { min: 1, max: 1000, integer: true },
  BILSTM_DEFAULTS.maxEpochs,
);

export function register(program: Command): void {
  const command = addCommand(program, "train <paths...>", "train a model, or refine one, and save it")
    .addOption(
      new Option("--model <family>", "the kind of model (default: crf, or that of --from)").choices(["crf", "bilstm"]),
    )
    .requiredOption("--out <file>", "where to save it")
    .option("--from <model>", "a saved model to train further on these documents")
    .option(
      "--dev <paths...>",
      "development data: they choose a BiLSTM's epoch or a refined CRF's penalty, and are scored",
    )
    .option("--all-splits", "also train on documents whose folder or file name marks them as test data")
    .option("--json", "print JSON");
  addParameters(addFeatureOptions(command), { ...PENALTY_PARAMETERS, epochs: EPOCHS }).action(train);
}

async function train(paths: string[], options: Options, command: Command): Promise<void> {
  const isGiven = (name: string): boolean => command.getOptionValueSource(name) === "cli";
  const from = options.from === undefined ? undefined : await readModel(options.from);
  const family = familyOf(options, from);
  warnOfUnused(family, from !== undefined, isGiven);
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
  const choosesByDev = family === "bilstm" || (from !== undefined && !isGiven("c2"));
  const data: Development = choosesByDev
    ? announced(developmentSet(documents, given, options.seed), documents.length)
    : { train: documents, dev: given ?? [], origin: given ? "given" : "none" };

  const texts = { ...corpus, documents };
  const { model, summary, penalty } =
    from?.kind === "crf"
      ? refinedCrf(from, data, options, choosesByDev)
      : await (family === "bilstm" ? bilstm(texts, data, options, from) : newCrf(texts, options));
  status("");
  await save(options.out, saveModel(model));
  console.error(`Saved ${options.out}. It holds words from its training text: keep it as private as that text.`);

  const gold = data.dev.map(({ spans }) => spans);
  const scores = data.origin === "none" ? undefined : microScores(gold, taggerOf(model).tag(data.dev));
  if (options.json) return printJson({ ...summary, penalty, dev: scores });
  const steps = counted(summary.iterations, family === "crf" ? "iteration" : "epoch");
  await print(`Loss ${decimal(summary.loss)} after ${steps}, with ${counted(summary.parameters, "parameter")}.\n`);
  if (penalty !== undefined) await print(`Penalty on moving from the old weights: ${penalty}\n`);
  if (scores) await print(`Strict micro F1 on the development data: ${decimal(scores.f1)}\n`);
}

function familyOf({ model, from: file }: Options, from?: Model): Model["kind"] {
  if (from && model && from.kind !== model) {
    throw new InputError(`This is a ${from.kind} model, and cannot be refined into a ${model}.`, "Leave out --model.", {
      file,
    });
  }
  return from?.kind ?? model ?? "crf";
}

function warnOfUnused(family: Model["kind"], isRefined: boolean, isGiven: (name: string) => boolean): void {
  const unused = [
    ...(family === "crf" ? ["epochs"] : Object.keys(PENALTY_PARAMETERS)),
    ...(family === "bilstm" || isRefined ? ["features", ...Object.keys(FEATURE_PARAMETERS)] : []),
    ...(isRefined ? ["vectors"] : []),
  ].flatMap((name) => (isGiven(name) ? `--${hyphenated(name)}` : []));
  const message = `No effect on a ${isRefined ? "refined " : ""}${family} model: ${listed(unused)}.`;
  if (unused.length) warn([{ code: "unused-option", message }]);
}

function warnOfNewLabels(from: Model, documents: Document[]): void {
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

async function newCrf(corpus: Corpus, options: Options): Promise<Trained> {
  const { documents } = corpus;
  checkMemory({
    title: "Training",
    ...crfCost(parseFamilies(options.features), labelsOf(documents).length, characterCount(documents)),
  });
  const { features, lexicons } = await chosenFeatures(corpus, options);
  return trainCrf(documents, features, lexicons, {
    settings: { c1: options.c1, c2: options.c2 },
    onIteration: (iteration, loss) => status(`Iteration ${iteration}, loss ${decimal(loss)}`),
  });
}

function refinedCrf(from: CrfModel, { train, dev }: Development, { c1, c2 }: Options, choosesByDev: boolean): Trained {
  checkMemory({ title: "Training", ...crfCost(from.features.families, labelsOf(train).length, characterCount(train)) });
  return refineCrf(from, train, dev, {
    penalties: choosesByDev ? undefined : [c2],
    settings: { c1 },
    onIteration: (penalty, iteration, loss) =>
      status(`Penalty ${penalty}, iteration ${iteration}, loss ${decimal(loss)}`),
  });
}

async function bilstm(
  corpus: Corpus,
  { train, dev }: Development,
  options: Options,
  from?: BilstmModel,
): Promise<Trained> {
  const { seed, epochs } = options;
  const given = from ? undefined : await givenVectors(corpus, options);
  const tokens = tokensIn(characterCount(train));
  const words = (from?.vocabulary ?? given?.words ?? []).length + 10 * Math.sqrt(tokens);
  const dimensions = from?.weights.embeddings.columns ?? given?.dimensions;
  checkMemory({ title: "Training", seconds: 0, bytes: bilstmMemory(tokens, words, dimensions) });
  if (!from) status("Learning word vectors");
  const { vectors } = learnLexicons(from ? [] : ["vectors"], [...corpus.documents, ...corpus.unlabelled], {
    seed,
    vectors: given,
  });
  const onEpoch = (epoch: number, loss: number): void => status(`Epoch ${epoch}, loss ${decimal(loss)}`);
  return trainBilstm({ train, dev, vectors, from, seed, settings: { maxEpochs: epochs }, onEpoch });
}

/** A test split that came with the data is kept out of training, unless it is all that was given. */
function withoutTestSplit(documents: Document[]): Document[] {
  const rest = documents.filter(({ split }) => split !== "test");
  if (!rest.length || rest.length === documents.length) return documents;
  const message = `Left out as test data: ${counted(documents.length - rest.length, "document")}. Add --all-splits to train on everything.`;
  warn([{ code: "test-split", message }]);
  return rest;
}
