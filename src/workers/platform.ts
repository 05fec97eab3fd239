import type { Tagger } from "../lib/models/tagger.ts";
import { openOnnxTagger } from "../lib/models/transformer/onnx/tagger.ts";
import { saveTransformer } from "../lib/models/transformer/save.ts";
import { backendChooser } from "../lib/models/transformer/training/device.ts";
import type { Platform } from "../lib/studies/portability/transformer-stages.ts";
import { GpuFallback } from "../platform/browser/gpu-fallback.ts";
import { BROWSER_HARDWARE } from "../platform/browser/hardware.ts";
import { workerRuntime } from "../platform/browser/onnx.ts";
import { spawnWorker } from "../platform/browser/spawn.ts";
import inference from "./inference.ts?worker&url";

export const gpuFallback = new GpuFallback((config) => backendChooser("auto", BROWSER_HARDWARE)(config));

const runtime = workerRuntime(() => spawnWorker(inference));
let open: { key: string; tagger: Tagger } | undefined;

/** In a page, training takes the faster back end, and transformers.js tags from the model's ONNX graph. */
export const browserPlatform: Platform = {
  backend: (config) => gpuFallback.backend(config),
  async tag(model, key, documents) {
    if (open?.key !== key) {
      await open?.tagger.close();
      open = undefined;
      open = { key, tagger: await openOnnxTagger(saveTransformer(model), runtime) };
    }
    const spans = await open.tagger.tag(documents);
    // A record holds no message of the browser's, such as why WebGPU was given up.
    return { spans, taggedBy: open.tagger.runsOn.split(" (")[0] };
  },
};
