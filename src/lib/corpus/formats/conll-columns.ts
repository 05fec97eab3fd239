import { range, tally } from "../../core/collections.ts";
import { headOf, linesOf, type TextFile } from "./format.ts";

export interface Columns {
  tabs: boolean;
  count: number;
  word: number;
  tag: number;
  /** How the tag column is written. */
  tags: "prefixed" | "bare" | "numbers";
  /** Another column that could hold the entities. */
  rival?: number;
}

export const DOCUMENT_MARK = /^\s*-DOCSTART-/;
const PREFIXED = /^(?:[BIMELSU]-|[BIbi][-_])[\p{L}\d]/u;
const HEADING = /^(?:ner|ne|bio|iob|entity)?[ _-]?(?:tags?|labels?)?$/i;

export function cellsOf(line: string, tabs: boolean): string[] {
  if (!tabs) return line.split(/[ \t]+/).filter((cell) => cell !== "");
  const cells = line.split("\t").map((cell) => cell.trim());
  while (cells.at(-1) === "") cells.pop();
  return cells;
}

export function isHeading(cells: readonly string[]): boolean {
  return (
    cells.some((cell) => /^(?:token|word|text|form)s?$/i.test(cell)) && cells.some((cell) => cell && HEADING.test(cell))
  );
}

export function isPlainTag(cell: string): boolean {
  return cell === "O" || PREFIXED.test(cell);
}

function share<T>(items: readonly T[], test: (item: T) => boolean): number {
  return items.filter(test).length / items.length;
}

/** Which columns hold the tokens and the tags, or nothing when the file is not a table of tagged tokens. */
export function columnsOf(file: TextFile): Columns | undefined {
  const all = linesOf(headOf(file)).filter((line) => line.trim() !== "");
  const marked = all.some((line) => DOCUMENT_MARK.test(line));
  const lines = all.filter((line) => !DOCUMENT_MARK.test(line) && !line.trimStart().startsWith("#"));
  if (lines.length === 0) lines.push(...all.filter((line) => /^\s*#\S*\s+(?:O|[BIESLU]-\S+)\s*$/.test(line)));
  const tabs = share(lines, (line) => line.trim().includes("\t")) > 0.9;
  const table = lines.map((line) => cellsOf(line, tabs)).filter((cells, i) => i > 0 || !isHeading(cells));
  const [count] = [...tally(table.map((cells) => cells.length))].sort((a, b) => b[1] - a[1] || b[0] - a[0])[0] ?? [0];
  const rows = table.filter((cells) => cells.length === count);
  if (count < 2 || count > 30) return undefined;

  const column = (index: number): string[] => rows.map((cells) => cells[index]);
  const isTable = rows.length >= 0.9 * table.length || marked;
  // Lines of prose can end in "O" or "B-cell", so few rows parted by spaces must be two columns to count.
  const isEvident = marked || tabs || count === 2 || rows.length >= 5;
  const prefixed = range(count).filter(
    (index) => isPrefixed(column(index), isEvident) && (isTable || rows.length > table.length / 2),
  );
  const last = column(count - 1);
  const bare = isTable && isEvident && isBare(last, tabs || marked);
  const found = prefixed.at(-1);
  const isChunks = (index: number): boolean => column(index).some((tag) => /^[BI]-[NVP]P$/.test(tag));
  const tag = found !== undefined && !(bare && isChunks(found)) ? found : count - 1;
  const numbers = isTable && count === 2 && rows.length >= 3 && isNumbered(last);
  if (tag !== found && !bare && !numbers) return undefined;

  const word = tag === 0 ? count - 1 : count > 2 && tag !== 1 && isIndex(column(0)) ? 1 : 0;
  const rival = prefixed.find((index) => index !== tag && index !== word && !isChunks(index));
  return { tabs, count, word, tag, tags: tag === found ? "prefixed" : bare ? "bare" : "numbers", rival };
}

function isPrefixed(cells: string[], isEvident: boolean): boolean {
  const tagged = share(cells, (cell) => isPlainTag(cell) || /^[o0_-]$/.test(cell));
  const isNamed = cells.some((cell) => PREFIXED.test(cell) && /^..\p{L}/u.test(cell));
  if (tagged < (isNamed && cells.includes("O") ? 0.7 : 0.9)) return false;
  return (isNamed && isEvident) || (cells.length > 1 && (isNamed || share(cells, (cell) => cell === "O") > 0.5));
}

function isBare(cells: string[], isDelimited: boolean): boolean {
  const outside = share(cells, (cell) => cell === "O");
  if (outside === 0 || share(cells, (cell) => /^\p{L}[\p{L}\d_./ -]*$/u.test(cell)) < 0.95) return false;
  if (!isDelimited && cells.length < 2) return false;
  return outside >= 0.5 || (outside >= 0.1 && (isDelimited || cells.every((cell) => cell === cell.toUpperCase())));
}

function isNumbered(cells: string[]): boolean {
  return cells.every((cell) => /^\d\d?$/.test(cell)) && share(cells, (cell) => cell === "0") >= 0.25;
}

/** Whether the cells count tokens, from the start of the file or of each sentence. */
function isIndex(cells: string[]): boolean {
  const follows = cells.filter((cell, i) => cell === "0" || cell === "1" || Number(cell) === Number(cells[i - 1]) + 1);
  return cells.length > 1 && follows.length >= 0.9 * cells.length;
}
