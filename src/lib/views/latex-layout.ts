// A longtable cannot be scaled, so its columns are fitted to the page here. Lengths are points, at \scriptsize.
import { groupBy } from "../core/collections.ts";
import { sum } from "../core/math.ts";
import { escapeLatex } from "./escape.ts";
import { cellText, spreadRow } from "./typeset.ts";
import type { Table, TableCell } from "./view.ts";

/** The line of the standard article class, which is narrower than most. */
export const LINE_WIDTH = 345;
/** Between two columns. */
export const PADDING = 6;
/** A column may be squeezed to its longest word, but words count only up to this. */
const LONGEST_WORD = 62;
const NARROWEST_PROSE = 46;
/** The most that a column asks for in a table that comes in parts. */
const WIDEST = 105;

export interface Column {
  index: number;
  width: number;
  wraps: boolean;
  isText: boolean;
}

interface Measured {
  index: number;
  isText: boolean;
  /** On one line. */
  natural: number;
  /** When wrapped as far as it can be. */
  least: number;
}

/** Errs on the wide side for Computer Modern. */
export function widthOf(text: string): number {
  return sum(
    [...text].map((letter) => {
      if (/[ .,:;()[\]'!ijl]/.test(letter)) return 3.1;
      if (/[\da-kn-vx-z_-]/.test(letter)) return 4.1;
      if (/[MW%@]/.test(letter)) return 8.2;
      return letter > "~" && escapeLatex(letter).startsWith("\\unicodeletter") ? 38 : 6.5;
    }),
  );
}

/** The columns of each part. Columns that name the rows are repeated, and those under one heading stay together. */
export function fitTable(table: Table): Column[][] {
  const columns = measure(table);
  if (total(columns, ({ least }) => least) <= LINE_WIDTH) return [share(columns)];
  const asked = ({ natural }: Measured): number => Math.min(natural, WIDEST);
  const names = columns.filter((_, i) => {
    const leading = columns.slice(0, i + 1);
    return leading.every(({ isText }) => isText) && total(leading, ({ least }) => least) <= LINE_WIDTH / 2;
  });
  const room = LINE_WIDTH - Math.min(total(names, asked), LINE_WIDTH / 2);
  const headings = table.head[0].flatMap((cell, i) => Array<number>(cell.span ?? 1).fill(i));
  const groups = [...groupBy(columns.slice(names.length), ({ index }) => headings[index]).values()];
  const parts: Measured[][] = [];
  for (const group of groups.flatMap((each) => (total(each, asked) > room ? each.map((one) => [one]) : [each]))) {
    const last = parts.at(-1);
    if (last && total([...last, ...group], asked) <= room) last.push(...group);
    else parts.push(group);
  }
  return parts.map((part) => share([...names, ...part]));
}

function total(columns: Measured[], width: (column: Measured) => number): number {
  return sum(columns.map((column) => width(column) + PADDING));
}

function measure({ head, sections }: Table): Measured[] {
  const [heads, body] = [head.map(spreadRow), sections.flat().map(spreadRow)];
  const widest = (cells: TableCell[], pieces: (cell: TableCell) => string[]): number =>
    cells
      .flatMap((cell) => pieces(cell).map((text) => widthOf(text) * (cell.bold || cell.published ? 1.16 : 1)))
      .reduce((most, width) => Math.max(most, width), 8);
  return heads[0].map((_, index) => {
    const cells = [...heads, ...body].flatMap((row) => (row[index] && !row[index].span ? row[index] : []));
    const isText = Boolean(body[0]?.[index]?.header || body[0]?.[index]?.prose);
    const natural = widest(cells, (cell) => [cellText(cell)]);
    const word = widest(cells, (cell) => cellText(cell).split(/\s/));
    const least = Math.min(natural, Math.max(Math.min(word, LONGEST_WORD), isText ? NARROWEST_PROSE : 0));
    // A number is kept on one line with what stands beside it, unless that is long.
    const values = body.flatMap((row) => (isText || !row[index] || row[index].span ? [] : row[index]));
    const value = widest(values, (cell) => [cellText(cell)]);
    return { index, isText, natural, least: Math.min(natural, Math.max(least, Math.min(value, LONGEST_WORD))) };
  });
}

/** Each column gets its least, and a share of the rest by how much more it could use. */
function share(columns: Measured[]): Column[] {
  const wish = ({ natural, least }: Measured): number => Math.min(natural, LINE_WIDTH) - least;
  const spare = LINE_WIDTH - total(columns, ({ least }) => least);
  const granted = Math.max(0, Math.min(1, spare / (sum(columns.map(wish)) || 1)));
  return columns.map((column) => {
    const width = column.least + granted * wish(column);
    return { index: column.index, isText: column.isText, width, wraps: width < column.natural - 0.01 };
  });
}
