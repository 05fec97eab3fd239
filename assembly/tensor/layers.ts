import { addTo, exp4, FLOAT, horizontalMax, horizontalSum, multiplyAdd, VECTOR } from "../common/simd";
import { flushed } from "./elements";

const LEAST_GRADIENT: f32 = 1e-18;
const LEAST_PROBABILITY: f32 = 1e-12;

function meanOf(total: v128, count: i32): v128 {
  return f32x4.splat(horizontalSum(total) / <f32>count);
}

/**
 * y = gain ∘ z + bias, where z = (x − mean) · scale and scale = 1 / √(variance + ε) in each row. Keeps z in `normal`
 * and each row's scale in `scales`. The number of columns is a multiple of 4.
 */
export function normForward(
  y: usize,
  x: usize,
  gain: usize,
  bias: usize,
  normal: usize,
  scales: usize,
  rows: i32,
  columns: i32,
  epsilon: f32,
): void {
  const bytes = <usize>columns * FLOAT;
  for (let row = 0; row < rows; row++, y += bytes, x += bytes, normal += bytes, scales += FLOAT) {
    let total = f32x4.splat(0);
    for (let i: usize = 0; i < bytes; i += VECTOR) total = f32x4.add(total, v128.load(x + i));
    const mean = meanOf(total, columns);
    let squares = f32x4.splat(0);
    for (let i: usize = 0; i < bytes; i += VECTOR) {
      const centred = f32x4.sub(v128.load(x + i), mean);
      squares = multiplyAdd(squares, centred, centred);
    }
    const scale = f32x4.div(f32x4.splat(1), f32x4.sqrt(f32x4.add(meanOf(squares, columns), f32x4.splat(epsilon))));
    store<f32>(scales, f32x4.extract_lane(scale, 0));
    for (let i: usize = 0; i < bytes; i += VECTOR) {
      const z = f32x4.mul(f32x4.sub(v128.load(x + i), mean), scale);
      v128.store(normal + i, z);
      v128.store(y + i, multiplyAdd(v128.load(bias + i), z, v128.load(gain + i)));
    }
  }
}

/** With dz = dy ∘ gain: dx += scale · (dz − mean(dz) − z · mean(dz ∘ z)). */
export function normBackward(
  dx: usize,
  dy: usize,
  gain: usize,
  normal: usize,
  scales: usize,
  rows: i32,
  columns: i32,
): void {
  const bytes = <usize>columns * FLOAT;
  for (let row = 0; row < rows; row++, dx += bytes, dy += bytes, normal += bytes, scales += FLOAT) {
    let total = f32x4.splat(0);
    let along = f32x4.splat(0);
    for (let i: usize = 0; i < bytes; i += VECTOR) {
      const dz = f32x4.mul(v128.load(dy + i), v128.load(gain + i));
      total = f32x4.add(total, dz);
      along = multiplyAdd(along, dz, v128.load(normal + i));
    }
    const mean = meanOf(total, columns);
    const slope = meanOf(along, columns);
    const scale = v128.load32_splat(scales);
    for (let i: usize = 0; i < bytes; i += VECTOR) {
      const dz = f32x4.mul(v128.load(dy + i), v128.load(gain + i));
      const rest = f32x4.sub(dz, multiplyAdd(mean, slope, v128.load(normal + i)));
      addTo(dx + i, flushed(f32x4.mul(rest, scale), LEAST_GRADIENT));
    }
  }
}

/** target[columns] += Σ a ∘ b over the rows. The number of columns is a multiple of 4. */
export function addRowProducts(target: usize, a: usize, b: usize, stride: i32, rows: i32, columns: i32): void {
  for (let row = 0; row < rows; row++, a += <usize>stride * FLOAT, b += <usize>stride * FLOAT) {
    for (let i: usize = 0; i < <usize>columns * FLOAT; i += VECTOR) {
      addTo(target + i, f32x4.mul(v128.load(a + i), v128.load(b + i)));
    }
  }
}

/**
 * y = x · Φ(x), with slopes Φ(x) + x · φ(x). The normal tail is formula 26.2.17 of Abramowitz and Stegun, whose error
 * is under 7.5 · 10⁻⁸: as close as a float comes.
 */
export function gelu(y: usize, slopes: usize, source: usize, count: i32): void {
  const one = f32x4.splat(1);
  for (let i: usize = 0; i < <usize>count * FLOAT; i += VECTOR) {
    const x = v128.load(source + i);
    const size = f32x4.pmin(f32x4.abs(x), f32x4.splat(8));
    const bell = inline.always(exp4(f32x4.mul(f32x4.mul(size, size), f32x4.splat(-0.5))));
    const density = f32x4.mul(bell, f32x4.splat(0.3989422804));
    const t = f32x4.div(one, multiplyAdd(one, size, f32x4.splat(0.2316419)));
    let series = multiplyAdd(f32x4.splat(-1.821255978), t, f32x4.splat(1.330274429));
    series = multiplyAdd(f32x4.splat(1.781477937), t, series);
    series = multiplyAdd(f32x4.splat(-0.356563782), t, series);
    series = multiplyAdd(f32x4.splat(0.31938153), t, series);
    const tail = f32x4.mul(f32x4.mul(series, t), density);
    const share = v128.bitselect(tail, f32x4.sub(one, tail), f32x4.lt(x, f32x4.splat(0)));
    v128.store(y + i, flushed(f32x4.mul(x, share), LEAST_PROBABILITY));
    v128.store(slopes + i, multiplyAdd(share, x, density));
  }
}

/** target += a ∘ b */
export function addProducts(target: usize, a: usize, b: usize, count: i32): void {
  for (let i: usize = 0; i < <usize>count * FLOAT; i += VECTOR) {
    addTo(target + i, flushed(f32x4.mul(v128.load(a + i), v128.load(b + i)), LEAST_GRADIENT));
  }
}

/** target += factor · source */
export function addScaled(target: usize, source: usize, count: i32, factor: f32): void {
  for (let i: usize = 0; i < <usize>count * FLOAT; i += VECTOR) {
    addTo(target + i, f32x4.mul(v128.load(source + i), f32x4.splat(factor)));
  }
}

function paddedBytes(columns: i32): usize {
  return <usize>((columns + 3) & ~3) * FLOAT;
}

/** Turns a row x into softmax(scale · x), leaves its padding at zero, and returns log Σ exp(scale · x). */
export function softmaxRow(x: usize, columns: i32, scale: f32): f64 {
  const bytes = paddedBytes(columns);
  for (let i = <usize>columns * FLOAT; i < bytes; i += FLOAT) store<f32>(x + i, -1e30);
  let highest = v128.load(x);
  for (let i = VECTOR; i < bytes; i += VECTOR) highest = f32x4.pmax(highest, v128.load(x + i));
  highest = horizontalMax(highest);
  // A vocabulary's many small terms would be lost in a sum of floats.
  let total = f64x2.splat(0);
  for (let i: usize = 0; i < bytes; i += VECTOR) {
    const below = f32x4.mul(f32x4.sub(v128.load(x + i), highest), f32x4.splat(scale));
    const power = inline.always(exp4(f32x4.pmax(below, f32x4.splat(-50))));
    v128.store(x + i, power);
    const pairs = f32x4.add(power, v128.shuffle<f32>(power, power, 2, 3, 0, 1));
    total = f64x2.add(total, f64x2.promote_low_f32x4(pairs));
  }
  const sum = f64x2.extract_lane(total, 0) + f64x2.extract_lane(total, 1);
  const share = f32x4.splat(<f32>(1 / sum));
  for (let i: usize = 0; i < bytes; i += VECTOR) {
    v128.store(x + i, flushed(f32x4.mul(v128.load(x + i), share), LEAST_PROBABILITY));
  }
  return Math.log(sum) + <f64>scale * <f64>f32x4.extract_lane(highest, 0);
}

export function softmax(x: usize, rows: i32, columns: i32, scale: f32): void {
  for (let row = 0; row < rows; row++, x += paddedBytes(columns)) softmaxRow(x, columns, scale);
}

/** Turns the gradient d of probabilities p into that of their scores: scale · p ∘ (d − Σ p ∘ d) in each row. */
export function softmaxBackward(d: usize, p: usize, rows: i32, columns: i32, scale: f32): void {
  const bytes = paddedBytes(columns);
  for (let row = 0; row < rows; row++, d += bytes, p += bytes) {
    let total = f32x4.splat(0);
    for (let i: usize = 0; i < bytes; i += VECTOR) total = multiplyAdd(total, v128.load(p + i), v128.load(d + i));
    const expected = f32x4.splat(horizontalSum(total));
    for (let i: usize = 0; i < bytes; i += VECTOR) {
      const excess = f32x4.mul(f32x4.sub(v128.load(d + i), expected), f32x4.splat(scale));
      v128.store(d + i, flushed(f32x4.mul(excess, v128.load(p + i)), LEAST_GRADIENT));
    }
  }
}
