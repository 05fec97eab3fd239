import { type Remote, wrap } from "comlink";
import { isInputError, messageOf } from "../lib/core/errors.ts";
import { spawnWorker } from "./spawn.ts";

const MEMORY = "It may have run out of memory: try a subsample or a smaller model.";

/** Makes one call in a worker of its own, which is ended afterwards, or at once by the signal. */
export async function alone<Api, T>(
  url: string,
  signal: AbortSignal | undefined,
  call: (remote: Remote<Api>) => Promise<T>,
): Promise<T> {
  signal?.throwIfAborted();
  const thread = spawnWorker(url);
  return new Promise<T>((resolve, reject) => {
    signal?.addEventListener("abort", () => reject(signal.reason));
    thread.onDeath((reason) => reject(new Error(`The training worker stopped (${reason}). ${MEMORY}`)));
    call(wrap<Api>(thread.endpoint)).then(resolve, (error: unknown) => {
      const isMemory = !isInputError(error) && /memory|allocation|array (?:buffer )?length/i.test(messageOf(error));
      reject(isMemory ? new Error(`Training failed (${messageOf(error)}). ${MEMORY}`) : error);
    });
  }).finally(() => thread.terminate());
}
