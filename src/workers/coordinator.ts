import { expose } from "comlink";
import { Coordinator } from "../lib/cells/coordinator.ts";
import compute from "./compute.ts?worker&url";
import { keptJobs } from "./kept.ts";
import { holdLifeline } from "./lifeline.ts";
import { spawnWorker } from "./spawn.ts";

expose(new Coordinator(() => spawnWorker(compute), keptJobs));
holdLifeline();
