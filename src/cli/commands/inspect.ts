import type { Command } from "commander";
import { held } from "../../api/handles.ts";
import { openModel } from "../../api/model.ts";
import { counted, thousands } from "../../lib/core/wording.ts";
import { auditCorpus } from "../../lib/corpus/audit.ts";
import type { Layer } from "../../lib/corpus/corpus.ts";
import { describeAwkward, profileOf } from "../../lib/corpus/profile.ts";
import { describeColumns, summariseCorpus } from "../../lib/corpus/summary.ts";
import { describeModel, summariseModel } from "../../lib/pipeline/model-summary.ts";
import { plain, TERMINAL, warn } from "../../platform/node/log.ts";
import { isModelPath } from "../../platform/node/model-paths.ts";
import { addCommand, type CommonOptions } from "../options.ts";
import { loadOptions, readCorpus } from "../reading.ts";
import { print, printJson, printTable } from "../terminal.ts";

interface Options extends CommonOptions {
  json?: boolean;
}

async function printCard(path: string, { json, workers }: Options): Promise<void> {
  const model = await openModel(path, { workers, tagNames: loadOptions().tagNames, log: TERMINAL });
  const summary = await summariseModel(await held(model, "model").open());
  await (json ? printJson(summary) : print(`${describeModel(summary).map(plain).join("\n")}\n`));
}

function layerCounts(layers: readonly Layer[], isChosen: boolean): Record<string, number> {
  return Object.fromEntries(
    layers.filter(({ chosen }) => chosen === isChosen).map(({ name, entities }) => [name, entities]),
  );
}

export function register(program: Command): void {
  addCommand(program, "inspect <paths...>", "say what is in a corpus, or print a model's card")
    .option("--json", "print JSON")
    .action(async (paths: string[], options: Options) => {
      if (paths.length === 1 && (await isModelPath(paths[0]))) return printCard(paths[0], options);
      const corpus = await readCorpus(paths, options.map);
      const summary = summariseCorpus(corpus);
      const profile = profileOf(corpus.documents);
      const { layers = [] } = corpus;
      const checks = auditCorpus(corpus);
      warn(checks);
      if (options.json) return printJson({ ...summary, ...profile, layers: corpus.layers, checks });
      const groups = (name: string, counts: Record<string, number>): string[] => {
        const parts = Object.entries(counts).map(([key, count]) => `${key} ${thousands(count)}`);
        return parts.length ? [plain(`${name}: ${parts.join(", ")}`)] : [];
      };
      const sizes = [
        counted(summary.documents, "document"),
        counted(profile.tokens, "token"),
        counted(summary.entities, "entity", "entities"),
      ];
      const lines = [
        `${summary.format}: ${sizes.join(", ")}`,
        ...(summary.unlabelled ? [`Without annotations: ${counted(summary.unlabelled, "text")}`] : []),
        ...(summary.columns ?? []).map((use) => plain(describeColumns(use))),
        ...(summary.patients ? [`Patients: ${thousands(summary.patients)}`] : []),
        ...groups("Types", summary.types),
        ...groups("Splits", summary.splits),
        ...groups("Layers read", layerCounts(layers, true)),
        ...groups("Other layers", layerCounts(layers, false)),
        ...describeAwkward([profile]),
      ];
      await print(`${lines.join("\n")}\n\n`);
      await printTable([
        ["Label", "Entities"],
        ...Object.entries(summary.labels).map(([label, count]) => [label, thousands(count)]),
      ]);
    });
}
