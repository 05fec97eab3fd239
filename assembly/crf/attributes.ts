// Scores are made from weights by flat lists of additions, with no branch that depends on the data. An entry holds the
// addresses (target, source). Each `spread` is the transpose of its `add`, and carries gradients the other way.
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

/** Adds a band of one to four vectors of each row; `vectors` is a constant. */
function addBand(vectors: i32, list: usize, end: usize, toField: usize, shift: usize): void {
  const fromField = 4 - toField;
  for (; list < end; list += PAIR) {
    const to = load<usize>(list + toField) + shift;
    const from = load<usize>(list + fromField) + shift;
    addTo(to, v128.load(from));
    if (vectors > 1) addTo(to + VECTOR, v128.load(from, VECTOR));
    if (vectors > 2) addTo(to + 2 * VECTOR, v128.load(from, 2 * VECTOR));
    if (vectors > 3) addTo(to + 3 * VECTOR, v128.load(from, 3 * VECTOR));
  }
}

function addBands(list: usize, count: i32, toField: usize, shift: usize): void {
  const end = list + <usize>count * PAIR;
  for (let column: usize = 0; column < rowBytes; column += 4 * VECTOR) {
    const left = (rowBytes - column) / VECTOR;
    if (left === 1) inline.always(addBand(1, list, end, toField, shift + column));
    else if (left === 2) inline.always(addBand(2, list, end, toField, shift + column));
    else if (left === 3) inline.always(addBand(3, list, end, toField, shift + column));
    else inline.always(addBand(4, list, end, toField, shift + column));
  }
}

/** target[·] += source[·] */
export function addRows(list: usize, count: i32): void {
  addBands(list, count, 0, 0);
}

export function spreadRows(list: usize, count: i32): void {
  addBands(list, count, 4, mirror);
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
