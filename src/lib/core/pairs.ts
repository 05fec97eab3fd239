import { IntList } from "./collections.ts";
import { mix } from "./random.ts";

/** Numbers pairs of 32-bit integers in the order in which they are first seen (an open-addressing hash table). */
export class PairInterner {
  readonly firsts = new IntList();
  readonly seconds = new IntList();
  /** A pair's number plus one, or 0 where the slot is free. */
  private slots: Int32Array;

  constructor(expected = 1024) {
    this.slots = new Int32Array(1 << (33 - Math.clz32(expected)));
  }

  get size(): number {
    return this.firsts.length;
  }

  add(first: number, second: number): number {
    const slot = this.slotOf(first, second);
    if (this.slots[slot]) return this.slots[slot] - 1;
    this.firsts.push(first);
    this.seconds.push(second);
    this.slots[slot] = this.size;
    if (this.size * 2 > this.slots.length) this.grow();
    return this.size - 1;
  }

  /** The pair's number, or -1 when it was never added. */
  find(first: number, second: number): number {
    return this.slots[this.slotOf(first, second)] - 1;
  }

  private slotOf(first: number, second: number): number {
    const { slots } = this;
    const mask = slots.length - 1;
    let slot = mix(Math.imul(first, 0x9e3779b1) ^ second) & mask;
    for (let id = slots[slot]; id; id = slots[slot]) {
      if (this.firsts.data[id - 1] === first && this.seconds.data[id - 1] === second) break;
      slot = (slot + 1) & mask;
    }
    return slot;
  }

  private grow(): void {
    this.slots = new Int32Array(this.slots.length * 4);
    for (let id = 0; id < this.size; id++)
      this.slots[this.slotOf(this.firsts.data[id], this.seconds.data[id])] = id + 1;
  }
}
