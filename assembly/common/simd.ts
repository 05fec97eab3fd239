/** Bytes in a float, and in a vector of four. */
export const FLOAT: usize = 4;
export const VECTOR: usize = 16;

export function horizontalSum(v: v128): f32 {
  const pairs = f32x4.add(v, v128.shuffle<f32>(v, v, 2, 3, 0, 1));
  return f32x4.extract_lane(pairs, 0) + f32x4.extract_lane(pairs, 1);
}

/** The largest lane, in every lane. */
export function horizontalMax(v: v128): v128 {
  const pairs = f32x4.pmax(v, v128.shuffle<f32>(v, v, 2, 3, 0, 1));
  return f32x4.pmax(pairs, v128.shuffle<f32>(pairs, pairs, 1, 0, 3, 2));
}

/** sum + a·b */
export function multiplyAdd(sum: v128, a: v128, b: v128): v128 {
  return f32x4.add(sum, f32x4.mul(a, b));
}

/** sum + a·b. Only a build with relaxed SIMD fuses the two steps, which is faster and rounds differently. */
export function accumulate(sum: v128, a: v128, b: v128): v128 {
  return ASC_FEATURE_RELAXED_SIMD ? f32x4.relaxed_madd(a, b, sum) : multiplyAdd(sum, a, b);
}

/** *target += v */
export function addTo(target: usize, v: v128): void {
  v128.store(target, f32x4.add(v128.load(target), v));
}

/** eˣ for x in [−87, 88], to about one part in 10⁷: x = k·ln 2 + r, and eˣ = 2ᵏ · (Taylor series of eʳ). */
export function exp4(x: v128): v128 {
  const k = f32x4.nearest(f32x4.mul(x, f32x4.splat(<f32>Math.LOG2E)));
  // ln 2 in two parts, the first short enough for its product with k to be exact
  const r = multiplyAdd(multiplyAdd(x, k, f32x4.splat(-0.693359375)), k, f32x4.splat(2.1219444e-4));
  let series = multiplyAdd(f32x4.splat(1.0 / 120), r, f32x4.splat(1.0 / 720));
  series = multiplyAdd(f32x4.splat(1.0 / 24), r, series);
  series = multiplyAdd(f32x4.splat(1.0 / 6), r, series);
  series = multiplyAdd(f32x4.splat(0.5), r, series);
  series = multiplyAdd(f32x4.splat(1), r, series);
  series = multiplyAdd(f32x4.splat(1), r, series);
  // Adding 2²³ + 127 leaves k + 127 in the low bits, from where a shift moves it into the exponent.
  return f32x4.mul(series, i32x4.shl(f32x4.add(k, f32x4.splat(8388735)), 23));
}
