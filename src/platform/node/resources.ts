import { availableParallelism } from "node:os";
import type { ModelResources } from "../../lib/models/kind.ts";
import { cpuTraining } from "./cpu.ts";
import { nodeRuntime } from "./onnx.ts";

export const DEFAULT_WORKERS = Math.min(availableParallelism(), 8);

/** Our own kernels train, and native ONNX Runtime tags. It is imported when a model first needs it. */
export function nodeResources(threads = DEFAULT_WORKERS): ModelResources {
  return { onnx: () => nodeRuntime(threads), backend: async (config) => cpuTraining(config, threads) };
}
