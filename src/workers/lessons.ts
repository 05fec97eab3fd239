import { expose } from "comlink";
import { Tutor } from "../lib/lessons/tutor.ts";
import { holdLifeline } from "./lifeline.ts";

expose(new Tutor());
holdLifeline();
