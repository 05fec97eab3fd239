// Rough models of time and memory, fitted to the core whose trial `runtime/timing.ts` records. They drive estimates,
// progress, shards and how many jobs run at once; no result depends on them.
import type { FamilyCode } from "../features/families.ts";
import type { LexiconSettings } from "../features/lexicons/learn.ts";
import type { LexiconKind } from "../features/lexicons/lexicons.ts";

export interface Time {
  seconds: number;
}

export interface Cost extends Time {
  bytes: number;
}

const CHARACTERS_PER_TOKEN = 5;

export function tokensIn(characters: number): number {
  return characters / CHARACTERS_PER_TOKEN;
}

export function lexiconCost(kind: LexiconKind, characters: number, settings: LexiconSettings): Cost {
  const tokens = tokensIn(characters);
  // Heaps' law, for words seen twice or more.
  const words = Math.min(50_000, 10 * Math.sqrt(tokens));
  const seconds = {
    brown: tokens * 1.5e-6 + words * settings.brownClusters ** 2 * 2e-9,
    neighbours: tokens * 5e-7 + words * Math.min(words, 500) * 1.5e-7,
    vectors: Math.min(7, tokens * 2.4e-5) * (settings.objective === "glove" ? 0.35 : 1) + tokens * 1e-6,
    clusters: words * settings.vectorClusters * 1.5e-7,
    signs: 0.05,
  }[kind];
  return { seconds, bytes: tokens * 40 + words * (kind === "neighbours" ? 5000 : 1000) };
}

/** `trained` and `tagged` are numbers of characters. */
export function crfCost(families: readonly FamilyCode[], labels: number, trained: number, tagged = 0): Cost {
  const tags = 2 * labels + 1;
  const ngramFamilies = families.filter((code) => code === "NG" || code === "WE").length;
  const nanoseconds = 25 + 2 * tags + 0.17 * tags ** 2 + 55 * ngramFamilies + 6 * families.length;
  // More text takes more iterations, and fits the processor's caches less well.
  const evaluations = (families.includes("VEC") ? 250 : 80) * Math.sqrt(Math.sqrt(tokensIn(trained) / 1e5));
  return {
    seconds: 0.01 + nanoseconds * 1e-9 * (evaluations * tokensIn(trained) + 16 * tokensIn(tagged)),
    bytes: tokensIn(trained + tagged) * (80 + 160 * ngramFamilies + 4 * families.length),
  };
}
