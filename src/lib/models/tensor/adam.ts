import { range } from "../../core/collections.ts";
import { sum } from "../../core/math.ts";
import type { Pointer } from "../../core/wasm.ts";
import type { Optimiser, Trainable } from "./backend.ts";
import { type CpuTensor, rowAt, type Tape } from "./tape.ts";

export const BETA1 = 0.9;
export const BETA2 = 0.999;
const EPSILON = 1e-8;
/** The most floats whose squares are summed in single precision. */
const LONGEST_RUN = 16384;

/** Each call of the result gives the next step's bias correction: a factor for the rate, and ε to go with it. */
export function biasCorrections(): () => { factor: number; epsilon: number } {
  let power1 = 1;
  let power2 = 1;
  return () => {
    power1 *= BETA1;
    power2 *= BETA2;
    const root = Math.sqrt(1 - power2);
    return { factor: root / (1 - power1), epsilon: EPSILON * root };
  };
}

/** Consecutive weights with their gradients, their two moments, and their number. */
type Run = [weights: Pointer, gradients: Pointer, means: Pointer, squares: Pointer, count: number];

/** As PyTorch's Adam after `clip_grad_norm_`, but rows of a sparse parameter that were not read stay as they are. */
export function adam({ heap, kernels }: Tape, parameters: readonly CpuTensor[], clipNorm: number): Optimiser {
  const moments = parameters.map(({ rows, stride }) => [heap.allocate(rows * stride), heap.allocate(rows * stride)]);
  const runsOf = ({ rows, stride, values, gradient, touched }: CpuTensor, index: number): Run[] => {
    const [means, squares] = moments[index];
    if (!touched) return [[values, gradient, means, squares, rows * stride]];
    return Array.from(touched, (row): Run => {
      const offset = rowAt(0, row, stride);
      return [values + offset, gradient + offset, means + offset, squares + offset, stride];
    });
  };
  // β₁ᵗ and β₂ᵗ, kept as products because `**` may round differently between engines
  let power1 = 1;
  let power2 = 1;
  return {
    step(learningRate: number): void {
      const runs = parameters.flatMap(runsOf);
      const norm = Math.sqrt(sum(runs.map(([, gradients, , , count]) => kernels.sumOfSquares(gradients, count))));
      const scale = Math.min(1, clipNorm / (norm + 1e-6));
      power1 *= BETA1;
      power2 *= BETA2;
      const correction = Math.sqrt(1 - power2);
      const rate = (learningRate * correction) / (1 - power1);
      for (const run of runs) kernels.adam(...run, scale, rate, BETA1, BETA2, EPSILON * correction, 1);
      for (const { touched } of parameters) touched?.clear();
    },
  };
}

/**
 * As PyTorch's AdamW after `clip_grad_norm_`. Rows of a sparse parameter are skipped until they are first read, which
 * without weight decay changes nothing: their moments are zero.
 */
export function adamW(
  { heap, kernels }: Tape,
  parameters: readonly Trainable<CpuTensor>[],
  clipNorm: number,
): Optimiser {
  const states = parameters.map(({ tensor, decay, boost }) => {
    const { rows, stride, values, gradient, touched } = tensor;
    const size = rows * stride;
    const [means, squares] = [heap.allocate(size), heap.allocate(size)];
    const run = (first: number, count: number): Run => {
      const offset = rowAt(0, first, 1);
      return [values + offset, gradient + offset, means + offset, squares + offset, Math.min(count, size - first)];
    };
    const sparse = decay === 0 ? touched : undefined;
    const runs = sparse ? [] : range(Math.ceil(size / LONGEST_RUN)).map((i) => run(i * LONGEST_RUN, LONGEST_RUN));
    const addNewRows = (): void => {
      if (sparse) for (const row of [...sparse].slice(runs.length)) runs.push(run(row * stride, stride));
    };
    return { runs, addNewRows, decay, boost };
  });
  const nextCorrection = biasCorrections();
  return {
    step(learningRate: number): void {
      let total = 0;
      for (const { runs, addNewRows } of states) {
        addNewRows();
        for (const run of runs) total += kernels.sumOfSquares(run[1], run[4]);
      }
      const scale = Math.min(1, clipNorm / (Math.sqrt(total) + 1e-6));
      const { factor, epsilon } = nextCorrection();
      for (const { runs, decay, boost } of states) {
        const rate = learningRate * boost;
        for (const run of runs) kernels.adam(...run, scale, rate * factor, BETA1, BETA2, epsilon, 1 - rate * decay);
      }
    },
  };
}
