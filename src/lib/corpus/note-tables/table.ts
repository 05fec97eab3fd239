import { InputError, type Warning } from "../../core/errors.ts";
import { wordsFor } from "../../core/remedies.ts";
import type { ReadOptions } from "../formats/format.ts";
import { type Layout, layoutOf } from "../formats/tables/columns.ts";
import type { TableRow } from "../formats/tables/delimited.ts";
import { Sample } from "../formats/tables/sample.ts";

export interface NoteRow extends TableRow {
  /** In JSON, what each cell was before it became a string. */
  values?: unknown[];
}

/** How a table was written, as far as a copy of it follows that. */
export interface Dialect {
  delimiter?: string;
  newline?: string;
  /** Excel takes a CSV for UTF-8 only if it has one. */
  needsBom?: boolean;
  /** In JSON, the key of each column, after that of the object which holds it. */
  keys?: string[][];
}

/** An export of notes that is to be copied row for row. Unlike a corpus, it skips no row and need not fit in memory. */
export interface NoteTable {
  path: string;
  layout: Layout;
  dialect: Dialect;
  warnings: Warning[];
  /** Reads it from the start. Each row has a cell for each column. */
  rows(): AsyncIterable<NoteRow>;
}

/** A table with no notes, such as one of visits, is of use too: it joins the notes by its ids. */
export function layoutOfNotes(names: string[], rows: readonly TableRow[], options: ReadOptions, file: string): Layout {
  const found = layoutOf(names, rows, true, options);
  if (found?.texts.length) return found;
  const sample = new Sample(names, rows, options);
  const [id, patient] = [sample.id([], false), sample.patient()];
  if ((id ?? patient) !== undefined) return { kind: "details", names, roles: { id }, texts: [], patient };
  throw noNotes(file);
}

export function noNotes(file: string): InputError {
  const remedy = `The first row must name the columns. Call that of the notes "text", or name it with ${wordsFor("textColumn")}.`;
  return new InputError("No column of notes was found.", remedy, { file });
}

/** A cell of JSON as a table shows it. */
export function textOf(cell: unknown): string {
  return typeof cell === "string" ? cell : cell === null ? "" : (JSON.stringify(cell) ?? "");
}
