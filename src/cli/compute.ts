import { type MessagePort, parentPort } from "node:worker_threads";
import { expose } from "comlink";
import endpointOf from "comlink/dist/esm/node-adapter.mjs";
import { Executor } from "../lib/runtime/executor.ts";
import { transformerStages } from "../lib/studies/portability/transformer-stages.ts";
import { STAGES } from "../lib/studies/stages/index.ts";
import { nodePlatform } from "../platform/node/study-platform.ts";

// A later stage takes the place of an earlier one of its name.
expose(
  new Executor([...STAGES, ...Object.values(transformerStages(nodePlatform))]),
  endpointOf(parentPort as MessagePort),
);
