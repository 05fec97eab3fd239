import { expose } from "comlink";
import { Executor } from "../lib/runtime/executor.ts";
import { transformerStages } from "../lib/studies/portability/transformer-stages.ts";
import { STAGES } from "../lib/studies/stages/index.ts";
import { holdLifeline } from "../platform/browser/lifeline.ts";
import { browserPlatform, gpuFallback } from "./platform.ts";

const transformers = Object.values(transformerStages(browserPlatform)).map((stage) => gpuFallback.guard(stage));

// A later stage takes the place of an earlier one of its name.
expose(new Executor([...STAGES, ...transformers]));
holdLifeline();
