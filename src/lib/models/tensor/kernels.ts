import plainCode, { type Kernels } from "../../../../assembly/build/tensor.ts";
import relaxedCode from "../../../../assembly/build/tensor-relaxed.ts";
import sharedCode from "../../../../assembly/build/tensor-shared.ts";
import sharedRelaxedCode from "../../../../assembly/build/tensor-shared-relaxed.ts";
import { type Heap, kernelFactory } from "../../core/wasm.ts";

const buildsOf = (name: string, own: string, shared: string): Build => ({
  name,
  own: kernelFactory(own),
  shared: kernelFactory(shared, { shared: true }),
});
const PLAIN = buildsOf("wasm-simd", plainCode, sharedCode);
const RELAXED = buildsOf("wasm-relaxed-simd", relaxedCode, sharedRelaxedCode);

/** Each function gives a fresh instance: with a memory of its own, or with one that threads can share. */
interface Build {
  name: string;
  own(): Heap<Kernels>;
  shared(): Heap<Kernels>;
}

let relaxedWorks: boolean | undefined;

/** Whether the relaxed build compiles and multiplies rightly: drafts of relaxed SIMD ordered its operands otherwise. */
function supportsRelaxed(): boolean {
  try {
    const heap = RELAXED.own();
    const [a, b, c] = [[2], [3, 0, 0, 0], [0, 0, 0, 0]].map((values) => heap.store(Float32Array.from(values)));
    heap.kernels.matmul(a, 1, 1, b, c, 1, 1, 4);
    return heap.f32(c, 1)[0] === 6;
  } catch {
    return false;
  }
}

/** The fastest kernels that this engine runs, or the plain ones. */
export function kernelBuild(plain: boolean): Build {
  if (!plain) relaxedWorks ??= supportsRelaxed();
  return !plain && relaxedWorks ? RELAXED : PLAIN;
}
