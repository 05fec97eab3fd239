import type { ModelResources } from "../../lib/models/kind.ts";
import { backendChooser, type Device } from "../../lib/models/transformer/training/device.ts";
import { threadedBackend } from "../../lib/runtime/kernel-threads.ts";
import type { ThreadFactory } from "../../lib/runtime/worker.ts";
import type { DeviceChoice } from "../../lib/tools/try/parameters.ts";
import { BROWSER_HARDWARE } from "./hardware.ts";
import { workerRuntime } from "./onnx.ts";
import { MODEL_THREADS } from "./threads.ts";

const DEVICE_OF: Record<DeviceChoice, Device> = { auto: "auto", wasm: "cpu", webgpu: "gpu" };

interface Spawners {
  inference: ThreadFactory;
  /** For a worker that trains. */
  kernels?: ThreadFactory;
}

export function browserResources({ inference, kernels }: Spawners, choice: DeviceChoice = "auto"): ModelResources {
  const threaded = kernels && MODEL_THREADS > 1 && { cpu: () => () => threadedBackend(kernels, MODEL_THREADS) };
  return {
    onnx: async () => workerRuntime(inference, choice, MODEL_THREADS),
    backend: backendChooser(DEVICE_OF[choice], { ...BROWSER_HARDWARE, ...threaded }),
    now: BROWSER_HARDWARE.now,
  };
}
