import { range } from "../../core/collections.ts";
import { countPairs } from "./contexts.ts";
import { MergeWindow } from "./merge-window.ts";
import type { WordStream } from "./stream.ts";

export interface BrownClusters {
  words: string[];
  /** [words]: positions in `paths`. */
  clusters: Int32Array;
  /** [clusters]: the way from the root of the tree, in 0s and 1s. */
  paths: string[];
}

/** Two clusters that were joined, each named by its most frequent word. The first names the result. */
export type Merge = [kept: number, absorbed: number];

/**
 * Brown clustering. Words enter by falling frequency; whenever there are more than `clusters` clusters, the two are
 * joined whose union loses the least mutual information between adjacent clusters. At the end the rest are joined too.
 */
export function brownMerges(stream: WordStream, clusters: number, onProgress?: (fraction: number) => void): Merge[] {
  const { firsts, seconds, counts } = countPairs(stream, 1);
  // A pair comes into play when the later of its two words enters.
  const pairsOf = stream.words.map((): number[] => []);
  counts.forEach((_, pair) => {
    pairsOf[Math.max(firsts[pair], seconds[pair])].push(pair);
  });
  const window = new MergeWindow(clusters + 1);
  const slotOf = new Int32Array(stream.words.length);
  const members: number[][] = [];
  const names: number[] = [];
  const merges: Merge[] = [];
  const merge = (): void => {
    const [into, from] = window.mergeBest();
    merges.push([Math.min(names[into], names[from]), Math.max(names[into], names[from])]);
    names[into] = Math.min(names[into], names[from]);
    for (const word of members[from]) {
      slotOf[word] = into;
      members[into].push(word);
    }
  };
  stream.counts.forEach((count, word) => {
    const slot = window.freeSlot();
    slotOf[word] = slot;
    members[slot] = [word];
    names[slot] = word;
    window.add(
      slot,
      count,
      pairsOf[word].map((pair) => [slotOf[firsts[pair]], slotOf[seconds[pair]], counts[pair]]),
    );
    if (word >= clusters) merge();
    if (word % 200 === 0) onProgress?.(word / stream.words.length);
  });
  while (merges.length < stream.words.length - 1) merge();
  return merges;
}

export function brownClusters(
  stream: WordStream,
  most: number,
  onProgress?: (fraction: number) => void,
): BrownClusters {
  const { words } = stream;
  const merges = brownMerges(stream, most, onProgress);
  const treeStart = Math.max(0, words.length - most);
  // Undoing the merges from the last: those of the tree split a path, and the earlier ones share a cluster.
  const paths = words.length ? [""] : [];
  const clusters = new Int32Array(words.length);
  for (const step of range(merges.length).reverse()) {
    const [kept, absorbed] = merges[step];
    if (step < treeStart) clusters[absorbed] = clusters[kept];
    else {
      clusters[absorbed] = paths.push(`${paths[clusters[kept]]}1`) - 1;
      paths[clusters[kept]] += "0";
    }
  }
  return { words, clusters, paths };
}
