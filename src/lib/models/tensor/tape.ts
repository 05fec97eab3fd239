import type { Kernels } from "../../../../assembly/build/tensor.ts";
import { sum } from "../../core/math.ts";
import { type Heap, type Pointer, padded } from "../../core/wasm.ts";
import type { Matrix, Tensor } from "./backend.ts";

export interface CpuTensor extends Tensor {
  /** Floats from one row to the next. Rows are padded to whole SIMD vectors, and the padding stays zero. */
  readonly stride: number;
  readonly values: Pointer;
  /** Laid out like the values. It is 0 for a tensor that was made without gradients. */
  readonly gradient: Pointer;
  /** For a sparse parameter, the rows that have a gradient. */
  readonly touched?: Set<number>;
}

/** A matrix in the heap: its first value, and the floats from one row, and from one column, to the next. */
export type HeapMatrix = readonly [first: Pointer, row: number, column: number];

export function flipped([first, row, column]: HeapMatrix): HeapMatrix {
  return [first, column, row];
}

/** The address of a row in a block of floats. */
export function rowAt(block: Pointer, row: number, stride: number): Pointer {
  return block + 4 * row * stride;
}

/** Reverse-mode differentiation. Each operation records a step that passes its result's gradient to its inputs. */
export class Tape {
  readonly heap: Heap<Kernels>;
  readonly kernels: Kernels;
  private readonly room: Pointer;
  private steps?: (() => void)[];

  constructor(heap: Heap<Kernels>) {
    this.heap = heap;
    this.kernels = heap.kernels;
    this.room = heap.allocate(heap.kernels.productRoom());
  }

  zeros(rows: number, columns: number, hasGradient = this.steps !== undefined): CpuTensor {
    const stride = padded(columns);
    const values = this.heap.allocate(rows * stride);
    return { rows, columns, stride, values, gradient: hasGradient ? this.heap.allocate(rows * stride) : 0 };
  }

  record(step: () => void): void {
    this.steps?.push(step);
  }

  /** Frees all that `run` allocated, so that every step of training reuses the same memory. */
  scoped<Result>(run: () => Result): Result {
    const { top } = this.heap;
    try {
      return run();
    } finally {
      this.heap.top = top;
    }
  }

  differentiate(losses: () => CpuTensor): number {
    const steps: (() => void)[] = [];
    this.steps = steps;
    try {
      const result = losses();
      const { values } = this.read(result, "values");
      this.write(result, "gradient", new Float32Array(values.length).fill(1 / values.length));
      for (const step of steps.reverse()) step();
      return sum(values) / values.length;
    } finally {
      this.steps = undefined;
    }
  }

  /** c[m × n] += a[m × k] · b[k × n]. The columns of c are adjacent. */
  addProduct(c: HeapMatrix, a: HeapMatrix, b: HeapMatrix, m: number, k: number, n: number): void {
    this.kernels.product(a[0], a[1], a[2], b[0], b[1], b[2], c[0], c[1], m, k, n, this.room);
  }

  /** The transpose of a block's first `rows` rows, with a stride of `padded(rows)`. */
  transposed(block: Pointer, rows: number, columns: number): Pointer {
    const result = this.heap.allocate(columns * padded(rows));
    this.kernels.transpose(result, padded(rows), block, padded(columns), rows, columns);
    return result;
  }

  read(tensor: CpuTensor, part: "values" | "gradient"): Matrix {
    const { rows, columns, stride } = tensor;
    const stored = this.heap.f32(tensor[part], rows * stride);
    const values = new Float32Array(rows * columns);
    for (let row = 0; row < rows; row++)
      values.set(stored.subarray(row * stride, row * stride + columns), row * columns);
    return { rows, columns, values };
  }

  write(tensor: CpuTensor, part: "values" | "gradient", values: Float32Array): void {
    const { rows, columns, stride } = tensor;
    const stored = this.heap.f32(tensor[part], rows * stride);
    for (let row = 0; row < rows; row++) stored.set(values.subarray(row * columns, (row + 1) * columns), row * stride);
  }
}

/** Kernels check nothing, so a wrong shape must be caught before it reads or writes the wrong memory. */
export function requireShape(tensor: Tensor, rows: number, columns: number): void {
  if (tensor.rows !== rows || tensor.columns !== columns) {
    throw new RangeError(`Expected a ${rows} × ${columns} tensor, not ${tensor.rows} × ${tensor.columns}.`);
  }
}

export function requireIds(ids: Int32Array, bound: number): void {
  if (ids.some((id) => id < 0 || id >= bound)) throw new RangeError(`Expected ids from 0 to ${bound - 1}.`);
}

/** The first row of each sentence of a batch. */
export function sentenceStarts(batch: Tensor, lengths: readonly number[]): number[] {
  if (lengths.includes(0)) throw new RangeError("A sentence cannot be empty.");
  requireShape(batch, sum(lengths), batch.columns);
  const starts = [0];
  for (const length of lengths) starts.push(starts[starts.length - 1] + length);
  return starts.slice(0, -1);
}
