import { type Remote, wrap } from "comlink";
import { messageOf } from "../lib/core/errors.ts";
import type { SourceFile } from "../lib/corpus/source.ts";
import { groupsOf } from "../lib/models/transformer/onnx/groups.ts";
import type { Device } from "../lib/models/transformer/onnx/library.ts";
import type { OnnxTagger } from "../lib/models/transformer/onnx/tagger.ts";
import type { Thread, ThreadFactory } from "../lib/runtime/worker.ts";
import type { Segmentable } from "../lib/text/sentences.ts";
import type { Span } from "../lib/text/spans.ts";
import { type BlobFile, blobFiles } from "./blob-files.ts";
import type { InferenceWorker } from "./inference.ts";

export interface InferenceOptions {
  /** The device to try first. */
  device?: "webgpu" | "wasm";
  /** Called when a device is taken up, with the reason if WebGPU was given up for it. */
  onDevice?(device: Device, reason?: string): void;
  /** Ends the worker at once, also while the model is loading. */
  signal?: AbortSignal;
  tagNames?: string[];
}

/** Tags in a worker of `inference.ts`, on WebGPU for as long as that works and on wasm from then on. */
export async function workerTagger(
  files: readonly SourceFile[],
  spawn: ThreadFactory,
  options: InferenceOptions = {},
): Promise<OnnxTagger> {
  const blobs = await blobFiles(files);
  options.signal?.throwIfAborted();
  const tagger = new WorkerTagger(blobs, spawn, options);
  options.signal?.addEventListener("abort", () => tagger.close());
  await tagger.start();
  return tagger;
}

class Connection {
  readonly remote: Remote<InferenceWorker>;
  private readonly thread: Thread;
  private readonly waiting = new Set<(error: Error) => void>();
  private failure?: Error;

  constructor(thread: Thread) {
    this.thread = thread;
    this.remote = wrap<InferenceWorker>(thread.endpoint);
    thread.onDeath((reason) =>
      this.end(
        new Error(`The tagging worker stopped (${reason}). It may have run out of memory: try a smaller model.`),
      ),
    );
  }

  /** A worker that has ended never answers, so calls to it are failed from here. */
  answer<Result>(call: Promise<Result>): Promise<Result> {
    return new Promise((resolve, reject) => {
      if (this.failure) return reject(this.failure);
      this.waiting.add(reject);
      call.then(resolve, reject).finally(() => this.waiting.delete(reject));
    });
  }

  end(failure: Error): void {
    this.failure ??= failure;
    this.thread.terminate();
    for (const reject of this.waiting) reject(this.failure);
  }
}

class WorkerTagger implements OnnxTagger {
  labels: readonly string[] = [];
  device: Device;
  private readonly files: BlobFile[];
  private readonly spawn: ThreadFactory;
  private readonly options: InferenceOptions;
  private connection: Connection;
  private isClosed = false;
  /** The last call, which the next waits for, so that none is cut off by another's change of worker. */
  private queue: Promise<unknown> = Promise.resolve();

  constructor(files: BlobFile[], spawn: ThreadFactory, options: InferenceOptions) {
    this.files = files;
    this.spawn = spawn;
    this.options = options;
    this.device = options.device ?? "webgpu";
    this.connection = new Connection(spawn());
  }

  async start(reason?: string): Promise<void> {
    const { connection } = this;
    try {
      this.labels = await connection.answer(
        connection.remote.open(this.files, this.device, { tagNames: this.options.tagNames }),
      );
    } catch (error) {
      return this.fallBack(error);
    }
    this.options.onDevice?.(this.device, reason);
  }

  async tag(documents: readonly Segmentable[], onProgress?: (documents: number) => void): Promise<Span[][]> {
    const spans: Span[][] = [];
    for (const group of groupsOf(documents)) {
      const call = this.queue.then(() => this.tagGroup(group.map(({ text, sentences }) => ({ text, sentences }))));
      this.queue = call.catch(() => {});
      for (const own of await call) spans.push(own);
      onProgress?.(spans.length);
    }
    return spans;
  }

  async close(): Promise<void> {
    this.isClosed = true;
    this.connection.end(new DOMException("Tagging was stopped.", "AbortError"));
  }

  private async tagGroup(group: Segmentable[]): Promise<Span[][]> {
    const { connection } = this;
    try {
      return await connection.answer(connection.remote.tag(group));
    } catch (error) {
      await this.fallBack(error);
      return this.tagGroup(group);
    }
  }

  private async fallBack(error: unknown): Promise<void> {
    this.connection.end(error instanceof Error ? error : new Error(messageOf(error)));
    if (this.isClosed || this.device !== "webgpu") throw error;
    this.device = "wasm";
    this.connection = new Connection(this.spawn());
    await this.start(messageOf(error));
  }
}
