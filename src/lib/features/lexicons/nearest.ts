import binary, { type Kernels } from "../../../../assembly/build/lexicon.ts";
import { kernelFactory } from "../../core/wasm.ts";

const createHeap = kernelFactory<Kernels>(binary);

/** Queries and candidates meet in tiles of this many each way. */
const TILE = 64;

/** Scales each row to length one, in place. A row of zeros stays. */
export function normaliseRows(values: Float32Array, dimensions: number): Float32Array {
  for (let at = 0; at < values.length; at += dimensions) {
    let square = 0;
    for (let i = at; i < at + dimensions; i++) square += values[i] * values[i];
    const length = Math.sqrt(square) || 1;
    for (let i = at; i < at + dimensions; i++) values[i] /= length;
  }
  return values;
}

/** [queries × count]: for each query, the candidates with the largest dot products, best first. Ties go to the earlier. */
export function bestMatches(
  queries: Float32Array,
  candidates: Float32Array,
  dimensions: number,
  count: number,
): Int32Array {
  const heap = createHeap();
  const rows = queries.length / dimensions;
  const columns = candidates.length / dimensions;
  // Each tile of candidates is transposed to [dimensions × TILE].
  const packed = new Float32Array(Math.ceil(columns / TILE) * TILE * dimensions);
  for (let column = 0; column < columns; column++) {
    const at = (column - (column % TILE)) * dimensions + (column % TILE);
    for (let d = 0; d < dimensions; d++) packed[at + d * TILE] = candidates[column * dimensions + d];
  }
  const right = heap.store(packed);
  const left = heap.allocate(TILE * dimensions);
  const out = heap.allocate(TILE * TILE);
  const products = heap.f32(out, TILE * TILE);
  const best = new Int32Array(rows * count);
  const scores = new Float32Array(rows * count).fill(-Infinity);

  for (let firstRow = 0; firstRow < rows; firstRow += TILE) {
    const height = Math.min(TILE, rows - firstRow);
    heap.f32(left, TILE * dimensions).set(queries.subarray(firstRow * dimensions, (firstRow + height) * dimensions));
    for (let firstColumn = 0; firstColumn < columns; firstColumn += TILE) {
      const width = Math.min(TILE, columns - firstColumn);
      products.fill(0);
      heap.kernels.matmul(left, dimensions, 1, right + 4 * firstColumn * dimensions, out, height, dimensions, TILE);
      for (let i = 0; i < height; i++) {
        const top = (firstRow + i) * count;
        for (let j = 0; j < width; j++) {
          const score = products[i * TILE + j];
          let place = top + count - 1;
          if (score <= scores[place]) continue;
          for (; place > top && scores[place - 1] < score; place--) {
            scores[place] = scores[place - 1];
            best[place] = best[place - 1];
          }
          scores[place] = score;
          best[place] = firstColumn + j;
        }
      }
    }
  }
  return best;
}
