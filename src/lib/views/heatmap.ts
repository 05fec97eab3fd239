import * as Plot from "@observablehq/plot";
import { range } from "../core/collections.ts";
import { decimal } from "../core/wording.ts";
import type { DrillTarget } from "../studies/drill/subject.ts";
import { hooked, MUTED, plotPanel, shortened, TINT, textWidth } from "./plot.ts";
import { type Figure, figure, type Panel } from "./view.ts";

export type HeatScale = "cividis" | "paper";

/** The values at the two ends of the colour scale. */
export type HeatDomain = [low: number, high: number];

interface HeatCell {
  row: string;
  column: string;
  /** From 0 to 1; null is N/A. A cell that is not listed is not available. */
  value: number | null;
  drill?: DrillTarget;
}

interface Heatmap {
  title: string;
  description: string;
  rows: string[];
  columns: string[];
  cells: HeatCell[];
  scale: HeatScale;
  domain?: HeatDomain;
  /** Whether the rows are named; those of a neighbour may do. */
  namesRows?: boolean;
  /** The width of a column, in pixels. */
  columnWidth?: number;
}

const ROW_HEIGHT = 21;
const TITLE_HEIGHT = 20;
/** In narrower columns, 0.65 is written .65 and 1.00 is written 1.0. */
const NARROW = 30;

/** The twentieths around the scores, which all look alike on a scale from 0 to 1. At least two, so that noise stays faint. */
export function domainAround(values: readonly (number | null)[]): HeatDomain {
  const scores = values.flatMap((value) => (value === null ? [] : [20 * value]));
  if (!scores.length) return [0, 1];
  const high = Math.max(2, Math.ceil(Math.max(...scores)));
  return [Math.min(high - 2, Math.floor(Math.min(...scores))) / 20, high / 20];
}

function colourOf(scale: HeatScale, domain: HeatDomain): Plot.ScaleOptions {
  return { type: "linear", domain, scheme: scale === "paper" ? "RdYlGn" : "Cividis", reverse: scale === "paper" };
}

function inkOn(value: number, scale: HeatScale, [low, high]: HeatDomain): string {
  const share = (value - low) / (high - low);
  return (scale === "paper" ? share < 0.1 || share > 0.88 : share < 0.48) ? "#fff" : "#000";
}

export function heatmap(options: Heatmap): Panel {
  const { title, description, rows, columns, cells, scale } = options;
  const { domain = [0, 1], namesRows = true, columnWidth = 31 } = options;
  const name = (label: string): string => shortened(label, 34);
  const longest = Math.max(...columns.map((column) => textWidth(name(column))));
  const isSlanted = longest > columnWidth - 2;
  const marginTop = TITLE_HEIGHT + (isSlanted ? Math.ceil(0.87 * longest) + 8 : 18);
  const marginLeft = namesRows ? Math.max(...rows.map((row) => textWidth(name(row)))) + 10 : 1;
  const overhang = isSlanted
    ? columns.map((column, i) => textWidth(name(column)) / 2 - (columns.length - i - 0.5) * columnWidth)
    : [];
  const marginRight = Math.ceil(Math.max(1, ...overhang.map((pixels) => pixels + 4)));
  const place = { x: "column", y: "row" };
  const grid = rows.flatMap((row) => columns.map((column) => ({ row, column })));
  const listed = new Set(cells.map(({ row, column }) => `${row}\n${column}`));
  const scored = cells.filter(({ value }) => value !== null);
  const blank = grid.filter(({ row, column }) => !scored.some((cell) => cell.row === row && cell.column === column));
  const unlisted = blank.filter(({ row, column }) => !listed.has(`${row}\n${column}`));
  const unscored = cells.filter(({ value }) => value === null);
  return plotPanel(description, {
    width: marginLeft + columns.length * columnWidth + marginRight,
    height: marginTop + rows.length * ROW_HEIGHT + 1,
    marginTop,
    marginLeft,
    marginRight,
    marginBottom: 1,
    padding: 0,
    x: { type: "band", domain: columns },
    y: { type: "band", domain: rows },
    color: colourOf(scale, domain),
    axis: null,
    marks: [
      Plot.axisX({
        anchor: "top",
        label: null,
        tickSize: 0,
        tickPadding: 4,
        tickRotate: isSlanted ? -60 : 0,
        tickFormat: name,
      }),
      namesRows ? Plot.axisY({ label: null, tickSize: 0, tickPadding: 6, tickFormat: name }) : null,
      Plot.text([title], { frameAnchor: "top-left", dy: 3 - marginTop, fontWeight: 600 }),
      Plot.cell(unlisted, { ...place, fill: TINT, inset: 0.5 }),
      Plot.cell(unscored, { ...place, fill: TINT, inset: 0.5, ...hooked(unscored, ({ drill }) => drill) }),
      Plot.text(blank, {
        ...place,
        fill: MUTED,
        text: ({ row, column }) => (listed.has(`${row}\n${column}`) ? "N/A" : "–"),
      }),
      Plot.cell(scored, { ...place, fill: "value", inset: 0.5, ...hooked(scored, ({ drill }) => drill) }),
      Plot.text(scored, {
        ...place,
        text: ({ value }) => decimal(value, 2).replace(columnWidth < NARROW ? /^0|(?<=^1\.0)0/ : "", ""),
        fill: { value: ({ value }: { value: number }) => inkOn(value, scale, domain), scale: null },
      }),
    ],
  });
}

/** The colour scale as marks, so that it is part of an exported drawing. */
export function heatLegend(scale: HeatScale, domain: HeatDomain = [0, 1]): Figure {
  const [low, high] = domain;
  const steps = 50;
  const at = (step: number): number => low + (high - low) * Math.min(1, step / steps);
  const panel = plotPanel(`The colour scale of the heatmaps, from ${low} to ${high}`, {
    width: 260,
    height: 34,
    marginTop: 1,
    marginBottom: 22,
    marginLeft: 12,
    marginRight: 12,
    x: { domain, ticks: 5, tickSize: 3, label: null },
    color: colourOf(scale, domain),
    marks: [Plot.rect(range(steps), { x1: (i) => at(i), x2: (i) => at(i + 1.1), fill: (i) => at(i + 0.5) })],
  });
  return figure("Colour scale", panel);
}
