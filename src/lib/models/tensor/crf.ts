import type { Pointer } from "../../core/wasm.ts";
import { type CpuTensor, requireIds, requireShape, rowAt, sentenceStarts, type Tape } from "./tape.ts";

export function crfLoss(
  tape: Tape,
  emissions: CpuTensor,
  transitions: CpuTensor,
  lengths: readonly number[],
  goldTags: Int32Array,
): CpuTensor {
  const { heap, kernels } = tape;
  const { rows, columns: tags, stride } = emissions;
  requireShape(transitions, tags + 2, tags);
  requireShape(emissions, goldTags.length, tags);
  requireIds(goldTags, tags);
  const gold = heap.store(goldTags);
  const factors = heap.allocate(rows * stride);
  const alphas = heap.allocate(rows * stride);
  const sentences = sentenceStarts(emissions, lengths).map((start, index) => {
    const at = (block: Pointer): Pointer => rowAt(block, start, stride);
    return { at, length: lengths[index], lattice: [rowAt(gold, start, 1), at(factors), at(alphas)] as const };
  });
  const potentials = heap.allocate((tags + 2) * stride);
  kernels.crfPotentials(potentials, transitions.values, tags);
  const losses = tape.zeros(lengths.length, 1);
  const values = Float32Array.from(sentences, ({ at, length, lattice }) =>
    kernels.crfForward(at(emissions.values), transitions.values, potentials, ...lattice, length, tags),
  );
  tape.write(losses, "values", values);

  tape.record(() => {
    const weights = tape.read(losses, "gradient").values;
    const reversed = tape.transposed(potentials, tags, tags);
    const pairs = heap.allocate(tags * stride);
    const beta = heap.allocate(stride);
    for (const [index, { at, length, lattice }] of sentences.entries()) {
      const gradients = [at(emissions.gradient), transitions.gradient, pairs] as const;
      kernels.crfBackward(...gradients, reversed, ...lattice, beta, length, tags, weights[index]);
    }
    kernels.crfAddPairs(transitions.gradient, pairs, potentials, tags);
  });
  return losses;
}

export function viterbi(
  tape: Tape,
  emissions: CpuTensor,
  transitions: CpuTensor,
  lengths: readonly number[],
): Int32Array {
  const { rows, columns: tags, stride } = emissions;
  requireShape(transitions, tags + 2, tags);
  const best = tape.heap.allocate(rows * stride);
  const path = tape.heap.allocate(rows);
  for (const [index, start] of sentenceStarts(emissions, lengths).entries()) {
    const scores = rowAt(emissions.values, start, stride);
    tape.kernels.viterbi(scores, transitions.values, best, rowAt(path, start, 1), lengths[index], tags);
  }
  return tape.heap.i32(path, rows).slice();
}
