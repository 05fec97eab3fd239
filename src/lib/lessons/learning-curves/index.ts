import type { Kit } from "../question.ts";
import { curveWidget } from "./curve.ts";
import { foldsWidget } from "./folds.ts";
import { leakageWidget } from "./leakage.ts";
import { countLeaky, doubling, flattery, foldSize, whereToStop } from "./questions.ts";

export const kit: Kit = {
  widgets: { folds: foldsWidget, "learning-curve": curveWidget, leakage: leakageWidget },
  predictions: { doubling, flattery },
  exercises: { "fold-size": foldSize, "where-to-stop": whereToStop, "count-leaky": countLeaky },
};
