import { expect, it } from "vitest";
import { range } from "../../../src/lib/core/collections.ts";
import { Random } from "../../../src/lib/core/random.ts";
import { brownClusters, brownMerges } from "../../../src/lib/features/lexicons/brown.ts";
import { wordStream } from "../../../src/lib/features/lexicons/stream.ts";

function randomStream(seed, vocabulary) {
  const random = new Random(seed);
  const word = () => "abcdefghijklmnopqrstuvwxyz"[Math.floor(vocabulary * random.next() ** 2)];
  return wordStream(
    range(120).map(() => ({ text: range(random.between(1, 9)).map(word).join(" ") })),
    1,
  );
}

/** The mutual information of adjacent clusters, up to a constant, counted afresh from the text. */
function quality({ ids, counts }, clusters) {
  const clusterOf = (word) => clusters.findIndex((members) => members.includes(word));
  const size = (cluster) => clusters[cluster].reduce((total, word) => total + counts[word], 0);
  const bigrams = clusters.map(() => clusters.map(() => 0));
  for (let at = 1; at < ids.length; at++) {
    const [a, b] = [clusterOf(ids[at - 1]), clusterOf(ids[at])];
    if (a >= 0 && b >= 0) bigrams[a][b]++;
  }
  return bigrams
    .flatMap((row, a) => row.map((n, b) => (n ? n * Math.log(n / (size(a) * size(b))) : 0)))
    .reduce((x, y) => x + y);
}

function bruteForceMerges(stream, most) {
  let clusters = [];
  const merges = [];
  const merge = () => {
    const options = clusters.flatMap((first, i) =>
      clusters.slice(i + 1).map((second) => {
        const merged = clusters.flatMap((each) =>
          each === second ? [] : [each === first ? [...first, ...second] : each],
        );
        return { merged, names: [first[0], second[0]], quality: quality(stream, merged) };
      }),
    );
    const best = options.reduce((a, b) => (b.quality > a.quality ? b : a));
    merges.push(best.names);
    clusters = best.merged;
  };
  for (const word of range(stream.words.length)) {
    clusters.push([word]);
    if (clusters.length > most) merge();
  }
  while (clusters.length > 1) merge();
  return merges;
}

it.each([
  [1, 12, 20],
  [2, 20, 6],
  [3, 26, 9],
  [4, 15, 2],
])("makes the merges of a brute-force search (seed %i, %i words, %i clusters)", (seed, vocabulary, most) => {
  const stream = randomStream(seed, vocabulary);
  expect(brownMerges(stream, most)).toEqual(bruteForceMerges(stream, most));
});

it("gives interchangeable words one cluster, and the clusters the leaves of one binary tree", () => {
  const random = new Random(1);
  const classes = [
    ["the", "a"],
    ["nodule", "mass", "cyst"],
    ["grew", "shrank"],
    ["slowly", "fast"],
  ];
  const stream = wordStream(range(400).map(() => ({ text: classes.map((each) => random.pick(each)).join(" ") })));
  const { words, clusters, paths } = brownClusters(stream, 4);
  const pathsOf = (members) => [...new Set(members.map((word) => paths[clusters[words.indexOf(word)]]))];
  expect(classes.flatMap(pathsOf).sort()).toEqual(paths.toSorted());
  expect(paths.reduce((total, path) => total + 2 ** -path.length, 0)).toBe(1);
});

it("copes with no words and with one", () => {
  expect(brownClusters(wordStream([]), 5).paths).toEqual([]);
  expect(brownClusters(wordStream([{ text: "no no" }]), 5).paths).toEqual([""]);
});
