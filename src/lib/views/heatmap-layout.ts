// Where a heatmap's cells and names go, in pixels, so that any names and any number of columns fit a width.
import { range } from "../core/collections.ts";
import { clipped, textWidth, wrapped } from "./plot.ts";

interface PlacedText {
  text: string;
  x: number;
  y: number;
}

interface HeatLayout {
  width: number;
  height: number;
  cellWidth: number;
  /** The top left corner of a cell. */
  corner(row: number, column: number): { x: number; y: number };
  /** Placed by their left ends. */
  rowNames: PlacedText[];
  /** A line each, placed by its middle, or if slanted by its left end. */
  columnNames: PlacedText[];
  isSlanted: boolean;
}

export const CELL_HEIGHT = 22;
export const SLANT = 60;
const LINE = 14;
/** It holds ".65". */
const NARROWEST_CELL = 25;
const LONGEST_ROW_NAME = 270;
const LONGEST_COLUMN_NAME = 170;
const [COSINE, SINE] = [0.5, 0.87];

/** Rows are named beside their cells, or failing that above them. Columns that do not fit go on in a band below. */
export function heatLayout(rows: string[], columns: string[], room: number, widestCell: number): HeatLayout {
  const beside = Math.min(LONGEST_ROW_NAME, Math.max(...rows.map((text) => textWidth(text)))) + 8;
  const slanted = columns.map((name) => clipped(name, LONGEST_COLUMN_NAME));
  const upright = (width: number): string[][] | undefined => {
    const names = columns.map((name) => wrapped(name, width - 4));
    return names.every((lines) => lines.length < 4 && lines.every((line) => textWidth(line) < width))
      ? names
      : undefined;
  };
  const cellIn = (width: number, count = columns.length): number => Math.min(widestCell, Math.floor(width / count));
  const reach = slanted.map((name) => Math.ceil(COSINE * textWidth(name)) + 6);
  const overhangOf = (count: number): number =>
    Math.max(0, ...reach.map((pixels, i) => pixels - Math.floor((count - (i % count) - 0.5) * NARROWEST_CELL)));
  const fits = (width: number, count = columns.length): boolean =>
    cellIn(width - (upright(cellIn(width, count)) ? 0 : overhangOf(count)), count) >= NARROWEST_CELL;

  const left = fits(room - beside) || beside < room / 5 ? beside : 0;
  const bands = range(columns.length).findIndex((i) => fits(room - left, Math.ceil(columns.length / (i + 1)))) + 1;
  const across = Math.ceil(columns.length / bands);
  const lines = upright(cellIn(room - left, across));
  const overhang = lines ? 0 : overhangOf(across);
  const cellWidth = cellIn(room - left - overhang, across);
  const head = lines
    ? LINE * Math.max(...lines.map(({ length }) => length)) + 5
    : Math.ceil(SINE * Math.max(...slanted.map((text) => textWidth(text)))) + 12;
  const pitch = CELL_HEIGHT + (left ? 0 : LINE + 5);
  const bandHeight = head + rows.length * pitch + 8;
  const topOf = (column: number): number => Math.floor(column / across) * bandHeight + head;
  const corner = (row: number, column: number): { x: number; y: number } => ({
    x: left + (column % across) * cellWidth,
    y: topOf(column) + (row + 1) * pitch - CELL_HEIGHT,
  });
  return {
    width: left ? left + across * cellWidth + overhang : room,
    height: bands * bandHeight,
    cellWidth,
    corner,
    rowNames: range(bands).flatMap((band) =>
      rows.map((name, row) => ({
        text: clipped(name, left ? left - 8 : room),
        x: 0,
        y: corner(row, band * across).y + (left ? CELL_HEIGHT / 2 : -8),
      })),
    ),
    columnNames: columns.flatMap((_, column) =>
      (lines?.[column] ?? [slanted[column]]).map((text, i, { length }) => ({
        text,
        x: corner(0, column).x + cellWidth / 2,
        y: topOf(column) - (lines ? 10 : 6) - LINE * (length - 1 - i),
      })),
    ),
    isSlanted: !lines,
  };
}
