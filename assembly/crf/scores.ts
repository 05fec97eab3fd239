// The additions that make the tokens' scores. There are some twenty for each token, so each is packed in 32 bits:
// the number of a row or weight, above `targetBits` bits that count floats from the start of a stretch of tokens.
// `bounds` has, for each stretch, where its rows start and where its cells start; the next start ends them.
import { addTo, FLOAT, VECTOR } from "../common/simd";
import { mirror, rowBytes } from "./shape";

const ENTRY: usize = 4;
const BAND = 4;

let rows: usize = 0;
let weights: usize = 0;
let scores: usize = 0;
let targetBits: usize = 0;
let stretchBytes: usize = 0;

export function configureScores(rowsAt: usize, weightsAt: usize, scoresAt: usize, bits: usize, tokens: usize): void {
  rows = rowsAt;
  weights = weightsAt;
  scores = scoresAt;
  targetBits = bits;
  stretchBytes = tokens * rowBytes;
}

/** One to four vectors of each row. The first two arguments are constants. */
function moveBand(back: bool, vectors: i32, list: usize, end: usize, targets: usize, sources: usize): void {
  const bits = targetBits;
  const mask = ((<usize>1) << bits) - 1;
  const bytes = rowBytes;
  for (; list < end; list += ENTRY) {
    const entry = load<usize>(list);
    const target = targets + (entry & mask) * FLOAT;
    const source = sources + (entry >> bits) * bytes;
    const to = back ? source : target;
    const from = back ? target : source;
    addTo(to, v128.load(from));
    if (vectors > 1) addTo(to + VECTOR, v128.load(from, VECTOR));
    if (vectors > 2) addTo(to + 2 * VECTOR, v128.load(from, 2 * VECTOR));
    if (vectors > 3) addTo(to + 3 * VECTOR, v128.load(from, 3 * VECTOR));
  }
}

function moveRows(back: bool, list: usize, end: usize, targets: usize, sources: usize): void {
  for (let left = <i32>(rowBytes / VECTOR); left > 0; left -= BAND) {
    if (left === 1) inline.always(moveBand(back, 1, list, end, targets, sources));
    else if (left === 2) inline.always(moveBand(back, 2, list, end, targets, sources));
    else if (left === 3) inline.always(moveBand(back, 3, list, end, targets, sources));
    else inline.always(moveBand(back, BAND, list, end, targets, sources));
    targets += BAND * VECTOR;
    sources += BAND * VECTOR;
  }
}

function moveCells(back: bool, list: usize, end: usize, targets: usize, sources: usize): void {
  const bits = targetBits;
  const mask = ((<usize>1) << bits) - 1;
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
