import { type Pointer, padded } from "../../core/wasm.ts";
import type { Design } from "../../features/design.ts";
import { tokenPositions } from "./examples.ts";
import type { CrfHeap } from "./kernels.ts";
import { NO_ROW, planRows, type RowPlan } from "./row-plan.ts";
import type { WeightTable } from "./weights.ts";

/** Sentences are processed in blocks of about this many floats of scores, which stay in the fastest cache. */
const BLOCK_FLOATS = 2048;
const FLOAT = 4;

/** A list of additions in wasm memory: see assembly/crf/attributes.ts. */
interface List {
  pointer: Pointer;
  count: number;
}

export interface Block {
  firstSentence: number;
  sentences: number;
  firstToken: number;
  tokens: number;
  rows: List;
  cells: List;
}

/**
 * The linear map from weights to token scores for some sentences, compiled into lists of additions.
 *
 * A bundle that is used often has its weights summed into a dense row once per evaluation, and each of its tokens adds
 * that row. The rest, mostly rare n-grams, are added weight by weight. The transposed lists carry gradients back.
 */
export class ScoreProgram {
  readonly blocks: Block[] = [];
  readonly rowBytes: number;
  /** The parameter vector: transitions [states × states], then the table's weights. */
  readonly x: Pointer;
  /** Its length in floats, padded. */
  readonly size: number;
  /** [tokens of one block × row] */
  readonly scores: Pointer;
  readonly mostTokens: number;
  /** The parameters, rows and scores each have their gradient this many bytes after them. */
  readonly mirror: number;
  /** [sentences] */
  readonly lengths: Int32Array;
  private readonly heap: CrfHeap;
  private readonly weights: Pointer;
  private readonly rows: Pointer;
  private readonly rowCells: List;
  private readonly scaledRows: List;

  constructor(heap: CrfHeap, design: Design, table: WeightTable, states: number, sentences: Int32Array) {
    this.heap = heap;
    this.rowBytes = padded(states) * FLOAT;
    this.lengths = sentences.map((sentence) => design.text.lengthOf(sentence));
    const positions = tokenPositions(design.text, sentences);
    const plan = planRows(design, table, positions, padded(states) / 4);
    const bounds = blockBounds(this.lengths, Math.max(128, BLOCK_FLOATS / padded(states)));
    this.mostTokens = bounds.reduce((most, { tokens }) => Math.max(most, tokens), 0);

    this.size = padded(states * states + table.states.length);
    this.x = heap.allocate(this.size);
    this.weights = this.x + states * states * FLOAT;
    this.rows = heap.allocate(plan.count * padded(states));
    this.scores = heap.allocate(this.mostTokens * padded(states));
    this.mirror = heap.top - this.x;
    heap.allocate(this.mirror / FLOAT);
    heap.kernels.configure(states, this.mirror);

    this.rowCells = this.storeRowCells(plan, table);
    this.scaledRows = this.storeScaledRows(plan, design);
    this.storeBlocks(bounds, plan, design, table, positions);
  }

  /** Fills the dense rows from the current weights. */
  prepare(): void {
    const { kernels } = this.heap;
    kernels.clear(this.rows, this.scores - this.rows);
    kernels.addCells(this.rowCells.pointer, this.rowCells.count);
    kernels.addScaledRows(this.scaledRows.pointer, this.scaledRows.count);
  }

  score({ tokens, rows, cells }: Block): void {
    const { kernels } = this.heap;
    kernels.clear(this.scores, tokens * this.rowBytes);
    kernels.addRows(rows.pointer, rows.count);
    kernels.addCells(cells.pointer, cells.count);
  }

  clearGradient(): void {
    this.heap.kernels.clear(this.x + this.mirror, this.scores - this.x);
  }

  /** Carries the gradient of a block's scores back to the rows and weights. */
  spread({ rows, cells }: Block): void {
    this.heap.kernels.spreadRows(rows.pointer, rows.count);
    this.heap.kernels.spreadCells(cells.pointer, cells.count);
  }

  /** Carries the rows' gradient back to the weights, after the last block. */
  finish(squared: boolean): void {
    this.heap.kernels.spreadScaledRows(this.scaledRows.pointer, this.scaledRows.count, squared);
    this.heap.kernels.spreadCells(this.rowCells.pointer, this.rowCells.count);
  }

  private storeRowCells({ cells }: RowPlan, table: WeightTable): List {
    const list = cells.view();
    for (let at = 0; at < list.length; at += 2) {
      const weight = list[at + 1];
      list[at] = this.rows + list[at] * this.rowBytes + table.states[weight] * FLOAT;
      list[at + 1] = this.weights + weight * FLOAT;
    }
    return { pointer: this.heap.store(list), count: list.length / 2 };
  }

  private storeScaledRows({ scaled }: RowPlan, design: Design): List {
    const list = scaled.view();
    const floats = new Float32Array(list.buffer);
    for (let at = 0; at < list.length; at += 3) {
      list[at] = this.rows + list[at] * this.rowBytes;
      list[at + 1] = this.rows + list[at + 1] * this.rowBytes;
      floats[at + 2] = design.values?.[list[at + 2]] ?? 1;
    }
    return { pointer: this.heap.store(list), count: list.length / 3 };
  }

  /** Entries go slot by slot, so that neighbours in a list seldom touch the same cell and can run side by side. */
  private storeBlocks(
    bounds: Bounds[],
    plan: RowPlan,
    design: Design,
    table: WeightTable,
    positions: Int32Array,
  ): void {
    const { heap, rowBytes, rows, scores, weights } = this;
    const rowPointer = heap.allocate(2 * plan.tokenRows);
    const cellPointer = heap.allocate(2 * plan.tokenCells);
    const rowList = heap.i32(rowPointer, 2 * plan.tokenRows);
    const cellList = heap.i32(cellPointer, 2 * plan.tokenCells);
    const { rowOf } = plan;
    const { starts: entries, ids: attributes } = design;
    const { starts, states } = table;
    let row = 0;
    let cell = 0;
    for (const bound of bounds) {
      const [firstRow, firstCell] = [row, cell];
      const end = bound.firstToken + bound.tokens;
      for (const { ids, offset, firstBundle } of design.slots) {
        for (let token = bound.firstToken, target = scores; token < end; token++, target += rowBytes) {
          const bundle = firstBundle + ids[positions[token] + offset];
          if (rowOf[bundle] !== NO_ROW) {
            rowList[row++] = target;
            rowList[row++] = rows + rowOf[bundle] * rowBytes;
            continue;
          }
          for (let entry = entries[bundle]; entry < entries[bundle + 1]; entry++) {
            const attribute = attributes[entry];
            for (let weight = starts[attribute]; weight < starts[attribute + 1]; weight++) {
              cellList[cell++] = target + states[weight] * FLOAT;
              cellList[cell++] = weights + weight * FLOAT;
            }
          }
        }
      }
      this.blocks.push({
        ...bound,
        rows: { pointer: rowPointer + firstRow * FLOAT, count: (row - firstRow) / 2 },
        cells: { pointer: cellPointer + firstCell * FLOAT, count: (cell - firstCell) / 2 },
      });
    }
  }
}

type Bounds = Omit<Block, "rows" | "cells">;

function blockBounds(lengths: Int32Array, tokensPerBlock: number): Bounds[] {
  const bounds: Bounds[] = [];
  let firstToken = 0;
  lengths.forEach((length, sentence) => {
    const last = bounds.at(-1);
    if (last && last.tokens < tokensPerBlock) {
      last.sentences++;
      last.tokens += length;
    } else bounds.push({ firstSentence: sentence, sentences: 1, firstToken, tokens: length });
    firstToken += length;
  });
  return bounds;
}
