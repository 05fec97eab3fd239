import { MASKED_LM_BIAS, type Weight, WORD_EMBEDDINGS } from "../encoder.ts";

/** The weights that have a row for each piece of the vocabulary. */
const BY_PIECE = [WORD_EMBEDDINGS, MASKED_LM_BIAS];

/** The pieces that a text reads. The others' embeddings have no gradient, so training can leave them where they are. */
export class KeptRows {
  readonly ids: Int32Array;
  private readonly rowOf: Map<number, number>;

  constructor(windows: readonly { ids: Int32Array }[]) {
    const read = new Set<number>();
    for (const { ids } of windows) for (const id of ids) read.add(id);
    this.ids = Int32Array.from(read).sort();
    this.rowOf = new Map(Array.from(this.ids, (id, row) => [id, row]));
  }

  rows(ids: Int32Array): Int32Array {
    return ids.map((id) => this.rowOf.get(id) ?? -1);
  }

  cut(name: string, weight: Weight): Weight {
    if (!BY_PIECE.includes(name)) return weight;
    const width = weight.shape[1] ?? 1;
    const values = new Float32Array(this.ids.length * width);
    for (const [row, id] of this.ids.entries()) {
      values.set(weight.values.subarray(id * width, (id + 1) * width), row * width);
    }
    return { shape: [this.ids.length, ...weight.shape.slice(1)], values };
  }

  /** Writes what was cut back into the whole weight. */
  paste(name: string, values: Float32Array, whole: Weight): void {
    if (!BY_PIECE.includes(name)) whole.values.set(values);
    else {
      const width = whole.shape[1] ?? 1;
      for (const [row, id] of this.ids.entries()) {
        whole.values.set(values.subarray(row * width, (row + 1) * width), id * width);
      }
    }
  }
}
