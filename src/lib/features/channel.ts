import { Interner, IntList } from "../core/collections.ts";
import { PairInterner } from "../core/pairs.ts";
import { EDGE, type SymbolLayer, type Symbols } from "./encoded.ts";

/** The attributes of each symbol of a layer, as a sparse table. */
export interface AttributeTable {
  /** [symbols + 1]: each symbol's first entry. */
  starts: Int32Array;
  /** [entries] */
  ids: Int32Array;
  /** [entries]; absent when every attribute is binary. */
  values?: Float32Array;
  attributes: number;
  nameOf(attribute: number): string;
}

/**
 * A source of attributes: a token gets, for each offset, those of the layer's symbol at that distance from it.
 * Nothing is stored per token, and an attribute's name is only spelled out on request.
 */
export interface Channel {
  name: string;
  layer: SymbolLayer;
  offsets: readonly number[];
  /** Absent when each symbol is itself the one attribute. */
  table?: AttributeTable;
}

export const HERE = [0];
export const WINDOW = [-2, -1, 0, 1, 2];

/** A table of binary attributes. Beyond the sentence's edge there is one attribute, with an empty name. */
export function binaryTable(layer: SymbolLayer, attributesOf: (symbol: string) => string[]): AttributeTable {
  const names = new Interner();
  const starts = new Int32Array(layer.symbols + 1);
  const ids = new IntList();
  for (let symbol = 0; symbol < layer.symbols; symbol++) {
    for (const name of symbol === EDGE ? [""] : attributesOf(layer.nameOf(symbol))) ids.push(names.add(name));
    starts[symbol + 1] = ids.length;
  }
  return { starts, ids: ids.toArray(), attributes: names.values.length, nameOf: (id) => names.values[id] };
}

/** The layer of pairs: `left`'s symbol at `leftOffset` with `right`'s at `rightOffset`. */
export function pairLayer(left: SymbolLayer, leftOffset: number, right: SymbolLayer, rightOffset: number): SymbolLayer {
  const pairs = new PairInterner(Math.min(left.ids.length >> 3, 1 << 16));
  pairs.add(EDGE, EDGE);
  const ids = new Int32Array(left.ids.length);
  for (let at = -leftOffset; at < ids.length - rightOffset; at++) {
    ids[at] = pairs.add(left.ids[at + leftOffset], right.ids[at + rightOffset]);
  }
  const parts = {
    left: symbolsOf(left),
    right: symbolsOf(right),
    firsts: pairs.firsts.toArray(),
    seconds: pairs.seconds.toArray(),
  };
  return { ids, ...pairSymbols(parts) };
}

/** A layer's names without its `ids`, which are large and can then be freed. */
function symbolsOf({ symbols, nameOf, pairs }: SymbolLayer): Symbols {
  return { symbols, nameOf, pairs };
}

function pairSymbols(pairs: NonNullable<Symbols["pairs"]>): Symbols {
  const { left, right, firsts, seconds } = pairs;
  return {
    symbols: firsts.length,
    nameOf: (pair) => `${left.nameOf(firsts[pair])} ${right.nameOf(seconds[pair])}`,
    pairs,
  };
}

/** The five bigrams from −2 to +3, and the three trigrams that hold the token. */
export function ngramChannels(name: string, unigrams: SymbolLayer): Channel[] {
  const bigrams = pairLayer(unigrams, 0, unigrams, 1);
  return [
    { name: `${name}2`, layer: bigrams, offsets: WINDOW },
    { name: `${name}3`, layer: pairLayer(bigrams, 0, unigrams, 2), offsets: [-2, -1, 0] },
  ];
}
