import { expose } from "comlink";
import { TrainingWorker } from "../lib/tools/try/trainer.ts";
import { holdLifeline } from "../platform/browser/lifeline.ts";
import { browserResources } from "../platform/browser/resources.ts";
import { spawnWorker } from "../platform/browser/spawn.ts";
import inference from "./inference.ts?worker&url";
import kernels from "./kernels.ts?worker&url";

const spawners = { inference: () => spawnWorker(inference), kernels: () => spawnWorker(kernels) };

expose(new TrainingWorker((device) => browserResources(spawners, device)));
holdLifeline();
