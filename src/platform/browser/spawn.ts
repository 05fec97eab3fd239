import type { Thread } from "../../lib/runtime/worker.ts";
import { ALIVE } from "./lifeline.ts";

/**
 * Starts the module at `path` in a worker. A worker loaded from a URL would ignore the page's content security policy,
 * so it is imported by a one-line blob, which inherits it.
 */
export function spawnWorker(path: string): Thread {
  const source = `import ${JSON.stringify(new URL(path, import.meta.url).href)};`;
  const blob = URL.createObjectURL(new Blob([source], { type: "text/javascript" }));
  const worker = new Worker(blob, { type: "module", name: blob });
  let isEnded = false;
  return {
    endpoint: worker,
    onDeath(listener) {
      worker.addEventListener("error", (event) => listener(event.message || "it could not be loaded"));
      worker.addEventListener("message", ({ data }) => {
        if (data === ALIVE) navigator.locks.request(blob, () => isEnded || listener("it closed without a word"));
      });
    },
    terminate() {
      isEnded = true;
      worker.terminate();
      URL.revokeObjectURL(blob);
    },
  };
}
