import { range } from "../../core/collections.ts";
import { type Pointer, padded } from "../../core/wasm.ts";
import type { AttentionOptions, Tensor } from "./backend.ts";
import { type CpuTensor, flipped, type HeapMatrix, requireShape, rowAt, sentenceStarts, type Tape } from "./tape.ts";

/** One head's attention within one sentence: a square of `length` rows, each padded to whole SIMD vectors. */
interface Square {
  start: number;
  length: number;
  head: number;
  /** The floats in the squares before it. It places the square in dropout's stream, alike on every back end. */
  offset: number;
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
  const { heap, kernels } = tape;
  const { rows, columns, stride } = queries;
  for (const other of [keys, values]) requireShape(other, rows, columns);
  const { heads, rate, seed } = options;
  const width = columns / heads;
  const scale = 1 / Math.sqrt(width);
  const y = tape.zeros(rows, columns);

  for (const { start, length, head, offset } of squaresOf(queries, options)) {
    const size = length * padded(length);
    const part = (block: Pointer): HeapMatrix => [rowAt(block, start, stride) + 4 * head * width, stride, 1];
    const similarities = (left: Pointer, right: Pointer): HeapMatrix => {
      const square: HeapMatrix = [heap.allocate(size), padded(length), 1];
      tape.addProduct(square, part(left), flipped(part(right)), length, width, length);
      return square;
    };
    const addMixed = (target: Pointer, square: HeapMatrix, source: Pointer): void =>
      tape.addProduct(part(target), square, part(source), length, length, width);
    const dropped = (square: HeapMatrix): HeapMatrix => {
      if (rate === 0) return square;
      const result = heap.allocate(size);
      kernels.addDropped(result, square[0], size, rate, seed + offset);
      return [result, padded(length), 1];
    };

    const weights = similarities(queries.values, keys.values);
    kernels.softmax(weights[0], length, length, scale);
    tape.scoped(() => addMixed(y.values, dropped(weights), values.values));
    tape.record(() =>
      tape.scoped(() => {
        addMixed(values.gradient, flipped(dropped(weights)), y.gradient);
        const slopes = dropped(similarities(y.gradient, values.values));
        kernels.softmaxBackward(slopes[0], weights[0], length, length, scale);
        addMixed(queries.gradient, slopes, keys.values);
        addMixed(keys.gradient, flipped(slopes), queries.values);
      }),
    );
  }
  return y;
}
