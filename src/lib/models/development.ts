import { Random } from "../core/random.ts";
import type { Document } from "../corpus/corpus.ts";
import { groupShuffleSplit, splitUnits } from "../corpus/splits.ts";
import { microScores } from "../scoring/counts.ts";
import type { Tagger } from "./tagger.ts";

export interface Development {
  train: Document[];
  dev: Document[];
  origin: "given" | "marked" | "drawn" | "none";
}

const PARTS = 10;

export function hasEntities(documents: readonly Document[]): boolean {
  return documents.some(({ spans }) => spans.length > 0);
}

/** Strict micro F1, or null where the documents have no entity to find. */
export function developmentF1(tagger: Tagger, dev: readonly Document[]): number | null {
  const gold = dev.map(({ spans }) => spans);
  return hasEntities(dev) ? microScores(gold, tagger.tag(dev)).f1 : null;
}

/**
 * The documents that choose a penalty or an epoch, and those left to train on. They are the `given` ones, or else those
 * marked as a development split, or else a seeded tenth. With under ten patients or documents, nothing is held out.
 */
export function developmentSet(documents: Document[], given: Document[] | undefined, seed: number): Development {
  const apartFrom = (dev: Document[]): Document[] => {
    const texts = new Set(dev.map(({ text }) => text));
    return documents.filter(({ text }) => !texts.has(text));
  };
  if (given)
    return { train: hasEntities(apartFrom(given)) ? apartFrom(given) : documents, dev: given, origin: "given" };
  const units = splitUnits(documents, true);
  const drawn =
    units.length < PARTS ? [] : groupShuffleSplit(units, [PARTS - 1, 1], new Random(seed, "development"))[1];
  const candidates = [
    { dev: documents.filter(({ split }) => split === "dev"), origin: "marked" },
    { dev: drawn.map((position) => documents[position]), origin: "drawn" },
  ] as const;
  const usable = candidates.find(({ dev }) => hasEntities(dev) && hasEntities(apartFrom(dev)));
  return usable ? { ...usable, train: apartFrom(usable.dev) } : { train: documents, dev: [], origin: "none" };
}
