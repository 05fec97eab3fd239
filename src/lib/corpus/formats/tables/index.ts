import type { Format } from "../format.ts";
import { readTokenLists } from "../json-tokens.ts";
import { readNoteRows } from "./notes.ts";
import { detailReader, spareColumns } from "./rows.ts";
import { readSpanRows } from "./spans.ts";
import { recordsOfTable, tableOf } from "./table.ts";

/** CSV, TSV and the sheets of a workbook, with a row for each note or entity. */
export const tables: Format = {
  name: "table",

  recognises: (file) => (tableOf(file)?.kind ?? "tokens") !== "tokens",

  read(file, warnings, inputs) {
    const { path } = file;
    const table = tableOf(file);
    if (!table) return { unit: "code points", documents: [] };
    const rows = table.rows(warnings);
    if (rows.length === 0 && (table.kind !== "spans" || (table.roles.id ?? table.roles.text) !== undefined)) {
      warnings.add("empty-table", "This table has a header and no rows that could be read.", { file: path });
    }
    if (table.kind === "spans") return readSpanRows({ layout: table, rows }, path, warnings);
    if (table.kind === "notes") return readNoteRows(table, rows, path, warnings);
    if (table.kind === "token lists") {
      return readTokenLists(recordsOfTable(table, rows, path, warnings), file, warnings, inputs);
    }
    const detailsIn = detailReader(table, spareColumns(table), path, warnings);
    return { unit: "code points", documents: [], details: rows.map((row) => ({ ...detailsIn(row), spans: [] })) };
  },
};
