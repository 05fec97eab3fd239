import { expose } from "comlink";
import { Tutor } from "../lib/lessons/tutor.ts";
import { holdLifeline } from "../platform/browser/lifeline.ts";

expose(new Tutor());
holdLifeline();
