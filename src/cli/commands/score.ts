import { resolve } from "node:path";
import { type Command, Option } from "commander";
import { InputError } from "../../lib/core/errors.ts";
import { SEED } from "../../lib/core/parameters.ts";
import { decimal, thousands } from "../../lib/core/wording.ts";
import { loadPredictions } from "../../lib/corpus/predictions.ts";
import { LENIENT_RULES } from "../../lib/scoring/matching.ts";
import { pairPredictions } from "../../lib/scoring/pairing.ts";
import { type RuleReport, type ScoreOptions, scoreReport } from "../../lib/scoring/report.ts";
import { STRICT_IOB2 } from "../../lib/studies/study.ts";
import { withEhostTexts } from "../../platform/node/ehost.ts";
import { sourceFiles } from "../../platform/node/files.ts";
import { warn } from "../../platform/node/log.ts";
import { addCommand, addParameters, type CommonOptions, timesGiven } from "../options.ts";
import { loadOptions, readCorpus } from "../reading.ts";
import { print, printJson, printTable } from "../terminal.ts";

interface Options extends CommonOptions, ScoreOptions {
  gold: string[];
  predicted: string[];
  strictIob2: boolean;
  json?: boolean;
}

export function register(program: Command): void {
  const command = addCommand(program, "score", "score predictions against gold annotations")
    .requiredOption("--gold <paths...>", "the right answers")
    .requiredOption(
      "--predicted <paths...>",
      "the output of any system, with or without the texts; or the gold file, if it has both columns of tags",
    )
    .addOption(new Option("--lenient <rule>", "the lenient rule").choices(LENIENT_RULES).default("overlap"))
    .option("--fragments", "a strict match of a discontinuous span needs the same fragments")
    .option("--json", "print JSON");
  addParameters(command, { strictIob2: STRICT_IOB2, seed: SEED }).action(score);
}

async function score(options: Options, command: Command): Promise<void> {
  if (timesGiven(command, "--predicted") > 1) {
    const remedy = "Score one system at a time, with all its files after one --predicted.";
    throw new InputError("--predicted is given more than once.", remedy);
  }
  const place = (paths: string[]): string => JSON.stringify(paths.map((path) => resolve(path)));
  const reading = { strictIob2: options.strictIob2, sharesFiles: place(options.gold) === place(options.predicted) };
  const gold = await readCorpus(options.gold, options.map, reading);
  if (!gold.documents.length) {
    throw new InputError("There are no annotated documents.", "Give --gold files with annotations.", {
      file: options.gold.join(", "),
    });
  }
  const files = await sourceFiles(await withEhostTexts(options.predicted));
  const predicted = await loadPredictions(files, gold, loadOptions(options.map, reading));
  warn(predicted.warnings);
  const { spans, warnings } = pairPredictions(gold.documents, predicted.documents);
  warn(warnings);
  const report = scoreReport(gold.documents, spans, options);
  if (options.json) return printJson(report);
  await printTable(tableOf("Strict", report.strict));
  await print("\n");
  await printTable(tableOf(`Lenient (${report.lenient.rule})`, report.lenient));
}

function tableOf(title: string, { labels, micro, macro }: RuleReport): string[][] {
  const rows = [...Object.entries(labels), ["micro", micro] as const, ["macro", macro] as const];
  return [
    [title, "TP", "FP", "FN", "Precision", "Recall", "F1", "95% interval"],
    ...rows.map(([name, scores]) => [
      name,
      ...("tp" in scores ? [scores.tp, scores.fp, scores.fn].map(thousands) : ["", "", ""]),
      ...[scores.precision, scores.recall, scores.f1].map((value) => decimal(value)),
      scores.interval?.map((value) => decimal(value)).join(" to ") ?? "N/A",
    ]),
  ];
}
