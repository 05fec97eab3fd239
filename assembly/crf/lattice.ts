// The lattice of a block of sentences. Every table here is [tokens × row], where a row has one float per tag.
import { matmul } from "../common/matrix";
import { exp4, FLOAT, horizontalMax, horizontalSum, multiplyAdd, VECTOR } from "../common/simd";
import { mirror, rowBytes, states } from "./shape";
import { earlier, isQuiet, later, sketchProduct, withInflow } from "./sketch";

/** A score this far below its token's best counts as no lower, which keeps products clear of denormal numbers. */
const FLOOR: f32 = -35;
const PANEL = 6;

/**
 * Replaces each token's scores s by ψ = exp(s − max s), and returns Σ weight · (max s − s[gold]).
 * `gold` and `weights` have one entry per token.
 */
export function potentials(scores: usize, gold: usize, weights: usize, tokens: i32): f64 {
  const bytes = rowBytes;
  const last = bytes - VECTOR;
  const isPadding = i32x4.ge_s(i32x4(0, 1, 2, 3), i32x4.splat(states - <i32>(last / FLOAT)));
  const lowest = f32x4.splat(-1e30);
  const floor = f32x4.splat(FLOOR);
  const end = scores + <usize>tokens * bytes;
  let total: f64 = 0;
  for (let row = scores; row < end; row += bytes, gold += FLOAT, weights += FLOAT) {
    let best = v128.bitselect(lowest, v128.load(row + last), isPadding);
    for (let column: usize = 0; column < last; column += VECTOR) best = f32x4.pmax(best, v128.load(row + column));
    best = horizontalMax(best);
    const shortfall = f32x4.extract_lane(best, 0) - load<f32>(row + load<usize>(gold) * FLOAT);
    total += <f64>(load<f32>(weights) * shortfall);
    for (let column: usize = 0; column < bytes; column += VECTOR) {
      v128.store(row + column, f32x4.pmax(f32x4.sub(v128.load(row + column), best), floor));
    }
  }
  const zero = f32x4.splat(0);
  let at = scores;
  // Two at a time, since each is one long chain of steps.
  for (; at + VECTOR < end; at += 2 * VECTOR) {
    const first = inline.always(exp4(f32x4.pmin(v128.load(at), zero)));
    const second = inline.always(exp4(f32x4.pmin(v128.load(at, VECTOR), zero)));
    v128.store(at, first);
    v128.store(at, second, VECTOR);
  }
  if (at < end) v128.store(at, exp4(f32x4.pmin(v128.load(at), zero)));
  return total;
}

/** Stores product ∘ ψ · scale at `out`, and going backward also the marginals, product ∘ α. Returns the former. */
function finish(backward: bool, product: v128, psi: usize, scale: v128, out: usize, alpha: usize, shift: usize): v128 {
  if (backward) v128.store(psi + shift, f32x4.mul(product, v128.load(alpha)));
  const result = f32x4.mul(product, f32x4.mul(v128.load(psi), scale));
  v128.store(out, result);
  return result;
}

/** One to six vectors of `input · matrix`, held in registers and then finished; the first two arguments are constants. */
function panel(
  vectors: i32,
  backward: bool,
  input: usize,
  count: i32,
  matrix: usize,
  psi: usize,
  scale: v128,
  out: usize,
  alpha: usize,
): v128 {
  const bytes = rowBytes;
  const shift = mirror;
  let p0 = f32x4.splat(0);
  let p1 = p0;
  let p2 = p0;
  let p3 = p0;
  let p4 = p0;
  let p5 = p0;
  const end = input + <usize>count * FLOAT;
  do {
    const x = v128.load32_splat(input);
    p0 = multiplyAdd(p0, x, v128.load(matrix));
    if (vectors > 1) p1 = multiplyAdd(p1, x, v128.load(matrix, VECTOR));
    if (vectors > 2) p2 = multiplyAdd(p2, x, v128.load(matrix, 2 * VECTOR));
    if (vectors > 3) p3 = multiplyAdd(p3, x, v128.load(matrix, 3 * VECTOR));
    if (vectors > 4) p4 = multiplyAdd(p4, x, v128.load(matrix, 4 * VECTOR));
    if (vectors > 5) p5 = multiplyAdd(p5, x, v128.load(matrix, 5 * VECTOR));
    input += FLOAT;
    matrix += bytes;
  } while (input < end);
  let sum = inline.always(finish(backward, p0, psi, scale, out, alpha, shift));
  if (vectors > 1)
    sum = f32x4.add(sum, inline.always(finish(backward, p1, psi + 16, scale, out + 16, alpha + 16, shift)));
  if (vectors > 2)
    sum = f32x4.add(sum, inline.always(finish(backward, p2, psi + 32, scale, out + 32, alpha + 32, shift)));
  if (vectors > 3)
    sum = f32x4.add(sum, inline.always(finish(backward, p3, psi + 48, scale, out + 48, alpha + 48, shift)));
  if (vectors > 4)
    sum = f32x4.add(sum, inline.always(finish(backward, p4, psi + 64, scale, out + 64, alpha + 64, shift)));
  if (vectors > 5)
    sum = f32x4.add(sum, inline.always(finish(backward, p5, psi + 80, scale, out + 80, alpha + 80, shift)));
  return sum;
}

/** out = (input · matrix) ∘ ψ · scale, where `matrix` has `count` rows. Returns the lanes of its sum. */
function advance(
  backward: bool,
  input: usize,
  count: i32,
  matrix: usize,
  psi: usize,
  by: f32,
  out: usize,
  alpha: usize,
): v128 {
  const scale = f32x4.splat(by);
  let sum = f32x4.splat(0);
  let left = <i32>(rowBytes / VECTOR);
  do {
    let part: v128;
    if (left >= PANEL) part = inline.always(panel(6, backward, input, count, matrix, psi, scale, out, alpha));
    else if (left === 1) part = inline.always(panel(1, backward, input, count, matrix, psi, scale, out, alpha));
    else if (left === 2) part = inline.always(panel(2, backward, input, count, matrix, psi, scale, out, alpha));
    else if (left === 3) part = inline.always(panel(3, backward, input, count, matrix, psi, scale, out, alpha));
    else if (left === 4) part = inline.always(panel(4, backward, input, count, matrix, psi, scale, out, alpha));
    else part = inline.always(panel(5, backward, input, count, matrix, psi, scale, out, alpha));
    sum = f32x4.add(sum, part);
    matrix += PANEL * VECTOR;
    psi += PANEL * VECTOR;
    out += PANEL * VECTOR;
    alpha += PANEL * VECTOR;
    left -= PANEL;
  } while (left > 0);
  return sum;
}

/** As `advance`, by the four bands of a sketched matrix. It goes from the last vector to the first, which holds state 0. */
function advanceSketched(
  backward: bool,
  input: usize,
  bands: usize,
  psi: usize,
  by: f32,
  out: usize,
  alpha: usize,
): v128 {
  const bytes = rowBytes;
  const shift = mirror;
  const scale = f32x4.splat(by);
  const first = v128.load32_splat(input);
  const zero = f32x4.splat(0);
  let sum = zero;
  let inflow = zero;
  let upper = zero;
  let own = v128.load(input + bytes - VECTOR);
  for (let column = bytes - VECTOR; column > 0; column -= VECTOR) {
    const lower = v128.load(input + column - VECTOR);
    const neighbours = backward ? inline.always(later(own, upper)) : inline.always(earlier(lower, own));
    const product = inline.always(sketchProduct(first, own, neighbours, bands + column, bytes));
    inflow = multiplyAdd(inflow, own, v128.load(bands + bytes + column));
    sum = f32x4.add(
      sum,
      inline.always(finish(backward, product, psi + column, scale, out + column, alpha + column, shift)),
    );
    upper = own;
    own = lower;
  }
  const neighbours = backward ? inline.always(later(own, upper)) : inline.always(earlier(zero, own));
  const product = inline.always(sketchProduct(first, own, neighbours, bands, bytes));
  const whole = inline.always(withInflow(product, multiplyAdd(inflow, own, v128.load(bands + bytes))));
  return f32x4.add(sum, inline.always(finish(backward, whole, psi, scale, out, alpha, shift)));
}

/**
 * Forward-backward on scaled probabilities. Returns Σ weight · log Z, and leaves weight · P(tag) in the mirror of `psi`.
 *
 *   αₜ = (αₜ₋₁ · T) ∘ ψₜ / cₜ₋₁, with cₜ = Σ αₜ and Z = Π cₜ
 *   βₜ = T · uₜ₊₁, with uₜ = ψₜ ∘ βₜ / cₜ₋₁ and a last β of weight / c
 *
 * Dividing by the previous sum, not the current one, lets the sum be worked out alongside the next product.
 * `tables` holds T, its transpose, a row of ones, and the bands of their sketches. `scales` is room for a float per
 * token, and one more. Given the tokens' `gold` states, and not 0, it runs on the sketch.
 */
export function forwardBackward(
  psi: usize,
  alpha: usize,
  u: usize,
  scales: usize,
  tables: usize,
  lengths: usize,
  weights: usize,
  gold: usize,
  sentences: i32,
): f64 {
  const bytes = rowBytes;
  const count = states;
  const transposed = tables + <usize>count * bytes;
  const ones = transposed + <usize>count * bytes;
  const bands = ones + bytes;
  const transposedBands = bands + 4 * bytes;
  let total: f64 = 0;
  for (let sentence = 0; sentence < sentences; sentence++) {
    const length = load<usize>(lengths + <usize>sentence * FLOAT);
    const weight = load<f32>(weights);
    let logZ: f64 = 0;
    let z: f64 = 1;
    let scale: f32 = 1;
    for (let t: usize = 0, at: usize = 0; t < length; t++, at += bytes) {
      store<f32>(scales + t * FLOAT, scale);
      const input = t ? alpha + at - bytes : ones;
      const lanes =
        gold && t && inline.always(isQuiet(gold + t * FLOAT))
          ? inline.always(advanceSketched(false, input, bands, psi + at, scale, alpha + at, 0))
          : inline.always(advance(false, input, t ? count : 1, t ? tables : ones, psi + at, scale, alpha + at, 0));
      const c = horizontalSum(lanes);
      scale = 1 / c;
      z *= <f64>c;
      if (z < 1e-200 || z > 1e200) {
        logZ += Math.log(z);
        z = 1;
      }
    }
    total += <f64>weight * (logZ + Math.log(z));

    const seed = scales + length * FLOAT;
    store<f32>(seed, weight * scale);
    for (let t = length, at = length * bytes; t > 0; t--) {
      const isInner = t < length;
      const input = isInner ? u + at : seed;
      const matrix = isInner ? transposed : ones;
      at -= bytes;
      scale = load<f32>(scales + (t - 1) * FLOAT);
      if (gold && isInner && inline.always(isQuiet(gold + t * FLOAT))) {
        inline.always(advanceSketched(true, input, transposedBands, psi + at, scale, u + at, alpha + at));
      } else inline.always(advance(true, input, isInner ? count : 1, matrix, psi + at, scale, u + at, alpha + at));
    }
    // No transition leads into a sentence's first token.
    for (let column: usize = 0; column < bytes; column += VECTOR) v128.store(u + column, f32x4.splat(0));

    psi += length * bytes;
    alpha += length * bytes;
    u += length * bytes;
    weights += length * FLOAT;
    if (gold) gold += length * FLOAT;
  }
  return total;
}

/** totals[i][j] += Σₜ αₜ₋₁[i] · uₜ[j], in doubles; times T[i][j], that is the expected count of i → j. */
export function countTransitions(alpha: usize, u: usize, tokens: i32, scratch: usize, totals: usize): void {
  const width = <i32>(rowBytes / FLOAT);
  const bytes = <usize>states * rowBytes;
  // With the padding counted in, the product is whole tiles; `scratch` is [row × row].
  memory.fill(scratch, 0, <usize>width * rowBytes);
  matmul(alpha, 1, width, u + rowBytes, scratch, width, tokens - 1, width);
  for (let at: usize = 0; at < bytes; at += 2 * FLOAT) {
    const to = totals + 2 * at;
    v128.store(to, f64x2.add(v128.load(to), f64x2.promote_low_f32x4(v128.load64_zero(scratch + at))));
  }
}

/** Turns weighted marginals into the gradient of the scores, weight · (P − [tag is gold]). */
export function subtractGold(marginals: usize, gold: usize, weights: usize, tokens: i32): void {
  const bytes = rowBytes;
  for (let at: usize = 0; at < <usize>tokens * FLOAT; at += FLOAT, marginals += bytes) {
    const cell = marginals + load<usize>(gold + at) * FLOAT;
    store<f32>(cell, load<f32>(cell) - load<f32>(weights + at));
  }
}

/** Turns weighted marginals into the curvature of the scores, weight · P · (1 − P). */
export function toVariance(marginals: usize, weights: usize, tokens: i32): void {
  const zero = f32x4.splat(0);
  for (let t = 0; t < tokens; t++) {
    const weight = v128.load32_splat(weights + <usize>t * FLOAT);
    for (const end = marginals + rowBytes; marginals < end; marginals += VECTOR) {
      const p = v128.load(marginals);
      v128.store(marginals, f32x4.pmax(zero, f32x4.sub(p, f32x4.div(f32x4.mul(p, p), weight))));
    }
  }
}
