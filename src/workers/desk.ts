import { expose } from "comlink";
import { Desk } from "../lib/cells/data/desk.ts";
import compute from "./compute.ts?worker&url";
import { holdLifeline } from "./lifeline.ts";
import { spawnWorker } from "./spawn.ts";

expose(new Desk(() => spawnWorker(compute)));
holdLifeline();
