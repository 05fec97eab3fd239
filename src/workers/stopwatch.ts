import { expose } from "comlink";
import { Stopwatch } from "../lib/runtime/timing.ts";
import { holdLifeline } from "../platform/browser/lifeline.ts";

expose(new Stopwatch(() => performance.now()));
holdLifeline();
