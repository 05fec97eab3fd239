import { expose } from "comlink";
import { Coordinator } from "../lib/cells/coordinator.ts";
import { holdLifeline } from "../platform/browser/lifeline.ts";
import { spawnWorker } from "../platform/browser/spawn.ts";
import compute from "./compute.ts?worker&url";
import { keptJobs } from "./kept.ts";

expose(new Coordinator(() => spawnWorker(compute), keptJobs));
holdLifeline();
