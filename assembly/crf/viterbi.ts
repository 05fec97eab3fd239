import { addTo, FLOAT, VECTOR } from "../common/simd";
import { rowBytes, states } from "./shape";

/** Adds the best way in, less `base`, to one to three vectors of the row after `row`; `vectors` is a constant. */
function extend(vectors: i32, row: usize, transitions: usize, column: usize, base: v128): void {
  const bytes = rowBytes;
  const next = row + bytes + column;
  let first = f32x4.splat(-Infinity);
  let second = first;
  let third = first;
  for (let cell = transitions + column, end = row + <usize>states * FLOAT; row < end; row += FLOAT, cell += bytes) {
    const from = v128.load32_splat(row);
    first = f32x4.pmax(first, f32x4.add(from, v128.load(cell)));
    if (vectors > 1) second = f32x4.pmax(second, f32x4.add(from, v128.load(cell, VECTOR)));
    if (vectors > 2) third = f32x4.pmax(third, f32x4.add(from, v128.load(cell, 2 * VECTOR)));
  }
  addTo(next, f32x4.sub(first, base));
  if (vectors > 1) addTo(next + VECTOR, f32x4.sub(second, base));
  if (vectors > 2) addTo(next + 2 * VECTOR, f32x4.sub(third, base));
}

/** Writes one sentence's best tags to `path`, overwriting its scores. `transitions` is [tags × row], not exponentiated. */
export function viterbi(scores: usize, transitions: usize, length: i32, path: usize): void {
  const bytes = rowBytes;
  const count = <usize>states;
  // δₜ[j] = sₜ[j] + maxᵢ (δₜ₋₁[i] + T[i][j]), less δₜ₋₁[0] so that long sentences lose no precision
  let row = scores;
  for (let t = 1; t < length; t++, row += bytes) {
    const base = v128.load32_splat(row);
    let column: usize = 0;
    for (; column + 3 * VECTOR <= bytes; column += 3 * VECTOR) inline.always(extend(3, row, transitions, column, base));
    if (column + 2 * VECTOR === bytes) inline.always(extend(2, row, transitions, column, base));
    else if (column < bytes) inline.always(extend(1, row, transitions, column, base));
  }
  // Finding each predecessor again on the way back costs less than keeping them all.
  let following: usize = 0;
  for (let t = length - 1; t >= 0; t--, row -= bytes) {
    const into = transitions + following * FLOAT;
    let best: f32 = -Infinity;
    for (let i: usize = 0; i < count; i++) {
      const score = load<f32>(row + i * FLOAT) + (t === length - 1 ? 0 : load<f32>(into + i * bytes));
      if (score > best) {
        best = score;
        following = i;
      }
    }
    store<usize>(path + <usize>t * FLOAT, following);
  }
}
