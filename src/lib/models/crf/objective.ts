import { type Pointer, padded } from "../../core/wasm.ts";
import type { Design } from "../../features/design.ts";
import type { Examples } from "./examples.ts";
import type { CrfHeap } from "./kernels.ts";
import { Lattice, transitionScore } from "./lattice.ts";
import type { Objective } from "./lbfgs.ts";
import type { LearnedWeights } from "./parameters.ts";
import { ScoreProgram } from "./program.ts";
import { TransitionCounts } from "./transition-counts.ts";

/** A transition's curvature is taken to be this share of its expected count. */
const UNCERTAIN_TRANSITIONS = 0.02;
/** Stands in for the penalty's curvature where there is no L2 penalty. */
const LEAST_CURVATURE = 0.01;

export interface Problem {
  design: Design;
  examples: Examples;
  /** [tokens of the examples] */
  gold: Uint16Array;
  states: number;
  parameters: LearnedWeights;
  c2: number;
}

/** Σ −log P(gold tags | sentence) + c2 · ‖x − centre‖², with its gradient. The centre starts as zero. */
export class CrfObjective implements Objective {
  readonly x: Pointer;
  readonly gradient: Pointer;
  readonly size: number;
  readonly work: number;
  readonly centre: Pointer;
  isSketch: boolean;
  /** [size]: each parameter's L2 coefficient. */
  private readonly penalties: Pointer;
  private readonly expected: TransitionCounts;
  /** [states × states]: how often each transition occurs in the gold tags. */
  private readonly observed: Float64Array;
  private readonly program: ScoreProgram;
  private readonly lattice: Lattice;
  private readonly heap: CrfHeap;

  constructor(heap: CrfHeap, { design, examples, gold, states, parameters, c2 }: Problem, isSketch = false) {
    this.isSketch = isSketch;
    this.heap = heap;
    this.program = new ScoreProgram(heap, design, parameters, states, examples.sentences);
    this.x = this.program.x;
    this.gradient = this.x + this.program.mirror;
    this.size = this.program.size;
    this.work = gold.length * (padded(states) + 12);

    this.lattice = new Lattice(heap, this.program, states, gold.length);
    heap.i32(this.lattice.gold, gold.length).set(gold);
    const weights = heap.f32(this.lattice.weights, gold.length);
    this.observed = new Float64Array(states * states);
    let token = 0;
    this.program.lengths.forEach((length, sentence) => {
      const count = examples.counts[sentence];
      weights.fill(count, token, token + length);
      for (let t = token + 1; t < token + length; t++) this.observed[gold[t - 1] * states + gold[t]] += count;
      token += length;
    });
    this.expected = new TransitionCounts(heap, states, isSketch ? this.program.mostTokens : 0);
    this.centre = heap.allocate(this.size);
    this.penalties = heap.allocate(this.size);
    const penalties = heap
      .f32(this.penalties, this.size)
      .fill(c2)
      .subarray(states * states);
    const { starts, groupSizes } = parameters;
    for (let attribute = 0; attribute < groupSizes.length; attribute++) {
      for (let k = starts[attribute]; k < starts[attribute + 1]; k++) penalties[k] = c2 / groupSizes[attribute];
    }
  }

  evaluate(): number {
    const { loss, expected } = this.sweep(false);
    const gradient = this.heap.f32(this.gradient, expected.length);
    // The transitions' gradients sum to zero. O → O, a small difference of huge counts, is best had from that.
    let others = 0;
    for (let pair = 1; pair < expected.length; pair++) {
      gradient[pair] = expected[pair] - this.observed[pair];
      others += gradient[pair];
    }
    gradient[0] = -others;
    return loss + this.heap.kernels.addPenalty(this.x, this.centre, this.penalties, this.gradient, 4 * this.size);
  }

  /**
   * Frequent attributes fire together, so the Hessian is far from diagonal: along their differences only the penalty
   * curves. The geometric mean of that curvature and the diagonal's needs fewer iterations than either.
   */
  precondition(out: Pointer): void {
    const { expected } = this.sweep(true);
    const curvature = this.heap.f32(this.gradient, this.size);
    const penalties = this.heap.f32(this.penalties, this.size);
    const scales = this.heap.f32(out, this.size);
    let others = 0;
    for (let pair = 1; pair < expected.length; pair++) {
      curvature[pair] = UNCERTAIN_TRANSITIONS * expected[pair];
      others += curvature[pair];
    }
    curvature[0] = others;
    for (let i = 0; i < scales.length; i++) {
      const floor = Math.max(2 * penalties[i], LEAST_CURVATURE);
      scales[i] = 1 / Math.sqrt(floor * (floor + curvature[i]));
    }
  }

  /** One pass over the data, which leaves the weights' gradient, or their curvature, in `gradient`. */
  private sweep(forCurvature: boolean): { loss: number; expected: Float64Array } {
    const { heap, program, lattice, isSketch } = this;
    const { kernels } = heap;
    const factors = lattice.prepare();
    program.prepare();
    program.clearGradient();
    let loss = -transitionScore(this.observed, factors);
    for (const block of program.blocks) {
      loss += lattice.run(block, isSketch);
      this.expected.add(lattice, block, isSketch);
      const weights = lattice.weights + 4 * block.firstToken;
      if (forCurvature) kernels.toVariance(lattice.marginals, weights, block.tokens);
      else kernels.subtractGold(lattice.marginals, lattice.gold + 4 * block.firstToken, weights, block.tokens);
      program.spread(block);
    }
    program.finish(forCurvature);
    return { loss, expected: this.expected.take(factors) };
  }
}
