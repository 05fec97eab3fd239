import type { Command } from "commander";
import { openModel, tag } from "../../api/model.ts";
import { counted, thousands } from "../../lib/core/wording.ts";
import { toJsonLines } from "../../lib/corpus/write.ts";
import { status, TERMINAL } from "../../platform/node/log.ts";
import { addCommand, type CommonOptions } from "../options.ts";
import { loadOptions, readCorpus } from "../reading.ts";
import { printAll } from "../terminal.ts";

/** This many documents are tagged before they are printed. */
const BATCH = 2000;

export function register(program: Command): void {
  addCommand(program, "tag <paths...>", "find the entities in texts, and print them as JSON Lines")
    .requiredOption("--model <model>", "a model that train saved, or the folder or hub id of a token classifier")
    .option("--quantize", "run a transformer in 8-bit integers, at a small cost in F1")
    .action((paths, options) => printAll(taggedLines(paths, options)));
}

async function* taggedLines(
  paths: string[],
  options: CommonOptions & { model: string; quantize?: boolean },
): AsyncGenerator<string> {
  const { map, workers, quantize } = options;
  const model = await openModel(options.model, { workers, quantize, tagNames: loadOptions().tagNames, log: TERMINAL });
  const { documents, unlabelled } = await readCorpus(paths);
  const texts = [...documents, ...unlabelled];
  for (let first = 0; first < texts.length; first += BATCH) {
    const batch = texts.slice(first, first + BATCH);
    const tagged = await tag(model, batch, { map, log: batch.length === texts.length ? TERMINAL : undefined });
    status(`Tagged ${thousands(first + batch.length)} of ${counted(texts.length, "document")}`);
    for (const [i, { spans }] of tagged.entries()) yield toJsonLines([{ ...batch[i], spans }]);
  }
}
