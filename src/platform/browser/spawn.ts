import type { Thread } from "../../lib/runtime/worker.ts";
import { ALIVE } from "./lifeline.ts";

/** A worker loaded from a URL would ignore the page's content security policy. This one-line blob inherits it. */
export function blobImporting(path: string): string {
  const source = `import ${JSON.stringify(new URL(path, import.meta.url).href)};`;
  return URL.createObjectURL(new Blob([source], { type: "text/javascript" }));
}

/** Starts the module at `path` in a worker. */
export function spawnWorker(path: string): Thread {
  const blob = blobImporting(path);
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
