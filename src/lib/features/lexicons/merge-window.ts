import { log } from "../../core/math.ts";

const TABLE_SIZE = 1 << 17;
let table: Float64Array;

/** n log n */
function f(n: number): number {
  return n < TABLE_SIZE ? table[n] : n * log(n);
}

/** The change in Σ n log n, negated, when two counts become one. It is zero if either is. */
function pooled(a: number, b: number): number {
  return f(a) + f(b) - f(a + b);
}

/**
 * The clusters that Brown clustering currently holds, with the cost of merging each pair.
 *
 * With n(a, b) the count of bigrams and n(a) of words, the quality of a clustering is Σ n(a, b) log [n(a, b) / n(a) n(b)].
 * Merging i and j lowers it by
 *
 *   joint(i, j) + m(i) log [(n(i) + n(j)) / n(i)] + m(j) log [(n(i) + n(j)) / n(j)]
 *
 * where m counts a cluster's bigrams on both sides, and `joint` is the change in Σ n(a, b) log n(a, b). Only neighbours
 * that i and j share add to `joint`, so a rare word changes few of its entries.
 */
export class MergeWindow {
  private readonly size: number;
  /** The slots in use, ascending. */
  private active: number[] = [];
  /** [slots]: n and m. */
  private readonly counts: Float64Array;
  private readonly bigrams: Float64Array;
  /** [slots × slots] twice: n(row, column), and its transpose. */
  private readonly sides: [Int32Array, Int32Array];
  /** [slots × slots], above the diagonal. */
  private readonly joint: Float64Array;
  /** [slots × slots], above the diagonal: log (n(i) + n(j)). */
  private readonly logSums: Float64Array;
  /** [slots]: no pair of a slot with a later one costs less. It is exact once that row has been searched. */
  private readonly floors: Float64Array;
  /** Every pair whose cost has changed since the last search has a slot among these. */
  private readonly changed = new Set<number>();

  constructor(size: number) {
    table ??= Float64Array.from({ length: TABLE_SIZE }, (_, n) => (n ? n * log(n) : 0));
    this.size = size;
    this.counts = new Float64Array(size);
    this.bigrams = new Float64Array(size);
    this.sides = [new Int32Array(size * size), new Int32Array(size * size)];
    this.joint = new Float64Array(size * size);
    this.logSums = new Float64Array(size * size);
    this.floors = new Float64Array(size);
  }

  freeSlot(): number {
    const gap = this.active.findIndex((slot, position) => slot !== position);
    return gap < 0 ? this.active.length : gap;
  }

  /** Puts a word in a free slot, with its bigrams among the slots. */
  add(slot: number, count: number, bigrams: [first: number, second: number, count: number][]): void {
    const { size, joint } = this;
    for (const [first, second, times] of bigrams) {
      this.sides[0][first * size + second] += times;
      this.sides[1][second * size + first] += times;
      this.bigrams[first] += times;
      this.bigrams[second] += times;
      this.changed.add(first).add(second);
    }
    for (const side of this.sides) {
      const row = this.rowOf(side, slot);
      const neighbours = this.active.filter((other) => row[other]);
      for (const [position, i] of neighbours.entries()) {
        for (let k = position + 1; k < neighbours.length; k++) {
          joint[i * size + neighbours[k]] += pooled(row[i], row[neighbours[k]]);
        }
      }
    }
    this.counts[slot] = count;
    this.active.splice(slot, 0, slot);
    this.measure(slot);
  }

  /** Merges the cheapest pair, and frees the second slot. */
  mergeBest(): [into: number, from: number] {
    const [into, from] = this.cheapest().sort((a, b) => this.bigrams[b] - this.bigrams[a]);
    const { size, joint } = this;
    const others = this.active.filter((slot) => slot !== into && slot !== from);
    for (const side of this.sides) {
      const large = this.rowOf(side, into);
      const small = this.rowOf(side, from);
      const touched = others.filter((slot) => large[slot] || small[slot]);
      for (const i of touched) {
        if (!small[i]) continue;
        this.changed.add(i);
        for (const j of touched) {
          if (small[j] && j <= i) continue;
          joint[i < j ? i * size + j : j * size + i] +=
            pooled(large[i] + small[i], large[j] + small[j]) - pooled(large[i], large[j]) - pooled(small[i], small[j]);
        }
      }
    }
    for (const side of this.sides) {
      for (const slot of this.active) moveCount(side, from * size + slot, into * size + slot);
      for (const slot of this.active) moveCount(side, slot * size + from, slot * size + into);
    }
    moveCount(this.counts, from, into);
    moveCount(this.bigrams, from, into);
    this.active = this.active.filter((slot) => slot !== from);
    this.measure(into);
    return [into, from];
  }

  /** The first of the cheapest pairs. Only rows that might hold it are searched. */
  private cheapest(): [number, number] {
    const { active, size, joint, logSums, bigrams, floors, changed } = this;
    const own = new Float64Array(size).fill(-Infinity);
    for (const slot of active) own[slot] = bigrams[slot] * log(this.counts[slot]);
    const costOf = (i: number, j: number): number =>
      joint[i * size + j] + (bigrams[i] + bigrams[j]) * logSums[i * size + j] - own[i] - own[j];
    const partnerOf = (i: number): number => {
      let [partner, least] = [-1, Infinity];
      for (let j = i + 1; j < size; j++) {
        const cost = costOf(i, j);
        if (cost >= least) continue;
        partner = j;
        least = cost;
      }
      floors[i] = least;
      return partner;
    };
    for (const j of changed) {
      for (let i = 0; i < j; i++) floors[i] = Math.min(floors[i], costOf(i, j));
    }
    for (const slot of changed) partnerOf(slot);
    changed.clear();
    for (;;) {
      const i = active.reduce((best, slot) => (floors[slot] < floors[best] ? slot : best));
      const floor = floors[i];
      const j = partnerOf(i);
      if (floors[i] === floor) return [i, j];
    }
  }

  /** Works out a slot's entries with every other from the counts. */
  private measure(slot: number): void {
    const { active, size } = this;
    const shared = new Float64Array(size);
    this.changed.add(slot);
    for (const [direction, side] of this.sides.entries()) {
      const row = this.rowOf(side, slot);
      for (const neighbour of active) {
        const mine = row[neighbour];
        if (!mine || neighbour === slot) continue;
        const theirs = this.rowOf(this.sides[1 - direction], neighbour);
        for (let other = 0; other < size; other++) {
          if (theirs[other] && other !== neighbour) shared[other] += pooled(mine, theirs[other]);
        }
      }
    }
    const [n] = this.sides;
    for (const other of active) {
      if (other === slot) continue;
      const [ii, ij] = [n[slot * size + slot], n[slot * size + other]];
      const [ji, jj] = [n[other * size + slot], n[other * size + other]];
      const at = Math.min(slot, other) * size + Math.max(slot, other);
      this.joint[at] = shared[other] + f(ii) + f(ij) + f(ji) + f(jj) - f(ii + ij + ji + jj);
      this.logSums[at] = log(this.counts[slot] + this.counts[other]);
    }
  }

  private rowOf(side: Int32Array, slot: number): Int32Array {
    return side.subarray(slot * this.size, (slot + 1) * this.size);
  }
}

function moveCount(counts: Int32Array | Float64Array, from: number, to: number): void {
  counts[to] += counts[from];
  counts[from] = 0;
}
