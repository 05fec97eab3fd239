import type { Layer } from "./corpus.ts";
import type { Batch } from "./read.ts";

/** The layers of a whole load, for `Corpus.layers`. */
export function layersOf(batches: readonly Batch[]): { layers?: Layer[] } {
  const layers = batches.find((batch) => batch.layers)?.layers;
  return layers ? { layers } : {};
}
