import { expose } from "comlink";
import { TrainingWorker } from "../lib/tools/try/trainer.ts";
import { holdLifeline } from "../platform/browser/lifeline.ts";
import { browserResources } from "../platform/browser/resources.ts";
import { spawnWorker } from "../platform/browser/spawn.ts";
import inference from "./inference.ts?worker&url";

expose(new TrainingWorker((device) => browserResources(() => spawnWorker(inference), device)));
holdLifeline();
