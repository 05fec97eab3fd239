import type { Command } from "commander";
import { SEED, type Settings } from "../../lib/core/parameters.ts";
import { labelsOf } from "../../lib/corpus/corpus.ts";
import { crfsuiteText } from "../../lib/features/crfsuite.ts";
import { extractFeatures } from "../../lib/features/extract.ts";
import { prepare } from "../../lib/models/crf/implementation.ts";
import { FEATURE_PARAMETERS, FEATURES } from "../../lib/models/crf/options.ts";
import { report, status } from "../../platform/node/log.ts";
import { vectorFile } from "../../platform/node/models.ts";
import { addCommand, addParameters, type CommonOptions } from "../options.ts";
import { readCorpus } from "../reading.ts";
import { printAll } from "../terminal.ts";

export function register(program: Command): void {
  const command = addCommand(program, "features <paths...>", "print the attributes in CRFsuite's training format");
  command.option("--vectors <file>", "a GloVe, word2vec or fastText file, in place of vectors learned from the text");
  addParameters(command, { features: FEATURES, ...FEATURE_PARAMETERS, seed: SEED }).action(run);
}

async function run(
  paths: string[],
  options: CommonOptions & Settings & { seed: number; vectors?: string },
): Promise<void> {
  const corpus = await readCorpus(paths, options.map);
  const [train, unlabelled] = corpus.documents.length ? [corpus.documents, corpus.unlabelled] : [corpus.unlabelled, []];
  const vectors = options.vectors === undefined ? undefined : vectorFile(options.vectors);
  const request = { train, dev: [], unlabelled, vectors, seed: options.seed, settings: options };
  const { features, lexicons } = await prepare(request, { onProgress: report });
  status("");
  await printAll(crfsuiteText(extractFeatures(train, features, lexicons), train, labelsOf(train)));
}
