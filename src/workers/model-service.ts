import { expose, proxy } from "comlink";
import { isInputError, messageOf } from "../lib/core/errors.ts";
import type { ProgressEvent } from "../lib/models/progress.ts";
import { WorkerClient } from "../lib/runtime/worker.ts";
import { ModelService } from "../lib/tools/try/model-service.ts";
import type { TrainingWorker } from "../lib/tools/try/trainer.ts";
import { fetchDefault } from "../platform/browser/default.ts";
import { holdLifeline } from "../platform/browser/lifeline.ts";
import { browserResources } from "../platform/browser/resources.ts";
import { spawnWorker } from "../platform/browser/spawn.ts";
import inference from "./inference.ts?worker&url";
import trainer from "./trainer.ts?worker&url";

const MEMORY = "It may have run out of memory: try a subsample or a smaller model.";

expose(
  new ModelService(
    browserResources({ inference: () => spawnWorker(inference) }),
    async ({ signal, onProgress }, call) => {
      const worker = new WorkerClient<TrainingWorker>(
        spawnWorker(trainer),
        (reason) => `A worker stopped (${reason}). ${MEMORY}`,
      );
      // A worker may take a moment to end, and what it says meanwhile is not passed on.
      const relay = proxy((event: ProgressEvent) => signal.aborted || onProgress(event));
      try {
        return await worker.call((remote) => call(remote, relay), signal);
      } catch (error) {
        const isMemory = /memory|allocation|array (?:buffer )?length/i.test(messageOf(error));
        if (worker.isEnded || isInputError(error) || !isMemory) throw error;
        throw new Error(`Training failed (${messageOf(error)}). ${MEMORY}`);
      } finally {
        worker.end();
      }
    },
    fetchDefault,
  ),
);
holdLifeline();
