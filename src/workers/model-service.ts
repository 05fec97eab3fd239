import { expose, proxy, type Remote } from "comlink";
import type { ProgressEvent } from "../lib/models/progress.ts";
import { ModelService } from "../lib/tools/try/model-service.ts";
import type { TrainingWorker } from "../lib/tools/try/trainer.ts";
import { alone } from "./alone.ts";
import { holdLifeline } from "./lifeline.ts";
import { browserResources } from "./resources.ts";
import trainer from "./trainer.ts?worker&url";

expose(
  new ModelService(browserResources(), ({ signal, onProgress }, call) => {
    // A worker may take a moment to end, and what it says meanwhile is not passed on.
    const relay = proxy((event: ProgressEvent) => signal.aborted || onProgress(event));
    return alone(trainer, signal, (remote: Remote<TrainingWorker>) => call(remote, relay));
  }),
);
holdLifeline();
