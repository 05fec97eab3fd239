import { messageOf } from "../../lib/core/errors.ts";
import type { ModelFolder } from "../../lib/models/folder.ts";
import { blobOf } from "../../lib/models/lazy-file.ts";
import type { OnnxDevice } from "../../lib/models/transformer/onnx/library.ts";
import type { OnnxRuntime } from "../../lib/models/transformer/onnx/session.ts";
import { type ThreadFactory, WorkerClient } from "../../lib/runtime/worker.ts";
import type { InferenceWorker } from "./inference.ts";

const REMEDY = "It may have run out of memory: try a smaller model.";

/**
 * Runs each graph in a worker of its own, which starts on first use and again after a stop or a failure. Left to
 * itself it takes WebGPU for as long as that works, and WebAssembly for all models from then on.
 */
export function workerRuntime(
  spawn: ThreadFactory,
  choice: "auto" | "webgpu" | "wasm" = "auto",
  threads = 1,
): OnnxRuntime {
  let device: OnnxDevice = choice === "wasm" ? "wasm" : "webgpu";
  let reason = "";
  return (folder) => {
    let worker: WorkerClient<InferenceWorker> | undefined;
    let blobs: Awaited<ReturnType<typeof blobsOf>> | undefined;
    return {
      get runsOn() {
        return `transformers.js on ${device === "webgpu" ? "WebGPU" : "WebAssembly"}${reason}`;
      },
      async run(batch, work = {}) {
        const { signal, onProgress } = work;
        try {
          if (!worker) {
            onProgress?.({ status: "Starting ONNX Runtime, which this site serves (about 7 MB the first time)" });
            const files = blobs ?? (await blobsOf(folder));
            blobs = files;
            worker = new WorkerClient(spawn(), (reason) => `A worker stopped (${reason}). ${REMEDY}`);
            await worker.call((remote) => remote.open(files, device, device === "wasm" ? threads : 1), signal);
          }
          return await worker.call((remote) => remote.run(batch), signal);
        } catch (error) {
          await this.close();
          if ((error as Error).name === "AbortError" || choice !== "auto" || device === "wasm") throw error;
          [device, reason] = ["wasm", ` (not WebGPU: ${messageOf(error)})`];
          return this.run(batch, work);
        }
      },
      async close() {
        worker?.end();
        worker = undefined;
      },
    };
  };
}

/** A blob is sent to a worker without being copied. */
function blobsOf({ files }: ModelFolder): Promise<{ path: string; file: Blob }[]> {
  return Promise.all([...files.values()].map(async (file) => ({ path: file.path, file: await blobOf(file) })));
}
