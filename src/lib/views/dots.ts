import * as Plot from "@observablehq/plot";
import { decimal } from "../core/wording.ts";
import type { DotChart, SeriesMark } from "./dots-chart.ts";
import { dotLayout, KEY_INDENT } from "./dots-layout.ts";
import { fitted, hooked, INK, MUTED, PAPER, plotPanel, RULE, SERIES, TITLE, WIDE } from "./plot.ts";
import type { Panel } from "./view.ts";

const SYMBOLS = ["circle", "diamond", "square", "triangle"] as const;
export const MARKS: SeriesMark[] = SYMBOLS.map((symbol, i) => ({ symbol, colour: SERIES[i] }));

/** The width of each of two charts that stand side by side on a page. */
export const HALF = 444;

/** Named rows of dots with their intervals, on a scale that just holds them. Each value is also written out. */
export function dotPlot(chart: DotChart, width = WIDE): Panel {
  return fitted((each) => dotPanel(chart, each), width);
}

function dotPanel(chart: DotChart, width: number): Panel {
  const { format = decimal, isJoined = true, reference, absent = "N/A", marks = MARKS } = chart;
  const { height, series, title, headings, keys, columns, rows, dividers, ticks, x } = dotLayout(chart, width, format);
  const digits = Math.max(0, ...ticks.map((tick) => String(tick).split(".")[1]?.length ?? 0));
  const { tickFormat = (tick: number): string => decimal(tick, digits) } = chart;
  const look = (name?: string): SeriesMark & { index: number } => {
    const index = series.indexOf(name);
    return { index, ...marks[index] };
  };
  const dots = rows.flatMap((row) =>
    row.dots.flatMap((dot) =>
      dot.value === null
        ? []
        : { ...dot, ...look(dot.series), value: dot.value, row, x: x(dot.value), y: row.lanes.get(dot) },
    ),
  );
  const bands = rows.map((row) => {
    const xs = dots.filter((dot) => dot.row === row).map((dot) => dot.x);
    if (xs.length && series.length === 1 && reference !== undefined) xs.push(x(reference));
    return { ...row, xs, x1: Math.min(...xs), x2: Math.max(...xs), y: (row.top + row.bottom) / 2 };
  });
  const ours = dots.filter(({ row }) => !row.published);
  const theirs = dots.filter(({ row }) => row.published);
  const bars = ours.flatMap(({ low, high, ...dot }) =>
    typeof low === "number" && typeof high === "number" ? { ...dot, x1: x(low), x2: x(high) } : [],
  );
  const symbols = keys.map((key) => ({ ...look(key.text), x: key.x + 5, y: key.y }));
  const rules = (values: number[], stroke: string): Plot.Markish => {
    const pieces = values.flatMap((value) => bands.flatMap((row) => (row.xs.length ? { ...row, x: x(value) } : [])));
    return Plot.ruleX(pieces, { x: "x", y1: "top", y2: "bottom", stroke });
  };
  const at = { x: "x", y: "y" };
  const across = { y: "y", x1: "x1", x2: "x2" };
  const start = { ...at, text: "text", textAnchor: "start" } as const;
  const lines = (isPublished: boolean, style: Plot.TextOptions): Plot.Markish[] => {
    const own = rows.filter(({ published = false }) => published === isPublished);
    const values = (isPublished ? theirs : ours).map((dot) => ({
      text: format(dot.value),
      x: columns[dot.index].x,
      y: dot.row.y,
    }));
    const names = own.flatMap(({ lines }) => lines);
    const details = own.flatMap(({ aside }) => aside ?? []);
    const joins = bands.filter(({ published = false, xs }) => isJoined && published === isPublished && xs.length > 1);
    return [
      Plot.ruleY(joins, { ...across, stroke: MUTED, strokeDasharray: isPublished ? "2 3" : undefined }),
      Plot.text(names, { ...start, ...style }),
      Plot.text(details, { ...start, ...style, fill: MUTED }),
      Plot.text(values, { ...start, ...style, textAnchor: "end", dx: -2 }),
    ];
  };
  const empty = bands.filter(({ xs }) => !xs.length);
  const said = dots.map(({ row, series, value }) =>
    [row.group, row.name, row.detail, row.published && "(published)", series, format(value)].filter(Boolean).join(" "),
  );
  return plotPanel(`${chart.title}: ${said.join("; ")}`, {
    width,
    height,
    margin: 0,
    x: { type: "identity", axis: null },
    y: { type: "identity", axis: null },
    color: { type: "identity" },
    symbol: { type: "identity" },
    marks: [
      Plot.ruleY(dividers, { stroke: RULE }),
      rules(ticks, RULE),
      rules(reference === undefined ? [] : [reference], MUTED),
      Plot.text(ticks, {
        x,
        y: height - 10,
        text: (tick) => tickFormat(tick),
        fill: MUTED,
        fontVariant: "tabular-nums",
      }),
      Plot.text(title, { ...start, ...TITLE }),
      Plot.text(headings, { ...start, fill: MUTED }),
      Plot.text(keys, { ...start, dx: KEY_INDENT }),
      Plot.text(keys.length > 1 ? columns : [], { ...start, textAnchor: "end", dx: -2, fill: MUTED }),
      ...lines(false, { fill: INK }),
      ...lines(true, { fill: MUTED, fontStyle: "italic" }),
      Plot.text(empty, { x: width, y: "y", text: () => absent, textAnchor: "end", fill: MUTED }),
      Plot.ruleY(bars, { ...across, stroke: "colour", strokeWidth: 3.5, strokeOpacity: 0.5 }),
      Plot.dot(theirs, { ...at, r: 4.5, symbol: "symbol", stroke: "colour", fill: PAPER, fillOpacity: 0.7 }),
      Plot.dot(symbols, { ...at, r: 3.8, symbol: "symbol", fill: "colour" }),
      Plot.dot(ours, { ...at, r: 5, symbol: "symbol", fill: "colour", ...hooked(ours, ({ drill }) => drill) }),
    ],
  });
}
