import { IntList } from "../../core/collections.ts";
import { type AttributeTable, binaryTable, HERE, WINDOW } from "../channel.ts";
import { EDGE, type SymbolLayer } from "../encoded.ts";
import { type Family, lexiconFor } from "../family.ts";
import { type WordVectors, wordFinder } from "../lexicons/vectors.ts";

/** Each known word's vector as real-valued attributes. Unknown words, and the sentence's edge, have one each. */
function vectorTable(layer: SymbolLayer, { words, dimensions, values }: WordVectors): AttributeTable {
  const find = wordFinder(words);
  const starts = new Int32Array(layer.symbols + 1);
  const ids = new IntList();
  const entries: number[] = [];
  for (let symbol = 0; symbol < layer.symbols; symbol++) {
    const row = symbol === EDGE ? -1 : find(layer.nameOf(symbol));
    if (row < 0) {
      ids.push(symbol === EDGE ? dimensions : dimensions + 1);
      entries.push(1);
    }
    for (let dimension = 0; row >= 0 && dimension < dimensions; dimension++) {
      ids.push(dimension);
      entries.push(values[row * dimensions + dimension]);
    }
    starts[symbol + 1] = ids.length;
  }
  const nameOf = (id: number): string => (id < dimensions ? String(id) : id === dimensions ? "" : "unknown");
  return { starts, ids: ids.toArray(), values: Float32Array.from(entries), attributes: dimensions + 2, nameOf };
}

/** Not one of the ten families of the de-identification study: this is the portability study's CRF. */
export const vectors: Family = {
  name: "Word vectors",
  summary: "The real-valued vectors of the two tokens on each side, and a bias",
  lexicon: "vectors",
  options: [],
  channels(context) {
    const { words } = context.text;
    return [
      { name: "VEC", layer: words, offsets: WINDOW, table: vectorTable(words, lexiconFor(context, "vectors")) },
      { name: "bias", layer: words, offsets: HERE, table: binaryTable(words, () => ["1"]) },
    ];
  },
};
