import type { Pointer } from "../../core/wasm.ts";
import { type CpuTensor, flipped, type HeapMatrix, requireIds, requireShape, rowAt, type Tape } from "./tape.ts";

const valuesOf = ({ values, stride }: CpuTensor): HeapMatrix => [values, stride, 1];
const gradientOf = ({ gradient, stride }: CpuTensor): HeapMatrix => [gradient, stride, 1];

/** bias gradient += the sum of the rows of y's */
function addRowSums(tape: Tape, bias: CpuTensor, { gradient, rows, stride }: CpuTensor): void {
  tape.split(stride, rows, ({ addBlock }, first, count) =>
    addBlock(bias.gradient + 4 * first, 0, gradient + 4 * first, stride, rows, count),
  );
}

export function project(tape: Tape, x: CpuTensor, weights: CpuTensor, bias: CpuTensor): CpuTensor {
  const { rows: outputs, columns: inputs } = weights;
  requireShape(x, x.rows, inputs);
  requireShape(bias, 1, outputs);
  if (weights.touched) throw new RangeError("A sparse parameter can only be gathered from.");
  const y = tape.zeros(x.rows, outputs);
  tape.split(y.rows, y.stride, ({ addBlock }, first, count) =>
    addBlock(rowAt(y.values, first, y.stride), y.stride, bias.values, 0, count, y.stride),
  );
  tape.addProduct(valuesOf(y), valuesOf(x), flipped(valuesOf(weights)), x.rows, inputs, outputs);
  // dW = dyᵀ · x and dx = dy · W
  tape.record(() => {
    addRowSums(tape, bias, y);
    tape.addProduct(gradientOf(weights), flipped(gradientOf(y)), valuesOf(x), outputs, x.rows, inputs);
    tape.addProduct(gradientOf(x), gradientOf(y), valuesOf(weights), x.rows, outputs, inputs);
  });
  return y;
}

export function add(tape: Tape, left: CpuTensor, right: CpuTensor): CpuTensor {
  requireShape(right, left.rows, left.columns);
  const y = tape.zeros(left.rows, left.columns);
  const addTo = (target: Pointer, source: Pointer): void =>
    tape.split(y.rows * y.stride, 1, ({ addScaled }, first, count) =>
      addScaled(target + 4 * first, source + 4 * first, count, 1),
    );
  for (const term of [left, right]) {
    addTo(y.values, term.values);
    tape.record(() => addTo(term.gradient, y.gradient));
  }
  return y;
}

export function layerNorm(tape: Tape, x: CpuTensor, gain: CpuTensor, bias: CpuTensor, epsilon: number): CpuTensor {
  const { rows, columns, stride } = x;
  requireShape(x, rows, stride);
  requireShape(gain, 1, columns);
  requireShape(bias, 1, columns);
  const y = tape.zeros(rows, columns);
  const [normal, scales] = [tape.allocate(rows * columns), tape.allocate(rows)];
  const row = (block: Pointer, first: number): Pointer => rowAt(block, first, stride);
  tape.split(rows, columns, ({ normForward }, first, count) => {
    const kept = [row(normal, first), scales + 4 * first] as const;
    normForward(row(y.values, first), row(x.values, first), gain.values, bias.values, ...kept, count, columns, epsilon);
  });
  tape.record(() => {
    addRowSums(tape, bias, y);
    tape.split(columns, rows, ({ addRowProducts }, first, count) =>
      addRowProducts(gain.gradient + 4 * first, y.gradient + 4 * first, normal + 4 * first, stride, rows, count),
    );
    tape.split(rows, columns, ({ normBackward }, first, count) => {
      const kept = [row(normal, first), scales + 4 * first] as const;
      normBackward(row(x.gradient, first), row(y.gradient, first), gain.values, ...kept, count, columns);
    });
  });
  return y;
}

export function gelu(tape: Tape, x: CpuTensor): CpuTensor {
  const size = x.rows * x.stride;
  const y = tape.zeros(x.rows, x.columns);
  const slopes = tape.allocate(size);
  tape.split(size, 1, (kernels, first, count) =>
    kernels.gelu(y.values + 4 * first, slopes + 4 * first, x.values + 4 * first, count),
  );
  tape.record(() =>
    tape.split(size, 1, ({ addProducts }, first, count) =>
      addProducts(x.gradient + 4 * first, y.gradient + 4 * first, slopes + 4 * first, count),
    ),
  );
  return y;
}

export function crossEntropy(tape: Tape, logits: CpuTensor, targets: Int32Array): CpuTensor {
  const { heap, kernels } = tape;
  const { rows, columns, stride } = logits;
  requireShape(logits, targets.length, columns);
  requireIds(targets, columns);
  // [rows × columns] Probabilities, less one at each target: the gradient of a row's loss
  const excess = heap.allocate(rows * stride);
  heap.f32(excess, rows * stride).set(heap.f32(logits.values, rows * stride));
  const values = Float32Array.from(targets, (target, row) => {
    const scores = heap.f32(rowAt(excess, row, stride), columns);
    const score = scores[target];
    const logTotal = kernels.softmaxRow(rowAt(excess, row, stride), columns, 1);
    scores[target] -= 1;
    return logTotal - score;
  });
  const losses = tape.zeros(rows, 1);
  tape.write(losses, "values", values);
  tape.record(() => {
    for (const [row, weight] of tape.read(losses, "gradient").values.entries()) {
      kernels.addScaled(rowAt(logits.gradient, row, stride), rowAt(excess, row, stride), stride, weight);
    }
  });
  return losses;
}
