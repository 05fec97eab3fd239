import type { Command } from "commander";
import { mapLabels, parseLabelMap } from "../../lib/corpus/labels.ts";
import { toJsonLines } from "../../lib/corpus/write.ts";
import { addCommand, type CommonOptions } from "../options.ts";
import { readCorpus } from "../reading.ts";
import { openTagger } from "../tagging.ts";
import { print } from "../terminal.ts";

const BATCH = 2000;

export function register(program: Command): void {
  addCommand(program, "tag <paths...>", "find the entities in texts, and print them as JSON Lines")
    .requiredOption("--model <model>", "a model that train saved, or the folder or hub id of any ONNX token classifier")
    .action(async (paths: string[], options: CommonOptions & { model: string }) => {
      const labels = parseLabelMap(options.map ?? []);
      const tag = await openTagger(options.model, options.workers);
      const corpus = await readCorpus(paths);
      const texts = [...corpus.documents, ...corpus.unlabelled];
      for (let first = 0; first < texts.length; first += BATCH) {
        const batch = texts.slice(first, first + BATCH);
        const documents = (await tag(batch)).map((spans, i) => ({ ...batch[i], spans }));
        await print(toJsonLines(mapLabels({ ...corpus, documents }, labels).documents));
      }
    });
}
