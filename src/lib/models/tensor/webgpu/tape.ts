import { numpy as np } from "@jax-js/jax";
import type { Tensor } from "../backend.ts";
import { requireBuffer } from "./device.ts";
import { type GpuArray, lent, type Program, release, submitted } from "./programs.ts";

export interface GpuTensor extends Tensor {
  /** But for a parameter's, it has `bucket(rows)` rows. The extra ones are finite, and their gradient is zero. */
  array: GpuArray;
  gradient?: GpuArray;
}

/** Each new shape is compiled anew, so the number of rows is rounded up to one of a few. */
export function bucket(rows: number): number {
  return rows <= 64 ? 64 : 128 * Math.ceil(rows / 128);
}

/** An array of the given shape that starts with `values`, and is zero after them. */
export function upload(values: Float32Array | Int32Array | Uint32Array, shape = [values.length]): GpuArray {
  requireBuffer(shape);
  const size = shape.reduce((product, length) => product * length, 1);
  const whole = new (values.constructor as new (length: number) => Float32Array<ArrayBuffer>)(size);
  whole.set(values);
  return np.array(whole, { shape, device: "webgpu" });
}

export function addGradient(tensor: GpuTensor, gradient: GpuArray): void {
  [tensor.gradient] = submitted([tensor.gradient ? tensor.gradient.add(gradient) : gradient]);
}

interface Entry {
  program: Program;
  inputs: GpuTensor[];
  constants: GpuArray[];
  result: GpuTensor;
}

/** The operations of one pass. It owns their results until it is cleared. */
export class GpuTape {
  private entries: Entry[] = [];

  apply(program: Program, inputs: GpuTensor[], constants: GpuArray[] = [], rows = inputs[0].rows): GpuTensor {
    const [array] = submitted([program.forward(lent(inputs.map((input) => input.array)), lent(constants))]);
    const result = { rows, columns: array.shape[1], array };
    this.entries.push({ program, inputs, constants, result });
    return result;
  }

  backward(): void {
    for (const { program, inputs, constants, result } of this.entries.toReversed()) {
      if (!result.gradient) continue;
      const gradients = program.backward(result.gradient, lent(inputs.map(({ array }) => array)), lent(constants));
      result.gradient = undefined;
      for (const [i, input] of inputs.entries()) addGradient(input, gradients[i]);
    }
  }

  clear(): void {
    for (const { constants, result } of this.entries.splice(0)) release([...constants, result.array, result.gradient]);
  }
}
