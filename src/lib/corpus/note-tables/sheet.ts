import { InputError } from "../../core/errors.ts";
import { counted } from "../../core/wording.ts";
import type { ReadOptions, TextFile } from "../formats/format.ts";
import { isBlank } from "../formats/tables/delimited.ts";
import { repeatsHeader, SAMPLE, tableOf } from "../formats/tables/table.ts";
import { rowsOfSheet } from "../formats/tables/xlsx.ts";
import { headerOf, layoutBeneath } from "./header.ts";
import { type NoteRow, type NoteTable, noNotes } from "./table.ts";

/** The first of a workbook's visible sheets that has notes. Messages give no sheet's name, which may be a patient's. */
export function sheetTable(sheets: readonly TextFile[], file: string, options: ReadOptions): NoteTable {
  const tables = sheets.map((each) => tableOf(each, options));
  const sheet =
    sheets.find((_, i) => tables[i]?.texts.length && !tables[i].isGuess) ??
    sheets.find((_, i) => tables[i]?.texts.length) ??
    sheets.find((each) => headerOf(each, options));
  const header = sheet && headerOf(sheet, options);
  if (!sheet || !header) throw noNotes(file);
  const { names } = header;
  const body = (rowsOfSheet(sheet) ?? []).filter((row) => row.line > header.line && !isBlank(row));
  async function* rows(): AsyncGenerator<NoteRow> {
    let next = (header?.line ?? 0) + 1;
    for (const { cells, line, dates } of body) {
      while (next++ < line) yield { cells: names.map(() => ""), line: next - 1 };
      if (cells.slice(names.length).some((cell) => cell.trim())) {
        const fault = "This row has a cell beyond the last heading, so a note may have run into another column.";
        throw new InputError(fault, "Give that column a heading, or mend the row.", { file, line });
      }
      if (!repeatsHeader(cells, names)) yield { cells: names.map((_, i) => dates?.[i] ?? cells[i] ?? ""), line };
    }
  }
  const message = `Only sheet ${sheets.indexOf(sheet) + 1} of ${counted(sheets.length, "visible sheet")} with data is redacted. The rest of the workbook is left out.`;
  return {
    path: file,
    layout: layoutBeneath(header, body.slice(0, SAMPLE.rows), options, file),
    dialect: {},
    warnings: sheets.length > 1 ? [{ code: "other-sheets", message, file }] : [],
    rows,
  };
}
