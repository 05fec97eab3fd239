import type { Kit } from "../question.ts";
import { gatesWidget } from "./gates.ts";
import { influenceWidget } from "./influence.ts";
import { besideCrf, fading, farClue, gateStep, whoSees } from "./questions.ts";
import { readersWidget } from "./readers.ts";

export const kit: Kit = {
  widgets: { readers: readersWidget, gates: gatesWidget, influence: influenceWidget },
  predictions: { "far-clue": farClue, "beside-crf": besideCrf },
  exercises: { "gate-step": gateStep, fading, "who-sees": whoSees },
};
