import { proxy, type Remote } from "comlink";
import { messageOf } from "../lib/core/errors.ts";
import { thousands } from "../lib/core/wording.ts";
import type { SourceFile } from "../lib/corpus/source.ts";
import type { ModelResources, OnnxHost, OpenOptions } from "../lib/models/kind.ts";
import type { Work } from "../lib/models/progress.ts";
import { type Tagger, tagInGroups } from "../lib/models/tagger.ts";
import type { Device } from "../lib/models/transformer/onnx/library.ts";
import type { OnnxTagger } from "../lib/models/transformer/onnx/tagger.ts";
import { type BackendFactory, wasmBackend, webgpuBackend } from "../lib/models/transformer/training/stage.ts";
import { type BackendChoice, fastestBackend } from "../lib/models/transformer/training/timing.ts";
import type { DeviceChoice } from "../lib/tools/try/parameters.ts";
import { alone } from "./alone.ts";
import { blobFiles, sourcesOf } from "./blob-files.ts";
import type { InferenceWorker } from "./inference.ts";
import inference from "./inference.ts?worker&url";
import { workerTagger } from "./inference-client.ts";
import { spawnWorker } from "./spawn.ts";

function describeDevice(device: Device, reason?: string): string {
  return `transformers.js on ${device === "webgpu" ? "WebGPU" : "WebAssembly"}${reason ? ` (not WebGPU: ${reason})` : ""}`;
}

function describeChoice({ name, timings, failures }: BackendChoice): string {
  const times = timings.map((timing) => `${thousands(Math.max(1, timing.time))} ms on ${timing.name}`);
  // A failure's remedy has been followed already, so only its reason is given.
  const reasons = failures.map(
    (failure) => `The other could not be used: ${/\((.*)\)/.exec(failure)?.[1] ?? failure}.`,
  );
  return [`${name}. A trial step took ${times.join(" and ")}.`, ...reasons].join(" ");
}

/** A worker that was stopped or has failed is dropped, and the next call starts another. */
async function restartingTagger(files: readonly SourceFile[], options: OpenOptions): Promise<Tagger> {
  let session: { tagger: Promise<OnnxTagger>; end: AbortController } | undefined;
  let runsOn = "";
  const close = async (): Promise<void> => {
    session?.end.abort();
    session = undefined;
  };
  const onDevice = (device: Device, reason?: string): void => {
    runsOn = describeDevice(device, reason);
  };
  async function using<T>({ signal, onProgress }: Work, use: (tagger: OnnxTagger) => Promise<T>): Promise<T> {
    signal?.throwIfAborted();
    if (!session) {
      onProgress?.({ status: "Starting ONNX Runtime, which this site serves (about 7 MB the first time)" });
      const end = new AbortController();
      const opening = { signal: end.signal, onDevice, tagNames: options.tagNames };
      session = { end, tagger: workerTagger(files, () => spawnWorker(inference), opening) };
    }
    signal?.addEventListener("abort", close);
    try {
      return await use(await session.tagger);
    } catch (error) {
      close();
      throw error;
    } finally {
      signal?.removeEventListener("abort", close);
    }
  }
  return {
    labels: await using(options, async ({ labels }) => labels),
    get runsOn() {
      return runsOn;
    },
    tag: (documents, work = {}) => using(work, (tagger) => tagInGroups(documents, work, (group) => tagger.tag(group))),
    close,
  };
}

export function browserResources(choice: DeviceChoice = "auto"): ModelResources {
  let backend: BackendFactory | undefined;
  const host: OnnxHost = {
    tagger: restartingTagger,
    async trainFrozen({ encoder, onEncoded, onIteration, ...input }, onProgress) {
      const files = await blobFiles(encoder);
      const attempt = (device: Device, reason?: string): ReturnType<InferenceWorker["trainFrozen"]> => {
        onProgress({ fact: ["Back end", describeDevice(device, reason)] });
        return alone(inference, undefined, (remote: Remote<InferenceWorker>) =>
          remote.trainFrozen(
            { ...input, files, device },
            proxy((done) => onEncoded?.(done)),
            proxy((step, loss) => onIteration?.(step, loss)),
          ),
        );
      };
      const trained = await attempt(choice === "wasm" ? "wasm" : "webgpu").catch((error: unknown) =>
        choice === "auto" ? attempt("wasm", messageOf(error)) : Promise.reject(error),
      );
      return { ...trained, files: sourcesOf(trained.files) };
    },
  };
  return {
    onnx: async () => host,
    async backend(config, onProgress) {
      if (backend) return backend;
      if (choice === "auto") onProgress({ status: "Timing a few steps on each back end" });
      const timed = choice === "auto" ? await fastestBackend(config, () => performance.now()) : undefined;
      onProgress({
        status: "Preparing to train",
        fact: ["Back end", timed ? describeChoice(timed) : `${choice}, as chosen`],
      });
      backend = timed?.backend ?? (choice === "wasm" ? wasmBackend : webgpuBackend);
      return backend;
    },
  };
}
