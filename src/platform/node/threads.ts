import { Worker } from "node:worker_threads";
import endpointOf from "comlink/dist/esm/node-adapter.mjs";
import type { Thread } from "../../lib/runtime/worker.ts";

export function spawnThread(script: URL | string = new URL("./compute.js", import.meta.url)): Thread {
  const worker = new Worker(script, { resourceLimits: { maxOldGenerationSizeMb: 3000 } });
  return {
    endpoint: endpointOf(worker),
    onDeath(listener) {
      worker.on("error", (error: Error) => listener(error.message));
      worker.on("exit", (code) => listener(`exit code ${code}`));
    },
    terminate: () => worker.terminate(),
  };
}
