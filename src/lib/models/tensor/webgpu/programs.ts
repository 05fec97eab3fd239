import { jit, lax, nn, numpy as np, vjp } from "@jax-js/jax";
import { BETA1, BETA2 } from "../adam.ts";

// jax-js counts references: a function uses up each array that it is given, and `.ref` lends it one more use.

export type GpuArray = np.Array;
type Formula = (inputs: GpuArray[], constants: GpuArray[]) => GpuArray;

export interface Program {
  forward: Formula;
  /** The gradient of each input. */
  backward(gradient: GpuArray, inputs: GpuArray[], constants: GpuArray[]): GpuArray[];
}

export const lent = (arrays: readonly GpuArray[]): GpuArray[] => arrays.map(({ ref }) => ref);

export function release(arrays: readonly (GpuArray | undefined)[]): void {
  for (const array of arrays) array?.dispose();
}

/**
 * Queues the work that makes these arrays, without waiting for it. Left to itself jax-js puts all off until the next
 * read, and holds every buffer of a whole step until then.
 */
export function submitted(arrays: GpuArray[]): GpuArray[] {
  for (const { ref } of arrays) ref.gpuBufferSync();
  return arrays;
}

function differentiated(forward: Formula): Program {
  return {
    forward,
    backward(gradient, inputs, constants) {
      const [result, pull] = vjp((...primals: GpuArray[]) => forward(primals, constants), inputs);
      const gradients = pull(gradient);
      result.dispose();
      pull.dispose();
      return gradients;
    },
  };
}

/** Compiled once for each shape of its inputs. */
function compiled(formula: Formula): Program {
  const { forward, backward } = differentiated(formula);
  return { forward: jit(forward), backward: jit(backward) };
}

function memoised(make: (key: number) => Program): (key: number) => Program {
  const programs = new Map<number, Program>();
  return (key) => {
    const program = programs.get(key) ?? make(key);
    programs.set(key, program);
    return program;
  };
}

const rowMeans = (x: GpuArray): GpuArray => x.mean(-1, { keepdims: true });

/** jax-js cannot compile the gradient of a gather together with anything else. */
export const gather = differentiated(([table], [ids]) => np.take(table, ids, 0));
export const project = compiled(([x, weights, bias]) => np.matmul(x, weights.transpose()).add(bias));
export const add = compiled(([left, right]) => left.add(right));
export const masked = compiled(([x], [mask]) => x.mul(mask));
export const gelu = compiled(([x]) => x.ref.mul(0.5).mul(lax.erf(x.mul(Math.SQRT1_2)).add(1)));

export const layerNorm = memoised((epsilon) =>
  compiled(([x, gain, bias]) => {
    const centred = x.ref.sub(rowMeans(x));
    const spread = np.sqrt(rowMeans(np.square(centred.ref)).add(epsilon));
    return centred.div(spread).mul(gain).add(bias);
  }),
);

/** Every row is scored against every row of the batch, and other sentences are then shut out: one shape serves all. */
export const attention = memoised((heads) =>
  compiled((inputs, [sentences, mask]) => {
    const [rows, columns] = inputs[0].shape;
    const width = columns / heads;
    const [queries, keys, values] = inputs.map((x) => x.reshape([rows, heads, width]).transpose([1, 0, 2]));
    const barrier = np.where(np.equal(sentences.ref.reshape([rows, 1]), sentences), 0, -1e4);
    const scores = np.matmul(queries, keys.transpose([0, 2, 1])).mul(1 / Math.sqrt(width));
    const weights = nn.softmax(scores.add(barrier), -1);
    return np
      .matmul(mask ? weights.mul(mask) : weights, values)
      .transpose([1, 0, 2])
      .reshape([rows, columns]);
  }),
);

/** `columns` counts from zero. jax-js's own `oneHot` would build a square as wide as the vocabulary. */
export const crossEntropy = compiled(([logits], [targets, columns]) =>
  np.where(np.equal(targets, columns), nn.logSoftmax(logits, -1), 0).sum(-1, { keepdims: true }).neg(),
);

/**
 * The mask of `addDropped` in assembly/tensor, at counters `starts + offsets`. `words` has two shifts, each
 * followed by its multiplier, and the threshold.
 */
export const dropoutMask = jit((starts: GpuArray, offsets: GpuArray, words: GpuArray, gain: GpuArray) => {
  const word = (i: number): GpuArray => words.ref.slice(i);
  const stir = (x: GpuArray, i: number): GpuArray => np.bitwiseXor(x.ref, np.rightShift(x, word(i))).mul(word(i + 1));
  return np.where(np.greaterEqual(stir(stir(starts.add(offsets), 0), 2), words.slice(4)), gain, 0);
});

export const addSquares = jit((total: GpuArray, gradient: GpuArray) => total.add(np.square(gradient).sum(1).sum()));

/** `numbers` has the clipping norm, the corrected rate and ε, and the share of a weight that decay keeps. */
export const adamW = jit(
  ([weights, means, squares]: GpuArray[], gradient: GpuArray, total: GpuArray, numbers: GpuArray) => {
    const [clipNorm, rate, epsilon, keep] = [0, 1, 2, 3].map((i) => numbers.ref.slice(i));
    numbers.dispose();
    const g = gradient.mul(np.minimum(clipNorm.div(np.sqrt(total).add(1e-6)), 1));
    const m = means.mul(BETA1).add(g.ref.mul(1 - BETA1));
    const v = squares.mul(BETA2).add(np.square(g).mul(1 - BETA2));
    return [weights.mul(keep).sub(m.ref.mul(rate).div(np.sqrt(v.ref).add(epsilon))), m, v];
  },
);
