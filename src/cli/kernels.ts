import { type MessagePort, parentPort } from "node:worker_threads";
import { expose } from "comlink";
import endpointOf from "comlink/dist/esm/node-adapter.mjs";
import { KernelWorker } from "../lib/runtime/kernel-threads.ts";
import { nativeProduct } from "../platform/node/native-product.ts";

expose(new KernelWorker(nativeProduct), endpointOf(parentPort as MessagePort));
