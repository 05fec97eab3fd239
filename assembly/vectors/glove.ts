import { FLOAT, horizontalSum, multiplyAdd, VECTOR } from "../common/simd";

// A word's record is its vector [stride], that vector's AdaGrad sums [stride], its bias, and the bias's sum, padded to
// a SIMD vector. A cell of the co-occurrence matrix is two word numbers, the log of their count, and its weight.
const CELL: usize = 4 * FLOAT;

/** AdaGrad on four values, whose sums of squared gradients lie `rowBytes` further on. */
function descend(values: usize, rowBytes: usize, gradient: v128, rate: f32): void {
  const squares = multiplyAdd(v128.load(values + rowBytes), gradient, gradient);
  v128.store(values + rowBytes, squares);
  v128.store(values, multiplyAdd(v128.load(values), f32x4.splat(-rate), f32x4.div(gradient, f32x4.sqrt(squares))));
}

function descendBias(bias: usize, gradient: f32, rate: f32): void {
  const squares = load<f32>(bias, FLOAT) + gradient * gradient;
  store<f32>(bias, squares, FLOAT);
  store<f32>(bias, load<f32>(bias) - (rate * gradient) / sqrt(squares));
}

/** One step on ½ · weight · (w·c + b_w + b_c − log count)². */
function fitCell(word: usize, context: usize, rowBytes: usize, logCount: f32, weight: f32, rate: f32): void {
  let products = f32x4.splat(0);
  for (let i: usize = 0; i < rowBytes; i += VECTOR) {
    products = multiplyAdd(products, v128.load(word + i), v128.load(context + i));
  }
  const wordBias = word + 2 * rowBytes;
  const contextBias = context + 2 * rowBytes;
  const error = weight * (horizontalSum(products) + load<f32>(wordBias) + load<f32>(contextBias) - logCount);
  for (let i: usize = 0; i < rowBytes; i += VECTOR) {
    const wordGradient = f32x4.mul(f32x4.splat(error), v128.load(context + i));
    descend(context + i, rowBytes, f32x4.mul(f32x4.splat(error), v128.load(word + i)), rate);
    descend(word + i, rowBytes, wordGradient, rate);
  }
  descendBias(wordBias, error, rate);
  descendBias(contextBias, error, rate);
}

/** One pass over cells[count]. The matrix is symmetric, so each cell stands for its mirror image too. */
export function glovePass(cells: usize, count: i32, words: usize, contexts: usize, stride: i32, rate: f32): void {
  const rowBytes = <usize>stride * FLOAT;
  const recordBytes = 2 * rowBytes + VECTOR;
  for (let cell = cells; cell < cells + <usize>count * CELL; cell += CELL) {
    const first = load<usize>(cell) * recordBytes;
    const second = load<usize>(cell, FLOAT) * recordBytes;
    const logCount = load<f32>(cell, 2 * FLOAT);
    const weight = load<f32>(cell, 3 * FLOAT);
    fitCell(words + first, contexts + second, rowBytes, logCount, weight, rate);
    if (first !== second) fitCell(words + second, contexts + first, rowBytes, logCount, weight, rate);
  }
}
