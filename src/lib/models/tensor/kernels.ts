import plainCode, { type Kernels } from "../../../../assembly/build/tensor.ts";
import relaxedCode from "../../../../assembly/build/tensor-relaxed.ts";
import { type Heap, kernelFactory } from "../../core/wasm.ts";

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
