import { thousands } from "../../lib/core/wording.ts";
import type { ModelResources } from "../../lib/models/kind.ts";
import { type BackendFactory, wasmBackend, webgpuBackend } from "../../lib/models/transformer/training/stage.ts";
import { type BackendChoice, fastestBackend } from "../../lib/models/transformer/training/timing.ts";
import type { ThreadFactory } from "../../lib/runtime/worker.ts";
import type { DeviceChoice } from "../../lib/tools/try/parameters.ts";
import { workerRuntime } from "./onnx.ts";

function describeChoice({ name, timings, failures }: BackendChoice): string {
  const times = timings.map((timing) => `${thousands(Math.max(1, timing.time))} ms on ${timing.name}`);
  // A failure's remedy has been followed already, so only its reason is given.
  const reasons = failures.map(
    (failure) => `The other could not be used: ${/\((.*)\)/.exec(failure)?.[1] ?? failure}.`,
  );
  return [`${name}. A trial step took ${times.join(" and ")}.`, ...reasons].join(" ");
}

export function browserResources(spawnInference: ThreadFactory, choice: DeviceChoice = "auto"): ModelResources {
  let backend: BackendFactory | undefined;
  return {
    onnx: async () => workerRuntime(spawnInference, choice),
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
