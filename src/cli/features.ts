import type { Command } from "commander";
import { SEED } from "../lib/core/parameters.ts";
import type { Corpus } from "../lib/corpus/corpus.ts";
import { type FeatureSet, featureSet, lexiconsNeeded, parseFamilies } from "../lib/features/families.ts";
import type { FeatureOptions } from "../lib/features/family.ts";
import { learnLexicons } from "../lib/features/lexicons/learn.ts";
import type { Lexicons } from "../lib/features/lexicons/lexicons.ts";
import type { WordVectors } from "../lib/features/lexicons/vectors.ts";
import { FEATURE_PARAMETERS } from "../lib/models/crf/options.ts";
import { status } from "../platform/node/log.ts";
import { addParameters } from "./options.ts";
import { vectorFile } from "./reading.ts";

export interface FeatureFlags extends FeatureOptions {
  features: string;
  vectors?: string;
  seed: number;
}

type Texts = Pick<Corpus, "documents" | "unlabelled">;

/** A saved model keeps this many of a vector file's first words beside the corpus's own, for the text it will meet. */
const COMMON_WORDS = 50_000;

export const DEFAULT_FEATURES = "M4";

export function addFeatureOptions(command: Command): Command {
  command
    .option("--features <list>", "feature families, such as NG,PS,WS, or M4 or M10", DEFAULT_FEATURES)
    .option("--vectors <file>", "a GloVe, word2vec or fastText file, in place of vectors learned from the text");
  return addParameters(command, { ...FEATURE_PARAMETERS, seed: SEED });
}

export function givenVectors({ documents }: Texts, { vectors }: FeatureFlags): Promise<WordVectors> | undefined {
  return vectors ? vectorFile(vectors)(documents, COMMON_WORDS) : undefined;
}

/** The features that the flags ask for, with lexicons learned from the given text alone. */
export async function chosenFeatures(
  texts: Texts,
  flags: FeatureFlags,
): Promise<{ features: FeatureSet; lexicons: Lexicons }> {
  const features = featureSet(parseFamilies(flags.features), flags);
  const kinds = lexiconsNeeded(features.families);
  const vectors = await givenVectors(texts, flags);
  if (kinds.length) status("Learning word clusters and vectors");
  const lexicons = learnLexicons(kinds, [...texts.documents, ...texts.unlabelled], { seed: flags.seed, vectors });
  status("");
  return { features, lexicons };
}
