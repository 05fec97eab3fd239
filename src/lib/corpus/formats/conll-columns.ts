import { range, tally } from "../../core/collections.ts";
import { headOf, linesOf, type TextFile } from "./format.ts";
import { GOLD_HEADING, PREDICTED_HEADING, type TagLayout, tagColumnOf } from "./tag-columns.ts";

export interface Columns extends TagLayout {
  tabs: boolean;
  count: number;
  word: number;
  /** How the tag column is written. */
  tags: "prefixed" | "bare" | "numbers";
}

export const TOKEN_AND_TAG: Columns = {
  tabs: true,
  count: 2,
  word: 0,
  tag: 1,
  tags: "bare",
  names: [],
  tagColumns: [],
};

export const DOCUMENT_MARK = /^\s*-DOCSTART-/;
/** Opens a text that is not annotated. Such texts come last in a file that we write. */
export const UNLABELLED_MARK = "-DOCSTART-\t_";
const PREFIXED = /^(?:[BIMELSU]-|[BIbi][-_])\S/;
const MOST_COLUMNS = 30;
const HEADING = /^(?:ner|ne|bio|iob|entity)?[ _-]?(?:tags?|labels?)?$/i;

export function cellsOf(line: string, tabs: boolean): string[] {
  if (!tabs) return line.split(/[ \t]+/).filter((cell) => cell !== "");
  const cells = line
    .split("\t")
    .map((cell) => cell.trim())
    .filter(Boolean);
  if (!line.includes('"')) return cells;
  // A spreadsheet may quote every cell, and writes a lone quotation mark as four.
  const isQuoted = cells.every((cell) => /^".*"$/.test(cell));
  return cells.map((cell) => (isQuoted || cell === '""""' ? cell.slice(1, -1).replaceAll('""', '"') : cell));
}

export function isHeading(cells: readonly string[]): boolean {
  return (
    cells.some((cell) => /^(?:token|word|text|form)s?$/i.test(cell)) &&
    cells.some((cell) => cell && [HEADING, GOLD_HEADING, PREDICTED_HEADING].some((name) => name.test(cell)))
  );
}

export function isPlainTag(cell: string): boolean {
  return cell === "O" || PREFIXED.test(cell) || /^O(?:[;|](?:O|[BIMELSU]-[^;|]+))+$/.test(cell);
}

/** Where spaces part the cells, those within a token or within the last tag's label make a row too wide. */
export function fitted(cells: string[], { count, word, tag }: Pick<Columns, "count" | "word" | "tag">): string[] {
  const isLast = tag === count - 1;
  const at = isLast ? cells.findLastIndex(isPlainTag) : tag + cells.length - count;
  if (cells.length <= count || at < tag || word > tag || !isPlainTag(cells[at])) return cells;
  const afterToken = word + 1 + at - tag;
  const rest = isLast ? [cells[at] === "O" ? "O" : cells.slice(at).join(" ")] : cells.slice(at);
  return [...cells.slice(0, word), cells.slice(word, afterToken).join(" "), ...cells.slice(afterToken, at), ...rest];
}

function share<T>(items: readonly T[], test: (item: T) => boolean): number {
  return items.filter(test).length / items.length;
}

/** The rows at the start of a file that have the commonest number of cells. */
interface RowSample {
  names: string[];
  columns: string[][];
  tabs: boolean;
  /** Tabs or document marks show that this is no prose, whose lines can also end in "O" or "B-cell". */
  delimited: boolean;
  /** The share of lines that are such rows. */
  regularity: number;
}

function commonestWidth(rows: readonly string[][]): number {
  return [...tally(rows.map(({ length }) => length))].sort((a, b) => b[1] - a[1] || b[0] - a[0])[0]?.[0] ?? 0;
}

/** The width of rows that end in a tag. Those outside entities show it, since names and labels are what hold spaces. */
function widthOfSpaced(rows: readonly string[][]): number | undefined {
  const outside = rows.filter((cells) => cells.at(-1) === "O");
  const holding = rows.filter((cells) => cells.includes("O"));
  if (outside.length > 0 && outside.length >= holding.length / 4) return commonestWidth(outside);
  const narrowest = Math.min(...rows.map(({ length }) => length));
  return narrowest > 2 && rows.every((cells) => isPlainTag(cells[cells.length - 1])) ? narrowest : undefined;
}

function sampleOf(file: TextFile): RowSample | undefined {
  const all = linesOf(headOf(file).split(UNLABELLED_MARK, 1)[0]).filter((line) => line.trim() !== "");
  const lines = all.filter((line) => !DOCUMENT_MARK.test(line) && !/^\s*#(?!\S*\s+(?:O|[BIESLU]-\S+)\s*$)/.test(line));
  const tabs = share(lines, (line) => line.trim().includes("\t")) > 0.9;
  const table = lines.map((line) => cellsOf(line, tabs));
  const names = table.length > 0 && isHeading(table[0]) && !table[0].some(isPlainTag) ? table.splice(0, 1)[0] : [];
  const spaced = tabs ? undefined : widthOfSpaced(table);
  const count = spaced ?? commonestWidth(table);
  if (count < 2 || count > MOST_COLUMNS) return undefined;
  const rows = table
    .map((cells) => (spaced ? fitted(cells, { count, word: Number(count > 2), tag: count - 1 }) : cells))
    .filter((cells) => cells.length === count);
  return {
    names,
    columns: range(count).map((index) => rows.map((cells) => cells[index])),
    tabs,
    delimited: tabs || all.some((line) => DOCUMENT_MARK.test(line)),
    regularity: rows.length / table.length,
  };
}

/** Which columns hold the tokens and the tags, or nothing when the file is not a table of tagged tokens. */
export function columnsOf(file: TextFile): Columns | undefined {
  if (file.text.startsWith(UNLABELLED_MARK)) return TOKEN_AND_TAG;
  const sample = sampleOf(file);
  if (!sample) return undefined;
  const { names, columns, tabs } = sample;
  const count = columns.length;
  const kinds = columns.map((cells, index) => kindOf(cells, index === count - 1, sample));
  const tagged = range(count).filter((index) => kinds[index] !== undefined);
  const tag = tagged.findLast((index) => tagColumnOf(index, columns[index]).length > 0) ?? tagged.at(-1);
  const tags = tag === undefined ? undefined : kinds[tag];
  if (tag === undefined || tags === undefined) return undefined;
  const word = tag === 0 ? count - 1 : count > 2 && tag !== 1 && isIndex(columns[0]) ? 1 : 0;
  const tagColumns = range(count)
    .filter((index) => index !== word && (tagged.includes(index) || columns[index].every((cell) => cell === "O")))
    .flatMap((index) => tagColumnOf(index, columns[index]));
  return { tabs, count, word, tag, tags, names, tagColumns };
}

function kindOf(cells: string[], isLast: boolean, sample: RowSample): Columns["tags"] | undefined {
  const { columns, delimited, regularity } = sample;
  const isEvident = delimited || columns.length === 2 || cells.length >= 5;
  if (regularity > 0.5 && isPrefixed(cells, delimited, isEvident)) return "prefixed";
  if (regularity < 0.9 || !isEvident) return undefined;
  // Away from the last column, only a run of O is sure to be tags.
  if ((isLast || share(cells, (cell) => cell === "O") > 0.5) && isBare(cells, delimited)) return "bare";
  return isLast && columns.length === 2 && cells.length >= 3 && isNumbered(cells) ? "numbers" : undefined;
}

function isPrefixed(cells: string[], delimited: boolean, isEvident: boolean): boolean {
  const hasOutside = cells.includes("O");
  const isNamed = cells.some((cell) => PREFIXED.test(cell) && (delimited || hasOutside || /^..\p{L}/u.test(cell)));
  const tagged = share(cells, (cell) => isPlainTag(cell) || /^[o0_-]$/.test(cell));
  return isNamed && tagged >= (hasOutside ? 0.6 : 0.9) && (isEvident || cells.length > 1);
}

function isBare(cells: string[], delimited: boolean): boolean {
  const outside = share(cells, (cell) => cell === "O");
  if (outside < 0.1 || share(cells, (cell) => /^\p{L}[\p{L}\d_./ -]*$/u.test(cell)) < 0.95) return false;
  if (delimited) return true;
  return (
    (cells.length >= 5 && outside >= 0.5) || (cells.length > 1 && cells.every((cell) => cell === cell.toUpperCase()))
  );
}

function isNumbered(cells: string[]): boolean {
  return cells.every((cell) => /^\d\d?$/.test(cell)) && share(cells, (cell) => cell === "0") >= 0.25;
}

/** Whether the cells count tokens, from the start of the file or of each sentence. */
function isIndex(cells: string[]): boolean {
  const follows = cells.filter((cell, i) => cell === "0" || cell === "1" || Number(cell) === Number(cells[i - 1]) + 1);
  return cells.length > 1 && follows.length >= 0.9 * cells.length;
}
