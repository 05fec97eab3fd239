import { IntList } from "../../core/collections.ts";
import { type Pointer, padded } from "../../core/wasm.ts";
import type { Design } from "../../features/design.ts";
import { tokenPositions } from "./examples.ts";
import type { CrfHeap } from "./kernels.ts";
import { planRows, type RowPlan } from "./row-plan.ts";
import { packingFor, storeTokenLists } from "./token-lists.ts";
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
  /** A block is cut into stretches, each with its own lists of additions. */
  firstStretch: number;
  stretches: number;
}

/**
 * The linear map from weights to token scores for some sentences, compiled into lists of additions.
 *
 * A bundle that is used often has its weights summed into a dense row once per evaluation, and each of its tokens adds
 * that row. The rest, mostly rare n-grams, are added weight by weight. The transposed lists carry gradients back.
 */
export class ScoreProgram {
  readonly blocks: Block[];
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
  private readonly bounds: Pointer;

  constructor(heap: CrfHeap, design: Design, table: WeightTable, states: number, sentences: Int32Array) {
    this.heap = heap;
    this.rowBytes = padded(states) * FLOAT;
    this.lengths = sentences.map((sentence) => design.text.lengthOf(sentence));
    const positions = tokenPositions(design.text, sentences);
    const plan = planRows(design, table, positions, padded(states) / 4);
    const packing = packingFor(Math.max(plan.count, table.states.length), states);
    this.blocks = blocksOf(this.lengths, Math.max(128, BLOCK_FLOATS / padded(states)));
    const stretches = cutStretches(this.blocks, packing.tokens);
    this.mostTokens = this.blocks.reduce((most, { tokens }) => Math.max(most, tokens), 0);

    this.size = padded(states * states + table.states.length);
    this.x = heap.allocate(this.size);
    this.weights = this.x + states * states * FLOAT;
    this.rows = heap.allocate(plan.count * padded(states));
    this.scores = heap.allocate(this.mostTokens * padded(states));
    this.mirror = heap.top - this.x;
    heap.allocate(this.mirror / FLOAT);
    heap.kernels.configure(states, this.mirror);
    heap.kernels.configureScores(this.rows, this.weights, this.scores, packing.targetBits, packing.tokens);

    this.rowCells = this.storeRowCells(plan, table);
    this.scaledRows = this.storeScaledRows(plan, design);
    this.bounds = storeTokenLists(heap, { design, table, plan, positions, stretches }, packing);
  }

  /** Fills the dense rows from the current weights. */
  prepare(): void {
    const { kernels } = this.heap;
    kernels.clear(this.rows, this.scores - this.rows);
    kernels.addCells(this.rowCells.pointer, this.rowCells.count);
    kernels.addScaledRows(this.scaledRows.pointer, this.scaledRows.count);
  }

  score({ tokens, firstStretch, stretches }: Block): void {
    const { kernels } = this.heap;
    kernels.clear(this.scores, tokens * this.rowBytes);
    kernels.addScores(this.bounds + 8 * firstStretch, stretches);
  }

  clearGradient(): void {
    this.heap.kernels.clear(this.x + this.mirror, this.scores - this.x);
  }

  /** Carries the gradient of a block's scores back to the rows and weights. */
  spread({ firstStretch, stretches }: Block): void {
    this.heap.kernels.spreadScores(this.bounds + 8 * firstStretch, stretches);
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
}

function blocksOf(lengths: Int32Array, tokensPerBlock: number): Block[] {
  const blocks: Block[] = [];
  let firstToken = 0;
  lengths.forEach((length, sentence) => {
    const last = blocks.at(-1);
    if (last && last.tokens < tokensPerBlock) {
      last.sentences++;
      last.tokens += length;
    } else
      blocks.push({ firstSentence: sentence, sentences: 1, firstToken, tokens: length, firstStretch: 0, stretches: 0 });
    firstToken += length;
  });
  return blocks;
}

/** Gives each block its stretches. Returns the first token of each, and the number of all tokens. */
function cutStretches(blocks: Block[], tokensPerStretch: number): Int32Array {
  const firsts = new IntList();
  let end = 0;
  for (const block of blocks) {
    end = block.firstToken + block.tokens;
    block.firstStretch = firsts.length;
    for (let token = block.firstToken; token < end; token += tokensPerStretch) firsts.push(token);
    block.stretches = firsts.length - block.firstStretch;
  }
  firsts.push(end);
  return firsts.view();
}
