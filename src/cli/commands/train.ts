import { type Command, Option } from "commander";
import { InputError } from "../../lib/core/errors.ts";
import { hyphenated, parseSetting } from "../../lib/core/parameters.ts";
import { counted, decimal, listed } from "../../lib/core/wording.ts";
import { FEATURE_PARAMETERS, PENALTY_PARAMETERS } from "../../lib/models/crf/options.ts";
import { DEFAULT_ENCODER, ENCODERS } from "../../lib/models/transformer/catalogue.ts";
import { microScores } from "../../lib/scoring/counts.ts";
import { warn } from "../../platform/node/log.ts";
import { addFeatureOptions } from "../features.ts";
import { addCommand, addParameters, type CommonOptions } from "../options.ts";
import { readCorpus, readModel } from "../reading.ts";
import { isFolder } from "../tagging.ts";
import { print, printJson } from "../terminal.ts";
import {
  encoders,
  FAMILIES,
  type Family,
  isNeural,
  NEURAL_PARAMETERS,
  type Start,
  type TrainingOptions,
  trainModel,
} from "../training.ts";

interface Options extends CommonOptions, TrainingOptions {
  model?: Family;
  from?: string;
  out: string;
  dev?: string[];
  json?: boolean;
}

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
  const dev = options.dev && (await readCorpus(options.dev, options.map)).documents;
  const request = { family, corpus, name: paths.join(", "), dev, from, hasPenalty: isGiven("c2") };
  const { summary, penalty, data, ...model } = await trainModel(request, options);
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
