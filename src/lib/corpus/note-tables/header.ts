import type { ReadOptions, TextFile } from "../formats/format.ts";
import { knownNames, type Layout } from "../formats/tables/columns.ts";
import type { TableRow } from "../formats/tables/delimited.ts";
import { tableOf } from "../formats/tables/table.ts";
import { likeliestHeader } from "../formats/tables/unknown.ts";
import { layoutOfNotes, noNotes } from "./table.ts";

export interface Header {
  names: string[];
  line: number;
  delimiter?: string;
}

/** A date, a record number or a sentence. */
const LIKE_DATA = /^\W*\d{5}|^\d+[-/.]\d+[-/.]\d|(?:\S+\s+){15}/;

export function headerOf(file: TextFile, options: ReadOptions): Header | undefined {
  const table = tableOf(file, options);
  if (table) return table;
  const row = likeliestHeader(file, options);
  return row && knownNames(row.cells, options) ? { ...row, names: row.cells.map((cell) => cell.trim()) } : undefined;
}

/** The names of columns are printed and copied, so a row of data must never pass for them. */
export function layoutBeneath(
  { names }: Header,
  rows: readonly TableRow[],
  options: ReadOptions,
  file: string,
): Layout {
  if (knownNames(names, options) < 2 && names.some((name) => LIKE_DATA.test(name))) throw noNotes(file);
  return layoutOfNotes(names, rows, options, file);
}
