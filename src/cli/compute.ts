import { type MessagePort, parentPort } from "node:worker_threads";
import { expose } from "comlink";
import endpointOf from "comlink/dist/esm/node-adapter.mjs";
import { Executor } from "../lib/runtime/executor.ts";
import { STAGES } from "../lib/studies/stages/index.ts";

expose(new Executor(STAGES), endpointOf(parentPort as MessagePort));
