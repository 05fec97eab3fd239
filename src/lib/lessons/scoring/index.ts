import type { Kit } from "../question.ts";
import { edgesWidget } from "./edges.ts";
import { chooseSystem, macroByHand, oneTooMany, strictPrecision } from "./questions.ts";
import { thresholdWidget } from "./threshold.ts";

export const kit: Kit = {
  widgets: { edges: edgesWidget, threshold: thresholdWidget },
  predictions: { "one-too-many": oneTooMany },
  exercises: { precision: strictPrecision, macro: macroByHand, "choose-system": chooseSystem },
};
