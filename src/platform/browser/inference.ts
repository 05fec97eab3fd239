import * as library from "@huggingface/transformers";
import asyncifyFactory from "onnxruntime-web/ort-wasm-simd-threaded.asyncify.mjs?url";
import asyncifyBinary from "onnxruntime-web/ort-wasm-simd-threaded.asyncify.wasm?url";
import plainFactory from "onnxruntime-web/ort-wasm-simd-threaded.mjs?url";
import plainBinary from "onnxruntime-web/ort-wasm-simd-threaded.wasm?url";
import { blobSources } from "../../lib/corpus/source.ts";
import { ModelFolder } from "../../lib/models/folder.ts";
import type { OnnxDevice } from "../../lib/models/transformer/onnx/library.ts";
import {
  libraryRuntime,
  type OnnxBatch,
  type OnnxRuntime,
  type OnnxSession,
  type OnnxValues,
} from "../../lib/models/transformer/onnx/session.ts";
import { avoidsAsyncify } from "./safari.ts";
import { confineThreads } from "./threads.ts";

interface Gpu {
  requestAdapter(): Promise<unknown>;
}

interface GpuDevice {
  lost: Promise<{ message: string }>;
}

/** One model on one device. After any failure transformers.js refuses all further work, so the worker must be replaced. */
export class InferenceWorker {
  private session!: OnnxSession;
  private device!: OnnxDevice;
  private loss?: Promise<never>;

  async open(files: { path: string; file: Blob }[], device: OnnxDevice, threads: number): Promise<void> {
    this.session = (await runtimeOn(device, threads))(new ModelFolder(blobSources(files)));
    this.device = device;
  }

  /** Work on a lost device may never end, or end with nonsense. */
  async run(batch: OnnxBatch): Promise<OnnxValues> {
    if (this.loss) return Promise.race([this.loss, this.session.run(batch)]);
    const values = await this.session.run(batch);
    // There is a device to watch only once the model has run.
    if (this.device === "webgpu") await this.watchDevice();
    return values;
  }

  private async watchDevice(): Promise<void> {
    const gpu = (await library.env.backends.onnx.webgpu?.device) as GpuDevice | undefined;
    if (!gpu) throw new Error("ONNX Runtime found no WebGPU device");
    this.loss = gpu.lost.then(({ message }) => Promise.reject(new Error(`the device was lost: ${message}`)));
    this.loss.catch(() => {});
  }
}

async function runtimeOn(device: OnnxDevice, numThreads: number): Promise<OnnxRuntime> {
  if (device === "webgpu" && !(await (navigator as { gpu?: Gpu }).gpu?.requestAdapter())) {
    throw new Error("this browser offers no WebGPU adapter");
  }
  const build = avoidsAsyncify(navigator) ? [plainFactory, plainBinary] : [asyncifyFactory, asyncifyBinary];
  // The worker's own address is a blob, against which no path resolves.
  const [mjs, binary] = build.map((url) => new URL(url, import.meta.url).href);
  const settings = { wasmPaths: { mjs }, wasmBinary: await runtimeBinary(binary), numThreads };
  if (numThreads > 1) confineThreads();
  Object.assign(library.env.backends.onnx.wasm ?? {}, settings);
  return libraryRuntime(library, device);
}

/** The site's build compresses it, because some hosts take no file over 25 MiB. */
async function runtimeBinary(url: string): Promise<ArrayBuffer> {
  const response = await fetch(url).catch(() => undefined);
  if (!response?.ok)
    throw new Error("ONNX Runtime could not be fetched from this site. Check the network, and try again.");
  const blob = await response.blob();
  const [first, second] = new Uint8Array(await blob.slice(0, 2).arrayBuffer());
  const isGzip = first === 0x1f && second === 0x8b;
  return new Response(isGzip ? blob.stream().pipeThrough(new DecompressionStream("gzip")) : blob).arrayBuffer();
}
