import type { OnnxTagger } from "../lib/models/transformer/onnx/tagger.ts";
import { saveTransformer } from "../lib/models/transformer/save.ts";
import { fastestBackend } from "../lib/models/transformer/training/index.ts";
import type { Platform } from "../lib/studies/portability/transformer-stages.ts";
import { GpuFallback } from "./gpu-fallback.ts";
import inference from "./inference.ts?worker&url";
import { workerTagger } from "./inference-client.ts";
import { spawnWorker } from "./spawn.ts";

export const gpuFallback = new GpuFallback(
  async (config) => (await fastestBackend(config, () => performance.now())).backend,
);

let open: { key: string; tagger: OnnxTagger } | undefined;
/** Once WebGPU has failed, later models do not try it again. */
let device: "webgpu" | "wasm" = "webgpu";

/** In a page, training takes the faster back end, and transformers.js tags from the model's ONNX graph. */
export const browserPlatform: Platform = {
  backend: (config) => gpuFallback.backend(config),
  async tag(model, key, documents) {
    if (open?.key !== key) {
      await open?.tagger.close();
      open = undefined;
      open = { key, tagger: await workerTagger(saveTransformer(model), () => spawnWorker(inference), { device }) };
    }
    const spans = await open.tagger.tag(documents);
    if (open.tagger.device !== "webgpu") device = "wasm";
    return { spans, taggedBy: `transformers.js on ${device === "webgpu" ? "WebGPU" : "wasm"}` };
  },
};
