// A text has millions of n-gram attributes, and spelling out each to look it up would take most of the time of tagging.
// So names are matched by a 64-bit hash, and that of an n-gram is made from those of its parts.
import { groupBy, IntList } from "../core/collections.ts";
import { PairInterner } from "../core/pairs.ts";
import { mix } from "../core/random.ts";
import type { Channel } from "./channel.ts";
import type { Design } from "./design.ts";
import type { Symbols } from "./encoded.ts";

const SPACE = 32;

interface ChannelIndex {
  /** Numbers the names that the channel has at any offset. */
  hashes: PairInterner;
  /** For each offset, each name's attribute or -1. A list may end early. */
  attributes: Map<number, IntList>;
}

/** The attributes that a model names, ready to be found in any text. */
export class NameIndex {
  private readonly index: Map<string, ChannelIndex>;

  constructor(names: readonly string[]) {
    this.index = indexChannels(names);
  }

  get channels(): string[] {
    return [...this.index.keys()];
  }

  /** For each offset, the attribute of each of a channel's numbered names, or -1. */
  attributesOf(channel: string): Map<number, Int32Array> {
    return new Map(Array.from(this.index.get(channel)?.attributes ?? [], ([offset, list]) => [offset, list.view()]));
  }

  /** The number of each name that a text gives a channel, or -1. */
  numbersOf({ name, table, layer }: Channel): Int32Array {
    const known = this.index.get(name)?.hashes;
    const hashes = table ? hashNames(table.attributes, table.nameOf) : hashSymbols(layer);
    const numbers = new Int32Array(hashes.length / 2).fill(-1);
    for (let i = 0; known && i < numbers.length; i++) numbers[i] = known.find(hashes[2 * i], hashes[2 * i + 1]);
    return numbers;
  }

  /** For each attribute of a design, the one with its name here, or -1. */
  find({ attributes, readings }: Design): Int32Array {
    const found = new Int32Array(attributes).fill(-1);
    for (const [channel, own] of groupBy(readings, (reading) => reading.channel)) {
      const numbers = this.numbersOf(channel);
      const byOffset = this.attributesOf(channel.name);
      for (const { offset, firstAttribute } of own) {
        const known = byOffset.get(offset) ?? new Int32Array();
        for (let i = 0; i < numbers.length; i++) {
          if (numbers[i] >= 0 && numbers[i] < known.length) found[firstAttribute + i] = known[numbers[i]];
        }
      }
    }
    return found;
  }
}

function indexChannels(names: readonly string[]): Map<string, ChannelIndex> {
  const channels = new Map<string, ChannelIndex>();
  const hash = new Int32Array(2);
  for (let attribute = 0; attribute < names.length; ) {
    const reading = /^(.*?)\[(-?\d+)\]=/.exec(names[attribute]);
    if (!reading) {
      attribute++;
      continue;
    }
    const [prefix, channel, offset] = reading;
    const index = channels.get(channel) ?? { hashes: new PairInterner(), attributes: new Map<number, IntList>() };
    const attributes = index.attributes.get(Number(offset)) ?? new IntList();
    channels.set(channel, index);
    index.attributes.set(Number(offset), attributes);
    for (; names[attribute]?.startsWith(prefix); attribute++) {
      hashName(names[attribute], prefix.length, hash, 0);
      const number = index.hashes.add(hash[0], hash[1]);
      while (attributes.length <= number) attributes.push(-1);
      attributes.data[number] = attribute;
    }
  }
  return channels;
}

/** [symbols × 2] */
function hashSymbols({ symbols, nameOf, pairs }: Symbols): Int32Array {
  if (!pairs) return hashNames(symbols, nameOf);
  const [left, right] = [pairs.left, pairs.right].map(hashSymbols);
  const { firsts, seconds } = pairs;
  const hashes = new Int32Array(2 * symbols);
  for (let pair = 0; pair < symbols; pair++) {
    hashes[2 * pair] = join(left[2 * firsts[pair]], right[2 * seconds[pair]]);
    hashes[2 * pair + 1] = join(left[2 * firsts[pair] + 1], right[2 * seconds[pair] + 1]);
  }
  return hashes;
}

function hashNames(count: number, nameOf: (index: number) => string): Int32Array {
  const hashes = new Int32Array(2 * count);
  for (let index = 0; index < count; index++) hashName(nameOf(index), 0, hashes, 2 * index);
  return hashes;
}

/** Each half of the hash joins those of the words between spaces, from left to right. */
function hashName(name: string, start: number, out: Int32Array, at: number): void {
  for (let i = start, isFirst = true; i <= name.length; i++, isFirst = false) {
    let low = 1;
    let high = 2;
    for (; i < name.length && name.charCodeAt(i) !== SPACE; i++) {
      low = mix(low ^ name.charCodeAt(i));
      high = mix(high ^ low);
    }
    out[at] = isFirst ? low : join(out[at], low);
    out[at + 1] = isFirst ? high : join(out[at + 1], high);
  }
}

function join(left: number, right: number): number {
  return mix((mix(left ^ 0x2545f491) + right) | 0);
}
