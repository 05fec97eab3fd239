import { availableParallelism } from "node:os";
import type { ModelResources } from "../../lib/models/kind.ts";
import { backendChooser, type Device } from "../../lib/models/transformer/training/device.ts";
import { collectGarbage, cpuTraining } from "./cpu.ts";
import { nodeGpu } from "./gpu.ts";
import { nodeRuntime } from "./onnx.ts";

export const DEFAULT_WORKERS = Math.min(availableParallelism(), 8);

/** Our own kernels or a GPU train, and native ONNX Runtime tags. Each is imported when a model first needs it. */
export function nodeResources(threads = DEFAULT_WORKERS, device: Device = "auto"): ModelResources {
  const now = (): number => performance.now();
  return {
    onnx: () => nodeRuntime(threads),
    backend: backendChooser(device, { cpu: (config) => cpuTraining(config, threads), gpu: nodeGpu, now }),
    now,
    collectGarbage,
  };
}
