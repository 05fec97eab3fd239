import { blobImporting } from "./spawn.ts";

const MOST_THREADS = 8;

/** For one model. Threads share memory, which a browser allows only where the host isolates the page. */
export const MODEL_THREADS = globalThis.SharedArrayBuffer ? Math.min(navigator.hardwareConcurrency, MOST_THREADS) : 1;

/** ONNX Runtime starts its threads from an address, where they would escape the page's content security policy. */
export function confineThreads(): void {
  globalThis.Worker = class extends Worker {
    constructor(address: string | URL, options?: WorkerOptions) {
      super(blobImporting(String(address)), options);
    }
  };
}
