import { sum } from "../../core/math.ts";
import type { Pointer } from "../../core/wasm.ts";
import type { Optimiser } from "./backend.ts";
import { type CpuTensor, rowAt, type Tape } from "./tape.ts";

const BETA1 = 0.9;
const BETA2 = 0.999;
const EPSILON = 1e-8;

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
      for (const run of runs) kernels.adam(...run, scale, rate, BETA1, BETA2, EPSILON * correction);
      for (const { touched } of parameters) touched?.clear();
    },
  };
}
