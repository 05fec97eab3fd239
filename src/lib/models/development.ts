import { Random } from "../core/random.ts";
import type { Document } from "../corpus/corpus.ts";
import { deal, splitUnits } from "../corpus/splits.ts";
import { hasEntities } from "./refine.ts";

export interface Development {
  train: Document[];
  dev: Document[];
  origin: "given" | "marked" | "drawn" | "none";
}

const PARTS = 10;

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
  const drawn = units.length < PARTS ? [] : deal(units, [PARTS - 1, 1], new Random(seed, "development"))[1];
  const candidates = [
    { dev: documents.filter(({ split }) => split === "dev"), origin: "marked" },
    { dev: drawn.map((position) => documents[position]), origin: "drawn" },
  ] as const;
  const usable = candidates.find(({ dev }) => hasEntities(dev) && hasEntities(apartFrom(dev)));
  return usable ? { ...usable, train: apartFrom(usable.dev) } : { train: documents, dev: [], origin: "none" };
}
