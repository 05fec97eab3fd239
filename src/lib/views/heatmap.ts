import * as Plot from "@observablehq/plot";
import { range } from "../core/collections.ts";
import { decimal } from "../core/wording.ts";
import type { DrillTarget } from "../studies/drill/subject.ts";
import { CELL_HEIGHT, heatLayout, SLANT } from "./heatmap-layout.ts";
import { clipped, fitted, hooked, INK, MUTED, PAPER, plotPanel, TINT, TITLE, textWidth } from "./plot.ts";
import type { Panel } from "./view.ts";

export type HeatScale = "cividis" | "paper";

/** The values at the two ends of the colour scale. Any below the first have no colour. */
export type HeatDomain = [low: number, high: number];

interface HeatCell {
  row: string;
  column: string;
  /** From 0 to 1; null is N/A. A cell that is not listed is not available. */
  value: number | null;
  /** Draws a frame around it. */
  isMarked?: boolean;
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
  /** The width of a column where there is room, in pixels. */
  columnWidth?: number;
}

const TITLE_HEIGHT = 20;
const KEY = { width: 232, height: 14, steps: 8, step: 8 };
/** In narrower columns, 0.65 is written .65 and 1.00 is written 1.0. */
const FULL_NUMBER = 32;

/** Just around the scores, which all look alike on a scale from 0 to 1. A tenth at least, so that noise stays faint. */
export function domainAround(values: readonly (number | null)[]): HeatDomain {
  const scores = values.flatMap((value) => (value === null ? [] : [100 * value]));
  if (!scores.length) return [0, 1];
  const high = Math.max(10, Math.ceil(Math.max(...scores)));
  return [Math.min(high - 10, Math.floor(Math.min(...scores))) / 100, high / 100];
}

/** Cividis, with its yellow end faded, since bright yellow looks like the best. */
const PALE_TO_DARK = ["#f6f1d8", "#bdb48f", "#7c7b78", "#3b496c", "#00224e"];

/** The best score is darkest, or in the paper's colours red. */
function colourOf(scale: HeatScale, domain: HeatDomain): Plot.ScaleOptions {
  return {
    type: "linear",
    domain,
    ...(scale === "paper" ? { scheme: "RdYlGn", reverse: true } : { range: PALE_TO_DARK }),
  };
}

function inkOn(value: number, scale: HeatScale, [low, high]: HeatDomain): string {
  const share = (value - low) / (high - low);
  return (scale === "paper" ? share < 0.1 || share > 0.88 : share > 0.52) ? "#fff" : "#000";
}

/** A grid of scores, each written in its cell, over the key to its colours. */
export function heatmap(options: Heatmap): Panel {
  return fitted((width) => draw(options, width));
}

function draw(options: Heatmap, room: number): Panel {
  const { title, description, rows, columns, cells, scale, domain = [0, 1], columnWidth = 33 } = options;
  const layout = heatLayout(rows, columns, room, columnWidth);
  const { cellWidth, isSlanted } = layout;
  const top = title ? TITLE_HEIGHT : 0;
  const width = Math.min(room, Math.max(layout.width, KEY.width, textWidth(title, true)));
  const height = top + layout.height + KEY.height;
  const listed = new Map(cells.map((cell) => [`${cell.row}\n${cell.column}`, cell]));
  const grid = rows.flatMap((row, i) =>
    columns.map((column, j) => ({ ...listed.get(`${row}\n${column}`), ...layout.corner(i, j) })),
  );
  type Placed = (typeof grid)[number];
  const unlisted = grid.filter(({ value }) => value === undefined);
  const scored = grid.filter(({ value }) => (value ?? -1) >= domain[0]);
  const faint = grid.filter((cell) => cell.value !== undefined && !scored.includes(cell));
  const marked = grid.filter(({ isMarked }) => isMarked);
  const box = { x1: "x", y1: "y", x2: ({ x }: Placed) => x + cellWidth, y2: ({ y }: Placed) => y + CELL_HEIGHT };
  const place = { x: "x", y: "y" };
  const middle = { ...place, dx: cellWidth / 2, dy: CELL_HEIGHT / 2 };
  const text = ({ value }: Placed): string =>
    value === undefined ? "–" : decimal(value, 2).replace(cellWidth < FULL_NUMBER ? /^0|(?<=^1\.0)0/ : "", "");
  const hasLower = faint.some(({ value }) => value !== null);
  return plotPanel(description, {
    width,
    height,
    margin: 0,
    x: { domain: [0, width], axis: null },
    y: { domain: [height - top, -top], axis: null },
    color: colourOf(scale, domain),
    marks: [
      title ? Plot.text([clipped(title, width, true)], { frameAnchor: "top-left", dy: 3, ...TITLE }) : null,
      Plot.text(layout.columnNames, {
        ...place,
        text: "text",
        ...(isSlanted && { rotate: -SLANT, textAnchor: "start" }),
      }),
      Plot.text(layout.rowNames, { ...place, text: "text", textAnchor: "start" }),
      Plot.rect(unlisted, { ...box, fill: TINT, inset: 0.5 }),
      Plot.rect(faint, { ...box, fill: TINT, inset: 0.5, ...hooked(faint, ({ drill }) => drill) }),
      Plot.rect(scored, { ...box, fill: "value", inset: 0.5, ...hooked(scored, ({ drill }) => drill) }),
      Plot.rect(marked, { ...box, stroke: PAPER, inset: 1.5 }),
      Plot.rect(marked, { ...box, stroke: INK, strokeWidth: 2 }),
      Plot.text([...faint, ...unlisted], { ...middle, text, fill: MUTED }),
      Plot.text(scored, { ...middle, text, fill: { value: ({ value }) => inkOn(value, scale, domain), scale: null } }),
      keyMarks(domain, hasLower, layout.height + KEY.height / 2 - 1),
    ],
  });
}

function keyMarks([low, high]: HeatDomain, hasLower: boolean, y: number): Plot.Markish[] {
  const first = `${hasLower ? "Plain: below " : ""}${decimal(low, 2)}`;
  const at = (step: number): number => textWidth(first) + 3 + KEY.step * step;
  const ends = [
    [0, y],
    [at(KEY.steps) + 4, y],
  ];
  return [
    Plot.rect(range(KEY.steps), {
      x1: (i) => at(i),
      x2: (i) => at(i + 1),
      y1: y - 4,
      y2: y + 4,
      fill: (i) => low + ((high - low) * i) / (KEY.steps - 1),
    }),
    Plot.text(ends, {
      text: [first, `${decimal(high, 2)}, best`],
      textAnchor: "start",
      fill: MUTED,
      fontVariant: "tabular-nums",
    }),
  ];
}
