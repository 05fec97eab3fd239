import * as Plot from "@observablehq/plot";
import { groupBy } from "../../core/collections.ts";
import { counted, decimal, thousands } from "../../core/wording.ts";
import { type CurveFindings, ENOUGH, hasCurve } from "../../studies/deid/curves.ts";
import { MICRO } from "../../studies/rows.ts";
import { clipped, fitted, hooked, MUTED, NARROW, plotPanel, SERIES, TITLE, textWidth } from "../plot.ts";
import { spelled } from "../reading.ts";
import { type Figure, figure, type Panel, type View } from "../view.ts";
import { labelName, MOST_SHOWN, typeName } from "./names.ts";

type Curve = CurveFindings["rows"];

/** Two of the smallest panels fit a phone. */
const SMALL = 156;
const MARGINS = { marginTop: 26, marginLeft: 32, marginRight: 14 };
/** The room that a number needs along the axis. */
const TICK_ROOM = 36;

const lowestOf = (rows: Curve): number =>
  Math.min(0.9, Math.floor(20 * Math.min(...rows.map(({ f1_min }) => f1_min ?? 0))) / 20);

function enoughOf({ rows, enough }: CurveFindings, { type, label }: Curve[number]): CurveFindings["enough"] {
  return hasCurve(rows, type) ? enough.filter((row) => row.type === type && row.label === label) : [];
}

/** It needs all its reports, or else its last point is its best and its last doubling, by which P6 is judged, gained much. */
export function isRising(rows: Curve, { type, label, size, largest_size }: CurveFindings["enough"][number]): boolean {
  const scores = new Map(
    rows.flatMap((row) => (row.type === type && row.label === label ? [[row.size, row.f1 ?? 0]] : [])),
  );
  const f1 = (at: number): number => scores.get(at) ?? Number.NaN;
  const doubled = [...scores.keys()].findLast((at) => scores.has(at / 2)) ?? 0;
  return size === largest_size || (f1(doubled) - f1(doubled / 2) > ENOUGH && f1(largest_size) >= f1(doubled));
}

/** A panel that stands alone is taller, and has its values and its axis written out. */
function curvePanel(name: string, curve: Curve, findings: CurveFindings, lowest: number, width: number): Panel {
  const { type, label } = curve[0];
  const isAlone = width >= NARROW;
  const domain = [curve[0].size / 1.2, curve[curve.length - 1].size * 1.2];
  const pixels = (width - MARGINS.marginLeft - MARGINS.marginRight) / Math.log(domain[1] / domain[0]);
  const apart: Curve = [];
  for (const row of curve.toReversed())
    if (!apart.length || pixels * Math.log(apart[0].size / row.size) >= TICK_ROOM) apart.unshift(row);
  const marked = enoughOf(findings, curve[0]);
  const room = marked.length ? pixels * Math.log(marked[0].size / domain[0]) - 4 : 0;
  const notes = marked.flatMap(({ size }) => [
    `${counted(size, "report")}: within ${ENOUGH} of the best`,
    thousands(size),
  ]);
  const note = notes.find((text) => textWidth(text) < room);
  const points = curve.map(({ size, f1 }) => `${decimal(f1, 2)} at ${size}`).join(", ");
  const at = { x: "size", y: "f1" };
  return plotPanel(`${type}, ${labelName(label)}: mean F1 by number of training reports is ${points}`, {
    ...MARGINS,
    width,
    height: isAlone ? 230 : 140,
    marginBottom: isAlone ? 40 : 24,
    x: { type: "log", domain },
    y: { domain: [lowest, 1], insetTop: isAlone ? 12 : 0, ticks: 3, grid: true, tickSize: 0, label: null },
    marks: [
      Plot.axisX(
        apart.map(({ size }) => size),
        { text: thousands, tickSize: 3, label: null },
      ),
      Plot.text([clipped(name, width, true)], {
        frameAnchor: "top-left",
        dy: -23,
        dx: -MARGINS.marginLeft,
        ...TITLE,
      }),
      isAlone ? Plot.text(["Reports to train on"], { frameAnchor: "bottom", dy: 36, fill: MUTED }) : null,
      Plot.areaY(curve, { x: "size", y1: "f1_min", y2: "f1_max", fill: SERIES[0], fillOpacity: 0.2 }),
      Plot.ruleX(marked, {
        x: "size",
        y1: lowest,
        y2: "f1",
        stroke: SERIES[1],
        strokeWidth: 1.5,
        strokeDasharray: "3 3",
      }),
      note ? Plot.text(marked, { x: "size", y: lowest, dy: -9, dx: -4, textAnchor: "end", text: () => note }) : null,
      Plot.line(curve, { ...at, stroke: SERIES[0] }),
      isAlone ? Plot.text(apart, { ...at, dy: -20, text: ({ f1 }) => decimal(f1) }) : null,
      Plot.dot(curve, {
        ...at,
        r: isAlone ? 4 : 2.5,
        fill: SERIES[0],
        ...hooked(curve, ({ size }) => ({ of: [type, size], label })),
      }),
    ],
  });
}

/** All labels together: one large curve, or a small one for each of the largest types, on one scale. */
function opening({ rows, enough, notes }: CurveFindings, synthetic: boolean): Figure {
  // On a curve that is still rising, the dashes would suggest a plateau.
  const findings = { rows, notes, enough: enough.filter((curve) => !isRising(rows, curve)) };
  const micro = rows.filter(({ label }) => label === MICRO);
  const all = [...groupBy(micro, ({ type }) => type).values()];
  const curves = all.toSorted((a, b) => b[b.length - 1].size - a[a.length - 1].size).slice(0, MOST_SHOWN);
  const lowest = lowestOf(curves.flat());
  const name = (curve: Curve): string => typeName(curve[0].type, synthetic);
  if (all.length === 1)
    return figure(
      "",
      fitted((width) => curvePanel(`${name(micro)}: F1 over all labels`, micro, findings, lowest, width)),
    );
  const which = all.length > MOST_SHOWN ? `, in the ${spelled(MOST_SHOWN)} largest types` : "";
  const panels = curves.map((curve) => curvePanel(name(curve), curve, findings, lowest, SMALL));
  return figure(`F1 (up) against reports to train on (across)${which}`, ...panels);
}

export function curvesView(findings: CurveFindings, synthetic: boolean): View {
  const { rows } = findings;
  const width = Math.min(296, Math.max(SMALL, ...rows.map(({ label }) => textWidth(label, true))));
  const lines = [...groupBy(rows, ({ type }) => type)].map(([type, own]): Figure[] => {
    const curves = [...groupBy(own, ({ label }) => label)].sort(
      ([a], [b]) => Number(b === MICRO) - Number(a === MICRO),
    );
    const [reached] = enoughOf(findings, curves[0][1][0]);
    const name = typeName(type, synthetic);
    const title = reached
      ? `${name}: F1 is at best ${decimal(reached.best_f1)}, and within ${ENOUGH} of that from ${counted(reached.size, "report")}`
      : name;
    const lowest = lowestOf(own);
    return [
      figure(title, ...curves.map(([label, curve]) => curvePanel(labelName(label), curve, findings, lowest, width))),
    ];
  });
  return {
    opening: rows.length ? [[opening(findings, synthetic)]] : undefined,
    lines,
    remarks: [
      "F1 of the paper's four families (up) against the number of training reports (across, on a log scale). The line is " +
        "the mean over disjoint training sets, the band runs from the worst to the best of them, and the dashes mark the " +
        `smallest size within ${ENOUGH} of the best mean. By label, each type has its own vertical scale.`,
      "Published values: not available. The paper gives this figure as a picture alone, and leaves out CT and XR.",
    ],
  };
}
