import * as library from "@huggingface/transformers";
import { expose } from "comlink";
import asyncifyFactory from "onnxruntime-web/ort-wasm-simd-threaded.asyncify.mjs?url";
import asyncifyBinary from "onnxruntime-web/ort-wasm-simd-threaded.asyncify.wasm?url";
import plainFactory from "onnxruntime-web/ort-wasm-simd-threaded.mjs?url";
import plainBinary from "onnxruntime-web/ort-wasm-simd-threaded.wasm?url";
import type { SourceFile } from "../lib/corpus/source.ts";
import type { TrainingListener, TrainingSummary } from "../lib/models/tagger.ts";
import { type FrozenInput, trainFrozenCrf } from "../lib/models/transformer/onnx/frozen.ts";
import type { Device, Runtime } from "../lib/models/transformer/onnx/library.ts";
import { type OnnxTagger, type OnnxTaggerOptions, openOnnxTagger } from "../lib/models/transformer/onnx/tagger.ts";
import type { Segmentable } from "../lib/text/sentences.ts";
import type { Span } from "../lib/text/spans.ts";
import { type BlobFile, blobFiles, sourcesOf } from "./blob-files.ts";
import { holdLifeline } from "./lifeline.ts";
import { avoidsAsyncify } from "./safari.ts";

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
  async open(files: BlobFile[], device: Device, options?: OnnxTaggerOptions): Promise<readonly string[]> {
    this.tagger = await openOnnxTagger(sourcesOf(files), await runtimeOn(device), options);
    if (device === "webgpu") await this.watchDevice();
    return this.tagger.labels;
  }

  /** Trains a CRF on an encoder's states, and returns the model's folder. */
  async trainFrozen(
    {
      files,
      device,
      ...input
    }: Pick<FrozenInput, "name" | "documents" | "settings"> & { files: BlobFile[]; device: Device },
    onEncoded: (documents: number) => void,
    onIteration: TrainingListener,
  ): Promise<{ files: BlobFile[]; summary: TrainingSummary }> {
    const runtime = await runtimeOn(device);
    let encoded = 0;
    const trained = await new Promise<{ files: SourceFile[]; summary: TrainingSummary }>((resolve, reject) => {
      const onGroup = (documents: number): void => {
        // There is a device only once the model has run, and none is needed after the last document.
        if (!encoded && device === "webgpu") {
          this.watchDevice()
            .then(() => this.loss)
            .catch((error: unknown) => encoded < input.documents.length && reject(error));
        }
        encoded = documents;
        onEncoded(documents);
      };
      const encoder = sourcesOf(files);
      trainFrozenCrf({ ...input, encoder, runtime, onEncoded: onGroup, onIteration }).then(resolve, reject);
    });
    return { ...trained, files: await blobFiles(trained.files) };
  }

  /** Work on a lost device may never end, or end with nonsense. */
  tag(documents: Segmentable[]): Promise<Span[][]> {
    if (!this.tagger) throw new Error("No model is open.");
    return Promise.race([this.loss, this.tagger.tag(documents)]);
  }

  private async watchDevice(): Promise<void> {
    const gpu = (await library.env.backends.onnx.webgpu?.device) as GpuDevice | undefined;
    if (!gpu) throw new Error("ONNX Runtime found no WebGPU device");
    this.loss = gpu.lost.then(({ message }) => Promise.reject(new Error(`the device was lost: ${message}`)));
    this.loss.catch(() => {});
  }
}

async function runtimeOn(device: Device): Promise<Runtime> {
  if (device === "webgpu" && !(await (navigator as { gpu?: Gpu }).gpu?.requestAdapter())) {
    throw new Error("this browser offers no WebGPU adapter");
  }
  const build = avoidsAsyncify(navigator) ? [plainFactory, plainBinary] : [asyncifyFactory, asyncifyBinary];
  // The worker's own address is a blob, against which no path resolves.
  const [mjs, binary] = build.map((url) => new URL(url, import.meta.url).href);
  const settings = { wasmPaths: { mjs }, wasmBinary: await runtimeBinary(binary), numThreads: 1 };
  Object.assign(library.env.backends.onnx.wasm ?? {}, settings);
  return { library, device };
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
