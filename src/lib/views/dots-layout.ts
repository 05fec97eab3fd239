// Where everything of a dot plot stands, in pixels from its top left corner.
import { ticks } from "d3-array";
import { distinct } from "../core/collections.ts";
import { sum } from "../core/math.ts";
import type { Dot, DotChart, DotRow } from "./dots-chart.ts";
import { clipped, spreadApart, textWidth, wrapped } from "./plot.ts";

interface Label {
  text: string;
  x: number;
  y: number;
}

interface PlacedRow extends DotRow {
  lines: Label[];
  /** Its detail. */
  aside?: Label;
  /** The band that holds its dots. */
  top: number;
  bottom: number;
  /** The line on which its values are written. */
  y: number;
  /** The height of each of its dots. */
  lanes: Map<Dot, number>;
}

export interface DotLayout {
  height: number;
  series: (string | undefined)[];
  title: Label[];
  headings: Label[];
  /** The names of the series, each above its first dot where there is room. */
  keys: Label[];
  /** The heading of each series' column of values, at its right edge. */
  columns: Label[];
  rows: PlacedRow[];
  /** The heights of the rules that part the rows, where names stand above their dots. */
  dividers: number[];
  ticks: number[];
  x(value: number): number;
}

const LINE = 15;
/** Some letters reach back over their start. */
const LEFT = 1.5;
const LANE = 7;
export const KEY_INDENT = 13;

export const endsOf = (rows: readonly { dots: Dot[] }[]): number[] =>
  rows.flatMap(({ dots }) => dots.flatMap(({ value, low, high }) => [value ?? [], low ?? [], high ?? []].flat()));

const linesOf = (text: string, width: number, isBold = false): string[] =>
  wrapped(clipped(text, 2.5 * width), width, isBold).map((line) => clipped(line, width, isBold));

/** The left edges of boxes of these widths, centred as near to `wanted` as they can be between 0 and `right`. */
function sideBySide(wanted: number[], widths: number[], right: number): number[] {
  // With the boxes before it taken out, each need only lie to the right of the last.
  const before = widths.map((_, i) => sum(widths.slice(0, i)));
  const starts = wanted.map((x, i) => Math.max(0, x - widths[i] / 2 - before[i]));
  return spreadApart(starts, 0, right - sum(widths)).map((x, i) => x + before[i]);
}

/** Runs of dots that would hide one another or their intervals, each in the row's order. */
function crowds(dots: Dot[], x: DotLayout["x"]): Dot[][] {
  const extents = dots.flatMap((dot) => {
    const ends = endsOf([{ dots: [dot] }]).map(x);
    return ends.length ? { dot, left: Math.min(...ends), right: Math.max(...ends) } : [];
  });
  const runs: Dot[][] = [];
  let reach = -Infinity;
  for (const { dot, left, right } of extents.sort((a, b) => a.left - b.left)) {
    if (left > reach + LANE) runs.push([]);
    runs[runs.length - 1].push(dot);
    reach = Math.max(reach, right);
  }
  return runs.map((run) => dots.filter((dot) => run.includes(dot)));
}

export function dotLayout(chart: DotChart, width: number, format: (value: number) => string): DotLayout {
  const { rows, reference, also = [] } = chart;
  const dots = rows.flatMap((row) => row.dots);
  const series = chart.series ?? distinct(dots.map((dot) => dot.series));
  const widest = (texts: string[]): number => Math.max(0, ...texts.map((text) => textWidth(text)));
  const heads = chart.columns ?? series.map((name = "") => name);
  const numbers = dots.flatMap(({ value }) => (value === null ? [] : format(value)));
  const columnWidths = heads.map((head) => widest([head, ...numbers]) + 8);
  const values = sum(columnWidths);
  const detailed = rows.filter(({ detail }) => detail);
  const indent = widest(detailed.map(({ name }) => name)) + 6;
  const names =
    Math.max(0, ...rows.map(({ name, detail }) => (detail ? indent + textWidth(detail) : textWidth(name)))) + 6;
  const isBeside = width - names - values >= Math.max(140, 0.36 * width);
  const [left, right] = isBeside ? [names + 14, width - values - 14] : [20, width - 20];

  const ends = [...endsOf(rows), ...also, ...(reference === undefined ? [] : [reference])];
  const [least, most] = ends.length ? [Math.min(...ends), Math.max(...ends)] : [0, 1];
  const [low, high] = most - least < 0.002 ? [most - 0.01, most] : [least, most];
  const x = (value: number): number => left + ((value - low) / (high - low)) * (right - left);

  let y = 0;
  const write = (lines: string[]): Label[] =>
    lines.map((text) => {
      y += LINE;
      return { text, x: LEFT, y: y - LINE / 2 };
    });
  const keysOf = (): Label[] => {
    const named = series
      .flatMap((name) => {
        const first = dots.find((dot) => dot.series === name && dot.value !== null);
        return name === undefined ? [] : { text: name, x: x(first?.value ?? high) };
      })
      .sort((a, b) => a.x - b.x);
    if (!named.length) return [];
    const widths = named.map(({ text }) => textWidth(text) + KEY_INDENT + 8);
    const room = [width - values, width].find((each) => sum(widths) <= each);
    const wanted = named.map((key) => key.x);
    const keys = room
      ? sideBySide(wanted, widths, room).map((at, i) => ({ ...named[i], x: at, y: y + LINE / 2 }))
      : write(named.map(({ text }) => text));
    y += room === width ? 2 * LINE : LINE;
    return keys;
  };

  const title = write(chart.title ? linesOf(chart.title, width - LEFT, true) : []);
  const crowded = rows.map((row) => crowds(row.dots, x));
  const deepest = Math.max(1, ...crowded.flat().map(({ length }) => length));
  const headings: Label[] = [];
  const dividers: number[] = [];
  y += 7;
  const keys = keysOf();
  const columns = heads.map((text, i) => ({ text, x: width - sum(columnWidths.slice(i + 1)), y: y - LINE / 2 }));
  y += 3;
  const placed = rows.map((row, i) => {
    if (row.group && row.group !== rows[i - 1]?.group) {
      if (i) y += 10;
      headings.push(...write(linesOf(row.group, width - LEFT)));
      y += 2;
    }
    if (!isBeside) {
      dividers.push(y + 2);
      y += 5;
    }
    const above = isBeside ? [] : write(linesOf(row.name, width - values - 4));
    const top = y;
    y += (isBeside ? 21 : 14) + (row.published ? 0 : Math.max(isBeside ? 6 : 0, 2 + LANE * (deepest - 1)));
    const middle = (top + y) / 2;
    const isRepeat = row.detail && row.name === rows[i - 1]?.name && row.group === rows[i - 1].group;
    const lines = isBeside ? [{ text: isRepeat ? "" : row.name, x: LEFT, y: middle }] : above;
    const level = lines[lines.length - 1].y;
    const aside = row.detail ? { text: row.detail, x: LEFT + indent, y: level } : undefined;
    const step = row.published ? 0 : LANE;
    const lanes = crowded[i].flatMap((run) =>
      run.map((dot, j) => [dot, middle + step * (j - (run.length - 1) / 2)] as const),
    );
    return { ...row, lines, aside, top, bottom: y, y: level, lanes: new Map(lanes) };
  });
  const marked = ticks(low, high, Math.max(2.5, (right - left) / 75));
  return { height: y + 21, series, title, headings, keys, columns, rows: placed, dividers, ticks: marked, x };
}
