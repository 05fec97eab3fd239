import { range } from "../../core/collections.ts";
import { type Pointer, padded } from "../../core/wasm.ts";
import type { LstmWeights } from "./backend.ts";
import { gather, linear } from "./dense.ts";
import { type CpuTensor, requireShape, rowAt, sentenceStarts, type Tape } from "./tape.ts";

/** The packed rows of one time step. Sentences are sorted longest first, so those still running are the first ones. */
interface Step {
  first: number;
  count: number;
}

export function lstm(
  tape: Tape,
  x: CpuTensor,
  lengths: readonly number[],
  weights: LstmWeights<CpuTensor>,
  direction: "forward" | "backward",
): CpuTensor {
  const starts = sentenceStarts(x, lengths);
  const longestFirst = range(lengths.length).sort((a, b) => lengths[b] - lengths[a]);
  const packing = new Int32Array(x.rows);
  const unpacking = new Int32Array(x.rows);
  const steps: Step[] = [];
  for (let time = 0, packed = 0; packed < x.rows; time++) {
    const first = packed;
    for (const sentence of longestFirst) {
      if (time >= lengths[sentence]) break;
      const row = starts[sentence] + (direction === "forward" ? time : lengths[sentence] - 1 - time);
      packing[packed] = row;
      unpacking[row] = packed++;
    }
    steps.push({ first, count: packed - first });
  }
  const gates = linear(tape, gather(tape, x, packing), weights.input, weights.bias);
  return gather(tape, recur(tape, gates, weights.recurrent, steps), unpacking);
}

/** The recurrence over packed rows. It works in `gates`' own memory, which nothing else may read. */
function recur(tape: Tape, gates: CpuTensor, recurrent: CpuTensor, steps: Step[]): CpuTensor {
  const units = recurrent.rows;
  const width = 4 * padded(units);
  requireShape(recurrent, units, width);
  requireShape(recurrent, gates.columns / 4, gates.columns);
  const { addBlock, lstmBackward, lstmForward, matmul } = tape.kernels;
  const outputs = tape.zeros(gates.rows, units);
  // Each is [rows × units]. A row's last output and last cell are those of the token before it, or zero.
  const [lastOutputs, lastCells, squashed] = range(3).map(() => tape.heap.allocate(gates.rows * units));
  const cells = tape.heap.allocate((steps[0]?.count ?? 0) * units);
  const at = (block: Pointer, time: number): Pointer => rowAt(block, steps[time].first, units);
  const wideAt = (block: Pointer, time: number): Pointer => rowAt(block, steps[time].first, width);

  for (const [t, { count }] of steps.entries()) {
    if (t > 0) {
      addBlock(at(lastOutputs, t), units, at(outputs.values, t - 1), units, count, units);
      addBlock(at(lastCells, t), units, cells, units, count, units);
      matmul(at(lastOutputs, t), units, 1, recurrent.values, wideAt(gates.values, t), count, units, width);
    }
    lstmForward(wideAt(gates.values, t), at(lastCells, t), cells, at(squashed, t), at(outputs.values, t), count, units);
  }

  tape.record(() => {
    const transposed = tape.transposed(recurrent.values, units, width);
    const carried = tape.heap.allocate((steps[0]?.count ?? 0) * units);
    for (let t = steps.length - 1; t >= 0; t--) {
      const { count } = steps[t];
      const [active, result] = [wideAt(gates.values, t), wideAt(gates.gradient, t)];
      lstmBackward(active, at(lastCells, t), at(squashed, t), at(outputs.gradient, t), carried, result, count, units);
      if (t > 0) matmul(result, width, 1, transposed, at(outputs.gradient, t - 1), count, width, units);
    }
    matmul(lastOutputs, 1, units, gates.gradient, recurrent.gradient, units, gates.rows, width);
  });
  return outputs;
}
