import type { Command } from "commander";
import { mapLabels, parseLabelMap } from "../../lib/corpus/labels.ts";
import { toJsonLines } from "../../lib/corpus/write.ts";
import { taggerOf } from "../../lib/models/store.ts";
import { print, readCorpus, readModel } from "../io.ts";
import { addCommand, type CommonOptions } from "../options.ts";

const BATCH = 2000;

export function register(program: Command): void {
  addCommand(program, "tag <paths...>", "find the entities in texts, and print them as JSON Lines")
    .requiredOption("--model <file>", "a model that train saved")
    .action(async (paths: string[], options: CommonOptions & { model: string }) => {
      const labels = parseLabelMap(options.map ?? []);
      const tagger = taggerOf(await readModel(options.model));
      const corpus = await readCorpus(paths);
      const texts = [...corpus.documents, ...corpus.unlabelled];
      for (let first = 0; first < texts.length; first += BATCH) {
        const batch = texts.slice(first, first + BATCH);
        const documents = tagger.tag(batch).map((spans, i) => ({ ...batch[i], spans }));
        await print(toJsonLines(mapLabels({ ...corpus, documents }, labels).documents));
      }
    });
}
