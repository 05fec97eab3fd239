import type { TableRedaction } from "../api/types.ts";
import { InputError } from "../lib/core/errors.ts";
import { quoted } from "../lib/core/wording.ts";
import type { ReadOptions } from "../lib/corpus/formats/format.ts";
import { tableFormatOf } from "../lib/corpus/note-tables/write.ts";
import { treatmentsInWords } from "../lib/redaction/tables/treatments.ts";
import type { Destinations } from "../platform/node/destinations.ts";
import { checkIdTable, idTableBeside } from "../platform/node/id-table.ts";
import { note } from "../platform/node/log.ts";
import { isTableFile } from "../platform/node/table-files.ts";
import { loadOptions } from "./reading.ts";
import type { OutputOptions } from "./redacted-files.ts";

interface Options extends OutputOptions {
  gold?: boolean;
  keepColumn?: string[];
}

interface TableRequest extends Pick<ReadOptions, "textColumn" | "idColumn" | "patientColumn"> {
  keepColumn?: string[];
  idTable?: string;
}

/** What `redactTable` needs of the flags, if they ask for one table to be copied as another. */
export async function tableRequest(
  paths: string[],
  { out = "", gold, json, keepColumn, keepIds, idTable }: Options,
  destinations: Destinations,
): Promise<TableRequest | undefined> {
  const { textColumn, idColumn, patientColumn, metadata } = loadOptions();
  const { from = "files", field } = metadata?.patient ?? {};
  const columns = { textColumn, idColumn, patientColumn: field ?? patientColumn };
  const format = tableFormatOf(out);
  if (format && json) throw new InputError("The extension of --out settles the format.", "Leave out --json.");
  if (format) await destinations.checkFile(out);
  if (!format || gold || paths.length > 1 || !(await isTableFile(paths[0], columns))) {
    if (!keepColumn) return undefined;
    const remedy = "Give one table, without --gold, and name another with --out, such as clean.csv.";
    throw new InputError("--keep-column is for a table that is redacted as a table.", remedy);
  }
  if (from !== "files" && !field) {
    throw new InputError("A table's patients come from one of its columns.", "Name it with --patient-column.");
  }
  if (!keepIds) await checkIdTable(idTable ?? idTableBeside(out), out, destinations);
  return { ...columns, keepColumn, idTable };
}

export function printColumns({ columns }: TableRedaction, safeHarbor?: boolean): void {
  for (const [treatment, words] of Object.entries(treatmentsInWords(safeHarbor))) {
    const names = columns.filter((column) => column.treatment === treatment).map(({ name }) => name);
    const hint = treatment === "left out" ? " (--keep-column NAME keeps one)" : "";
    if (names.length)
      note(`${words}: ${names.map((name) => (/^[\w.]+$/.test(name) ? name : quoted(name))).join(", ")}${hint}`);
  }
}
