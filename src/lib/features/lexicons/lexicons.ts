import type { BrownClusters } from "./brown.ts";
import type { WordClusters } from "./kmeans.ts";
import type { Neighbours } from "./random-indexing.ts";
import type { VectorSigns } from "./signs.ts";
import type { WordVectors } from "./vectors.ts";

/** What is learned about words from unlabelled text. Each is plain data with a `words` list. */
export interface Lexicons {
  brown?: BrownClusters;
  neighbours?: Neighbours;
  vectors?: WordVectors;
  clusters?: WordClusters;
  signs?: VectorSigns;
}

export type LexiconKind = keyof Lexicons;
