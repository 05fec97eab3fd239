import { groupBy } from "../core/collections.ts";
import type { Channel } from "./channel.ts";
import type { EncodedText, SymbolLayer } from "./encoded.ts";

/** A look-up that every token makes: the symbol of `ids` at `offset` from it picks the bundle `firstBundle + symbol`. */
export interface Slot {
  ids: Int32Array;
  symbols: number;
  offset: number;
  firstBundle: number;
}

/** A channel at one of its offsets. */
interface Reading {
  channel: Channel;
  offset: number;
  firstAttribute: number;
  /** How its attributes' names begin. */
  prefix: string;
}

/**
 * The design matrix of a text, factored. All attributes that follow from one symbol at one offset (the word to the
 * left, say) form a bundle, so a token is a handful of bundles however many attributes it has.
 */
export class Design {
  readonly text: EncodedText;
  readonly slots: Slot[] = [];
  readonly attributes: number;
  readonly bundles: number;
  /** [bundles + 1]: each bundle's first entry. */
  readonly starts: Int32Array;
  /** [entries]: attributes. */
  readonly ids: Int32Array;
  /** [entries]; absent when every attribute is binary. */
  readonly values?: Float32Array;
  readonly readings: Reading[] = [];

  constructor(text: EncodedText, channels: readonly Channel[]) {
    this.text = text;
    let attributes = 0;
    let entries = 0;
    for (const channel of channels) {
      for (const offset of channel.offsets) {
        this.readings.push({ channel, offset, firstAttribute: attributes, prefix: `${channel.name}[${offset}]=` });
        attributes += channel.table?.attributes ?? channel.layer.symbols;
        entries += channel.table?.ids.length ?? channel.layer.symbols;
      }
    }
    const groups = [...groupBy(this.readings, ({ channel }) => channel.layer)].flatMap(([layer, readings]) =>
      [...groupBy(readings, ({ offset }) => offset)].map(([offset, group]) => ({ layer, offset, group })),
    );
    this.attributes = attributes;
    this.bundles = groups.reduce((total, { layer }) => total + layer.symbols, 0);
    this.starts = new Int32Array(this.bundles + 1);
    this.ids = new Int32Array(entries);
    if (channels.some(({ table }) => table?.values)) this.values = new Float32Array(entries).fill(1);
    let firstBundle = 0;
    for (const { layer, offset, group } of groups) {
      this.slots.push({ ids: layer.ids, symbols: layer.symbols, offset, firstBundle });
      this.fillBundles(layer, group, firstBundle);
      firstBundle += layer.symbols;
    }
  }

  /** An attribute's name, which is the same in the design of any text: "PS[0]=suffix=ing". */
  nameOf(attribute: number): string {
    let low = 0;
    for (let high = this.readings.length - 1; low < high; ) {
      const middle = (low + high + 1) >> 1;
      if (this.readings[middle].firstAttribute <= attribute) low = middle;
      else high = middle - 1;
    }
    const { channel, prefix, firstAttribute } = this.readings[low];
    // Joining makes one flat string, which takes a third of the memory of a template's chain of parts.
    return [prefix, (channel.table ?? channel.layer).nameOf(attribute - firstAttribute)].join("");
  }

  /** The attributes of the token at a position, with their values. */
  attributesAt(position: number): [attribute: number, value: number][] {
    return this.bundlesAt(position).flatMap((bundle) => this.attributesOf(bundle));
  }

  bundlesAt(position: number): number[] {
    return this.slots.map(({ ids, offset, firstBundle }) => firstBundle + ids[position + offset]);
  }

  attributesOf(bundle: number): [attribute: number, value: number][] {
    const attributes: [number, number][] = [];
    for (let k = this.starts[bundle]; k < this.starts[bundle + 1]; k++)
      attributes.push([this.ids[k], this.values?.[k] ?? 1]);
    return attributes;
  }

  private fillBundles(layer: SymbolLayer, readings: Reading[], firstBundle: number): void {
    const { starts, ids, values } = this;
    let entry = starts[firstBundle];
    for (let symbol = 0; symbol < layer.symbols; symbol++) {
      for (const { channel, firstAttribute } of readings) {
        const { table } = channel;
        if (!table) {
          ids[entry++] = firstAttribute + symbol;
          continue;
        }
        for (let k = table.starts[symbol]; k < table.starts[symbol + 1]; k++, entry++) {
          ids[entry] = firstAttribute + table.ids[k];
          if (values && table.values) values[entry] = table.values[k];
        }
      }
      starts[firstBundle + symbol + 1] = entry;
    }
  }
}
