import type { Warnings } from "../../warnings.ts";
import type { Format, Inputs, Reading, TextFile } from "../format.ts";
import { readTokenLists } from "../json-tokens.ts";
import { readNoteRows } from "./notes.ts";
import { columnUse, detailReader, spareColumns } from "./rows.ts";
import { readSpanRows } from "./spans.ts";
import { recordsOfTable, type SourceTable, tableOf } from "./table.ts";

function readRows(table: SourceTable, file: TextFile, warnings: Warnings, inputs: Inputs): Reading {
  const { path } = file;
  const rows = table.rows(warnings);
  if (rows.length === 0 && (table.kind !== "spans" || (table.roles.id ?? table.roles.text) !== undefined)) {
    warnings.add("empty-table", "This table has a header and no rows that could be read.", { file: path });
  }
  if (table.kind === "spans") return readSpanRows(table, rows, path, warnings);
  if (table.kind === "token lists") {
    return readTokenLists(recordsOfTable(table, rows, path, warnings, inputs), file, warnings, inputs);
  }
  const detailsIn = detailReader(table, spareColumns(table), path, warnings);
  const isDetails = table.kind === "details" || table.mayBeDetails;
  const details = isDetails ? rows.map((row) => ({ ...detailsIn(row), spans: [] })) : undefined;
  if (table.kind === "details") return { unit: "code points", documents: [], details };
  return { ...readNoteRows(table, rows, path, warnings), details };
}

/** CSV, TSV and the sheets of a workbook, with a row for each note or entity. */
export const tables: Format = {
  name: "table",

  recognises: (file, inputs) => (tableOf(file, inputs)?.kind ?? "tokens") !== "tokens",

  read(file, warnings, inputs) {
    const table = tableOf(file, inputs);
    if (!table) return { unit: "code points", documents: [] };
    return { ...readRows(table, file, warnings, inputs), columns: columnUse(table) };
  },
};
