import { signed } from "../../core/wording.ts";
import type { DrillTarget } from "../../studies/drill/subject.ts";
import type { Change } from "../../studies/rows.ts";
import { dotPlot } from "../dots.ts";
import { type Figure, figure } from "../view.ts";

export const CHOOSING =
  "If you try many sets and keep the best, its score here flatters it: judge it on reports that played no part in the choice.";

/** Changes in F1 with their intervals, about a line at zero. */
export function changesFigure(title: string, changes: ({ name: string; drill: DrillTarget } & Change)[]): Figure {
  const rows = changes.map(({ name, change, change_low, change_high, drill }) => ({
    name,
    dots: [{ value: change, low: change_low, high: change_high, drill }],
  }));
  return figure("", dotPlot({ title, rows, reference: 0, isJoined: false, format: signed }));
}
