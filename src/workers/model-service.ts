import { expose, proxy, type Remote, wrap } from "comlink";
import { isInputError, messageOf } from "../lib/core/errors.ts";
import { type FrozenRun, frozenCrf } from "../lib/tools/try/frozen.ts";
import type { Listener } from "../lib/tools/try/job.ts";
import { ModelService } from "../lib/tools/try/model-service.ts";
import type { Work } from "../lib/tools/try/open-model.ts";
import type { Trainer } from "../lib/tools/try/trainer.ts";
import { blobFiles, sourcesOf } from "./blob-files.ts";
import type { InferenceWorker } from "./inference.ts";
import inference from "./inference.ts?worker&url";
import { workerTagger } from "./inference-client.ts";
import { holdLifeline } from "./lifeline.ts";
import { spawnWorker } from "./spawn.ts";
import trainer from "./trainer.ts?worker&url";

const MEMORY = "It may have run out of memory: try a subsample or a smaller model.";

/** Makes one call in a worker of its own, which is ended afterwards, or at once by the signal. */
async function alone<Api, T>(url: string, signal: AbortSignal, call: (remote: Remote<Api>) => Promise<T>): Promise<T> {
  signal.throwIfAborted();
  const thread = spawnWorker(url);
  return new Promise<T>((resolve, reject) => {
    signal.addEventListener("abort", () => reject(signal.reason));
    thread.onDeath((reason) => reject(new Error(`The training worker stopped (${reason}). ${MEMORY}`)));
    call(wrap<Api>(thread.endpoint)).then(resolve, (error: unknown) => {
      const isMemory = !isInputError(error) && /memory|allocation|array (?:buffer )?length/i.test(messageOf(error));
      reject(isMemory ? new Error(`Training failed (${messageOf(error)}). ${MEMORY}`) : error);
    });
  }).finally(() => thread.terminate());
}

/** A worker may take a moment to end, and what it says meanwhile is not passed on. */
function relay({ signal, tell }: Work): Listener {
  return proxy((news) => signal.aborted || tell(news));
}

function frozenRun(signal: AbortSignal): FrozenRun {
  return async ({ encoder, ...input }, { onEncoded, onIteration }) => {
    const files = await blobFiles(encoder);
    const trained = await alone(inference, signal, (remote: Remote<InferenceWorker>) =>
      remote.trainFrozen({ ...input, files }, proxy(onEncoded), proxy(onIteration)),
    );
    return sourcesOf(trained);
  };
}

expose(
  new ModelService({
    openTagger: (files, options) => workerTagger(files, () => spawnWorker(inference), options),
    stock: (work) => alone(trainer, work.signal, (remote: Remote<Trainer>) => remote.stock(relay(work))),
    train: (job, work) =>
      job.family === "frozen"
        ? frozenCrf(job, frozenRun(work.signal), work)
        : alone(trainer, work.signal, (remote: Remote<Trainer>) => remote.train(job, relay(work))),
  }),
);
holdLifeline();
