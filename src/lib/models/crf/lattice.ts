import { exp, log } from "../../core/math.ts";
import { type Pointer, padded } from "../../core/wasm.ts";
import type { CrfHeap } from "./kernels.ts";
import type { Block, ScoreProgram } from "./program.ts";
import { BANDS, sketchedTransitions } from "./sketch.ts";

/** Forward-backward over the blocks of a program: the buffers of assembly/crf/lattice.ts and the order of its calls. */
export class Lattice {
  /** [tokens of one block × row] */
  readonly alpha: Pointer;
  readonly u: Pointer;
  /** Where `run` leaves the block's weighted marginals. */
  readonly marginals: Pointer;
  /** [tokens] each: the gold state, 0 at first, and how often the token's sentence occurs, 1 at first. */
  readonly gold: Pointer;
  readonly weights: Pointer;
  private readonly scales: Pointer;
  /** exp T [states × row], its transpose, a row of ones, and the bands of the first two. */
  private readonly tables: Pointer;
  private readonly lengths: Pointer;
  private readonly heap: CrfHeap;
  private readonly program: ScoreProgram;
  private readonly states: number;

  constructor(heap: CrfHeap, program: ScoreProgram, states: number, tokens: number) {
    this.heap = heap;
    this.program = program;
    this.states = states;
    this.alpha = heap.allocate(program.mostTokens * padded(states));
    this.u = heap.allocate(program.mostTokens * padded(states));
    this.marginals = program.scores + program.mirror;
    this.scales = heap.allocate(program.mostTokens + 1);
    this.tables = heap.allocate((2 * states + 1 + 2 * BANDS) * padded(states));
    this.lengths = heap.store(program.lengths);
    this.gold = heap.allocate(tokens);
    this.weights = heap.allocate(tokens);
    heap.f32(this.weights, tokens).fill(1);
  }

  /**
   * Takes up the current transitions, and returns their exponentials [states × states] as the kernels will use them.
   * A constant added to every transition changes no probability, so O → O is made exactly 1: rounding it would be
   * multiplied by the number of tokens.
   */
  prepare(): Float32Array {
    const { states } = this;
    const width = padded(states);
    const transitions = this.heap.f32(this.program.x, states * states);
    const factors = transitions.map((value) => exp(value - transitions[0]));
    const tables = this.heap.f32(this.tables, (2 * states + 1 + 2 * BANDS) * width);
    for (let from = 0; from < states; from++) {
      for (let to = 0; to < states; to++) {
        tables[from * width + to] = factors[from * states + to];
        tables[(states + to) * width + from] = factors[from * states + to];
      }
    }
    tables.fill(1, 2 * states * width, 2 * states * width + states);
    const bands = tables.subarray((2 * states + 1) * width);
    for (const { pair, forward, backward } of sketchedTransitions(states)) {
      bands[forward] = factors[pair];
      bands[BANDS * width + backward] = factors[pair];
    }
    return factors;
  }

  /** Scores a block and finds its marginals. Returns its weighted log Z less the gold tags' state scores. */
  run(block: Block, isSketch = false): number {
    const { kernels } = this.heap;
    const { scores } = this.program;
    const weights = this.weights + 4 * block.firstToken;
    const lengths = this.lengths + 4 * block.firstSentence;
    const gold = this.gold + 4 * block.firstToken;
    const { alpha, u, scales, tables } = this;
    this.program.score(block);
    return (
      kernels.potentials(scores, gold, weights, block.tokens) +
      kernels.forwardBackward(scores, alpha, u, scales, tables, lengths, weights, isSketch ? gold : 0, block.sentences)
    );
  }
}

/** The gold paths' transition score, on the scale of `Lattice.prepare`. */
export function transitionScore(counts: Float64Array, factors: Float32Array): number {
  return counts.reduce((total, count, pair) => (count ? total + count * log(factors[pair]) : total), 0);
}
