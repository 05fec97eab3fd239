import { getOrCreate, range } from "../../../core/collections.ts";
import { InputError } from "../../../core/errors.ts";
import { excerpt, type Warnings } from "../../warnings.ts";
import { columnsOf, isPlainTag } from "../conll-columns.ts";
import type { ReadOptions, TextFile } from "../format.ts";
import { type JsonRecord, looksLikeJson } from "../json.ts";
import { fold } from "../names.ts";
import { parseCell } from "../python-literal.ts";
import { withChosen } from "../records.ts";
import { tagColumnOf } from "../tag-columns.ts";
import { knownNames, type Layout, layoutOf } from "./columns.ts";
import { isBlank, isMissing, parseDelimited, type TableRow } from "./delimited.ts";
import { rowsOfSheet } from "./xlsx.ts";

export interface SourceTable extends Found {
  /** Absent in a sheet. */
  delimiter?: string;
  /** The rows beneath the header. Only a table of tokens keeps its blank ones. */
  rows(warnings: Warnings): TableRow[];
}

interface Found extends Layout {
  /** The header's line; 0 where there is none. */
  line: number;
}

export const TABLE_NAME = /\.(?:csv|tsv|tab)$/i;
export const DELIMITERS = ["\t", ",", ";", "|"];
export const MOST_TITLE_ROWS = 20;
export const SAMPLE = { rows: 200, characters: 1_000_000 };

export const UNPAIRED = {
  fault: "The quotation marks of this row do not pair",
  remedy: 'Put a cell that holds a quotation mark in quotation marks, and double the mark: "5"" nail".',
};

const tables = new WeakMap<TextFile, SourceTable | undefined>();

/** The file as a table of a kind that can be read. It is examined once, however many formats ask. */
export function tableOf(file: TextFile, options: ReadOptions): SourceTable | undefined {
  return getOrCreate(tables, file, () => sheetTable(file, options) ?? textTable(file, options));
}

function sheetTable(file: TextFile, options: ReadOptions): SourceTable | undefined {
  const rows = rowsOfSheet(file);
  const found = rows && findHeader(rows.slice(0, SAMPLE.rows), true, options);
  return found && { ...found, rows: (warnings) => body(rows, found, file.path, warnings) };
}

function textTable(file: TextFile, options: ReadOptions): SourceTable | undefined {
  if (looksLikeJson(file)) return undefined;
  const isNamed = TABLE_NAME.test(file.path);
  const stated = /^"?sep=(.)"?[,;\t]*[\r\n]/i.exec(file.text)?.[1];
  const opening = file.text.slice(0, 4096).split(/[\r\n]+/, MOST_TITLE_ROWS);
  const candidates = (stated ? [stated] : DELIMITERS).flatMap((delimiter) => {
    const isLikely = (line: string): boolean => {
      const cells = line.split(delimiter);
      return (
        cells.length > 1 && (knownNames(cells, options) > 1 || isPlainTag(cells[cells.length - 1].replaceAll('"', "")))
      );
    };
    if (!isNamed && !opening.some(isLikely)) return [];
    const head = file.text.slice(0, SAMPLE.characters);
    const sampled = (isBare: boolean): Found | undefined =>
      findHeader(parseDelimited(head, delimiter, isBare, SAMPLE.rows).rows, isNamed, options);
    const found = sampled(false) ?? (head.includes('"') ? sampled(true) : undefined);
    return found ? { ...found, delimiter } : [];
  });
  const [best] = candidates.sort(
    (a, b) => knownNames(b.names, options) - knownNames(a.names, options) || b.names.length - a.names.length,
  );
  if (!best) return undefined;
  // A token and its tag can pass for a header: "note O", "patient ID".
  const isDoubtful =
    best.kind !== "tokens" && best.kind !== "spans" && (best.line > 1 || knownNames(best.names, options) < 2);
  if (isDoubtful && (columnsOf(file)?.tags ?? "numbers") !== "numbers") return undefined;
  return {
    ...best,
    rows: (warnings) => body(allRows(file, best.delimiter, best, warnings), best, file.path, warnings),
  };
}

/** `isTable` is set where the file is known to be one. Otherwise it may be a note, and must look regular. */
function findHeader(rows: readonly TableRow[], isTable: boolean, options: ReadOptions): Found | undefined {
  const filled = rows.filter((row) => !isBlank(row));
  const found = filled.slice(0, isTable ? MOST_TITLE_ROWS : 4).flatMap(({ cells, line }, index) => {
    const known = knownNames(cells, options);
    if (known < (isTable ? 1 : 2) && !(isTable && index === 0 && cells.length > 1)) return [];
    if (cells.some((cell) => cell.length > 200)) return [];
    const beneath = filled.slice(index + 1);
    const regular = beneath.filter((row) => row.cells.length === cells.length).length;
    if (!isTable && (regular < 0.7 * beneath.length || regular <= index)) return [];
    const names = cells.map((cell) => cell.trim());
    const layout = layoutOf(names, beneath, isTable && (known > 0 || names.every(isLikeName)), options);
    return layout ? { ...layout, line, known } : [];
  });
  return found.sort((a, b) => b.known - a.known)[0] ?? headerless(filled);
}

/** Tells a header of unknown names from a first row of data. */
function isLikeName(cell: string): boolean {
  return /^(?:\p{L}[^\s]*(?: \S+){0,2})?$/u.test(cell) && cell.length < 40;
}

/** Tokens and tags need no header, as CoNLL shows. */
function headerless(rows: readonly TableRow[]): Found | undefined {
  const width = rows[0]?.cells.length ?? 0;
  const tags = rows.map(({ cells }) => cells[cells.length - 1].trim()).filter(isPlainTag);
  if (width < 2 || width > 4 || tags.length < Math.max(2, 0.9 * rows.length) || !tags.includes("O")) return undefined;
  if (knownNames(rows[0].cells) > 1) return undefined;
  const isNumbered = width > 2 && rows.every(({ cells }) => /^(?:\D{0,10}\d+)?$/.test(cells[0]));
  const word = Number(isNumbered);
  if (rows.filter(({ cells }) => /\S\s+\S/.test(cells[word] ?? "")).length > rows.length / 10) return undefined;
  const isGrouped = isNumbered && rows[1].cells[0] !== String(Number(rows[0].cells[0]) + 1);
  const tagColumns = range(width).flatMap((column) => {
    const cells = rows.map((row) => row.cells[column]?.trim() ?? "");
    return cells.filter(isPlainTag).length >= 0.9 * cells.length ? tagColumnOf(column, cells) : [];
  });
  const roles = { word, tag: width - 1, sentence: isGrouped ? 0 : undefined };
  return { kind: "tokens", names: range(width).map(() => ""), roles, texts: [], tagColumns, line: 0 };
}

function allRows(file: TextFile, delimiter: string, { kind, line }: Found, warnings: Warnings): TableRow[] {
  const { rows, broken } = parseDelimited(file.text, delimiter);
  // A token is often a lone quotation mark, and many writers of TSV quote nothing.
  const swallowsRows = (cell: string): boolean => cell.includes("\n") && cell.includes(delimiter);
  if (kind === "tokens" && (broken.size > 0 || rows.some(({ cells }) => cells.some(swallowsRows)))) {
    return parseDelimited(file.text, delimiter, true).rows;
  }
  if (broken.size === 0) return rows;
  const bare = parseDelimited(file.text, delimiter, true).rows.filter((row) => row.line >= line && !isBlank(row));
  if (delimiter === "\t" && bare.every(({ cells }) => cells.length === bare[0].cells.length)) return bare;
  const { fault, remedy } = UNPAIRED;
  const sound = rows.filter((row) => !broken.has(row));
  for (const row of broken) {
    const place = { file: file.path, line: row.line };
    if (!sound.some((each) => each.line > line && !isBlank(each))) throw new InputError(`${fault}.`, remedy, place);
    warnings.add("bad-line", `${fault}, so it was skipped with any rows that it runs into. ${remedy}`, place);
  }
  return sound;
}

/** Files that were joined end to end repeat their header. */
export function repeatsHeader(cells: readonly string[], names: readonly string[]): boolean {
  if (cells[0].length > names[0].length + 2 || fold(cells[0]) !== fold(names[0])) return false;
  return cells.map(fold).join() === names.map(fold).join();
}

function body(rows: readonly TableRow[], { kind, names, line }: Found, file: string, warnings: Warnings): TableRow[] {
  return rows.filter((row) => {
    const { cells } = row;
    if (row.line <= line) return false;
    if (line > 0 && repeatsHeader(cells, names)) return false;
    if (kind === "tokens") return true;
    const surplus = cells.slice(names.length).find((cell) => cell.trim() !== "");
    if (surplus === undefined) return !isBlank(row);
    const message = `This row has more cells than the header (${excerpt(surplus)}), and was skipped. Put a cell that holds the separator in quotation marks.`;
    warnings.add("bad-line", message, { file, line: row.line });
    return false;
  });
}

/** Each row as an object, with the lists in its cells parsed. A row whose entities cannot be parsed is skipped. */
export function recordsOfTable(
  layout: Layout,
  rows: readonly TableRow[],
  file: string,
  warnings: Warnings,
  options: ReadOptions,
): JsonRecord[] {
  const { names, roles } = layout;
  return rows.flatMap(({ cells, line }) => {
    const values = names.map((_, i) => (i === roles.text ? cells[i] : (parseCell(cells[i] ?? "") ?? cells[i])));
    const spans = values[roles.spans ?? -1];
    if (typeof spans !== "string" || isMissing(spans)) {
      return { value: withChosen(Object.fromEntries(names.map((name, i) => [name, values[i]])), options), line };
    }
    const message = `The entities ${excerpt(spans)} are not a whole JSON list, so the row was skipped. A spreadsheet cuts a cell at 32,767 characters.`;
    warnings.add("bad-line", message, { file, line });
    return [];
  });
}
