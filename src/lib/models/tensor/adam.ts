import { range } from "../../core/collections.ts";
import { sum } from "../../core/math.ts";
import type { Pointer } from "../../core/wasm.ts";
import { chunks } from "./arrays.ts";
import type { AdamW, Optimiser, Trainable } from "./backend.ts";
import { type CpuTensor, rowAt, type Tape } from "./tape.ts";

export const BETA1 = 0.9;
export const BETA2 = 0.999;
const EPSILON = 1e-8;
/** The most floats whose squares are summed in single precision. */
const LONGEST_RUN = 16384;
const RUNS_A_TASK = 32;

/** Each call of the result gives the next step's bias correction: a factor for the rate, and ε to go with it. */
export function biasCorrections(stepsDone = 0): () => { factor: number; epsilon: number } {
  // β₁ᵗ and β₂ᵗ, kept as products because `**` may round differently between engines
  let power1 = 1;
  let power2 = 1;
  const next = (): { factor: number; epsilon: number } => {
    power1 *= BETA1;
    power2 *= BETA2;
    const root = Math.sqrt(1 - power2);
    return { factor: root / (1 - power1), epsilon: EPSILON * root };
  };
  for (let step = 0; step < stepsDone; step++) next();
  return next;
}

/** Consecutive weights with their gradients, their two moments, and their number. */
type Run = [weights: Pointer, gradients: Pointer, means: Pointer, squares: Pointer, count: number];

/** The factor that brings the gradients together to a norm of at most `clipNorm`. */
function clipFactor(tape: Tape, runs: readonly Run[], clipNorm: number): number {
  return tape.scoped(() => {
    const totals = tape.allocate(runs.length);
    tape.each(chunks(range(runs.length), RUNS_A_TASK), ({ sumOfSquares }, some) => {
      for (const i of some) sumOfSquares(totals + 4 * i, runs[i][1], runs[i][4]);
    });
    return Math.min(1, clipNorm / (Math.sqrt(sum(tape.heap.f32(totals, runs.length))) + 1e-6));
  });
}

/** As PyTorch's Adam after `clip_grad_norm_`, but rows of a sparse parameter that were not read stay as they are. */
export function adam(tape: Tape, parameters: readonly CpuTensor[], clipNorm: number): Optimiser {
  const { heap, kernels } = tape;
  const moments = parameters.map(({ rows, stride }) => [heap.allocate(rows * stride), heap.allocate(rows * stride)]);
  const runsOf = ({ rows, stride, values, gradient, touched }: CpuTensor, index: number): Run[] => {
    const [means, squares] = moments[index];
    if (!touched) return [[values, gradient, means, squares, rows * stride]];
    return Array.from(touched, (row): Run => {
      const offset = rowAt(0, row, stride);
      return [values + offset, gradient + offset, means + offset, squares + offset, stride];
    });
  };
  let power1 = 1;
  let power2 = 1;
  return {
    step(learningRate: number): void {
      const runs = parameters.flatMap(runsOf);
      const scale = clipFactor(tape, runs, clipNorm);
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
  tape: Tape,
  parameters: readonly Trainable<CpuTensor>[],
  clipNorm: number,
  stepsDone = 0,
): AdamW<CpuTensor> {
  const states = parameters.map(({ tensor, decay, boost }) => {
    const { rows, stride, values, gradient, touched } = tensor;
    const size = rows * stride;
    const [means, squares] = [tape.allocate(size), tape.allocate(size)];
    const run = (first: number, count: number): Run => {
      const offset = rowAt(0, first, 1);
      return [values + offset, gradient + offset, means + offset, squares + offset, Math.min(count, size - first)];
    };
    const sparse = decay === 0 ? touched : undefined;
    const runs = sparse ? [] : range(Math.ceil(size / LONGEST_RUN)).map((i) => run(i * LONGEST_RUN, LONGEST_RUN));
    const addNewRows = (): void => {
      if (sparse) for (const row of [...sparse].slice(runs.length)) runs.push(run(row * stride, stride));
    };
    return { tensor, blocks: [values, means, squares], runs, addNewRows, decay, boost };
  });
  const stateOf = (parameter: CpuTensor): CpuTensor[] =>
    states.flatMap(({ tensor, blocks }) =>
      tensor === parameter ? blocks.map((values) => ({ ...tensor, values })) : [],
    );
  const nextCorrection = biasCorrections(stepsDone);
  return {
    step(learningRate: number): void {
      for (const { addNewRows } of states) addNewRows();
      const scale = clipFactor(
        tape,
        states.flatMap(({ runs }) => runs),
        clipNorm,
      );
      const { factor, epsilon } = nextCorrection();
      const tasks = states.flatMap(({ runs, decay, boost }) =>
        chunks(runs, RUNS_A_TASK).map((some) => ({ some, decay, rate: learningRate * boost })),
      );
      tape.each(tasks, (kernels, { some, decay, rate }) => {
        for (const run of some) kernels.adam(...run, scale, rate * factor, BETA1, BETA2, epsilon, 1 - rate * decay);
      });
      tape.finish();
    },
    state: (parameter) => stateOf(parameter).map((block) => tape.view(block)),
    restore(parameter, state) {
      for (const [i, block] of stateOf(parameter).entries()) tape.write(block, "values", state[i]);
      for (let row = 0; row < parameter.rows; row++) parameter.touched?.add(row);
    },
  };
}
