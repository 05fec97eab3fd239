import type { Kernels } from "../../../../assembly/build/tensor.ts";
import { range } from "../../core/collections.ts";
import { sum } from "../../core/math.ts";
import { type Heap, type Pointer, padded } from "../../core/wasm.ts";
import type { Matrix, Tensor } from "./backend.ts";
import type { KernelQueue } from "./queue.ts";

export interface CpuTensor extends Tensor {
  /** Floats from one row to the next. Rows are padded to whole SIMD vectors, and the padding stays zero. */
  readonly stride: number;
  readonly values: Pointer;
  /** Laid out like the values. That of an operation's result gets its place when it is first asked for. */
  readonly gradient: Pointer;
  /** For a sparse parameter, the rows that have a gradient. */
  readonly touched?: Set<number>;
}

/** A matrix in the heap: its first value, and the floats from one row, and from one column, to the next. */
export type HeapMatrix = readonly [first: Pointer, row: number, column: number];

export function flipped([first, row, column]: HeapMatrix): HeapMatrix {
  return [first, column, row];
}

/** c[m × n] += a[m × k] · b[k × n]. The columns of c are adjacent. */
export function addProduct(
  kernels: Kernels,
  c: HeapMatrix,
  a: HeapMatrix,
  b: HeapMatrix,
  m: number,
  k: number,
  n: number,
): void {
  kernels.product(...a, ...b, c[0], c[1], m, k, n);
}

/** The address of a row in a block of floats. */
export function rowAt(block: Pointer, row: number, stride: number): Pointer {
  return block + 4 * row * stride;
}

/** Slices start on a cache line. */
const GRAIN = 16;
/** Less work than this, in floats that are passed over, is not worth another thread's while. */
const LEAST_SHARE = 16_384;
/** About as many multiplications are made in the time of passing over one float. */
const PRODUCTS_A_FLOAT = 8;

/**
 * Reverse-mode differentiation. Each operation records a step that passes its result's gradient to its inputs.
 * With a queue, what `each` and `split` are given runs later, on other threads. `heap`, `kernels`, `read` and `write`
 * wait for it, so a recorded step that works on this thread must start with one of them.
 */
export class Tape {
  private readonly memory: Heap<Kernels>;
  private readonly queue?: KernelQueue;
  private steps?: (() => void)[];
  /** Cleared gradients that the backward pass has done with, by their size. */
  private readonly spare = new Map<number, Pointer[]>();
  /** In `differentiate`, gradients outlive the scope in which they are first asked for, so nothing below this is freed. */
  private floor: Pointer = 0;

  constructor(heap: Heap<Kernels>, queue?: KernelQueue) {
    this.memory = heap;
    this.queue = queue;
    heap.kernels.useRoom(heap.allocate(heap.kernels.productRoom()));
  }

  get heap(): Heap<Kernels> {
    this.finish();
    return this.memory;
  }

  get kernels(): Kernels {
    return this.heap.kernels;
  }

  finish(): void {
    this.queue?.flush();
  }

  /** Calls kernels for each item. No two items may write to one place. */
  each<Item>(items: readonly Item[], task: (kernels: Kernels, item: Item) => void): void {
    if (this.queue) this.queue.add(items, task);
    else for (const item of items) task(this.memory.kernels, item);
  }

  /** Shares `total` lines of `width` floats between the threads, and calls kernels for each share. */
  split(total: number, width: number, task: (kernels: Kernels, first: number, count: number) => void): void {
    if (total === 0) return;
    const shares = Math.min(this.queue?.threads ?? 1, Math.ceil((total * width) / LEAST_SHARE));
    const size = GRAIN * Math.ceil(total / shares / GRAIN);
    this.each(range(Math.ceil(total / size)), (kernels, i) =>
      task(kernels, i * size, Math.min(size, total - i * size)),
    );
  }

  allocate(count: number): Pointer {
    return this.memory.allocate(count);
  }

  /** A tensor that lasts, with its gradient. */
  parameter(rows: number, columns: number): CpuTensor {
    const stride = padded(columns);
    return { rows, columns, stride, values: this.allocate(rows * stride), gradient: this.allocate(rows * stride) };
  }

  /** An operation's result. Its gradient is lent to another once the operation's own step has read it. */
  zeros(rows: number, columns: number): CpuTensor {
    const stride = padded(columns);
    const size = rows * stride;
    let gradient: Pointer = 0;
    const claim = (): Pointer => {
      gradient = this.spare.get(size)?.pop() ?? this.allocate(size);
      if (this.steps) this.floor = Math.max(this.floor, gradient + 64 * Math.ceil(size / 16));
      return gradient;
    };
    this.record(() => {
      if (!gradient) return;
      this.clear(gradient, size);
      this.spare.set(size, [...(this.spare.get(size) ?? []), gradient]);
    });
    return {
      ...{ rows, columns, stride, values: this.allocate(size) },
      get gradient() {
        return gradient || claim();
      },
    };
  }

  record(step: () => void): void {
    this.steps?.push(step);
  }

  /** Frees all that `run` allocated, so that every step of training reuses the same memory. */
  scoped<Result>(run: () => Result): Result {
    const { memory } = this;
    const { top } = memory;
    try {
      return run();
    } finally {
      memory.top = Math.max(top, this.floor);
      if (this.queue) {
        // Left to the allocator, it would be cleared by this thread alone, and before the queue had done with it.
        this.clear(memory.top, (memory.highWater - memory.top) / 4);
        memory.highWater = memory.top;
      }
    }
  }

  private clear(block: Pointer, size: number): void {
    this.split(size, 1, ({ clear }, first, count) => clear(block + 4 * first, count));
  }

  differentiate(losses: () => CpuTensor, weight: number): number {
    const steps: (() => void)[] = [];
    this.steps = steps;
    try {
      const result = losses();
      const { values } = this.read(result, "values");
      this.write(result, "gradient", new Float32Array(values.length).fill(weight / values.length));
      for (const step of steps.reverse()) step();
      return sum(values) / values.length;
    } finally {
      this.steps = undefined;
      this.floor = 0;
      this.spare.clear();
    }
  }

  /** As `addProduct`, with the longer side of c shared between the threads. */
  addProduct(c: HeapMatrix, a: HeapMatrix, b: HeapMatrix, m: number, k: number, n: number): void {
    const from = ([first, ...steps]: HeapMatrix, side: 0 | 1, skipped: number): HeapMatrix => [
      rowAt(first, skipped, steps[side]),
      ...steps,
    ];
    this.split(Math.max(m, n), (k * Math.min(m, n)) / PRODUCTS_A_FLOAT, (kernels, first, count) => {
      if (m > n) addProduct(kernels, from(c, 0, first), from(a, 0, first), b, count, k, n);
      else addProduct(kernels, from(c, 1, first), a, from(b, 1, first), m, k, count);
    });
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

  /** The values, where they lie unless their rows are padded. */
  view(tensor: CpuTensor): Float32Array {
    const { rows, columns, stride, values } = tensor;
    return stride === columns ? this.heap.f32(values, rows * columns) : this.read(tensor, "values").values;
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
