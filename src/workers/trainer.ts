import { expose } from "comlink";
import { TrainingWorker } from "../lib/tools/try/trainer.ts";
import { holdLifeline } from "./lifeline.ts";
import { browserResources } from "./resources.ts";

expose(new TrainingWorker(browserResources));
holdLifeline();
