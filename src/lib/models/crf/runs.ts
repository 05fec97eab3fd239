import { padded } from "../../core/wasm.ts";
import { REACH } from "../../features/encoded.ts";
import type { CrfWeights } from "./weights.ts";

/** A position's window is the rows of scores that it can reach, from `REACH` tokens before it to as many after. */
export const WINDOW_ROWS = 2 * REACH + 1;

/** For each name in a channel, its weights at all offsets side by side, so that one look-up finds them all. */
export interface Runs {
  /** [names + 1] */
  starts: Int32Array;
  /** Two views of the same pairs: a cell of the window, and the weight that is added to it. */
  cells: Int32Array;
  values: Float32Array;
}

/** `byOffset` has the attribute of each name, or -1. */
export function runsOf(byOffset: Map<number, Int32Array>, { starts: firsts, states, values, tags }: CrfWeights): Runs {
  const names = Math.max(...Array.from(byOffset.values(), ({ length }) => length));
  const starts = new Int32Array(names + 2);
  for (const attributes of byOffset.values()) {
    for (let name = 0; name < attributes.length; name++) {
      if (attributes[name] >= 0) starts[name + 2] += 2 * (firsts[attributes[name] + 1] - firsts[attributes[name]]);
    }
  }
  for (let i = 1; i < starts.length; i++) starts[i] += starts[i - 1];
  const cells = new Int32Array(starts[names + 1]);
  const runs = { starts, cells, values: new Float32Array(cells.buffer) };
  // Each name's start, kept one place late, moves up to its end as it is filled.
  for (const [offset, attributes] of byOffset) {
    const row = (REACH - offset) * padded(tags.length);
    for (let name = 0; name < attributes.length; name++) {
      if (attributes[name] < 0) continue;
      for (let k = firsts[attributes[name]]; k < firsts[attributes[name] + 1]; k++) {
        cells[starts[name + 1]++] = row + states[k];
        runs.values[starts[name + 1]++] = values[k];
      }
    }
  }
  return runs;
}

/** Adds a name's weights, times `scale`, to the window that starts at `at`. A name of -1 has none. */
export function addRun(
  { starts, cells, values }: Runs,
  name: number,
  scale: number,
  out: Float32Array,
  at: number,
): void {
  if (name < 0) return;
  for (let k = starts[name], end = starts[name + 1]; k < end; k += 2) out[at + cells[k]] += scale * values[k + 1];
}
