import { type Pointer, padded } from "../../core/wasm.ts";
import type { CrfHeap } from "./kernels.ts";
import type { Lattice } from "./lattice.ts";
import type { Block } from "./program.ts";
import { BANDS, sketchedTransitions } from "./sketch.ts";

/** The expected count of each transition, summed over the blocks that a lattice runs on. */
export class TransitionCounts {
  /** [row × row] floats, for one block. */
  private readonly scratch: Pointer;
  /** [(states + BANDS) × row] doubles: the sums of the whole transitions, and then of the sketched ones. */
  private readonly totals: Pointer;
  /** [tokens of one block × row]: the lattice's rows about the transitions that are not sketched. */
  private readonly denseAlpha: Pointer;
  private readonly denseU: Pointer;
  private readonly heap: CrfHeap;
  private readonly states: number;
  private readonly width: number;

  /** `sketchedTokens` is the size of the largest block that will be sketched. */
  constructor(heap: CrfHeap, states: number, sketchedTokens: number) {
    this.heap = heap;
    this.states = states;
    this.width = padded(states);
    this.scratch = heap.allocate(this.width ** 2);
    this.totals = heap.allocate(2 * (states + BANDS) * this.width);
    this.denseAlpha = heap.allocate(sketchedTokens * this.width);
    this.denseU = heap.allocate(sketchedTokens * this.width);
  }

  add({ alpha, u, gold }: Lattice, { firstToken, tokens }: Block, isSketch: boolean): void {
    const { kernels } = this.heap;
    const { scratch, totals, denseAlpha, denseU } = this;
    if (!isSketch) {
      kernels.countTransitions(alpha, u, tokens, scratch, totals);
      return;
    }
    const dense = kernels.takeDense(alpha, u, gold + 4 * firstToken, tokens, denseAlpha, denseU);
    if (dense) kernels.countTransitions(denseAlpha, denseU, dense + 1, scratch, totals);
    kernels.countSketched(alpha, u, tokens, totals + 8 * this.states * this.width);
  }

  /** [states × states], given the `factors` that the lattice used. The next sum starts from zero. */
  take(factors: Float32Array): Float64Array {
    const { states, width } = this;
    const totals = this.heap.f64(this.totals, (states + BANDS) * width);
    const sums = Float64Array.from(factors, (_, pair) => totals[Math.floor(pair / states) * width + (pair % states)]);
    for (const { pair, forward } of sketchedTransitions(states)) sums[pair] += totals[states * width + forward];
    totals.fill(0);
    return sums.map((sum, pair) => factors[pair] * sum);
  }
}
