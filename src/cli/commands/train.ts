import { resolve, sep } from "node:path";
import { type Command, Option } from "commander";
import { handleOf } from "../../api/handles.ts";
import { saveModel } from "../../api/model.ts";
import { train } from "../../api/train.ts";
import { InputError } from "../../lib/core/errors.ts";
import { SEED } from "../../lib/core/parameters.ts";
import { counted, decimal } from "../../lib/core/wording.ts";
import { MODEL_KINDS, trainingParameters } from "../../lib/models/registry.ts";
import { DEFAULT_ENCODER, ENCODERS } from "../../lib/models/transformer/catalogue.ts";
import { DEVICES } from "../../lib/models/transformer/training/device.ts";
import { withTagNames } from "../../lib/pipeline/model.ts";
import { kindToTrain } from "../../lib/pipeline/train.ts";
import { TRAINING_RECALL } from "../../lib/redaction/options.ts";
import { removeCheckpoints } from "../../platform/node/checkpoints.ts";
import { note, TERMINAL } from "../../platform/node/log.ts";
import { checkModelPath, encoderAt, modelAt } from "../../platform/node/models.ts";
import { destinationsOf } from "../destinations.ts";
import { addCommand, addParameters, type CommonOptions, givenOptions, probability } from "../options.ts";
import { loadOptions, readCorpus } from "../reading.ts";
import { print, printJson } from "../terminal.ts";

interface Options extends CommonOptions {
  model?: string;
  encoder?: string;
  from?: string;
  out: string;
  checkpoint?: string;
  dev?: string[];
  json?: boolean;
}

export function register(program: Command): void {
  const kinds = MODEL_KINDS.filter(({ training }) => training).map(({ id }) => id);
  const encoders = ENCODERS.map(({ key }) => key).join(", ");
  const kindHelp = `the kind of model (default: ${kinds[0]}, transformer with --encoder, or that of --from)`;
  const command = addCommand(program, "train <paths...>", "train a model, or refine one, and save it")
    .addOption(new Option("--model <kind>", kindHelp).choices(kinds))
    .requiredOption("--out <path>", "where to save it: a file, or a folder for a model with an encoder")
    .option("--from <model>", "default, a saved model, or a token classifier's folder or hub id, to train further")
    .option("--dev <paths...>", "development data: they are scored, and may choose an epoch or a penalty")
    .option("--all-splits", "also train on documents that are marked as test or development data")
    .option(
      "--recall <share>",
      `the token recall for the threshold that redact will apply (default: ${TRAINING_RECALL})`,
      probability,
    )
    .option("--encoder <id-or-folder>", `${encoders}, a hub id or a folder (default: ${DEFAULT_ENCODER.key})`)
    .option("--vectors <file>", "a GloVe, word2vec or fastText file, in place of vectors learned from the text")
    .option("--terms <file>", "terms to add to a transformer's vocabulary, one a line")
    .addOption(new Option("--device <device>", "where a transformer trains (default: auto)").choices(DEVICES))
    .option("--checkpoint <folder>", "keep a transformer's training there, so that the same command can go on with it")
    .option("--json", "print JSON");
  addParameters(command, { ...trainingParameters(), seed: SEED }).action(run);
  for (const option of command.options) {
    const defaults = MODEL_KINDS.flatMap(({ id, training }) => {
      const parameter = training?.parameters[option.attributeName()];
      return parameter ? [[id, parameter.default] as const] : [];
    });
    if (defaults.some(([, value]) => value !== option.defaultValue)) {
      option.defaultValueDescription = defaults.map(([id, value]) => `${value} for ${id}`).join(", ");
    }
  }
}

async function run(paths: string[], options: Options, command: Command): Promise<void> {
  const { model: id, encoder, out, checkpoint, map, workers } = options;
  const { tagNames } = loadOptions();
  const stored =
    options.from === undefined
      ? undefined
      : withTagNames(await modelAt(options.from, tagNames, "safetensors"), tagNames);
  const from = stored && handleOf({}, stored, {});
  const { kind, unit } = kindToTrain({
    kind: id,
    from: stored,
    encoder: encoder === undefined ? undefined : encoderAt(encoder),
  });
  if (checkpoint && `${resolve(checkpoint)}${sep}`.startsWith(`${resolve(out)}${sep}`)) {
    throw new InputError("The checkpoint would lie in the model's own folder.", "Name another.", { file: checkpoint });
  }
  await checkModelPath(kind, out, destinationsOf(command));
  const corpus = await readCorpus(paths, map);
  const dev = options.dev && (await readCorpus(options.dev, map)).documents;
  const names = [
    ...Object.keys(trainingParameters()),
    "model",
    "encoder",
    "vectors",
    "terms",
    "allSplits",
    "recall",
    "device",
    "checkpoint",
    "seed",
  ];
  const model = await train(corpus, { ...givenOptions(command, names), from, dev, workers, log: TERMINAL });
  await saveModel(model, out);
  if (checkpoint && kind.resumes) await removeCheckpoints(checkpoint);
  note(`Saved ${out}. It holds words from its training text, or may give some away: keep it as private as that text.`);

  if (options.json) return printJson(model);
  const steps = counted(model.iterations, unit);
  await print(`Loss ${decimal(model.loss)} after ${steps}, with ${counted(model.parameters, "parameter")}.\n`);
  if (model.penalty !== undefined) await print(`Penalty on moving from the old weights: ${model.penalty}\n`);
  if (model.dev) await print(`Strict micro F1 on the development data: ${decimal(model.dev.f1)}\n`);
}
