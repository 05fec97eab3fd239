import { log } from "./math.ts";

/** Scrambles a 32-bit integer, one to one. */
export function mix(value: number): number {
  let x = Math.imul(value ^ (value >>> 16), 0x7feb352d);
  x = Math.imul(x ^ (x >>> 15), 0x846ca68b);
  return x ^ (x >>> 16);
}

/** Seeded random numbers (sfc32). Each list of seed parts names its own stream: `new Random(seed, "folds", type)`. */
export class Random {
  private a = 1;
  private b = 2;
  private c = 3;
  private counter = 1;

  constructor(...seed: (number | string)[]) {
    const name = JSON.stringify(seed);
    for (let i = 0; i < name.length; i++) {
      this.a = mix(this.a + name.charCodeAt(i));
      this.b = mix(this.b + this.a);
      this.c = mix(this.c ^ this.b);
    }
    for (let i = 0; i < 12; i++) this.uint32();
  }

  /** Where the stream stands. */
  get state(): number[] {
    return [this.a, this.b, this.c, this.counter];
  }

  set state(state: readonly number[]) {
    [this.a, this.b, this.c, this.counter] = state;
  }

  uint32(): number {
    const result = (((this.a + this.b) | 0) + this.counter) | 0;
    this.counter = (this.counter + 1) | 0;
    this.a = this.b ^ (this.b >>> 9);
    this.b = (this.c + (this.c << 3)) | 0;
    this.c = (((this.c << 21) | (this.c >>> 11)) + result) | 0;
    return result >>> 0;
  }

  /** Uniform in [0, 1). */
  next(): number {
    return this.uint32() / 4294967296;
  }

  /** An integer in [0, bound). */
  below(bound: number): number {
    return Math.floor(this.next() * bound);
  }

  /** An integer from `low` to `high`, both included. */
  between(low: number, high: number): number {
    return low + this.below(high - low + 1);
  }

  chance(probability: number): boolean {
    return this.next() < probability;
  }

  /** A standard normal deviate, by the polar method. */
  normal(): number {
    for (;;) {
      const x = 2 * this.next() - 1;
      const y = 2 * this.next() - 1;
      const square = x * x + y * y;
      if (square > 0 && square < 1) return x * Math.sqrt((-2 * log(square)) / square);
    }
  }

  pick<T>(items: readonly T[]): T {
    return items[this.below(items.length)];
  }

  shuffled<T>(items: Iterable<T>): T[] {
    const result = [...items];
    for (let i = result.length - 1; i > 0; i--) {
      const j = this.below(i + 1);
      [result[i], result[j]] = [result[j], result[i]];
    }
    return result;
  }
}
