import Papa from "papaparse";
import { distinct } from "../core/collections.ts";
import type { Row } from "../studies/study.ts";
import { type Table, type TableCell, table } from "./view.ts";

/** Rows as CSV, each with this source in a last column, unless it has its own there. Text that a spreadsheet would run as a formula gets an apostrophe before it. */
export function rowsCsv(rows: readonly Row[], source: string, column = "source"): string {
  const fields = [...distinct(rows.flatMap(Object.keys)).filter((field) => field !== column), column];
  const data = rows.map((row) => ({ [column]: source, ...row }));
  return `${Papa.unparse({ fields, data }, { newline: "\n", escapeFormulae: /^\s*[=+\-@\t\r]/ }).trimEnd()}\n`;
}

/** Rows as they are, with a column for each field. */
export function rowsTable(rows: readonly Row[], title: string): Table {
  const fields = Object.keys(rows[0] ?? {});
  const isText = fields.map((field) => rows.some((row) => typeof row[field] === "string"));
  const line = (texts: string[]): TableCell[] => texts.map((text, i) => ({ text, prose: isText[i] }));
  const body = rows.map((row) => line(fields.map((field) => String(row[field] ?? ""))));
  return table(title, [line(fields)], body);
}
