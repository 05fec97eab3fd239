import type { ModelResources } from "../../lib/models/kind.ts";
import { backendChooser, type Device } from "../../lib/models/transformer/training/device.ts";
import type { ThreadFactory } from "../../lib/runtime/worker.ts";
import type { DeviceChoice } from "../../lib/tools/try/parameters.ts";
import { BROWSER_HARDWARE } from "./hardware.ts";
import { workerRuntime } from "./onnx.ts";

const DEVICE_OF: Record<DeviceChoice, Device> = { auto: "auto", wasm: "cpu", webgpu: "gpu" };

export function browserResources(spawnInference: ThreadFactory, choice: DeviceChoice = "auto"): ModelResources {
  return {
    onnx: async () => workerRuntime(spawnInference, choice),
    backend: backendChooser(DEVICE_OF[choice], BROWSER_HARDWARE),
  };
}
