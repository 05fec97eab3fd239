import { rollup } from "d3-array";

export { group as groupBy } from "d3-array";

export function range(length: number): number[] {
  // Several times faster than Array.from, and this is called everywhere.
  const numbers: number[] = [];
  while (numbers.length + 1 <= length) numbers.push(numbers.length);
  return numbers;
}

export function tally<T>(items: Iterable<T>): Map<T, number> {
  return rollup(
    items,
    ({ length }) => length,
    (item) => item,
  );
}

export function distinct<T>(items: Iterable<T>): T[] {
  return [...new Set(items)];
}

/** The value that a `Map` or a `WeakMap` has for a key, which is made on first use. */
export function getOrCreate<K, V>(
  map: Pick<Map<K, V>, "has" | "get"> & { set(key: K, value: V): unknown },
  key: K,
  make: () => NoInfer<V>,
): V {
  const known = map.get(key);
  if (known !== undefined) return known;
  if (!map.has(key)) map.set(key, make());
  return map.get(key) as V;
}

/** Orders strings by code unit, which unlike `localeCompare` is the same on every device. */
export function compareText(a: string, b: string): number {
  return a < b ? -1 : a > b ? 1 : 0;
}

/** Numbers strings in the order in which they are first seen. */
export class Interner {
  readonly values: string[] = [];
  private readonly ids = new Map<string, number>();

  constructor(values: Iterable<string> = []) {
    for (const value of values) this.add(value);
  }

  add(value: string): number {
    let id = this.ids.get(value);
    if (id === undefined) {
      id = this.values.push(value) - 1;
      this.ids.set(value, id);
    }
    return id;
  }

  /** The string's number, or -1 when it was never added. */
  find(value: string): number {
    return this.ids.get(value) ?? -1;
  }
}

/** A growing list of 32-bit integers. */
export class IntList {
  length = 0;
  data = new Int32Array(256);

  push(value: number): void {
    if (this.length === this.data.length) {
      const grown = new Int32Array(this.length * 2);
      grown.set(this.data);
      this.data = grown;
    }
    this.data[this.length++] = value;
  }

  /** The items so far. The view is stale after the next `push`. */
  view(): Int32Array {
    return this.data.subarray(0, this.length);
  }

  toArray(): Int32Array {
    return this.data.slice(0, this.length);
  }
}

/** Empties arrays, so that their memory can be freed although something still refers to them. */
export function release(arrays: Int32Array[]): void {
  structuredClone(null, { transfer: distinct(arrays.map(({ buffer }) => buffer as ArrayBuffer)) });
}
