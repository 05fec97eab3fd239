import * as Plot from "@observablehq/plot";
import { distinct } from "../../core/collections.ts";
import { decimal } from "../../core/wording.ts";
import type { DrillTarget } from "../../studies/drill/subject.ts";
import { hooked, MUTED, plotPanel, RULE, SERIES, shortened, textWidth } from "../plot.ts";
import { type Figure, figure, type Panel } from "../view.ts";

export const SYMBOLS: Plot.SymbolName[] = ["circle", "diamond", "square", "triangle"];

interface Dot {
  group: string;
  series: string;
  /** Null is drawn as `absent`. */
  value: number | null;
  low: number | null;
  high: number | null;
  drill?: DrillTarget;
}

interface DotChart {
  title: string;
  dots: Dot[];
}

const LINE = 21;

/** Charts on one scale, which holds all their dots and intervals. `place` follows the title of each figure. */
export function dotFigures(charts: DotChart[], absent = "N/A", place = ""): Figure[] {
  const ends = charts.flatMap(({ dots }) => dots.map(({ low, value }) => low ?? value ?? 1));
  const lowest = Math.min(0.8, Math.floor(5 * Math.min(...ends)) / 5);
  return charts.map((chart) => figure(chart.title + place, dotChart(chart, lowest, absent)));
}

/** Groups of scores with their intervals. Every line is named and has its value written, so it needs no legend. */
function dotChart({ title, dots }: DotChart, lowest: number, absent: string): Panel {
  const series = distinct(dots.map((dot) => dot.series));
  const groups = distinct(dots.map(({ group }) => group));
  const lines = groups.flatMap((group) => [group, ...dots.filter((dot) => dot.group === group)]);
  const placed = lines.flatMap((line, y) => (typeof line === "string" ? [] : { ...line, y }));
  const headings = lines.flatMap((line, y) => (typeof line === "string" ? { text: shortened(line, 44), y } : []));
  const scored = placed.filter(({ value }) => value !== null);
  const unscored = placed.filter(({ value }) => value === null);
  const marginLeft = Math.max(...series.map((text) => textWidth(text))) + 18;
  const left = { y: "y", frameAnchor: "left", textAnchor: "start" } as const;
  const said = scored.map(({ group, series, value }) => `${group}, ${series} ${decimal(value, 2)}`);
  return plotPanel(`${title}: ${said.join("; ")}`, {
    width: 328,
    height: LINE * lines.length + 26,
    marginTop: 2,
    marginBottom: 24,
    marginLeft,
    marginRight: 46,
    x: { domain: [lowest, 1], ticks: 4, tickSize: 3, label: null },
    y: { domain: [lines.length - 0.5, -0.5], axis: null },
    marks: [
      // A reader chooses a whole line, which is easier to hit than its dot.
      Plot.rect(placed, {
        y1: ({ y }) => y - 0.5,
        y2: ({ y }) => y + 0.5,
        insetLeft: 4 - marginLeft,
        insetRight: -46,
        fill: "none",
        ...hooked(placed, ({ drill }) => drill),
      }),
      Plot.ruleY(scored, { y: "y", stroke: RULE }),
      Plot.text(headings, { ...left, dx: -marginLeft + 1, dy: 3, text: "text", fontWeight: 600 }),
      Plot.text(placed, { ...left, dx: -marginLeft + 9, text: "series" }),
      Plot.text(unscored, { ...left, text: () => absent, fill: MUTED }),
      ...series.flatMap((name, i) => {
        const own = scored.filter((dot) => dot.series === name);
        const bounded = own.filter(({ low }) => low !== null);
        return [
          Plot.ruleY(bounded, { y: "y", x1: "low", x2: "high", stroke: SERIES[i], strokeWidth: 2 }),
          Plot.dot(own, { y: "y", x: "value", r: 3.6, symbol: SYMBOLS[i], fill: SERIES[i] }),
        ];
      }),
      Plot.text(scored, { y: "y", frameAnchor: "right", dx: 44, text: ({ value }) => decimal(value) }),
    ],
  });
}
