import type { Segmentable } from "../../text/sentences.ts";
import { brownClusters } from "./brown.ts";
import { trainGlove } from "./glove.ts";
import { clusterVectors } from "./kmeans.ts";
import type { LexiconKind, Lexicons } from "./lexicons.ts";
import { randomIndexing } from "./random-indexing.ts";
import { vectorSigns } from "./signs.ts";
import { trainSkipGram } from "./skipgram.ts";
import { type WordStream, wordStream } from "./stream.ts";
import type { WordVectors } from "./vectors.ts";

/** Raised whenever a learner's output changes, so that cached results are not reused. */
export const LEXICON_VERSION = 1;

export interface LexiconSettings {
  brownClusters: number;
  vectorClusters: number;
  dimensions: number;
  objective: "skip-gram" | "glove";
  seed: number;
}

export const LEXICON_DEFAULTS: LexiconSettings = {
  brownClusters: 500,
  vectorClusters: 1000,
  dimensions: 50,
  objective: "skip-gram",
  seed: 1,
};

/** What a lexicon is made from. Each is only asked for when it is needed. */
export interface LexiconSources {
  stream(): WordStream;
  vectors(): WordVectors;
}

export function isMadeFromVectors(kind: LexiconKind): boolean {
  return kind === "clusters" || kind === "signs";
}

export function learnLexicon(
  kind: LexiconKind,
  sources: LexiconSources,
  settings: LexiconSettings,
  onProgress?: (fraction: number) => void,
): Lexicons {
  switch (kind) {
    case "brown":
      return { brown: brownClusters(sources.stream(), settings.brownClusters, onProgress) };
    case "neighbours":
      return { neighbours: randomIndexing(sources.stream(), settings.seed) };
    case "vectors": {
      const train = settings.objective === "glove" ? trainGlove : trainSkipGram;
      return { vectors: train(sources.stream(), settings, onProgress) };
    }
    case "clusters":
      return { clusters: clusterVectors(sources.vectors(), settings.vectorClusters, settings.seed) };
    case "signs":
      return { signs: vectorSigns(sources.vectors()) };
  }
}

/** Learns several lexicons from the same text, in this thread. Given `vectors` stand in for learned ones. */
export function learnLexicons(
  kinds: readonly LexiconKind[],
  text: readonly Segmentable[],
  given: Partial<LexiconSettings> & { vectors?: WordVectors } = {},
): Lexicons {
  const settings = { ...LEXICON_DEFAULTS, ...given };
  let stream: WordStream | undefined;
  let { vectors } = given;
  const sources: LexiconSources = {
    stream: () => (stream ??= wordStream(text)),
    vectors: () => (vectors ??= learnLexicon("vectors", sources, settings).vectors as WordVectors),
  };
  return Object.assign(
    {},
    ...kinds.map((kind) =>
      kind === "vectors" ? { vectors: sources.vectors() } : learnLexicon(kind, sources, settings),
    ),
  );
}
