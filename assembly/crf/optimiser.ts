// The vector arithmetic of L-BFGS and OWL-QN. Every vector is `bytes` long, a multiple of 16.
import { horizontalSum, multiplyAdd, VECTOR } from "../common/simd";

/** Sums run in floats over this many bytes, and in doubles beyond. */
const RUN: usize = 1024;

export function dot(a: usize, b: usize, bytes: usize): f64 {
  let total: f64 = 0;
  for (let at: usize = 0; at < bytes; ) {
    let sum = f32x4.splat(0);
    for (const end = min(at + RUN, bytes); at < end; at += VECTOR) {
      sum = multiplyAdd(sum, v128.load(a + at), v128.load(b + at));
    }
    total += <f64>horizontalSum(sum);
  }
  return total;
}

/** y += scale · x, then y · z */
export function addScaledThenDot(y: usize, scale: f32, x: usize, z: usize, bytes: usize): f64 {
  const factor = f32x4.splat(scale);
  let total: f64 = 0;
  for (let at: usize = 0; at < bytes; ) {
    let sum = f32x4.splat(0);
    for (const end = min(at + RUN, bytes); at < end; at += VECTOR) {
      const value = multiplyAdd(v128.load(y + at), factor, v128.load(x + at));
      v128.store(y + at, value);
      sum = multiplyAdd(sum, value, v128.load(z + at));
    }
    total += <f64>horizontalSum(sum);
  }
  return total;
}

/** out = scale · a ∘ b, then out · z */
export function multiplyThenDot(out: usize, scale: f32, a: usize, b: usize, z: usize, bytes: usize): f64 {
  const factor = f32x4.splat(scale);
  let total: f64 = 0;
  for (let at: usize = 0; at < bytes; ) {
    let sum = f32x4.splat(0);
    for (const end = min(at + RUN, bytes); at < end; at += VECTOR) {
      const value = f32x4.mul(f32x4.mul(factor, v128.load(a + at)), v128.load(b + at));
      v128.store(out + at, value);
      sum = multiplyAdd(sum, value, v128.load(z + at));
    }
    total += <f64>horizontalSum(sum);
  }
  return total;
}

/** y = x − y */
export function subtractFrom(y: usize, x: usize, bytes: usize): void {
  for (let at: usize = 0; at < bytes; at += VECTOR) v128.store(y + at, f32x4.sub(v128.load(x + at), v128.load(y + at)));
}

/** Returns Σ c · (x − centre)², and adds its gradient to `gradient`. */
export function addPenalty(x: usize, centre: usize, c: usize, gradient: usize, bytes: usize): f64 {
  let total: f64 = 0;
  for (let at: usize = 0; at < bytes; ) {
    let sum = f32x4.splat(0);
    for (const end = min(at + RUN, bytes); at < end; at += VECTOR) {
      const offset = f32x4.sub(v128.load(x + at), v128.load(centre + at));
      const half = f32x4.mul(v128.load(c + at), offset);
      v128.store(gradient + at, f32x4.add(v128.load(gradient + at), f32x4.add(half, half)));
      sum = multiplyAdd(sum, half, offset);
    }
    total += <f64>horizontalSum(sum);
  }
  return total;
}

/** The steepest subgradient of f + c1·‖x‖₁, given f's gradient. Returns ‖x‖₁. */
export function pseudoGradient(out: usize, x: usize, gradient: usize, c1: f32, bytes: usize): f64 {
  const zero = f32x4.splat(0);
  const c = f32x4.splat(c1);
  let total: f64 = 0;
  for (let at: usize = 0; at < bytes; ) {
    let sum = zero;
    for (const end = min(at + RUN, bytes); at < end; at += VECTOR) {
      const value = v128.load(x + at);
      const right = f32x4.add(v128.load(gradient + at), c);
      const left = f32x4.sub(v128.load(gradient + at), c);
      const atZero = f32x4.add(f32x4.pmin(right, zero), f32x4.pmax(left, zero));
      const notPositive = v128.bitselect(left, atZero, f32x4.lt(value, zero));
      v128.store(out + at, v128.bitselect(right, notPositive, f32x4.gt(value, zero)));
      sum = f32x4.add(sum, f32x4.abs(value));
    }
    total += <f64>horizontalSum(sum);
  }
  return total;
}

/** Zeroes the parts of `uphill` that would move a zero weight against its subgradient. */
export function confine(uphill: usize, x: usize, subgradient: usize, bytes: usize): void {
  const zero = f32x4.splat(0);
  for (let at: usize = 0; at < bytes; at += VECTOR) {
    const value = v128.load(uphill + at);
    const agrees = f32x4.gt(f32x4.mul(value, v128.load(subgradient + at)), zero);
    v128.store(uphill + at, v128.and(value, v128.or(agrees, f32x4.ne(v128.load(x + at), zero))));
  }
}

/** x = origin − length · uphill. With `orthant`, a weight that would change its sign stops at zero. */
export function step(x: usize, origin: usize, length: f32, uphill: usize, orthant: bool, bytes: usize): void {
  const zero = f32x4.splat(0);
  const factor = f32x4.splat(-length);
  for (let at: usize = 0; at < bytes; at += VECTOR) {
    const from = v128.load(origin + at);
    const to = multiplyAdd(from, factor, v128.load(uphill + at));
    v128.store(x + at, orthant ? v128.and(to, f32x4.ge(f32x4.mul(from, to), zero)) : to);
  }
}
