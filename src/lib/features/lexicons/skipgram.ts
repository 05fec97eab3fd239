import code, { type Kernels } from "../../../../assembly/build/vectors.ts";
import { IntList } from "../../core/collections.ts";
import { sum } from "../../core/math.ts";
import { Random } from "../../core/random.ts";
import { kernelFactory, padded } from "../../core/wasm.ts";
import { BREAK, type WordStream } from "./stream.ts";
import type { WordVectors } from "./vectors.ts";

const newHeap = kernelFactory<Kernels>(code);

const WINDOW = 5;
const FIRST_RATE = 0.025;
/** Words with more than about this share of the text are thinned out. */
const SAMPLING_THRESHOLD = 1e-3;
/** Small texts get more passes, up to a limit, so that about this many tokens are read in all. */
const TOKEN_BUDGET = 15_000_000;
const MOST_EPOCHS = 30;
const NOISE_SLOTS = 1 << 18;
/** Tokens per kernel call. The learning rate falls, and the text is shuffled, in pieces of this size. */
const PIECE = 2048;

function skipGramEpochs(tokens: number): number {
  return Math.max(1, Math.min(MOST_EPOCHS, Math.round(TOKEN_BUDGET / tokens)));
}

/** word2vec's skip-gram with negative sampling (Mikolov et al., 2013). */
export function trainSkipGram(
  stream: WordStream,
  { dimensions, seed }: { dimensions: number; seed: number },
  onProgress?: (fraction: number) => void,
): WordVectors {
  const { words, counts, ids } = stream;
  const values = new Float32Array(words.length * dimensions);
  if (words.length === 0) return { words, dimensions, values };

  const random = new Random(seed, "skip-gram");
  const heap = newHeap();
  const stride = padded(dimensions);
  const inputs = heap.allocate(words.length * stride);
  const outputs = heap.allocate(words.length * stride);
  const noiseWords = noiseTable(counts);
  const noise = heap.store(noiseWords);
  const piece = heap.allocate(PIECE);
  const vectorOf = (word: number): Float32Array => heap.f32(inputs + 4 * word * stride, dimensions);
  for (const word of words.keys()) vectorOf(word).set(vectorOf(word).map(() => (random.next() - 0.5) / dimensions));

  const keeping = keepingChances(counts);
  const starts = Array.from({ length: Math.ceil(ids.length / PIECE) }, (_, index) => index * PIECE);
  const epochs = skipGramEpochs(sum(counts));
  for (let epoch = 0; epoch < epochs; epoch++) {
    for (const [done, start] of random.shuffled(starts).entries()) {
      const count = subsample(ids.subarray(start, start + PIECE), keeping, random, heap.i32(piece, PIECE));
      const fraction = (epoch + done / starts.length) / epochs;
      const rate = FIRST_RATE * (1 - fraction);
      const slots = noiseWords.length;
      heap.kernels.skipGramPass(piece, count, WINDOW, inputs, outputs, stride, noise, slots, rate, random.uint32());
      if (done % 128 === 0) onProgress?.(fraction);
    }
  }
  for (const word of words.keys()) values.set(vectorOf(word), word * dimensions);
  onProgress?.(1);
  return { words, dimensions, values };
}

/** Lists each word in proportion to its count to the power 3/4. */
function noiseTable(counts: Int32Array): Int32Array {
  const weights = Array.from(counts, (count) => Math.sqrt(count * Math.sqrt(count)));
  const slotsPerWeight = NOISE_SLOTS / sum(weights);
  const table = new IntList();
  let due = 0;
  for (const [word, weight] of weights.entries()) {
    due += weight * slotsPerWeight;
    while (table.length < due) table.push(word);
  }
  return table.view();
}

function keepingChances(counts: Int32Array): Float64Array {
  const threshold = SAMPLING_THRESHOLD * sum(counts);
  return Float64Array.from(counts, (count) => Math.sqrt(threshold / count) + threshold / count);
}

/** Copies the breaks and the words that are kept to `kept`, and returns their number. */
function subsample(ids: Int32Array, keeping: Float64Array, random: Random, kept: Int32Array): number {
  let count = 0;
  for (let i = 0; i < ids.length; i++) {
    const id = ids[i];
    if (id === BREAK || (id >= 0 && (keeping[id] >= 1 || random.chance(keeping[id])))) kept[count++] = id;
  }
  return count;
}
