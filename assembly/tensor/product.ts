import { accumulate, addTo, FLOAT, VECTOR } from "../common/simd";

// A product of large matrices. Blocks of both are first copied into the order in which the innermost loop reads them,
// so that it stays in the caches whatever their strides are.

const TILE_ROWS = 4;
const TILE_COLUMNS = 8;
const BLOCK_DEPTH = 384;
const BLOCK_ROWS = 256;
const TILE_BYTES: usize = <usize>(TILE_ROWS * TILE_COLUMNS) * FLOAT;

/** The floats of working room that `product` needs. */
export function productRoom(): i32 {
  return TILE_ROWS * TILE_COLUMNS + BLOCK_DEPTH * (TILE_COLUMNS + BLOCK_ROWS);
}

/** Each instance has its own, since threads share one memory. */
let room: usize = 0;

export function useRoom(start: usize): void {
  room = start;
}

function transposeFour(to: usize, toStep: usize, from: usize, lane: usize): void {
  const r0 = v128.load(from);
  const r1 = v128.load(from + lane);
  const r2 = v128.load(from + 2 * lane);
  const r3 = v128.load(from + 3 * lane);
  const low01 = v128.shuffle<f32>(r0, r1, 0, 4, 1, 5);
  const low23 = v128.shuffle<f32>(r2, r3, 0, 4, 1, 5);
  const high01 = v128.shuffle<f32>(r0, r1, 2, 6, 3, 7);
  const high23 = v128.shuffle<f32>(r2, r3, 2, 6, 3, 7);
  v128.store(to, v128.shuffle<f64>(low01, low23, 0, 2));
  v128.store(to + toStep, v128.shuffle<f64>(low01, low23, 1, 3));
  v128.store(to + 2 * toStep, v128.shuffle<f64>(high01, high23, 0, 2));
  v128.store(to + 3 * toStep, v128.shuffle<f64>(high01, high23, 1, 3));
}

/** Copies four lines, `lane` bytes apart, into `depth` vectors. Lines past the first `lanes` are zero. */
function pack(to: usize, toStep: usize, from: usize, lane: usize, step: usize, lanes: i32, depth: i32): void {
  let p = 0;
  if (lanes >= 4 && lane === FLOAT) {
    for (; p < depth; p++, to += toStep, from += step) v128.store(to, v128.load(from));
  } else if (lanes >= 4 && step === FLOAT) {
    for (; p + 4 <= depth; p += 4, to += 4 * toStep, from += VECTOR) {
      inline.always(transposeFour(to, toStep, from, lane));
    }
  }
  for (; p < depth; p++, to += toStep, from += step) {
    for (let i = 0; i < 4; i++) store<f32>(to + <usize>i * FLOAT, i < lanes ? load<f32>(from + <usize>i * lane) : 0);
  }
}

/** c[4 × 8] += a[depth × 4]ᵀ · b[depth × 8], held in registers. */
function tile(a: usize, b: usize, c: usize, cRow: usize, depth: i32): void {
  let c00 = f32x4.splat(0);
  let c01 = c00;
  let c10 = c00;
  let c11 = c00;
  let c20 = c00;
  let c21 = c00;
  let c30 = c00;
  let c31 = c00;
  const end = a + <usize>depth * VECTOR;
  do {
    const b0 = v128.load(b);
    const b1 = v128.load(b, VECTOR);
    let x = v128.load32_splat(a);
    c00 = accumulate(c00, x, b0);
    c01 = accumulate(c01, x, b1);
    x = v128.load32_splat(a, 4);
    c10 = accumulate(c10, x, b0);
    c11 = accumulate(c11, x, b1);
    x = v128.load32_splat(a, 8);
    c20 = accumulate(c20, x, b0);
    c21 = accumulate(c21, x, b1);
    x = v128.load32_splat(a, 12);
    c30 = accumulate(c30, x, b0);
    c31 = accumulate(c31, x, b1);
    a += VECTOR;
    b += 2 * VECTOR;
  } while (a !== end);
  addRow(c, c00, c01);
  addRow(c + cRow, c10, c11);
  addRow(c + 2 * cRow, c20, c21);
  addRow(c + 3 * cRow, c30, c31);
}

function addRow(target: usize, first: v128, second: v128): void {
  addTo(target, first);
  addTo(target + VECTOR, second);
}

/** A tile that reaches past the edge of c is computed in `spare`. */
function edgeTile(a: usize, b: usize, c: usize, cRow: usize, depth: i32, rows: i32, columns: i32, spare: usize): void {
  for (let i: usize = 0; i < TILE_BYTES; i += VECTOR) v128.store(spare + i, f32x4.splat(0));
  tile(a, b, spare, 2 * VECTOR, depth);
  for (let row = 0; row < rows; row++, c += cRow, spare += 2 * VECTOR) {
    for (let i: usize = 0; i < <usize>columns * FLOAT; i += FLOAT) {
      store<f32>(c + i, load<f32>(c + i) + load<f32>(spare + i));
    }
  }
}

/** C[m × n] += A[m × k] · B[k × n]. Strides are in floats, so either factor may be a transpose or a few columns. */
export function product(
  a: usize,
  aRowStride: i32,
  aColumnStride: i32,
  b: usize,
  bRowStride: i32,
  bColumnStride: i32,
  c: usize,
  cRowStride: i32,
  m: i32,
  k: i32,
  n: i32,
): void {
  const aRow = <usize>aRowStride * FLOAT;
  const aColumn = <usize>aColumnStride * FLOAT;
  const bRow = <usize>bRowStride * FLOAT;
  const bColumn = <usize>bColumnStride * FLOAT;
  const cRow = <usize>cRowStride * FLOAT;
  const packedB = room + TILE_BYTES;
  const packedA = packedB + <usize>(BLOCK_DEPTH * TILE_COLUMNS) * FLOAT;
  for (let top = 0; top < m; top += BLOCK_ROWS) {
    const rows = min(BLOCK_ROWS, m - top);
    for (let p = 0; p < k; p += BLOCK_DEPTH) {
      const depth = min(BLOCK_DEPTH, k - p);
      for (let i = 0; i < rows; i += TILE_ROWS) {
        const from = a + <usize>(top + i) * aRow + <usize>p * aColumn;
        pack(packedA + <usize>(i * depth) * FLOAT, VECTOR, from, aRow, aColumn, rows - i, depth);
      }
      for (let j = 0; j < n; j += TILE_COLUMNS) {
        const from = b + <usize>p * bRow + <usize>j * bColumn;
        pack(packedB, 2 * VECTOR, from, bColumn, bRow, n - j, depth);
        pack(packedB + VECTOR, 2 * VECTOR, from + 4 * bColumn, bColumn, bRow, n - j - 4, depth);
        for (let i = 0; i < rows; i += TILE_ROWS) {
          const left = packedA + <usize>(i * depth) * FLOAT;
          const to = c + <usize>(top + i) * cRow + <usize>j * FLOAT;
          if (i + TILE_ROWS <= rows && j + TILE_COLUMNS <= n) tile(left, packedB, to, cRow, depth);
          else edgeTile(left, packedB, to, cRow, depth, min(TILE_ROWS, rows - i), min(TILE_COLUMNS, n - j), room);
        }
      }
    }
  }
}
