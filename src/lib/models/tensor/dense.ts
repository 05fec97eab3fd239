import type { Pointer } from "../../core/wasm.ts";
import { type CpuTensor, requireIds, requireShape, type Tape } from "./tape.ts";

export function gather(tape: Tape, table: CpuTensor, ids: Int32Array): CpuTensor {
  requireIds(ids, table.rows);
  const picked = tape.zeros(ids.length, table.columns);
  const stored = tape.heap.store(ids);
  tape.kernels.gather(picked.values, table.values, stored, ids.length, table.stride);
  tape.record(() => {
    tape.kernels.scatter(picked.gradient, table.gradient, stored, ids.length, table.stride);
    if (table.touched) for (const id of ids) table.touched.add(id);
  });
  return picked;
}

export function linear(tape: Tape, x: CpuTensor, weights: CpuTensor, bias: CpuTensor): CpuTensor {
  requireShape(weights, x.columns, bias.columns);
  requireShape(bias, 1, weights.columns);
  const { addBlock, matmul } = tape.kernels;
  const y = tape.zeros(x.rows, weights.columns);
  addBlock(y.values, y.stride, bias.values, 0, y.rows, y.stride);
  matmul(x.values, x.stride, 1, weights.values, y.values, x.rows, x.columns, y.stride);
  // dW = xᵀ · dy, dx = dy · Wᵀ, and db sums the rows of dy.
  tape.record(() => {
    addBlock(bias.gradient, 0, y.gradient, y.stride, y.rows, y.stride);
    matmul(x.values, 1, x.stride, y.gradient, weights.gradient, x.columns, x.rows, y.stride);
    const transposed = tape.transposed(weights.values, weights.rows, weights.columns);
    matmul(y.gradient, y.stride, 1, transposed, x.gradient, y.rows, y.columns, x.stride);
  });
  return y;
}

export function concat(tape: Tape, left: CpuTensor, right: CpuTensor): CpuTensor {
  requireShape(right, left.rows, right.columns);
  const { addBlock } = tape.kernels;
  const joined = tape.zeros(left.rows, left.columns + right.columns);
  const place = ({ rows, columns, stride, values, gradient }: CpuTensor, offset: number): void => {
    addBlock(joined.values + offset, joined.stride, values, stride, rows, columns);
    tape.record(() => addBlock(gradient, stride, joined.gradient + offset, joined.stride, rows, columns));
  };
  place(left, 0);
  place(right, 4 * left.columns);
  return joined;
}

export function dropout(tape: Tape, x: CpuTensor, rate: number, seed: number): CpuTensor {
  if (rate === 0) return x;
  const y = tape.zeros(x.rows, x.columns);
  const addDropped = (target: Pointer, source: Pointer): void =>
    tape.split(x.rows * x.stride, 1, (kernels, first, count) =>
      kernels.addDropped(target + 4 * first, source + 4 * first, count, rate, seed + first),
    );
  addDropped(y.values, x.values);
  tape.record(() => addDropped(x.gradient, y.gradient));
  return y;
}
