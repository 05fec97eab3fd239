// WebAssembly's vectors are 128 bits wide, and a processor's are up to 512. Nearly all of a wide encoder's training is
// products of matrices, which native ONNX Runtime does about three times as fast, even with the copying.
import { createRequire } from "node:module";
import type * as Ort from "onnxruntime-node";
import type { Pointer } from "../../lib/core/wasm.ts";
import { joinParts } from "../../lib/models/lazy-file.ts";
import { ELEMENT, Graph } from "../../lib/models/transformer/onnx/graph.ts";
import type { NativeProduct } from "../../lib/runtime/kernel-threads.ts";

/** With fewer multiplications, the call and the copying cost more than they save. */
const LEAST_PRODUCTS = 2_000_000;
const OPTIONS = { intraOpNumThreads: 1, enableCpuMemArena: false, enableMemPattern: false };

/** The copy that comes with transformers.js, which is optional and has no build for some machines. */
function loadRuntime(): typeof Ort | undefined {
  try {
    return createRequire(createRequire(import.meta.url).resolve("@huggingface/transformers"))("onnxruntime-node");
  } catch {
    return undefined;
  }
}

function productGraph(transA: number, transB: number): Uint8Array {
  const graph = new Graph();
  const factors = ["a", "b"].map((name) => graph.input(name, ELEMENT.float, [`${name}0`, `${name}1`]));
  graph.output("c", graph.apply("Gemm", factors, { transA, transB }), ["m", "n"]);
  return joinParts(graph.encode("product"));
}

/** ONNX Runtime also returns a copy of each result. Sent to a closed port it is freed at once, and costs no collection. */
function discarder(): (buffer: ArrayBuffer) => void {
  const { port1 } = new MessageChannel();
  port1.close();
  return (buffer) => port1.postMessage(undefined, [buffer]);
}

export const nativeProduct: NativeProduct = async ({ kernels, memory, room }) => {
  const ort = loadRuntime();
  if (!ort) return undefined;
  const sessions = await Promise.all(
    [0, 1, 2, 3].map((flips) => ort.InferenceSession.create(productGraph(flips >> 1, flips & 1), OPTIONS)),
  );
  const discard = discarder();
  const roomSize = kernels.productRoom();
  const buffers = { a: new Float32Array(), b: new Float32Array(), c: new Float32Array() };
  const shared = (first: Pointer, count: number): Float32Array => new Float32Array(memory.buffer, first, count);

  /** ONNX Runtime takes no shared memory. */
  const own = (name: keyof typeof buffers, rows: number, columns: number): Ort.TypedTensor<"float32"> => {
    if (buffers[name].length < rows * columns) buffers[name] = new Float32Array(rows * columns);
    return new ort.Tensor("float32", buffers[name].subarray(0, rows * columns), [rows, columns]);
  };
  const copied = (name: "a" | "b", first: Pointer, stride: number, rows: number, columns: number): Ort.Tensor => {
    const tensor = own(name, rows, columns);
    const source = shared(first, (rows - 1) * stride + columns);
    for (let row = 0; row < rows; row++) {
      tensor.data.set(source.subarray(row * stride, row * stride + columns), row * columns);
    }
    return tensor;
  };

  const multiply = async (...call: Parameters<typeof kernels.product>): Promise<void> => {
    const [a, aRow, aColumn, b, bRow, bColumn, c, cRow, m, k, n] = call;
    const factors = {
      a: aColumn === 1 ? copied("a", a, aRow, m, k) : copied("a", a, aColumn, k, m),
      b: bColumn === 1 ? copied("b", b, bRow, k, n) : copied("b", b, bColumn, n, k),
    };
    const result = own("c", m, n);
    const { c: copy } = await sessions[(aColumn === 1 ? 0 : 2) + (bColumn === 1 ? 0 : 1)].run(factors, { c: result });
    discard((copy.data as Float32Array).buffer as ArrayBuffer);
    const rowsAtOnce = Math.floor(roomSize / n);
    for (let row = 0; row < m; row += rowsAtOnce) {
      const rows = Math.min(rowsAtOnce, m - row);
      shared(room, rows * n).set(result.data.subarray(row * n, (row + rows) * n));
      kernels.addBlock(c + 4 * row * cRow, cRow, room, n, rows, n);
    }
  };
  return (...call) => {
    const [m, k, n] = call.slice(-3);
    return m * k * n >= LEAST_PRODUCTS && n <= roomSize ? multiply(...call) : void kernels.product(...call);
  };
};
