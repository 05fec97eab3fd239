import { IntList } from "../../core/collections.ts";
import { PairInterner } from "../../core/pairs.ts";
import { BREAK, type WordStream } from "./stream.ts";

/** How often each word is followed by each other, as parallel lists. */
export interface PairCounts {
  firsts: Int32Array;
  seconds: Int32Array;
  counts: Int32Array;
}

/** Counts the pairs of vocabulary words that stand `distance` (1 or 2) apart in a sentence. */
export function countPairs({ ids }: WordStream, distance: 1 | 2): PairCounts {
  const pairs = new PairInterner(ids.length >> 4);
  const counts = new IntList();
  for (let at = 0; at + distance < ids.length; at++) {
    if (ids[at] < 0 || ids[at + distance] < 0 || ids[at + 1] === BREAK) continue;
    const pair = pairs.add(ids[at], ids[at + distance]);
    if (pair === counts.length) counts.push(0);
    counts.data[pair]++;
  }
  return { firsts: pairs.firsts.toArray(), seconds: pairs.seconds.toArray(), counts: counts.toArray() };
}
