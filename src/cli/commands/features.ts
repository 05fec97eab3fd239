import type { Command } from "commander";
import { labelsOf } from "../../lib/corpus/corpus.ts";
import { crfsuiteText } from "../../lib/features/crfsuite.ts";
import { extractFeatures } from "../../lib/features/extract.ts";
import { addFeatureOptions, chosenFeatures, type FeatureFlags } from "../features.ts";
import { addCommand, type CommonOptions } from "../options.ts";
import { readCorpus } from "../reading.ts";
import { printAll } from "../terminal.ts";

export function register(program: Command): void {
  addFeatureOptions(
    addCommand(program, "features <paths...>", "print the attributes in CRFsuite's training format"),
  ).action(async (paths: string[], options: CommonOptions & FeatureFlags) => {
    const corpus = await readCorpus(paths, options.map);
    const texts = corpus.documents.length ? corpus : { documents: corpus.unlabelled, unlabelled: [] };
    const { features, lexicons } = await chosenFeatures(texts, options);
    const design = extractFeatures(texts.documents, features, lexicons);
    await printAll(crfsuiteText(design, texts.documents, labelsOf(texts.documents)));
  });
}
