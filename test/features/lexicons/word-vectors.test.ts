import { describe, expect, it } from "vitest";
import { range } from "../../../src/lib/core/collections.ts";
import { hashOf } from "../../../src/lib/core/hash.ts";
import { Random } from "../../../src/lib/core/random.ts";
import { trainGlove, visitCooccurrences } from "../../../src/lib/features/lexicons/glove.ts";
import { trainSkipGram } from "../../../src/lib/features/lexicons/skipgram.ts";
import { BREAK, RARE, type WordStream } from "../../../src/lib/features/lexicons/stream.ts";

const CLASSES = 8;
const WORDS = 80;

function streamOf(ids, size): WordStream {
  const counts = Int32Array.from(range(size), (word) => ids.filter((id) => id === word).length);
  return { words: range(size).map((word) => `w${word}`), counts, ids: Int32Array.from(ids) };
}

/** Each sentence has a class of words, from which it draws half of its own. */
function classStream() {
  const random = new Random("classes");
  const wordOf = (kind) => (random.chance(0.5) ? kind + CLASSES * random.below(WORDS / CLASSES) : random.below(WORDS));
  const sentence = (kind) => [RARE, ...range(8).map(() => wordOf(kind)), BREAK];
  const ids = range(4000).flatMap(() => sentence(random.below(CLASSES)));
  return streamOf(ids, WORDS);
}

function nearest({ values, dimensions }, word) {
  const dot = (a, b) =>
    range(dimensions).reduce((s, i) => s + values[a * dimensions + i] * values[b * dimensions + i], 0);
  const closeness = (other) => dot(word, other) / Math.sqrt(dot(other, other));
  return range(WORDS)
    .filter((other) => other !== word)
    .reduce((best, other) => (closeness(other) > closeness(best) ? other : best));
}

describe.each([
  ["skip-gram", trainSkipGram, "ad77183bb4e7931b3e8c1a8038144595"],
  ["GloVe", trainGlove, "8b4f7bacb25df3424517b5a197ac787c"],
])("%s", (_, train, golden) => {
  const progress = [];
  const vectors = train(classStream(), { dimensions: 10, seed: 1 }, (fraction) => progress.push(fraction));

  it("puts words with the same contexts together", () => {
    const right = range(WORDS).filter((word) => nearest(vectors, word) % CLASSES === word % CLASSES);
    expect(right).toHaveLength(WORDS);
  });

  it("gives the same bits for a seed, and others for another", () => {
    expect(hashOf(vectors)).toBe(golden);
    expect(hashOf(train(classStream(), { dimensions: 10, seed: 2 }))).not.toBe(golden);
  });

  it("reports progress that rises to one", () => {
    expect(progress).toEqual(progress.toSorted((a, b) => a - b));
    expect(progress.at(-1)).toBe(1);
  });

  it.each([
    [[], 0],
    [[RARE, BREAK], 0],
    [[0, BREAK, 0, BREAK], 1],
    [[0, 1, 0, 1, BREAK], 2],
  ])("copes with the stream %j", (ids, size) => {
    const { words, values } = train(streamOf(ids, size), { dimensions: 5, seed: 1 });
    expect([words.length, values.length]).toEqual([size, 5 * size]);
    expect(values.every(Number.isFinite)).toBe(true);
  });
});

it("counts co-occurrences as brute force does", () => {
  const random = new Random(3);
  const ids = range(400).map(() => (random.chance(0.05) ? BREAK : random.pick([RARE, 0, 0, 1, 2, 3, 4])));
  const expected = new Float64Array(25);
  for (const [i, word] of ids.entries()) {
    for (const [j, other] of ids.entries()) {
      const isNear = i !== j && Math.abs(i - j) <= 10 && !ids.slice(Math.min(i, j), Math.max(i, j)).includes(BREAK);
      if (isNear && other >= 0 && other <= word) expected[5 * word + other] += 1 / Math.abs(i - j);
    }
  }
  const found = new Float64Array(25);
  visitCooccurrences(streamOf(ids, 5), (word, other, count) => {
    found[5 * word + other] += count;
  });
  for (const cell of range(25)) expect(found[cell]).toBeCloseTo(expected[cell], 9);
});
