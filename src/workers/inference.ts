import { expose } from "comlink";
import { InferenceWorker } from "../platform/browser/inference.ts";
import { holdLifeline } from "../platform/browser/lifeline.ts";

expose(new InferenceWorker());
holdLifeline();
