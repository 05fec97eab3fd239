// The sketch of the lattice. Between two tokens whose gold state is 0 (O), it keeps only the transitions from and to
// state 0, and from a state to itself or the next (B → I). A step then costs four rows, however many states there are.
import { FLOAT, horizontalSum, multiplyAdd, VECTOR } from "../common/simd";
import { rowBytes } from "./shape";

/** Whether the transition into the token whose gold state lies at `gold` is sketched. */
export function isQuiet(gold: usize): bool {
  return !(load<i32>(gold - FLOAT) | load<i32>(gold));
}

/**
 * One vector of `input` times the sketched matrix, but for what flows into state 0. `bands` holds four rows: the
 * transitions from state 0, those into it, the diagonal, and those from each state's neighbour.
 */
export function sketchProduct(first: v128, own: v128, neighbours: v128, bands: usize, bytes: usize): v128 {
  const fromFirst = f32x4.mul(first, v128.load(bands));
  const fromSelf = multiplyAdd(fromFirst, own, v128.load(bands + 2 * bytes));
  return multiplyAdd(fromSelf, neighbours, v128.load(bands + 3 * bytes));
}

/** Adds the lanes of `inflow` to the first lane of `product`. */
export function withInflow(product: v128, inflow: v128): v128 {
  return f32x4.replace_lane(product, 0, f32x4.extract_lane(product, 0) + horizontalSum(inflow));
}

/** The lanes one state earlier, given the vector before. */
export function earlier(lower: v128, own: v128): v128 {
  return v128.shuffle<f32>(lower, own, 3, 4, 5, 6);
}

export function later(own: v128, upper: v128): v128 {
  return v128.shuffle<f32>(own, upper, 1, 2, 3, 4);
}

/**
 * Moves each pair (αₜ₋₁, uₜ) whose transition is not sketched to (`denseAlpha`[n], `denseU`[n + 1]), and leaves zero for
 * its u. Returns how many there are.
 */
export function takeDense(alpha: usize, u: usize, gold: usize, tokens: i32, denseAlpha: usize, denseU: usize): i32 {
  const bytes = rowBytes;
  let count = 0;
  for (let t = 1; t < tokens; t++, alpha += bytes) {
    u += bytes;
    if (inline.always(isQuiet(gold + <usize>t * FLOAT))) continue;
    denseU += bytes;
    for (let column: usize = 0; column < bytes; column += VECTOR) {
      v128.store(denseAlpha + column, v128.load(alpha + column));
      v128.store(denseU + column, v128.load(u + column));
      v128.store(u + column, f32x4.splat(0));
    }
    denseAlpha += bytes;
    count++;
  }
  return count;
}

function addDoubles(to: usize, floats: v128): void {
  const upper = v128.shuffle<f32>(floats, floats, 2, 3, 0, 1);
  v128.store(to, f64x2.add(v128.load(to), f64x2.promote_low_f32x4(floats)));
  v128.store(to, f64x2.add(v128.load(to, VECTOR), f64x2.promote_low_f32x4(upper)), VECTOR);
}

/** As `countTransitions`, for the four bands: `totals` is [4 × row] doubles. */
export function countSketched(alpha: usize, u: usize, tokens: i32, totals: usize): void {
  const bytes = rowBytes;
  const zero = f32x4.splat(0);
  const end = <usize>(tokens - 1) * bytes;
  u += bytes;
  for (let column: usize = 0; column < bytes; column += VECTOR) {
    let fromFirst = zero;
    let intoFirst = zero;
    let fromSelf = zero;
    let fromNeighbour = zero;
    // In the first vector, the lane that has no earlier state is never read.
    const lower = column ? column - VECTOR : 0;
    for (let at: usize = 0; at < end; at += bytes) {
      const from = v128.load(alpha + at + column);
      const to = v128.load(u + at + column);
      fromFirst = multiplyAdd(fromFirst, v128.load32_splat(alpha + at), to);
      intoFirst = multiplyAdd(intoFirst, from, v128.load32_splat(u + at));
      fromSelf = multiplyAdd(fromSelf, from, to);
      fromNeighbour = multiplyAdd(fromNeighbour, inline.always(earlier(v128.load(alpha + at + lower), from)), to);
    }
    addDoubles(totals + 2 * column, fromFirst);
    addDoubles(totals + 2 * (column + bytes), intoFirst);
    addDoubles(totals + 2 * (column + 2 * bytes), fromSelf);
    addDoubles(totals + 2 * (column + 3 * bytes), fromNeighbour);
  }
}
