// Scores are made from weights by flat lists of additions, with no branch that depends on the data. Each `spread` is
// the transpose of its `add`, and carries gradients the other way. These lists fill the dense rows; an entry holds the
// addresses (target, source).
import { addTo, VECTOR } from "../common/simd";
import { mirror, rowBytes } from "./shape";

const PAIR: usize = 8;
const TRIPLE: usize = 12;

/** *target += *source */
export function addCells(list: usize, count: i32): void {
  for (const end = list + <usize>count * PAIR; list < end; list += PAIR) {
    const target = load<usize>(list);
    store<f32>(target, load<f32>(target) + load<f32>(load<usize>(list, 4)));
  }
}

export function spreadCells(list: usize, count: i32): void {
  const shift = mirror;
  for (const end = list + <usize>count * PAIR; list < end; list += PAIR) {
    const source = load<usize>(list, 4) + shift;
    store<f32>(source, load<f32>(source) + load<f32>(load<usize>(list) + shift));
  }
}

function addScaled(to: usize, from: usize, scale: v128, bytes: usize): void {
  for (let column: usize = 0; column < bytes; column += VECTOR) {
    addTo(to + column, f32x4.mul(scale, v128.load(from + column)));
  }
}

/** target[·] += value · source[·], from entries of (target, source, value). */
export function addScaledRows(list: usize, count: i32): void {
  const bytes = rowBytes;
  for (const end = list + <usize>count * TRIPLE; list < end; list += TRIPLE) {
    inline.always(addScaled(load<usize>(list), load<usize>(list, 4), v128.load32_splat(list, 8), bytes));
  }
}

/** With `squared` the values enter squared, as they do in the diagonal of the Hessian. */
export function spreadScaledRows(list: usize, count: i32, squared: bool): void {
  const bytes = rowBytes;
  const shift = mirror;
  for (const end = list + <usize>count * TRIPLE; list < end; list += TRIPLE) {
    const value = v128.load32_splat(list, 8);
    const scale = squared ? f32x4.mul(value, value) : value;
    inline.always(addScaled(load<usize>(list, 4) + shift, load<usize>(list) + shift, scale, bytes));
  }
}
