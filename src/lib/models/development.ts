import type { Document } from "../corpus/corpus.ts";
import { microScores } from "../scoring/counts.ts";
import type { Predictor } from "./tagger.ts";

export function hasEntities(documents: readonly Document[]): boolean {
  return documents.some(({ spans }) => spans.length > 0);
}

/** Strict micro F1, or null where the documents have no entity to find. */
export function developmentF1(tagger: Predictor, dev: readonly Document[]): number | null {
  const gold = dev.map(({ spans }) => spans);
  return hasEntities(dev) ? microScores(gold, tagger.tag(dev)).f1 : null;
}
