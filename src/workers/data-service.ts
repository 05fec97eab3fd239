import { expose } from "comlink";
import { DataService } from "../lib/tools/data/data-service.ts";
import compute from "./compute.ts?worker&url";
import { holdLifeline } from "./lifeline.ts";
import { spawnWorker } from "./spawn.ts";

expose(new DataService(() => spawnWorker(compute)));
holdLifeline();
