import type { Command } from "commander";
import { tag } from "../../api/model.ts";
import { counted, thousands } from "../../lib/core/wording.ts";
import { toJsonLines } from "../../lib/corpus/write.ts";
import { status, TERMINAL } from "../../platform/node/log.ts";
import { addModelOptions, findOptions, type ModelOptions } from "../model-options.ts";
import { addCommand } from "../options.ts";
import { readCorpus } from "../reading.ts";
import { printAll } from "../terminal.ts";

/** This many documents are tagged before they are printed. */
const BATCH = 2000;

export function register(program: Command): void {
  addModelOptions(
    addCommand(program, "tag <paths...>", "find the entities in texts, and print them as JSON Lines"),
    true,
  )
    .option("--quantize", "run a transformer in 8-bit integers, at a small cost in F1")
    .action((paths, options) => printAll(taggedLines(paths, options)));
}

async function* taggedLines(paths: string[], options: ModelOptions): AsyncGenerator<string> {
  const { documents, unlabelled } = await readCorpus(paths);
  const { model = [], ...finding } = await findOptions(options);
  const texts = [...documents, ...unlabelled];
  for (let first = 0; first < texts.length; first += BATCH) {
    const batch = texts.slice(first, first + BATCH);
    const tagged = await tag(model, batch, { ...finding, map: options.map, log: first ? undefined : TERMINAL });
    status(`Tagged ${thousands(first + batch.length)} of ${counted(texts.length, "document")}`);
    for (const [i, { spans }] of tagged.entries()) yield toJsonLines([{ ...batch[i], spans }]);
  }
}
