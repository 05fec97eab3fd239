import type { BrownClusters } from "./brown.ts";
import type { WordClusters } from "./kmeans.ts";
import type { Neighbours } from "./random-indexing.ts";
import type { VectorSigns } from "./signs.ts";
import type { WordVectors } from "./vectors.ts";
import type { WordTypes } from "./word-types.ts";

/** What is known about words, as plain data. */
export interface Lexicons {
  brown?: BrownClusters;
  neighbours?: Neighbours;
  vectors?: WordVectors;
  clusters?: WordClusters;
  signs?: VectorSigns;
  types?: WordTypes;
}

/** Those that are learned from unlabelled text. Each has a `words` list. */
export type LexiconKind = Exclude<keyof Lexicons, "types">;
