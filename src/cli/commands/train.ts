import { type Command, Option } from "commander";
import { InputError } from "../../lib/core/errors.ts";
import { counted, decimal } from "../../lib/core/wording.ts";
import { type Corpus, type Document, labelsOf } from "../../lib/corpus/corpus.ts";
import { describeAwkward, profileOf } from "../../lib/corpus/profile.ts";
import { characterCount } from "../../lib/corpus/splits.ts";
import { parseFamilies } from "../../lib/features/families.ts";
import { trainCrf } from "../../lib/models/crf/model.ts";
import { type Model, saveModel, taggerOf } from "../../lib/models/store.ts";
import type { TrainingSummary } from "../../lib/models/tagger.ts";
import { checkMemory } from "../../lib/runtime/graph.ts";
import { microScores } from "../../lib/scoring/counts.ts";
import { crfCost } from "../../lib/studies/costs.ts";
import { PENALTY_PARAMETERS } from "../../lib/studies/deid/parameters.ts";
import { addFeatureOptions, chosenFeatures, type FeatureFlags } from "../features.ts";
import { print, printJson, readCorpus, save, status, warn } from "../io.ts";
import { addCommand, addParameters, type CommonOptions } from "../options.ts";

interface Options extends CommonOptions, FeatureFlags {
  model: "crf";
  out: string;
  dev?: string[];
  allSplits?: boolean;
  json?: boolean;
  c1: number;
  c2: number;
}

export function register(program: Command): void {
  const command = addCommand(program, "train <paths...>", "train a model and save it")
    .addOption(new Option("--model <family>", "the kind of model").choices(["crf"]).default("crf"))
    .requiredOption("--out <file>", "where to save it")
    .option("--dev <paths...>", "development data, on which the model is scored")
    .option("--all-splits", "also train on documents whose folder or file name marks them as test data")
    .option("--json", "print JSON");
  addParameters(addFeatureOptions(command), PENALTY_PARAMETERS).action(train);
}

async function train(paths: string[], options: Options): Promise<void> {
  const corpus = await readCorpus(paths, options.map);
  const documents = options.allSplits ? corpus.documents : withoutTestSplit(corpus.documents);
  if (!labelsOf(documents).length) {
    throw new InputError("There are no entities to learn from.", "Give annotated documents, or check --map.", {
      file: paths.join(", "),
    });
  }
  warn(describeAwkward([profileOf(documents)]).map((message) => ({ code: "awkward-entities", message })));
  const dev = options.dev && (await readCorpus(options.dev, options.map)).documents;

  const { model, summary } = await trainModel({ ...corpus, documents }, options);
  status("");
  await save(options.out, saveModel(model));
  console.error(`Saved ${options.out}. It holds words from its training text: keep it as private as that text.`);

  const scores =
    dev &&
    microScores(
      dev.map(({ spans }) => spans),
      taggerOf(model).tag(dev),
    );
  if (options.json) return printJson({ ...summary, dev: scores });
  await print(
    `Loss ${decimal(summary.loss)} after ${counted(summary.iterations, "iteration")}, with ${counted(summary.parameters, "parameter")}.\n`,
  );
  if (scores) await print(`Strict micro F1 on the development data: ${decimal(scores.f1)}\n`);
}

async function trainModel(corpus: Corpus, options: Options): Promise<{ model: Model; summary: TrainingSummary }> {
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

/** A test split that came with the data is kept out of training, unless it is all that was given. */
function withoutTestSplit(documents: Document[]): Document[] {
  const rest = documents.filter(({ split }) => split !== "test");
  if (!rest.length || rest.length === documents.length) return documents;
  const message = `Left out as test data: ${counted(documents.length - rest.length, "document")}. Add --all-splits to train on everything.`;
  warn([{ code: "test-split", message }]);
  return rest;
}
