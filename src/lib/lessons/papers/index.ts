import type { Kit } from "../question.ts";
import { intervalWidget } from "./interval.ts";
import { printedWidget } from "./printed.ts";
import { checkF1, checkMacro, readInterval, readP, seedSpread } from "./questions.ts";
import { runsWidget } from "./runs.ts";

export const kit: Kit = {
  widgets: { runs: runsWidget, interval: intervalWidget, "printed-table": printedWidget },
  predictions: { "seed-spread": seedSpread },
  exercises: { "read-interval": readInterval, "read-p": readP, "check-f1": checkF1, "check-macro": checkMacro },
};
