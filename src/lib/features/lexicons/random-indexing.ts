import { log } from "../../core/math.ts";
import { Random } from "../../core/random.ts";
import { countPairs } from "./contexts.ts";
import { bestMatches, normaliseRows } from "./nearest.ts";
import type { WordStream } from "./stream.ts";

export interface Neighbours {
  words: string[];
  ranks: number;
  /** [words × ranks]: positions in `words`, the nearest first. */
  nearest: Int32Array;
}

const DIMENSIONS = 1000;
/** Entries of an index vector that are not zero: half are 1 and half -1. */
const SEEDS = 8;
const RANKS = 10;
/** Neighbours come from the commonest words. A rare neighbour would be an attribute that hardly any word shares. */
const CANDIDATES = 500;

/**
 * Random indexing. A word's vector is the sum of the sparse random index vectors of the words up to two places from it,
 * each rotated by its offset so that order counts, and weighted by log(1 + times seen there).
 */
export function randomIndexing(stream: WordStream, seed: number): Neighbours {
  const { words } = stream;
  const random = new Random(seed, "random indexing");
  const index = Int32Array.from({ length: words.length * SEEDS }, () => random.below(DIMENSIONS));
  const vectors = new Float32Array(words.length * DIMENSIONS);
  const add = (word: number, context: number, offset: number, weight: number): void => {
    for (let i = 0; i < SEEDS; i++) {
      const dimension = (index[context * SEEDS + i] + offset + DIMENSIONS) % DIMENSIONS;
      vectors[word * DIMENSIONS + dimension] += i % 2 ? -weight : weight;
    }
  };
  for (const distance of [1, 2] as const) {
    const { firsts, seconds, counts } = countPairs(stream, distance);
    counts.forEach((count, pair) => {
      const weight = log(1 + count);
      add(firsts[pair], seconds[pair], distance, weight);
      add(seconds[pair], firsts[pair], -distance, weight);
    });
  }
  normaliseRows(vectors, DIMENSIONS);

  const ranks = Math.max(0, Math.min(RANKS, words.length - 1));
  const matches = bestMatches(vectors, vectors.subarray(0, CANDIDATES * DIMENSIONS), DIMENSIONS, ranks + 1);
  const nearest = new Int32Array(words.length * ranks);
  for (let word = 0; word < words.length; word++) {
    const others = matches.subarray(word * (ranks + 1), (word + 1) * (ranks + 1)).filter((other) => other !== word);
    nearest.set(others.subarray(0, ranks), word * ranks);
  }
  return { words, ranks, nearest };
}
