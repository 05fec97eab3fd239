import { numpy as np } from "@jax-js/jax";
import { biasCorrections } from "../adam.ts";
import type { AdamW, Matrix, Trainable } from "../backend.ts";
import { adamW, addSquares, type GpuArray, release, submitted } from "./programs.ts";
import { type GpuTensor, upload } from "./tape.ts";

const zeros = ({ rows, columns }: GpuTensor): GpuArray => np.zeros([rows, columns], { device: "webgpu" });

/** The moments and the gradients' norm stay on the device, so a step waits for nothing. */
export function gpuAdamW(
  parameters: readonly Trainable<GpuTensor>[],
  { clipNorm, stepsDone }: { clipNorm: number; stepsDone: number },
  read: (tensor: GpuTensor) => Promise<Matrix>,
): AdamW<GpuTensor> & { moments: GpuTensor[] } {
  const moment = (tensor: GpuTensor): GpuTensor => ({
    rows: tensor.rows,
    columns: tensor.columns,
    array: zeros(tensor),
  });
  const states = new Map(parameters.map(({ tensor }) => [tensor, [tensor, moment(tensor), moment(tensor)]]));
  const stateOf = (tensor: GpuTensor): GpuTensor[] => states.get(tensor) as GpuTensor[];
  const nextCorrection = biasCorrections(stepsDone);
  return {
    moments: [...states.values()].flatMap((state) => state.slice(1)),
    step(learningRate) {
      const { factor, epsilon } = nextCorrection();
      const gradients = parameters.map(({ tensor }) => tensor.gradient ?? zeros(tensor));
      let total = upload(Float32Array.of(0));
      for (const { ref } of gradients) [total] = submitted([addSquares(total, ref)]);
      for (const [i, { tensor, decay, boost }] of parameters.entries()) {
        const rate = learningRate * boost;
        const numbers = upload(Float32Array.of(clipNorm, rate * factor, epsilon, 1 - rate * decay));
        const state = stateOf(tensor);
        const arrays = state.map(({ array }) => array);
        for (const [part, moved] of submitted(adamW(arrays, gradients[i], total.ref, numbers)).entries()) {
          state[part].array = moved;
        }
        tensor.gradient = undefined;
      }
      total.dispose();
    },
    async state(tensor) {
      return (await Promise.all(stateOf(tensor).map(read))).map(({ values }) => values);
    },
    restore(tensor, values) {
      for (const [i, part] of stateOf(tensor).entries()) {
        const old = part.array;
        part.array = upload(values[i], old.shape);
        release([old]);
      }
    },
  };
}
