import { exp4, FLOAT, multiplyAdd, VECTOR } from "../common/simd";
import { flushed } from "./elements";

// A row of gates is four blocks of `units` values, in PyTorch's order: input i, forget f, candidate g, output o.
// Cells and outputs are [rows × units]. `units` is a multiple of 4.

const LEAST_GRADIENT: f32 = 1e-18;

function sigmoid(x: v128): v128 {
  const one = f32x4.splat(1);
  const bounded = f32x4.pmin(f32x4.pmax(x, f32x4.splat(-16)), f32x4.splat(16));
  return f32x4.div(one, f32x4.add(one, inline.always(exp4(f32x4.neg(bounded)))));
}

function applySigmoid(values: usize, bytes: usize): void {
  for (let i: usize = 0; i < bytes; i += VECTOR) v128.store(values + i, inline.always(sigmoid(v128.load(values + i))));
}

/** tanh x = 2σ(2x) − 1 */
function applyTanh(target: usize, source: usize, bytes: usize): void {
  for (let i: usize = 0; i < bytes; i += VECTOR) {
    const x = v128.load(source + i);
    const half = inline.always(sigmoid(f32x4.add(x, x)));
    v128.store(target + i, f32x4.sub(f32x4.add(half, half), f32x4.splat(1)));
  }
}

/** One time step. Activates the gates in place; then c = f·c′ + i·g, squashed = tanh c and h = o·squashed. */
export function lstmForward(
  gates: usize,
  lastCells: usize,
  cells: usize,
  squashed: usize,
  outputs: usize,
  rows: i32,
  units: i32,
): void {
  const block = <usize>units * FLOAT;
  for (let row: usize = 0; row < <usize>rows * block; row += block, gates += block << 2) {
    const forget = gates + block;
    const candidate = forget + block;
    const output = candidate + block;
    applySigmoid(gates, block << 1);
    applyTanh(candidate, candidate, block);
    applySigmoid(output, block);
    for (let i: usize = 0; i < block; i += VECTOR) {
      const kept = f32x4.mul(v128.load(forget + i), v128.load(lastCells + row + i));
      v128.store(cells + row + i, flushed(multiplyAdd(kept, v128.load(gates + i), v128.load(candidate + i)), 1e-12));
    }
    applyTanh(squashed + row, cells + row, block);
    for (let i: usize = 0; i < block; i += VECTOR) {
      v128.store(outputs + row + i, f32x4.mul(v128.load(output + i), v128.load(squashed + row + i)));
    }
  }
}

function sigmoidSlope(y: v128): v128 {
  return f32x4.sub(y, f32x4.mul(y, y));
}

function tanhSlope(y: v128): v128 {
  return f32x4.sub(f32x4.splat(1), f32x4.mul(y, y));
}

function storeProduct(target: usize, a: v128, b: v128, c: v128): void {
  v128.store(target, flushed(f32x4.mul(a, f32x4.mul(b, c)), LEAST_GRADIENT));
}

/** One step back. `carried` holds the gradient of this step's cells, and is left with that of the step before. */
export function lstmBackward(
  gates: usize,
  lastCells: usize,
  squashed: usize,
  outputGradients: usize,
  carried: usize,
  gateGradients: usize,
  rows: i32,
  units: i32,
): void {
  const block = <usize>units * FLOAT;
  for (let row: usize = 0; row < <usize>rows * block; row += block) {
    for (let unit: usize = 0; unit < block; unit += VECTOR) {
      const at = row + unit;
      const iAt = (row << 2) + unit;
      const fAt = iAt + block;
      const gAt = fAt + block;
      const oAt = gAt + block;
      const i = v128.load(gates + iAt);
      const f = v128.load(gates + fAt);
      const g = v128.load(gates + gAt);
      const o = v128.load(gates + oAt);
      const tanh = v128.load(squashed + at);
      const dh = v128.load(outputGradients + at);
      const dc = flushed(multiplyAdd(v128.load(carried + at), f32x4.mul(dh, o), tanhSlope(tanh)), LEAST_GRADIENT);
      storeProduct(gateGradients + iAt, dc, g, sigmoidSlope(i));
      storeProduct(gateGradients + fAt, dc, v128.load(lastCells + at), sigmoidSlope(f));
      storeProduct(gateGradients + gAt, dc, i, tanhSlope(g));
      storeProduct(gateGradients + oAt, dh, tanh, sigmoidSlope(o));
      v128.store(carried + at, f32x4.mul(dc, f));
    }
  }
}
