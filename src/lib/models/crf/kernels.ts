import binary, { type Kernels } from "../../../../assembly/build/crf.ts";
import { type Heap, kernelFactory } from "../../core/wasm.ts";

export type CrfHeap = Heap<Kernels>;

/** Wasm memory never shrinks, so a heap that grew past this is not kept for the next job. */
const LARGEST_KEPT = 200e6;
const createHeap = kernelFactory<Kernels>(binary);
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
