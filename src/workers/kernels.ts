import { expose } from "comlink";
import { KernelWorker } from "../lib/runtime/kernel-threads.ts";

expose(new KernelWorker());
