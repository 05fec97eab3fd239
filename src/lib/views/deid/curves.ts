import * as Plot from "@observablehq/plot";
import { distinct, groupBy } from "../../core/collections.ts";
import { decimal, thousands } from "../../core/wording.ts";
import { type CurveFindings, ENOUGH, hasCurve } from "../../studies/deid/curves.ts";
import { MICRO } from "../../studies/rows.ts";
import { hooked, MUTED, plotPanel, SERIES, shortened, textWidth } from "../plot.ts";
import { type Figure, figure, type Panel, type View } from "../view.ts";
import { labelName } from "./changes.ts";
import { TYPE_NAMES, typeName } from "./corpus-table.ts";

type Curve = CurveFindings["rows"];

const LONGEST_NAME = 32;

function curvePanel(curve: Curve, enough: CurveFindings["enough"], lowest: number, width: number): Panel {
  const { type, label } = curve[0];
  const name = labelName(label);
  const colour = SERIES[label === MICRO ? 1 : 0];
  const sizes = curve.map(({ size }) => size);
  const [smallest, largest] = [sizes[0], sizes[sizes.length - 1]];
  const marked = enough.filter((row) => row.label === label);
  const points = curve.map(({ size, f1 }) => `${decimal(f1, 2)} at ${size}`).join(", ");
  const between = sizes.filter((size, i) => i % 2 === 0 && size >= 4 * smallest && size <= largest / 3).slice(-1);
  const hooks = hooked(curve, ({ size }) => ({ of: [type, size], label }));
  return plotPanel(`${type}, ${name}: mean F1 by number of training reports is ${points}`, {
    width,
    height: 140,
    marginTop: 24,
    marginLeft: 34,
    marginRight: 16,
    marginBottom: 24,
    x: { type: "log", domain: [smallest / 1.2, largest * 1.2] },
    y: { domain: [lowest, 1], ticks: 3, grid: true, tickSize: 0, label: null },
    marks: [
      Plot.axisX(distinct([smallest, ...between, largest]), { text: thousands, tickSize: 3, label: null }),
      Plot.text([shortened(name, LONGEST_NAME)], { frameAnchor: "top-left", dy: -21, dx: -30, fontWeight: 600 }),
      Plot.areaY(curve, { x: "size", y1: "f1_min", y2: "f1_max", fill: colour, fillOpacity: 0.2 }),
      Plot.ruleX(marked, { x: "size", y1: lowest, y2: "f1", stroke: MUTED, strokeDasharray: "2 3" }),
      Plot.text(
        marked.filter(({ size }) => size > smallest),
        { x: "size", y: lowest, dy: -9, dx: -4, textAnchor: "end", fill: MUTED, text: ({ size }) => thousands(size) },
      ),
      Plot.line(curve, { x: "size", y: "f1", stroke: colour }),
      Plot.dot(curve, { x: "size", y: "f1", r: 2.5, fill: colour, ...hooks }),
    ],
  });
}

export function curvesView({ rows, enough }: CurveFindings, synthetic: boolean): View {
  const width = Math.max(160, ...rows.map(({ label }) => 20 + textWidth(shortened(label, LONGEST_NAME))));
  const lines = [...groupBy(rows, ({ type }) => type)].map(([type, own]): Figure[] => {
    const lowest = Math.min(0.9, Math.floor(10 * Math.min(...own.map(({ f1_min }) => f1_min ?? 0))) / 10);
    const curves = [...groupBy(own, ({ label }) => label)].sort(
      ([a], [b]) => Number(b === MICRO) - Number(a === MICRO),
    );
    const marks = hasCurve(rows, type) ? enough.filter((row) => row.type === type) : [];
    const reached = marks.find(({ label }) => label === MICRO);
    const name = synthetic ? `${TYPE_NAMES.get(type)} (${type})` : typeName(type);
    const title = reached
      ? `${name}: F1 is at best ${decimal(reached.best_f1)}, and within ${ENOUGH} of that from ${thousands(reached.size)} reports`
      : name;
    return [figure(title, ...curves.map(([, curve]) => curvePanel(curve, marks, lowest, width)))];
  });
  return {
    lines,
    remarks: [
      "F1 of M4 (up) against the number of training reports (across, on a log scale). The line is the mean over disjoint " +
        `training sets, the band runs from the worst to the best of them, and the dashes mark the smallest size within ${ENOUGH} ` +
        "of the best mean. Each type has its own vertical scale.",
      "Published values: not available. The paper gives this figure as a picture alone, and leaves out CT and XR.",
    ],
  };
}
