import { expose } from "comlink";
import { DataService } from "../lib/tools/data/data-service.ts";
import { holdLifeline } from "../platform/browser/lifeline.ts";
import { spawnWorker } from "../platform/browser/spawn.ts";
import compute from "./compute.ts?worker&url";

expose(new DataService(() => spawnWorker(compute)));
holdLifeline();
