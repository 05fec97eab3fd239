import * as Plot from "@observablehq/plot";
import { decimal } from "../core/wording.ts";
import type { DrillTarget } from "../studies/drill/subject.ts";
import { MARKS } from "./dots.ts";
import type { SeriesMark } from "./dots-chart.ts";
import { CENTRED_LABEL, clipped, hooked, MUTED, NARROW, plotPanel, spreadApart, TITLE, textWidth } from "./plot.ts";
import type { Panel } from "./view.ts";

interface Point {
  name: string;
  x: number;
  y: number;
  /** The interval of `y`. */
  low?: number | null;
  high?: number | null;
  drill?: DrillTarget;
}

interface Scatter {
  /** What `y` is. */
  title: string;
  /** What `x` is. */
  axis: string;
  points: Point[];
  xDomain: number[];
  yDomain: number[];
  mark?: SeriesMark;
  width?: number;
}

const [HEIGHT, NAME_HEIGHT, NAME_WIDTH] = [280, 14, 156];
const MOST_NAMED = 14;

/** The names stand in a column at the right, in the order of their points, so that they cannot collide. */
export function scatterPlot({
  title,
  axis,
  points,
  xDomain,
  yDomain,
  mark = MARKS[0],
  width = NARROW,
}: Scatter): Panel {
  const [[, edge], [bottom, top]] = [xDomain, yDomain];
  const sorted = (points.length > MOST_NAMED ? [] : points).toSorted((a, b) => a.y - b.y);
  const heights = spreadApart(
    sorted.map(({ y }) => y),
    ((top - bottom) * NAME_HEIGHT) / (HEIGHT - 84),
    top,
  );
  const named = sorted.map((point, i) => ({ ...point, text: clipped(point.name, NAME_WIDTH), at: heights[i] }));
  const bounded = points.filter(({ low }) => typeof low === "number");
  const said = points.map(({ name, x, y }) => `${name} ${decimal(x, 2)}, ${decimal(y, 2)}`);
  const [x, y, colour] = ["x", "y", mark.colour];
  return plotPanel(`${axis}, and ${title}: ${said.join("; ")}`, {
    width,
    height: HEIGHT,
    marginTop: 28,
    marginBottom: 40,
    marginLeft: 44,
    marginRight: Math.max(16, ...named.map(({ text }) => textWidth(text) + 6)),
    x: { domain: xDomain, ticks: 3, tickSize: 3, label: axis, ...CENTRED_LABEL },
    y: { domain: yDomain, inset: 8, ticks: 5, grid: true, tickSize: 0, label: null },
    marks: [
      Plot.text([title], { frameAnchor: "top-left", dx: -44, dy: -24, ...TITLE }),
      Plot.link(named, { x1: x, y1: y, x2: edge, y2: "at", stroke: MUTED, strokeDasharray: "1 3", strokeOpacity: 0.6 }),
      Plot.ruleX(bounded, { x, y1: "low", y2: "high", stroke: colour, strokeWidth: 1.5 }),
      // Plot's markers take their ids from a counter, so one chart would not always give one SVG.
      ["low", "high"].map((end) => Plot.vector(bounded, { x, y: end, length: 6, rotate: 90, r: 0, stroke: colour })),
      Plot.dot(points, { x, y, r: 4, symbol: mark.symbol, fill: colour, ...hooked(points, ({ drill }) => drill) }),
      Plot.text(named, { x: edge, y: "at", text: "text", textAnchor: "start", dx: 3 }),
    ],
  });
}
