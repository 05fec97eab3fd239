import type { Kernels } from "../../../../assembly/build/tensor.ts";
import { range } from "../../core/collections.ts";
import { sum } from "../../core/math.ts";
import { type Pointer, padded } from "../../core/wasm.ts";
import type { AttentionOptions, Tensor } from "./backend.ts";
import {
  addProduct,
  type CpuTensor,
  flipped,
  type HeapMatrix,
  requireShape,
  rowAt,
  sentenceStarts,
  type Tape,
} from "./tape.ts";

/** One head's attention within one sentence: a square of `length` rows, each padded to whole SIMD vectors. */
interface Square {
  start: number;
  length: number;
  head: number;
  /** The floats in the squares before it. It places the square in dropout's stream, alike on every back end. */
  offset: number;
}

/** Work on one square. `all` has room for every square, and the other blocks are laid out like the queries. */
interface SquareSteps {
  within(all: Pointer): HeapMatrix;
  similarities(all: Pointer, left: Pointer, right: Pointer): HeapMatrix;
  addMixed(target: Pointer, square: HeapMatrix, source: Pointer): void;
  dropped(all: Pointer, square: HeapMatrix): HeapMatrix;
}

export function squaresOf(batch: Tensor, { lengths, heads }: AttentionOptions): Square[] {
  if (batch.columns % heads !== 0) throw new RangeError(`${batch.columns} columns do not split into ${heads} heads.`);
  let next = 0;
  return sentenceStarts(batch, lengths).flatMap((start, sentence) =>
    range(heads).map((head) => {
      const [length, offset] = [lengths[sentence], next];
      next += length * padded(length);
      return { start, length, head, offset };
    }),
  );
}

/** softmax(Q · Kᵀ / √width) · V for each square. */
export function attention(
  tape: Tape,
  queries: CpuTensor,
  keys: CpuTensor,
  values: CpuTensor,
  options: AttentionOptions,
): CpuTensor {
  const { rows, columns, stride } = queries;
  for (const other of [keys, values]) requireShape(other, rows, columns);
  const { heads, rate, seed } = options;
  const width = columns / heads;
  const scale = 1 / Math.sqrt(width);
  const y = tape.zeros(rows, columns);
  const squares = squaresOf(queries, options);
  const allocateSquares = (): Pointer => tape.allocate(sum(squares.map(({ length }) => length * padded(length))));
  const weights = allocateSquares();

  function stepsOf(kernels: Kernels, { start, length, head, offset }: Square): SquareSteps {
    const part = (block: Pointer): HeapMatrix => [rowAt(block, start, stride) + 4 * head * width, stride, 1];
    const within = (all: Pointer): HeapMatrix => [all + 4 * offset, padded(length), 1];
    return {
      within,
      similarities(all, left, right) {
        addProduct(kernels, within(all), part(left), flipped(part(right)), length, width, length);
        return within(all);
      },
      addMixed: (target, square, source) =>
        addProduct(kernels, part(target), square, part(source), length, length, width),
      dropped(all, square) {
        if (rate === 0) return square;
        kernels.addDropped(within(all)[0], square[0], length * padded(length), rate, seed + offset);
        return within(all);
      },
    };
  }

  tape.scoped(() => {
    const droppedWeights = allocateSquares();
    tape.each(squares, (kernels, square) => {
      const { similarities, addMixed, dropped } = stepsOf(kernels, square);
      const own = similarities(weights, queries.values, keys.values);
      kernels.softmax(own[0], square.length, square.length, scale);
      addMixed(y.values, dropped(droppedWeights, own), values.values);
    });
  });
  tape.record(() =>
    tape.scoped(() => {
      const [droppedWeights, allSlopes, droppedSlopes] = range(3).map(allocateSquares);
      tape.each(squares, (kernels, square) => {
        const { within, similarities, addMixed, dropped } = stepsOf(kernels, square);
        addMixed(values.gradient, flipped(dropped(droppedWeights, within(weights))), y.gradient);
        const slopes = dropped(droppedSlopes, similarities(allSlopes, y.gradient, values.values));
        kernels.softmaxBackward(slopes[0], within(weights)[0], square.length, square.length, scale);
        addMixed(queries.gradient, slopes, keys.values);
        addMixed(keys.gradient, flipped(slopes), queries.values);
      });
    }),
  );
  return y;
}
