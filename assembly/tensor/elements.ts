import { addTo, FLOAT, horizontalSum, multiplyAdd, VECTOR } from "../common/simd";

/** Zero where |v| is below `least`. Arithmetic on denormal floats is many times slower, so none may arise. */
export function flushed(v: v128, least: f32): v128 {
  return v128.andnot(v, f32x4.lt(f32x4.abs(v), f32x4.splat(least)));
}

export function clear(target: usize, count: i32): void {
  memory.fill(target, 0, <usize>count * FLOAT);
}

/** target[count] += source[count] */
function addRun(target: usize, source: usize, count: i32): void {
  const bytes = <usize>count * FLOAT;
  let i: usize = 0;
  for (; i + VECTOR <= bytes; i += VECTOR) addTo(target + i, v128.load(source + i));
  for (; i < bytes; i += FLOAT) store<f32>(target + i, load<f32>(target + i) + load<f32>(source + i));
}

/** target[rows × columns] += source. A source stride of 0 repeats one row; a target stride of 0 sums the rows. */
export function addBlock(
  target: usize,
  targetStride: i32,
  source: usize,
  sourceStride: i32,
  rows: i32,
  columns: i32,
): void {
  for (let row = 0; row < rows; row++) {
    addRun(target + <usize>(row * targetStride) * FLOAT, source + <usize>(row * sourceStride) * FLOAT, columns);
  }
}

/** picked[i] += table[ids[i]] */
export function gather(picked: usize, table: usize, ids: usize, count: i32, stride: i32): void {
  const rowBytes = <usize>stride * FLOAT;
  for (let i: usize = 0; i < <usize>count; i++) {
    addRun(picked + i * rowBytes, table + load<usize>(ids + i * FLOAT) * rowBytes, stride);
  }
}

/** table[ids[i]] += picked[i] */
export function scatter(picked: usize, table: usize, ids: usize, count: i32, stride: i32): void {
  const rowBytes = <usize>stride * FLOAT;
  for (let i: usize = 0; i < <usize>count; i++) {
    addRun(table + load<usize>(ids + i * FLOAT) * rowBytes, picked + i * rowBytes, stride);
  }
}

/** target[columns × rows] = source[rows × columns]ᵀ */
export function transpose(
  target: usize,
  targetStride: i32,
  source: usize,
  sourceStride: i32,
  rows: i32,
  columns: i32,
): void {
  for (let column = 0; column < columns; column++) {
    let from = source + <usize>column * FLOAT;
    let to = target + <usize>(column * targetStride) * FLOAT;
    for (let row = 0; row < rows; row++, to += FLOAT, from += <usize>sourceStride * FLOAT) {
      store<f32>(to, load<f32>(from));
    }
  }
}

function scramble(value: v128): v128 {
  const once = i32x4.mul(v128.xor(value, i32x4.shr_u(value, 16)), i32x4.splat(0x7feb352d));
  return i32x4.mul(v128.xor(once, i32x4.shr_u(once, 15)), i32x4.splat(0x846ca68b));
}

/** target += source ∘ mask / (1 − rate). The mask is a hash of seed and position, so it need not be stored. */
export function addDropped(target: usize, source: usize, count: i32, rate: f32, seed: i32): void {
  const threshold = i32x4.splat(<u32>(<f64>rate * 4294967295.0));
  const gain = f32x4.splat(1 / (1 - rate));
  let counter = i32x4.add(i32x4.splat(seed), i32x4(0, 1, 2, 3));
  for (let i: usize = 0; i < <usize>count * FLOAT; i += VECTOR) {
    addTo(target + i, v128.and(f32x4.mul(v128.load(source + i), gain), i32x4.ge_u(scramble(counter), threshold)));
    counter = i32x4.add(counter, i32x4.splat(4));
  }
}

/** Stores Σ x², leaving out values so small that their squares would be denormal. */
export function sumOfSquares(result: usize, values: usize, count: i32): void {
  let total = f32x4.splat(0);
  for (let i: usize = 0; i < <usize>count * FLOAT; i += VECTOR) {
    const x = flushed(v128.load(values + i), 1e-15);
    total = multiplyAdd(total, x, x);
  }
  store<f32>(result, horizontalSum(total));
}
