import { range } from "../../../core/collections.ts";
import { padded } from "../../../core/wasm.ts";
import { squaresOf } from "../attention.ts";
import type { AttentionOptions, EncoderOperations } from "../backend.ts";
import { requireIds } from "../tape.ts";
import { requireBuffer } from "./device.ts";
import * as programs from "./programs.ts";
import { bucket, type GpuTape, type GpuTensor, upload } from "./tape.ts";

type GpuArray = programs.GpuArray;

/** The same mask as the CPU's, so that both back ends train alike with dropout too. */
function maskOf(starts: GpuArray, offsets: GpuArray, rate: number): GpuArray {
  const words = Uint32Array.of(16, 0x7feb352d, 15, 0x846ca68b, Math.fround(rate) * 4294967295);
  return programs.dropoutMask(starts, offsets, upload(words), upload(Float32Array.of(1 / (1 - rate))));
}

/** Each row's sentence, then a mask of [heads × rows × rows] if there is dropout. */
function attentionConstants(queries: GpuTensor, options: AttentionOptions): GpuArray[] {
  const { lengths, heads, rate, seed } = options;
  const [rows] = queries.array.shape;
  requireBuffer([heads, rows, rows]);
  const sentences = upload(Int32Array.from(lengths.flatMap((length, i) => range(length).fill(i + 1))), [rows]);
  if (rate === 0) return [sentences];
  const starts = new Uint32Array(heads * rows);
  for (const { start, length, head, offset } of squaresOf(queries, options)) {
    for (let row = 0; row < length; row++) starts[head * rows + start + row] = seed + offset + row * padded(length);
  }
  return [
    sentences,
    maskOf(upload(starts, [heads, rows, 1]), upload(Uint32Array.from(lengths.flatMap(range)), [rows]), rate),
  ];
}

export function gpuOperations(tape: GpuTape): Omit<EncoderOperations<GpuTensor>, "crfLoss"> {
  return {
    gather(table, ids) {
      requireIds(ids, table.rows);
      return tape.apply(programs.gather, [table], [upload(ids, [bucket(ids.length)])], ids.length);
    },
    dropout(x, rate, seed) {
      if (rate === 0) return x;
      const [rows, columns] = x.array.shape;
      const starts = Uint32Array.from(range(rows), (row) => seed + row * padded(columns));
      return tape.apply(
        programs.masked,
        [x],
        [maskOf(upload(starts, [rows, 1]), upload(Uint32Array.from(range(columns))), rate)],
      );
    },
    project(x, weights, bias) {
      requireBuffer([x.array.shape[0], weights.rows]);
      return tape.apply(programs.project, [x, weights, bias]);
    },
    add: (...inputs) => tape.apply(programs.add, inputs),
    layerNorm: (x, gain, bias, epsilon) => tape.apply(programs.layerNorm(epsilon), [x, gain, bias]),
    gelu: (x) => tape.apply(programs.gelu, [x]),
    attention: (queries, keys, values, options) =>
      tape.apply(programs.attention(options.heads), [queries, keys, values], attentionConstants(queries, options)),
    crossEntropy(logits, targets) {
      requireIds(targets, logits.columns);
      const constants = [upload(targets, [logits.array.shape[0], 1]), upload(Int32Array.from(range(logits.columns)))];
      return tape.apply(programs.crossEntropy, [logits], constants);
    },
  };
}
