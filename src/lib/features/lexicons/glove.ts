import code, { type Kernels } from "../../../../assembly/build/vectors.ts";
import { log } from "../../core/math.ts";
import { Random } from "../../core/random.ts";
import { kernelFactory, padded } from "../../core/wasm.ts";
import { BREAK, type WordStream } from "./stream.ts";
import type { WordVectors } from "./vectors.ts";

const newHeap = kernelFactory<Kernels>(code);

const WINDOW = 10;
const RATE = 0.1;
/** GloVe's x_max: counts from here on have full weight. Its published 100 is meant for billions of tokens. */
const FULL_COUNT = 10;
/** Small matrices get more passes, within limits, so that about this many cells are fitted in all. */
const CELL_BUDGET = 50_000_000;
const EPOCHS = { fewest: 3, most: 50 };
/** Bounds memory on very large texts, where the cells with the smallest counts are left out. */
const MOST_CELLS = 20_000_000;
/** Values in a cell, as assembly/vectors/glove.ts lays it out. */
const CELL = 4;

type CellVisitor = (word: number, other: number, count: number) => void;

/** GloVe (Pennington et al., 2014). A word's vector is the sum of its word and context vectors. */
export function trainGlove(
  stream: WordStream,
  { dimensions, seed }: { dimensions: number; seed: number },
  onProgress?: (fraction: number) => void,
): WordVectors {
  const { words } = stream;
  const random = new Random(seed, "glove");
  const heap = newHeap();
  const stride = padded(dimensions);
  const record = 2 * stride + 4;
  const [wordTable, contextTable] = [0, 1].map(() => heap.store(newRecords(words.length, dimensions, random)));
  const { count, smallest } = chooseCells(stream);
  const cells = heap.allocate(count * CELL);
  writeCells(stream, smallest, heap.i32(cells, count * CELL), heap.f32(cells, count * CELL), random);

  const epochs = Math.max(EPOCHS.fewest, Math.min(EPOCHS.most, Math.round(CELL_BUDGET / count)));
  for (let epoch = 1; epoch <= epochs; epoch++) {
    heap.kernels.glovePass(cells, count, wordTable, contextTable, stride, RATE);
    onProgress?.(epoch / epochs);
  }
  const [own, context] = [wordTable, contextTable].map((table) => heap.f32(table, words.length * record));
  const values = new Float32Array(words.length * dimensions).map((_, index) => {
    const at = Math.floor(index / dimensions) * record + (index % dimensions);
    return own[at] + context[at];
  });
  return { words, dimensions, values };
}

/** Small random vectors, zero biases, and AdaGrad sums of one. */
function newRecords(words: number, dimensions: number, random: Random): Float32Array {
  const stride = padded(dimensions);
  const records = new Float32Array(words * (2 * stride + 4));
  for (let at = 0; at < records.length; at += 2 * stride + 4) {
    for (let i = 0; i < dimensions; i++) records[at + i] = (random.next() - 0.5) / dimensions;
    records.fill(1, at + stride, at + 2 * stride);
    records[at + 2 * stride + 1] = 1;
  }
  return records;
}

function chooseCells(stream: WordStream): { count: number; smallest: number } {
  for (let smallest = 0; ; smallest = 2 * smallest + 0.25) {
    let count = 0;
    visitCooccurrences(stream, (_word, _other, together) => {
      if (together >= smallest) count++;
    });
    if (count <= MOST_CELLS) return { count, smallest };
  }
}

/** Writes the cells in random order, by an inside-out shuffle. `ints` and `floats` view the same memory. */
function writeCells(
  stream: WordStream,
  smallest: number,
  ints: Int32Array,
  floats: Float32Array,
  random: Random,
): void {
  let written = 0;
  visitCooccurrences(stream, (word, other, count) => {
    if (count < smallest) return;
    const at = random.below(written + 1) * CELL;
    for (let i = 0; i < CELL; i++) ints[written * CELL + i] = ints[at + i];
    written++;
    const share = Math.min(1, count / FULL_COUNT);
    ints[at] = word;
    ints[at + 1] = other;
    floats[at + 2] = log(count);
    floats[at + 3] = Math.sqrt(share * Math.sqrt(share));
  });
}

/**
 * Visits the lower triangle of the co-occurrence matrix, in which two words d tokens apart in a sentence count 1/d.
 * It is summed a row at a time, so no table of pairs is ever held.
 */
export function visitCooccurrences(stream: WordStream, visit: CellVisitor): void {
  const { words, ids } = stream;
  const { first, next } = occurrenceChains(stream);
  const row = new Float64Array(words.length);
  const met: number[] = [];
  for (let word = 0; word < words.length; word++) {
    for (let position = first[word]; position >= 0; position = next[position]) {
      for (let step = -1; step <= 1; step += 2) {
        for (let distance = 1; distance <= WINDOW; distance++) {
          const near = position + step * distance;
          if (near < 0 || near >= ids.length || ids[near] === BREAK) break;
          const other = ids[near];
          if (other < 0 || other > word) continue;
          if (row[other] === 0) met.push(other);
          row[other] += 1 / distance;
        }
      }
    }
    for (const other of met.splice(0)) {
      visit(word, other, row[other]);
      row[other] = 0;
    }
  }
}

/** Each word's first position, and for each position the next one with the same word; -1 where there is none. */
function occurrenceChains({ words, ids }: WordStream): { first: Int32Array; next: Int32Array } {
  const first = new Int32Array(words.length).fill(-1);
  const next = new Int32Array(ids.length);
  for (let position = ids.length - 1; position >= 0; position--) {
    if (ids[position] < 0) continue;
    next[position] = first[ids[position]];
    first[ids[position]] = position;
  }
  return { first, next };
}
