import * as library from "@huggingface/transformers";
import { expose } from "comlink";
import factoryUrl from "onnxruntime-web/ort-wasm-simd-threaded.asyncify.mjs?url";
import binaryUrl from "onnxruntime-web/ort-wasm-simd-threaded.asyncify.wasm?url";
import type { Device } from "../lib/models/transformer/onnx/library.ts";
import { type OnnxTagger, openOnnxTagger } from "../lib/models/transformer/onnx/tagger.ts";
import type { Segmentable } from "../lib/text/sentences.ts";
import type { Span } from "../lib/text/spans.ts";
import { holdLifeline } from "./lifeline.ts";

/** A file that can be sent to a worker without being read. */
export interface BlobFile {
  path: string;
  blob: Blob;
}

interface Gpu {
  requestAdapter(): Promise<unknown>;
}

interface GpuDevice {
  lost: Promise<{ message: string }>;
}

/** One model on one device. After any failure transformers.js refuses all further work, so the worker must be replaced. */
export class InferenceWorker {
  private tagger?: OnnxTagger;
  private loss: Promise<never> = new Promise(() => {});

  /** Returns the model's labels. */
  async open(files: BlobFile[], device: Device): Promise<readonly string[]> {
    if (device === "webgpu" && !(await (navigator as { gpu?: Gpu }).gpu?.requestAdapter())) {
      throw new Error("this browser offers no WebGPU adapter");
    }
    const { wasm, webgpu } = library.env.backends.onnx;
    // The worker's own address is a blob, against which no path resolves.
    const [mjs, binary] = [factoryUrl, binaryUrl].map((url) => new URL(url, import.meta.url).href);
    Object.assign(wasm ?? {}, { wasmPaths: { mjs }, wasmBinary: await runtimeBinary(binary), numThreads: 1 });
    const sources = files.map(({ path, blob }) => ({
      path,
      size: blob.size,
      bytes: async () => new Uint8Array(await blob.arrayBuffer()),
    }));
    this.tagger = await openOnnxTagger(sources, { library, device });
    if (device === "webgpu") {
      const gpu = (await webgpu?.device) as GpuDevice | undefined;
      if (!gpu) throw new Error("ONNX Runtime found no WebGPU device");
      this.loss = gpu.lost.then(({ message }) => Promise.reject(new Error(`the device was lost: ${message}`)));
      this.loss.catch(() => {});
    }
    return this.tagger.labels;
  }

  /** Work on a lost device may never end, or end with nonsense. */
  tag(documents: Segmentable[]): Promise<Span[][]> {
    if (!this.tagger) throw new Error("No model is open.");
    return Promise.race([this.loss, this.tagger.tag(documents)]);
  }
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

expose(new InferenceWorker());
holdLifeline();
