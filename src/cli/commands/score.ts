import { resolve } from "node:path";
import { type Command, Option } from "commander";
import { InputError } from "../../lib/core/errors.ts";
import { SEED } from "../../lib/core/parameters.ts";
import { someOf } from "../../lib/core/wording.ts";
import { loadPredictions } from "../../lib/corpus/predictions.ts";
import { score, scoreSystems } from "../../lib/pipeline/score.ts";
import { LENIENT_RULES } from "../../lib/scoring/matching.ts";
import type { ScoreOptions } from "../../lib/scoring/report.ts";
import { STRICT_IOB2 } from "../../lib/studies/study.ts";
import { comparisonVerdict } from "../../lib/views/review/verdict.ts";
import { corpusFiles } from "../../platform/node/corpora.ts";
import { report, warn } from "../../platform/node/log.ts";
import { destinationsOf } from "../destinations.ts";
import { addCommand, addParameters, type CommonOptions, usesOf } from "../options.ts";
import { loadOptions, readCorpus } from "../reading.ts";
import type { Tagged } from "../score-models.ts";
import { printComparison, printScores } from "../score-tables.ts";
import { printJson } from "../terminal.ts";

interface Options extends CommonOptions, ScoreOptions {
  gold: string[];
  model?: string[];
  counts?: string;
  strictIob2: boolean;
  json?: boolean;
}

const JOINED_SYSTEMS = {
  code: "joined-systems",
  message: "The paths after one --predicted are one system. To compare systems, give each its own --predicted.",
};

export function register(program: Command): void {
  const command = addCommand(program, "score", "score predictions against gold annotations, or compare systems")
    .requiredOption("--gold <paths...>", "the right answers")
    .option(
      "--predicted <paths...>",
      "the output of any system, with or without the texts; or the gold file, if it has both columns of tags. Repeat the flag to compare systems",
    )
    .addOption(
      new Option(
        "--model <paths...>",
        "models to tag the gold with, in place of --predicted; or a folder of them",
      ).conflicts("predicted"),
    )
    .option("--counts <path>", "with --model, save counts that hold no text, for --site in run transfer")
    .addOption(new Option("--lenient <rule>", "the lenient rule").choices(LENIENT_RULES).default("overlap"))
    .option("--fragments", "a strict match of a discontinuous span needs the same fragments")
    .option("--json", "print JSON");
  addParameters(command, { strictIob2: STRICT_IOB2, seed: SEED }).action(run);
}

async function run(options: Options, command: Command): Promise<void> {
  const systems = usesOf(command, "--predicted");
  await checkSystems(options, systems, command);
  const place = (paths: string[]): string => JSON.stringify(paths.map((path) => resolve(path)));
  const isGold = (paths: string[]): boolean => place(paths) === place(options.gold);
  const { strictIob2, lenient, fragments, seed } = options;
  const gold = await readCorpus(options.gold, options.map, { strictIob2, sharesFiles: systems.some(isGold) });
  if (!gold.documents.length) {
    throw new InputError("There are no annotated documents.", "Give --gold files with annotations.", {
      file: options.gold.join(", "),
    });
  }
  const { gold: tested, outputs }: Tagged = options.model
    ? await (await import("../score-models.ts")).tagWithModels(options.model, gold.documents, options)
    : { gold: gold.documents, outputs: [] };
  for (const paths of systems) {
    const name = freeName(someOf(paths, 1), outputs);
    const files = await corpusFiles(paths);
    const reading = loadOptions(options.map, { strictIob2, sharesFiles: isGold(paths) });
    const { documents, warnings } = await loadPredictions(files, gold, reading);
    warn(warnings);
    if (paths.length > 1 && documents.length >= 2 * gold.documents.length) warn([JOINED_SYSTEMS]);
    outputs.push({ name, documents });
  }
  const scoring = { lenient, fragments, seed, onProgress: report };
  if (outputs.length === 1) {
    const scores = score(tested, outputs[0].documents, scoring);
    return options.json ? printJson(scores) : printScores(scores);
  }
  const compared = scoreSystems(tested, outputs, scoring);
  if (!options.json) return printComparison(compared);
  if (!compared.units.enough) warn([{ code: "few-units", message: comparisonVerdict(compared) }]);
  return printJson(compared);
}

async function checkSystems({ model, counts }: Options, predicted: string[][], command: Command): Promise<void> {
  if (!model && !predicted.length) throw new InputError("There is nothing to score.", "Give --predicted or --model.");
  if (counts === undefined) return;
  if (!model)
    throw new InputError("Counts must name the models that they are of.", "Give --model in place of --predicted.");
  await destinationsOf(command).checkFile(counts);
}

/** A path that is given again gets a number. */
function freeName(path: string, taken: { name: string }[], copy = 1): string {
  const name = copy > 1 ? `${path} (${copy})` : path;
  return taken.some((each) => each.name === name) ? freeName(path, taken, copy + 1) : name;
}
