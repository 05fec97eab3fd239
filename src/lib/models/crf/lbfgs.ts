import type { Pointer } from "../../core/wasm.ts";
import type { CrfHeap } from "./kernels.ts";

/** A smooth convex function of a vector in wasm memory. */
export interface Objective {
  x: Pointer;
  gradient: Pointer;
  /** Floats in `x`, a multiple of 4. */
  size: number;
  /** Roughly how many floats one evaluation touches. */
  work: number;
  /** While this is set, a cheaper function with nearly the same minimum is evaluated instead. */
  isSketch: boolean;
  /** The value at `x`. Its gradient is left in `gradient`. */
  evaluate(): number;
  /** Writes a diagonal estimate of the inverse Hessian at `x`. It may overwrite `gradient`. */
  precondition(out: Pointer): void;
}

export interface MinimiserSettings {
  /** The L1 coefficient. Above zero, L-BFGS becomes OWL-QN. */
  c1: number;
  /** Training stops when ten iterations lower the objective by less than this share of it. */
  tolerance: number;
  maxIterations: number;
}

/** Called after each iteration. The loss of a sketch is a little below the true one. */
export type IterationListener = (iteration: number, loss: number, isSketch: boolean) => void;

const HISTORY = { least: 8, most: 64, bytes: 280e6 };
/** The usual scale of the first guess, s·y / y·Dy, suits the stiffest directions; a longer stride takes fewer steps. */
const STRIDE = 2;
const PERIOD = 10;
/** A sketch is left when this many iterations lower it by less than this share. */
const SKETCH = { period: 3, tolerance: 3e-3 };
const SUFFICIENT_DECREASE = 1e-4;
const MOST_TRIALS = 30;
/** A change of less than this share of the objective cannot be told from the rounding of 32-bit floats. */
const NOISE = 2e-7;

/** A step s, the change y that it made in the gradient, and s · y. */
interface Correction {
  s: Pointer;
  y: Pointer;
  curvature: number;
}

/** Minimises objective + c1 · ‖x‖₁ from the current `x`, and leaves the result there. */
export function minimise(
  heap: CrfHeap,
  objective: Objective,
  settings: MinimiserSettings,
  onIteration?: IterationListener,
): { loss: number; iterations: number } {
  const minimiser = new Minimiser(heap, objective, settings.c1);
  let losses = [minimiser.loss];
  const hasSettled = (period: number, tolerance: number): boolean =>
    losses.length > period && losses[losses.length - 1 - period] - minimiser.loss <= tolerance * minimiser.loss;
  let iterations = 0;
  for (let refresh = 0; iterations < settings.maxIterations; ) {
    // The curvature changes fast at first and then settles, so it is measured at growing intervals.
    const refreshes = iterations >= refresh;
    if (refreshes) refresh = 2 * refresh + 3;
    const hasMoved = minimiser.iterate(refreshes);
    if (hasMoved) {
      iterations++;
      losses.push(minimiser.loss);
      onIteration?.(iterations, minimiser.loss, objective.isSketch);
    }
    if (!objective.isSketch) {
      if (!hasMoved || hasSettled(PERIOD, settings.tolerance)) break;
    } else if (!hasMoved || hasSettled(SKETCH.period, SKETCH.tolerance)) {
      minimiser.leaveSketch();
      losses = [minimiser.loss];
    }
  }
  if (objective.isSketch) minimiser.leaveSketch();
  return { loss: minimiser.loss, iterations };
}

class Minimiser {
  loss: number;
  /** Oldest first. */
  private readonly history: Correction[] = [];
  private readonly longestHistory: number;
  private spare?: Correction;
  private readonly diagonal: Pointer;
  /** The search direction, negated. */
  private readonly uphill: Pointer;
  /** The gradient, or with an L1 penalty the steepest subgradient. */
  private readonly slope: Pointer;
  private readonly bytes: number;
  private readonly heap: CrfHeap;
  private readonly objective: Objective;
  private readonly c1: number;

  constructor(heap: CrfHeap, objective: Objective, c1: number) {
    const vector = (): Pointer => heap.allocate(objective.size);
    this.heap = heap;
    this.objective = objective;
    this.c1 = c1;
    this.bytes = 4 * objective.size;
    // A longer history saves evaluations, and is kept as long as using it costs much less than one.
    const affordable = Math.floor(Math.min(objective.work / objective.size, HISTORY.bytes / (2 * this.bytes)));
    this.longestHistory = Math.max(HISTORY.least, Math.min(HISTORY.most, affordable));
    this.diagonal = vector();
    this.uphill = vector();
    this.slope = c1 ? vector() : objective.gradient;
    this.loss = this.evaluate();
  }

  /** Takes one step. Returns false, with `x` unchanged, when no step lowers the objective. */
  iterate(refreshes: boolean): boolean {
    const { kernels } = this.heap;
    const { objective, bytes, history } = this;
    if (refreshes) {
      this.copy(this.uphill, objective.gradient);
      objective.precondition(this.diagonal);
      this.copy(objective.gradient, this.uphill);
    }
    const descent = this.findDirection();
    if (!(descent > 0)) return false;
    const length = history.length ? 1 : Math.min(1, this.loss / descent);

    const correction = this.freeCorrection();
    this.copy(correction.s, objective.x);
    this.copy(correction.y, objective.gradient);
    if (!this.searchLine(correction.s, descent, length)) {
      this.copy(objective.x, correction.s);
      return false;
    }
    kernels.subtractFrom(correction.s, objective.x, bytes);
    kernels.subtractFrom(correction.y, objective.gradient, bytes);
    correction.curvature = kernels.dot(correction.s, correction.y, bytes);
    if (correction.curvature > 0) history.push(correction);
    else this.spare = correction;
    return true;
  }

  /** The history is kept, since the true objective curves much as its sketch does. */
  leaveSketch(): void {
    this.objective.isSketch = false;
    this.loss = this.evaluate();
  }

  private freeCorrection(): Correction {
    const { heap, history, objective, spare } = this;
    this.spare = undefined;
    const reused = spare ?? (history.length < this.longestHistory ? undefined : history.shift());
    return reused ?? { s: heap.allocate(objective.size), y: heap.allocate(objective.size), curvature: 0 };
  }

  /** The two-loop recursion from a scaled diagonal, each pass fused with the next dot product. Returns uphill · slope. */
  private findDirection(): number {
    const { kernels } = this.heap;
    const { history, uphill, slope, diagonal, bytes } = this;
    const newest = history.at(-1);
    let product: number;
    if (newest) {
      const scale =
        (STRIDE * newest.curvature) / kernels.multiplyThenDot(uphill, 1, diagonal, newest.y, newest.y, bytes);
      const alphas: number[] = [];
      this.copy(uphill, slope);
      product = kernels.dot(uphill, newest.s, bytes);
      for (let k = history.length - 1; k >= 0; k--) {
        alphas[k] = product / history[k].curvature;
        product = kernels.addScaledThenDot(uphill, -alphas[k], history[k].y, history[k - 1]?.s ?? uphill, bytes);
      }
      product = kernels.multiplyThenDot(uphill, scale, diagonal, uphill, history[0].y, bytes);
      for (const [k, { s, curvature }] of history.entries()) {
        product = kernels.addScaledThenDot(
          uphill,
          alphas[k] - product / curvature,
          s,
          history[k + 1]?.y ?? slope,
          bytes,
        );
      }
    } else product = kernels.multiplyThenDot(uphill, 1, diagonal, slope, slope, bytes);
    if (!this.c1) return product;
    kernels.confine(uphill, this.objective.x, slope, bytes);
    return kernels.dot(uphill, slope, bytes);
  }

  /** Backtracks until the objective falls enough, each time to the lowest point of a fitted parabola. */
  private searchLine(origin: Pointer, descent: number, length: number): boolean {
    for (let trial = 0; trial < MOST_TRIALS; trial++) {
      this.heap.kernels.step(this.objective.x, origin, length, this.uphill, this.c1 > 0, this.bytes);
      const loss = this.evaluate();
      const promised = length * descent;
      if (Number.isFinite(loss) && loss < this.loss - SUFFICIENT_DECREASE * promised) {
        this.loss = loss;
        return true;
      }
      if (promised < NOISE * this.loss) break;
      const best = promised / (2 * (loss - this.loss + promised));
      length *= best > 0.1 ? Math.min(best, 0.5) : 0.1;
    }
    return false;
  }

  private evaluate(): number {
    const { x, gradient } = this.objective;
    const loss = this.objective.evaluate();
    return this.c1
      ? loss + this.c1 * this.heap.kernels.pseudoGradient(this.slope, x, gradient, this.c1, this.bytes)
      : loss;
  }

  private copy(to: Pointer, from: Pointer): void {
    this.heap.i32(to, this.objective.size).set(this.heap.i32(from, this.objective.size));
  }
}
