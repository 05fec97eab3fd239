import { expose } from "comlink";
import { Executor } from "../lib/runtime/executor.ts";
import { STAGES } from "../lib/studies/stages/index.ts";
import { holdLifeline } from "./lifeline.ts";

expose(new Executor(STAGES));
holdLifeline();
