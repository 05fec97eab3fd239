// What the budget and divergence curves share.
import * as Plot from "@observablehq/plot";
import type { DrillTarget } from "../../studies/drill/subject.ts";
import { MARKS } from "../dots.ts";
import { CENTRED_LABEL, hooked, TITLE } from "../plot.ts";

export const FRAME = { height: 250, marginTop: 26, marginBottom: 40, marginLeft: 40, marginRight: 12 };
export const X_AXIS = { tickSize: 3, ...CENTRED_LABEL, inset: 10 };
export const Y_AXIS = { ticks: 5, grid: true, tickSize: 0, label: null, inset: 6 } as const;
export const NOT_IN_PAPER = "The paper has no such exhibit.";

export const titled = (title: string): Plot.Markish =>
  Plot.text([title], { frameAnchor: "top-left", dx: -FRAME.marginLeft, dy: 2 - FRAME.marginTop, ...TITLE });

export function band<T extends { low: number | null }>(
  points: T[],
  x: string,
  y: string,
  series: number,
  targetOf: (point: T) => DrillTarget,
): Plot.Markish[] {
  const { symbol, colour } = MARKS[series];
  const bounded = points.filter(({ low }) => low !== null);
  return [
    Plot.areaY(bounded, { x, y1: "low", y2: "high", fill: colour, fillOpacity: 0.16 }),
    Plot.line(points, { x, y, stroke: colour }),
    Plot.dot(points, { x, y, r: 4, symbol, fill: colour, ...hooked(points, targetOf) }),
  ];
}
