import plainCode from "../../../../assembly/build/tensor.ts";
import relaxedCode from "../../../../assembly/build/tensor-relaxed.ts";
import { type Heap, kernelFactory, type Pointer } from "../../core/wasm.ts";

/** The exports of assembly/tensor, where each is described. */
export interface Kernels {
  matmul(a: Pointer, aRow: number, aColumn: number, b: Pointer, c: Pointer, m: number, k: number, n: number): void;
  addBlock(to: Pointer, toStride: number, from: Pointer, fromStride: number, rows: number, columns: number): void;
  transpose(to: Pointer, toStride: number, from: Pointer, fromStride: number, rows: number, columns: number): void;
  gather(picked: Pointer, table: Pointer, ids: Pointer, count: number, stride: number): void;
  scatter(picked: Pointer, table: Pointer, ids: Pointer, count: number, stride: number): void;
  addDropped(to: Pointer, from: Pointer, count: number, rate: number, seed: number): void;
  sumOfSquares(values: Pointer, count: number): number;
  adam(
    weights: Pointer,
    gradients: Pointer,
    means: Pointer,
    squares: Pointer,
    count: number,
    scale: number,
    rate: number,
    beta1: number,
    beta2: number,
    epsilon: number,
    keep: number,
  ): void;
  productRoom(): number;
  product(
    a: Pointer,
    aRow: number,
    aColumn: number,
    b: Pointer,
    bRow: number,
    bColumn: number,
    c: Pointer,
    cRow: number,
    m: number,
    k: number,
    n: number,
    room: Pointer,
  ): void;
  normForward(
    y: Pointer,
    x: Pointer,
    gain: Pointer,
    bias: Pointer,
    normal: Pointer,
    scales: Pointer,
    rows: number,
    columns: number,
    epsilon: number,
  ): void;
  normBackward(
    dx: Pointer,
    dGain: Pointer,
    dy: Pointer,
    gain: Pointer,
    normal: Pointer,
    scales: Pointer,
    rows: number,
    columns: number,
  ): void;
  gelu(y: Pointer, slopes: Pointer, x: Pointer, count: number): void;
  addProducts(to: Pointer, a: Pointer, b: Pointer, count: number): void;
  addScaled(to: Pointer, from: Pointer, count: number, factor: number): void;
  softmaxRow(x: Pointer, columns: number, scale: number): number;
  softmax(x: Pointer, rows: number, columns: number, scale: number): void;
  softmaxBackward(gradients: Pointer, probabilities: Pointer, rows: number, columns: number, scale: number): void;
  lstmForward(
    gates: Pointer,
    lastCells: Pointer,
    cells: Pointer,
    squashed: Pointer,
    outputs: Pointer,
    rows: number,
    units: number,
  ): void;
  lstmBackward(
    gates: Pointer,
    lastCells: Pointer,
    squashed: Pointer,
    outputGradients: Pointer,
    carried: Pointer,
    gateGradients: Pointer,
    rows: number,
    units: number,
  ): void;
  crfPotentials(potentials: Pointer, transitions: Pointer, tags: number): void;
  crfForward(
    emissions: Pointer,
    transitions: Pointer,
    potentials: Pointer,
    gold: Pointer,
    factors: Pointer,
    alphas: Pointer,
    length: number,
    tags: number,
  ): number;
  crfBackward(
    emissionGradients: Pointer,
    transitionGradients: Pointer,
    pairs: Pointer,
    reversed: Pointer,
    gold: Pointer,
    factors: Pointer,
    alphas: Pointer,
    beta: Pointer,
    length: number,
    tags: number,
    weight: number,
  ): void;
  crfAddPairs(transitionGradients: Pointer, pairs: Pointer, potentials: Pointer, tags: number): void;
  viterbi(emissions: Pointer, transitions: Pointer, best: Pointer, path: Pointer, length: number, tags: number): void;
}

const newPlainHeap = kernelFactory<Kernels>(plainCode);
const newRelaxedHeap = kernelFactory<Kernels>(relaxedCode);

let relaxedWorks: boolean | undefined;

/** Whether the relaxed build compiles and multiplies rightly: drafts of relaxed SIMD ordered its operands otherwise. */
function supportsRelaxed(): boolean {
  try {
    const heap = newRelaxedHeap();
    const [a, b, c] = [[2], [3, 0, 0, 0], [0, 0, 0, 0]].map((values) => heap.store(Float32Array.from(values)));
    heap.kernels.matmul(a, 1, 1, b, c, 1, 1, 4);
    return heap.f32(c, 1)[0] === 6;
  } catch {
    return false;
  }
}

/** A fresh instance of the fastest kernels that this engine runs, or of the plain ones. */
export function loadKernels(plain: boolean): { name: string; heap: Heap<Kernels> } {
  if (!plain) relaxedWorks ??= supportsRelaxed();
  return !plain && relaxedWorks
    ? { name: "wasm-relaxed-simd", heap: newRelaxedHeap() }
    : { name: "wasm-simd", heap: newPlainHeap() };
}
