import { type CpuTensor, flipped, type HeapMatrix, requireIds, requireShape, rowAt, type Tape } from "./tape.ts";

const valuesOf = ({ values, stride }: CpuTensor): HeapMatrix => [values, stride, 1];
const gradientOf = ({ gradient, stride }: CpuTensor): HeapMatrix => [gradient, stride, 1];

export function project(tape: Tape, x: CpuTensor, weights: CpuTensor, bias: CpuTensor): CpuTensor {
  const { rows: outputs, columns: inputs } = weights;
  requireShape(x, x.rows, inputs);
  requireShape(bias, 1, outputs);
  if (weights.touched) throw new RangeError("A sparse parameter can only be gathered from.");
  const y = tape.zeros(x.rows, outputs);
  tape.kernels.addBlock(y.values, y.stride, bias.values, 0, y.rows, y.stride);
  tape.addProduct(valuesOf(y), valuesOf(x), flipped(valuesOf(weights)), x.rows, inputs, outputs);
  // dW = dyᵀ · x, dx = dy · W, and db sums the rows of dy.
  tape.record(() => {
    tape.kernels.addBlock(bias.gradient, 0, y.gradient, y.stride, y.rows, y.stride);
    tape.addProduct(gradientOf(weights), flipped(gradientOf(y)), valuesOf(x), outputs, x.rows, inputs);
    tape.addProduct(gradientOf(x), gradientOf(y), valuesOf(weights), x.rows, outputs, inputs);
  });
  return y;
}

export function add(tape: Tape, left: CpuTensor, right: CpuTensor): CpuTensor {
  requireShape(right, left.rows, left.columns);
  const y = tape.zeros(left.rows, left.columns);
  for (const { values, gradient } of [left, right]) {
    tape.kernels.addScaled(y.values, values, y.rows * y.stride, 1);
    tape.record(() => tape.kernels.addScaled(gradient, y.gradient, y.rows * y.stride, 1));
  }
  return y;
}

export function layerNorm(tape: Tape, x: CpuTensor, gain: CpuTensor, bias: CpuTensor, epsilon: number): CpuTensor {
  const { rows, columns, stride } = x;
  requireShape(x, rows, stride);
  requireShape(gain, 1, columns);
  requireShape(bias, 1, columns);
  const y = tape.zeros(rows, columns);
  const kept = [tape.heap.allocate(rows * columns), tape.heap.allocate(rows)] as const;
  tape.kernels.normForward(y.values, x.values, gain.values, bias.values, ...kept, rows, columns, epsilon);
  tape.record(() => {
    tape.kernels.addBlock(bias.gradient, 0, y.gradient, stride, rows, columns);
    tape.kernels.normBackward(x.gradient, gain.gradient, y.gradient, gain.values, ...kept, rows, columns);
  });
  return y;
}

export function gelu(tape: Tape, x: CpuTensor): CpuTensor {
  const count = x.rows * x.stride;
  const y = tape.zeros(x.rows, x.columns);
  const slopes = tape.heap.allocate(count);
  tape.kernels.gelu(y.values, slopes, x.values, count);
  tape.record(() => tape.kernels.addProducts(x.gradient, y.gradient, slopes, count));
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
