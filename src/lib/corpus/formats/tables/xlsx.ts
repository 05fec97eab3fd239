import type * as Hucre from "hucre";
import { InputError } from "../../../core/errors.ts";
import type { TextFile } from "../format.ts";
import type { TableRow } from "./delimited.ts";

/** Such a format would round an id, or put a comma into an offset. */
const FORMAT_OF_AMOUNT = /[,e%]|\.0/i;

const sheets = new WeakMap<TextFile, TableRow[]>();

/** The rows of a file that is a sheet of a workbook. Their lines are the sheet's row numbers. */
export function rowsOfSheet(file: TextFile): TableRow[] | undefined {
  return sheets.get(file);
}

function isoDate(date: Date): string {
  const toTheSecond = new Date(Math.round(date.getTime() / 1000) * 1000);
  return toTheSecond.toISOString().slice(0, 19).replace("T", " ").replace(" 00:00:00", "");
}

/** Dates and codes such as 000123 are as the sheet shows them, and amounts are in full. */
function rowsOf(sheet: Hucre.Sheet, formatValue: typeof Hucre.formatValue): TableRow[] {
  const rows = sheet.rows.map((values, row) => {
    let dates: TableRow["dates"];
    const cells = values.map((value, column) => {
      const format = sheet.cells?.get(`${row},${column}`)?.style?.numFmt;
      if (value instanceof Date) {
        // A time of day alone lies before 1900.
        if (value.getUTCFullYear() >= 1900) dates = { ...dates, [column]: isoDate(value) };
        return formatValue(value, format ?? "yyyy-mm-dd");
      }
      const isCode = Number.isInteger(value) && format && !FORMAT_OF_AMOUNT.test(format);
      return isCode ? formatValue(value, format).trim() : String(value ?? "");
    });
    return { cells: cells.slice(0, cells.findLastIndex(Boolean) + 1), line: row + 1, dates };
  });
  // An empty row after a full one may end a sentence.
  return rows.flatMap((row, i) => (row.cells.length ? row : rows[i - 1]?.cells.length ? { ...row, cells: [""] } : []));
}

/** The visible sheets that hold anything, each as a file, and how many characters their cells hold. */
export async function openWorkbook(file: string, bytes: Uint8Array): Promise<{ texts: TextFile[]; size: number }> {
  const { formatValue, readXlsx } = await import("hucre");
  const workbook = await readXlsx(bytes, {
    readStyles: true,
    sheets: ({ hidden, veryHidden }) => !hidden && !veryHidden,
  }).catch(() => {
    const remedy = "Open it and save it again, or save each sheet as CSV.";
    throw new InputError("This workbook is damaged, or has too many cells.", remedy, { file });
  });
  const found = workbook.sheets
    .map((sheet) => ({ name: sheet.name, rows: rowsOf(sheet, formatValue) }))
    .filter(({ rows }) => rows.length > 0);
  if (found.length === 0) {
    throw new InputError("The workbook's visible sheets are empty.", "Remove it, or unhide a sheet.", { file });
  }
  let size = 0;
  const texts = found.map(({ name, rows }) => {
    for (const { cells } of rows) for (const cell of cells) size += cell.length + 1;
    const path = found.length > 1 ? `${file}/${name}` : file;
    // No reader of text may take a sheet for its own, so the text is only a stand-in.
    const sheet: TextFile = { path, text: "sheet", hasBom: false, encoding: "utf-8" };
    sheets.set(sheet, rows);
    return sheet;
  });
  return { texts, size };
}
