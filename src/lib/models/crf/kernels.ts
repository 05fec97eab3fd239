import binary from "../../../../assembly/build/crf.ts";
import { type Heap, kernelFactory, type Pointer } from "../../core/wasm.ts";

/** The exports of assembly/crf, where each is described. */
export interface CrfKernels {
  configure(states: number, mirror: number): void;
  clear(start: Pointer, bytes: number): void;

  addCells(list: Pointer, count: number): void;
  addScaledRows(list: Pointer, count: number): void;
  spreadCells(list: Pointer, count: number): void;
  spreadScaledRows(list: Pointer, count: number, squared: boolean): void;

  configureScores(rows: Pointer, weights: Pointer, scores: Pointer, targetBits: number, stretchTokens: number): void;
  addScores(bounds: Pointer, stretches: number): void;
  spreadScores(bounds: Pointer, stretches: number): void;
  addWindows(scores: Pointer, windows: Pointer, bytes: number, symbols: Pointer, count: number): void;

  potentials(scores: Pointer, gold: Pointer, weights: Pointer, tokens: number): number;
  forwardBackward(
    psi: Pointer,
    alpha: Pointer,
    u: Pointer,
    scales: Pointer,
    tables: Pointer,
    lengths: Pointer,
    weights: Pointer,
    gold: Pointer,
    sentences: number,
  ): number;
  countTransitions(alpha: Pointer, u: Pointer, tokens: number, scratch: Pointer, totals: Pointer): void;
  takeDense(alpha: Pointer, u: Pointer, gold: Pointer, tokens: number, denseAlpha: Pointer, denseU: Pointer): number;
  countSketched(alpha: Pointer, u: Pointer, tokens: number, totals: Pointer): void;
  subtractGold(marginals: Pointer, gold: Pointer, weights: Pointer, tokens: number): void;
  toVariance(marginals: Pointer, weights: Pointer, tokens: number): void;
  viterbi(scores: Pointer, transitions: Pointer, length: number, path: Pointer): void;

  dot(a: Pointer, b: Pointer, bytes: number): number;
  addScaledThenDot(y: Pointer, scale: number, x: Pointer, z: Pointer, bytes: number): number;
  multiplyThenDot(out: Pointer, scale: number, a: Pointer, b: Pointer, z: Pointer, bytes: number): number;
  subtractFrom(y: Pointer, x: Pointer, bytes: number): void;
  addPenalty(x: Pointer, centre: Pointer, c: Pointer, gradient: Pointer, bytes: number): number;
  pseudoGradient(out: Pointer, x: Pointer, gradient: Pointer, c1: number, bytes: number): number;
  confine(uphill: Pointer, x: Pointer, subgradient: Pointer, bytes: number): void;
  step(x: Pointer, origin: Pointer, length: number, uphill: Pointer, orthant: boolean, bytes: number): void;
}

export type CrfHeap = Heap<CrfKernels>;

/** Wasm memory never shrinks, so a heap that grew past this is not kept for the next job. */
const LARGEST_KEPT = 200e6;
const createHeap = kernelFactory<CrfKernels>(binary);
let spare: CrfHeap | undefined;

export function withHeap<T>(work: (heap: CrfHeap) => T): T {
  const heap = spare ?? createHeap();
  spare = undefined;
  const start = heap.top;
  const result = work(heap);
  if (heap.top < LARGEST_KEPT) spare = heap;
  heap.top = start;
  return result;
}
