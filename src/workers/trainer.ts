import { expose } from "comlink";
import { Trainer } from "../lib/cells/studio/trainer.ts";
import { holdLifeline } from "./lifeline.ts";

expose(new Trainer());
holdLifeline();
