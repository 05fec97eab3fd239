// The additions that make the tokens' scores. There are some twenty for each token, so each is packed in 32 bits:
// the number of a row or weight, above `targetBits` bits that count floats from the start of a stretch of tokens.
// `bounds` has, for each stretch, where its rows start and where its cells start; the next start ends them.
import { FLOAT, VECTOR } from "../common/simd";
import { mirror, rowBytes } from "./shape";

const ENTRY: usize = 4;
const BAND: usize = 4 * VECTOR;

let rows: usize = 0;
let weights: usize = 0;
let scores: usize = 0;
let targetBits: usize = 0;
let targetMask: usize = 0;
let stretchBytes: usize = 0;

export function configureScores(rowsAt: usize, weightsAt: usize, scoresAt: usize, bits: usize, tokens: usize): void {
  rows = rowsAt;
  weights = weightsAt;
  scores = scoresAt;
  targetBits = bits;
  targetMask = ((<usize>1) << bits) - 1;
  stretchBytes = tokens * rowBytes;
}

/** Adds whole rows, of some bands of four vectors and `rest` more. The first three arguments are constants. */
function moveRowsOf(
  back: bool,
  hasBands: bool,
  rest: i32,
  list: usize,
  end: usize,
  targets: usize,
  sources: usize,
): void {
  const bits = targetBits;
  const mask = targetMask;
  const bytes = hasBands ? rowBytes : <usize>rest * VECTOR;
  for (; list < end; list += ENTRY) {
    const entry = load<usize>(list);
    const target = targets + (entry & mask) * FLOAT;
    const source = sources + (entry >> bits) * bytes;
    let to = back ? source : target;
    let from = back ? target : source;
    if (hasBands) {
      const last = to + bytes - <usize>rest * VECTOR;
      do {
        inline.always(addVectors(4, to, from));
        to += BAND;
        from += BAND;
      } while (to < last);
    }
    inline.always(addVectors(rest, to, from));
  }
}

/** `vectors` is a constant from 0 to 4. All is loaded before anything is stored, so that no load waits for a store. */
function addVectors(vectors: i32, to: usize, from: usize): void {
  const zero = f32x4.splat(0);
  const a = vectors > 0 ? f32x4.add(v128.load(to), v128.load(from)) : zero;
  const b = vectors > 1 ? f32x4.add(v128.load(to, VECTOR), v128.load(from, VECTOR)) : zero;
  const c = vectors > 2 ? f32x4.add(v128.load(to, 2 * VECTOR), v128.load(from, 2 * VECTOR)) : zero;
  const d = vectors > 3 ? f32x4.add(v128.load(to, 3 * VECTOR), v128.load(from, 3 * VECTOR)) : zero;
  if (vectors > 0) v128.store(to, a);
  if (vectors > 1) v128.store(to, b, VECTOR);
  if (vectors > 2) v128.store(to, c, 2 * VECTOR);
  if (vectors > 3) v128.store(to, d, 3 * VECTOR);
}

function moveRows(back: bool, list: usize, end: usize, targets: usize, sources: usize): void {
  const vectors = rowBytes / VECTOR;
  if (vectors === 1) inline.always(moveRowsOf(back, false, 1, list, end, targets, sources));
  else if (vectors === 2) inline.always(moveRowsOf(back, false, 2, list, end, targets, sources));
  else if (vectors === 3) inline.always(moveRowsOf(back, false, 3, list, end, targets, sources));
  else if (vectors % 4 === 0) inline.always(moveRowsOf(back, true, 0, list, end, targets, sources));
  else if (vectors % 4 === 1) inline.always(moveRowsOf(back, true, 1, list, end, targets, sources));
  else if (vectors % 4 === 2) inline.always(moveRowsOf(back, true, 2, list, end, targets, sources));
  else inline.always(moveRowsOf(back, true, 3, list, end, targets, sources));
}

function moveCells(back: bool, list: usize, end: usize, targets: usize, sources: usize): void {
  const bits = targetBits;
  const mask = targetMask;
  for (; list < end; list += ENTRY) {
    const entry = load<usize>(list);
    const target = targets + (entry & mask) * FLOAT;
    const source = sources + (entry >> bits) * FLOAT;
    store<f32>(back ? source : target, load<f32>(target) + load<f32>(source));
  }
}

function move(back: bool, bounds: usize, stretches: i32): void {
  const shift = back ? mirror : 0;
  for (let targets = scores + shift; stretches > 0; stretches--, bounds += 2 * ENTRY, targets += stretchBytes) {
    const cells = load<usize>(bounds, ENTRY);
    inline.always(moveRows(back, load<usize>(bounds), cells, targets, rows + shift));
    inline.always(moveCells(back, cells, load<usize>(bounds, 2 * ENTRY), targets, weights + shift));
  }
}

/** Adds rows and single weights to the scores of a block. */
export function addScores(bounds: usize, stretches: i32): void {
  inline.always(move(false, bounds, stretches));
}

/** The transpose: adds the scores' gradient to that of the rows and weights. */
export function spreadScores(bounds: usize, stretches: i32): void {
  inline.always(move(true, bounds, stretches));
}
