import * as Plot from "@observablehq/plot";
import { signed } from "../../core/wording.ts";
import type { DrillTarget } from "../../studies/drill/subject.ts";
import { type Change, MICRO } from "../../studies/rows.ts";
import { CENTRED_LABEL, hooked, MUTED, plotPanel, RULE, SERIES, shortened, textWidth } from "../plot.ts";
import type { Panel } from "../view.ts";

export const CHOOSING =
  "If you try many sets and keep the best, its score here flatters it: judge it on reports that played no part in the choice.";

export function labelName(label: string): string {
  return label === MICRO ? "All labels" : label;
}

/** Changes in F1 with their intervals, about a line at zero. With short names it fits a phone. */
export function changesPanel(axis: string, changes: ({ name: string; drill: DrillTarget } & Change)[]): Panel {
  const lines = changes.filter(({ change }) => change !== null).map((row, y) => ({ ...row, y }));
  const ends = lines.flatMap(({ change, change_low, change_high }) => [change ?? 0, change_low ?? 0, change_high ?? 0]);
  const domain = [Math.min(-0.002, ...ends), Math.max(0.002, ...ends)];
  const name = (line: { name: string }): string => shortened(line.name, 32);
  const marginLeft = Math.max(0, ...lines.map((line) => textWidth(name(line)))) + 12;
  const bounded = lines.filter(({ change_low }) => change_low !== null);
  return plotPanel(`${axis}: ${lines.map((line) => `${line.name} ${signed(line.change)}`).join(", ")}`, {
    width: Math.max(328, marginLeft + 200),
    height: 46 + 25 * lines.length,
    marginTop: 4,
    marginBottom: 42,
    marginLeft,
    marginRight: 52,
    x: { domain, ticks: 3, tickSize: 3, inset: 8, label: axis, ...CENTRED_LABEL },
    y: { domain: [lines.length - 0.5, -0.5], axis: null },
    marks: [
      Plot.ruleY(lines, { y: "y", stroke: RULE }),
      Plot.ruleX([0], { stroke: MUTED }),
      Plot.text(lines, { y: "y", frameAnchor: "left", textAnchor: "end", dx: -8, text: name }),
      Plot.ruleY(bounded, { y: "y", x1: "change_low", x2: "change_high", stroke: SERIES[0], strokeWidth: 2 }),
      Plot.dot(lines, { y: "y", x: "change", r: 4, fill: SERIES[0], ...hooked(lines, ({ drill }) => drill) }),
      Plot.text(lines, { y: "y", frameAnchor: "right", dx: 50, text: ({ change }) => signed(change) }),
    ],
  });
}
