import { expose } from "comlink";
import { Trainer } from "../lib/tools/try/trainer.ts";
import { holdLifeline } from "./lifeline.ts";

expose(new Trainer());
holdLifeline();
