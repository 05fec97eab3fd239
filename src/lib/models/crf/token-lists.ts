import { InputError } from "../../core/errors.ts";
import { type Pointer, padded } from "../../core/wasm.ts";
import type { Design } from "../../features/design.ts";
import type { CrfHeap } from "./kernels.ts";
import { NO_ROW, type RowPlan } from "./row-plan.ts";
import type { WeightTable } from "./weights.ts";

/** A stretch's scores take at most 2¹³ floats, and so stay in the fastest cache. */
const MOST_TARGET_BITS = 13;

/** How an addition is packed in 32 bits: see assembly/crf/scores.ts. */
export interface Packing {
  targetBits: number;
  /** The most tokens in a stretch. */
  tokens: number;
  /** Floats in a token's row. */
  width: number;
}

export function packingFor(sources: number, states: number): Packing {
  const targetBits = Math.min(MOST_TARGET_BITS, Math.clz32(sources));
  const width = padded(states);
  const tokens = Math.floor(2 ** targetBits / width);
  if (!tokens)
    throw new InputError("This model has too many weights.", "Use fewer documents, labels or feature families.");
  return { targetBits, tokens, width };
}

interface Source {
  design: Design;
  table: WeightTable;
  plan: RowPlan;
  /** [tokens] */
  positions: Int32Array;
  /** [stretches + 1]: each stretch's first token. */
  stretches: Int32Array;
}

/**
 * Stores the additions that make each stretch's scores, and returns where their bounds are.
 *
 * Entries go slot by slot, so that neighbours in a list seldom touch the same cell and can run side by side. They are
 * also written a slot at a time, since the tables of all slots together are too large for the processor's caches.
 */
export function storeTokenLists(heap: CrfHeap, source: Source, { targetBits, width }: Packing): Pointer {
  const { design, table, plan, positions, stretches } = source;
  const next = countEntries(source);
  const count = next[next.length - 1];
  const start = heap.allocate(count);
  const bounds = heap.store(next.map((entry) => start + 4 * entry));
  const list = heap.i32(start, count);
  const { rowOf, firstCell } = plan;
  const cells = plan.bundleCells.view().map((weight) => (weight << targetBits) | table.states[weight]);
  for (const { ids, offset, firstBundle } of design.slots) {
    for (let stretch = 0; stretch + 1 < stretches.length; stretch++) {
      let row = next[2 * stretch];
      let cell = next[2 * stretch + 1];
      for (let token = stretches[stretch], target = 0; token < stretches[stretch + 1]; token++, target += width) {
        const bundle = firstBundle + ids[positions[token] + offset];
        if (rowOf[bundle] !== NO_ROW) list[row++] = (rowOf[bundle] << targetBits) | target;
        for (let k = firstCell[bundle]; k < firstCell[bundle + 1]; k++) list[cell++] = cells[k] + target;
      }
      next[2 * stretch] = row;
      next[2 * stretch + 1] = cell;
    }
  }
  return bounds;
}

/** [2 × stretches + 1]: the first entry of each stretch's rows and of its cells, and the total. */
function countEntries({ design, plan: { rowOf, firstCell }, positions, stretches }: Source): Int32Array {
  const firsts = new Int32Array(2 * stretches.length - 1);
  for (const { ids, offset, firstBundle } of design.slots) {
    for (let stretch = 0; stretch + 1 < stretches.length; stretch++) {
      let rows = 0;
      let cells = 0;
      for (let token = stretches[stretch]; token < stretches[stretch + 1]; token++) {
        const bundle = firstBundle + ids[positions[token] + offset];
        // One for a row, and zero for NO_ROW, without a branch that could not be foreseen.
        rows += ~rowOf[bundle] >>> 31;
        cells += firstCell[bundle + 1] - firstCell[bundle];
      }
      firsts[2 * stretch + 1] += rows;
      firsts[2 * stretch + 2] += cells;
    }
  }
  for (let i = 1; i < firsts.length; i++) firsts[i] += firsts[i - 1];
  return firsts;
}
