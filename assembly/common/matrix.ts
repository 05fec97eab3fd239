import { accumulate, addTo, FLOAT, VECTOR } from "./simd";

/** One tile of the product, held in registers: `rows` (1 or 4) by `vectors` (1 or 2). Both are constants. */
function tile(
  rows: i32,
  vectors: i32,
  a: usize,
  aRow: usize,
  aColumn: usize,
  b: usize,
  c: usize,
  rowBytes: usize,
  k: i32,
): void {
  const zero = f32x4.splat(0);
  let c00 = zero;
  let c01 = zero;
  let c10 = zero;
  let c11 = zero;
  let c20 = zero;
  let c21 = zero;
  let c30 = zero;
  let c31 = zero;
  const end = b + <usize>k * rowBytes;
  for (; b < end; b += rowBytes, a += aColumn) {
    const b0 = v128.load(b);
    const b1 = vectors > 1 ? v128.load(b, VECTOR) : zero;
    let x = v128.load32_splat(a);
    c00 = accumulate(c00, x, b0);
    if (vectors > 1) c01 = accumulate(c01, x, b1);
    if (rows === 1) continue;
    x = v128.load32_splat(a + aRow);
    c10 = accumulate(c10, x, b0);
    if (vectors > 1) c11 = accumulate(c11, x, b1);
    x = v128.load32_splat(a + 2 * aRow);
    c20 = accumulate(c20, x, b0);
    if (vectors > 1) c21 = accumulate(c21, x, b1);
    x = v128.load32_splat(a + 3 * aRow);
    c30 = accumulate(c30, x, b0);
    if (vectors > 1) c31 = accumulate(c31, x, b1);
  }
  addPair(vectors, c, c00, c01);
  if (rows === 1) return;
  addPair(vectors, c + rowBytes, c10, c11);
  addPair(vectors, c + 2 * rowBytes, c20, c21);
  addPair(vectors, c + 3 * rowBytes, c30, c31);
}

function addPair(vectors: i32, target: usize, first: v128, second: v128): void {
  addTo(target, first);
  if (vectors > 1) addTo(target + VECTOR, second);
}

/**
 * C[m × n] += A[m × k] · B[k × n]. B and C are row-major and n is a multiple of 4. A's element (i, p) is at
 * i·aRowStride + p·aColumnStride floats, so a transposed A costs nothing.
 */
export function matmul(
  a: usize,
  aRowStride: i32,
  aColumnStride: i32,
  b: usize,
  c: usize,
  m: i32,
  k: i32,
  n: i32,
): void {
  const aRow = <usize>aRowStride * FLOAT;
  const aColumn = <usize>aColumnStride * FLOAT;
  const rowBytes = <usize>n * FLOAT;
  for (let column: usize = 0; column < rowBytes; column += 2 * VECTOR) {
    const isPair = column + VECTOR < rowBytes;
    for (let i = 0; i < m; ) {
      const from = a + <usize>i * aRow;
      const to = c + <usize>i * rowBytes + column;
      if (i + 4 <= m) {
        if (isPair) inline.always(tile(4, 2, from, aRow, aColumn, b + column, to, rowBytes, k));
        else inline.always(tile(4, 1, from, aRow, aColumn, b + column, to, rowBytes, k));
        i += 4;
      } else {
        if (isPair) inline.always(tile(1, 2, from, aRow, aColumn, b + column, to, rowBytes, k));
        else inline.always(tile(1, 1, from, aRow, aColumn, b + column, to, rowBytes, k));
        i++;
      }
    }
  }
}
