import Papa from "papaparse";
import { InputError } from "../../core/errors.ts";
import { thousands } from "../../core/wording.ts";
import { BOM } from "../decode.ts";
import { type Dialect, textOf } from "./table.ts";

export interface OutputTable {
  names: string[];
  dialect: Dialect;
  /** A cell is a string, or what it was in JSON. */
  rows: AsyncIterable<unknown[]> | Iterable<unknown[]>;
}

type Writer = (table: OutputTable) => AsyncIterable<string | Uint8Array>;

const PIECE = 65_536;
const LONGEST_CELL = 32_767;
/** What a spreadsheet would work out. A signed number and a lone dash are only values. */
const FORMULA = /^(?![+-](?:\d+(?:[.,]\d+)?(?:e[+-]?\d+)?)?$)\s*[=+\-@]/i;
const ISO_DATE = /^(?:19|2\d)\d\d-\d\d-\d\d$/;

/** By extension. */
export const TABLE_WRITERS = {
  csv: (table) => inPieces(delimited(table, table.dialect.delimiter?.replace("\t", ",") ?? ",")),
  tsv: (table) => inPieces(delimited(table, "\t")),
  jsonl: (table) => inPieces(jsonLines(table)),
  ndjson: (table) => inPieces(jsonLines(table)),
  xlsx: workbook,
} satisfies Record<string, Writer>;

export type TableFormat = keyof typeof TABLE_WRITERS;

export function tableFormatOf(path: string): TableFormat | undefined {
  return (Object.keys(TABLE_WRITERS) as TableFormat[]).find((format) => path.toLowerCase().endsWith(`.${format}`));
}

async function* inPieces(lines: AsyncIterable<string>): AsyncGenerator<string> {
  let piece = "";
  for await (const line of lines) {
    piece += line;
    if (piece.length < PIECE) continue;
    yield piece;
    piece = "";
  }
  yield piece;
}

async function* delimited({ names, dialect, rows }: OutputTable, delimiter: string): AsyncGenerator<string> {
  const { newline = "\n", needsBom } = dialect;
  // Most readers skip an empty line.
  const lineOf = (cells: unknown[]): string =>
    (Papa.unparse([cells.map(textOf)], { delimiter, escapeFormulae: FORMULA }) || '""') + newline;
  yield (needsBom ? BOM : "") + lineOf(names);
  for await (const cells of rows) yield lineOf(cells);
}

async function* jsonLines({ names, dialect, rows }: OutputTable): AsyncGenerator<string> {
  const keys = dialect.keys ?? names.map((name, i) => [names.indexOf(name) === i ? name : `${name} (${i + 1})`]);
  for await (const cells of rows) {
    const record = Object.create(null);
    for (const [i, [key, inner]] of keys.entries()) {
      if (cells[i] === undefined) continue;
      if (inner === undefined) record[key] = cells[i];
      else record[key] = { ...record[key], [inner]: cells[i] };
    }
    yield `${JSON.stringify(record)}\n`;
  }
}

/** A new workbook of one sheet, so it has nothing of the old one but these cells. A string in it is never a formula. */
async function* workbook({ names, rows }: OutputTable): AsyncGenerator<Uint8Array> {
  const { writeXlsxStream } = await import("hucre");
  async function* values(): AsyncGenerator<(string | number | Date)[]> {
    yield names;
    let row = 0;
    for await (const cells of rows) {
      const texts = cells.map(textOf);
      row++;
      if (texts.some(({ length }) => length > LONGEST_CELL)) {
        const fault = `Row ${row} has a cell of over ${thousands(LONGEST_CELL)} characters, which a workbook cannot hold.`;
        throw new InputError(fault, "Redact it as CSV.");
      }
      yield texts.map(typed);
    }
  }
  const reader = writeXlsxStream(values(), { name: "Redacted" }).getReader();
  for (let read = await reader.read(); !read.done; read = await reader.read()) yield read.value;
}

/** Only where nothing is lost, so 007 and a long code stay text. */
function typed(text: string): string | number | Date {
  if (/^-?[\d.]{1,11}$/.test(text) && String(Number(text)) === text) return Number(text);
  const date = ISO_DATE.test(text) ? new Date(text) : undefined;
  return date?.toJSON()?.startsWith(text) ? date : text;
}
