import { InputError, isInputError } from "../../core/errors.ts";
import { counted } from "../../core/wording.ts";
import { decodePieces } from "../decode.ts";
import type { ReadOptions, TextFile } from "../formats/format.ts";
import { isBlank, parseDelimited, parsePieces, type TableRow } from "../formats/tables/delimited.ts";
import { repeatsHeader, SAMPLE, UNPAIRED } from "../formats/tables/table.ts";
import { type Header, layoutBeneath } from "./header.ts";
import type { NoteRow, NoteTable } from "./table.ts";

/** A CSV or TSV, of which `head` is the start. */
export async function delimitedTable(
  head: TextFile,
  blob: Blob,
  header: Header,
  options: ReadOptions,
): Promise<NoteTable> {
  const { path, text, hasBom, encoding } = head;
  const { delimiter = ",", names } = header;
  const beneath = (isBare: boolean): TableRow[] =>
    parseDelimited(text, delimiter, isBare, SAMPLE.rows).rows.filter((row) => row.line > header.line && !isBlank(row));
  async function* rows(isBare: boolean): AsyncGenerator<NoteRow> {
    const width = widthOf(names, beneath(isBare));
    for await (const { rows: some, broken } of parsePieces(decodePieces(blob), delimiter, isBare)) {
      for (const row of some) {
        const { cells, line } = row;
        if (broken.has(row)) throw new InputError(`${UNPAIRED.fault}.`, UNPAIRED.remedy, { file: path, line });
        if (line <= header.line || repeatsHeader(cells, names)) continue;
        // An empty line is a row only where one empty cell would look the same.
        if (isBlank(row) && cells.length === 1 && names.length > 1) continue;
        if (!isBlank(row) && (cells.length !== width || cells.slice(names.length).some((cell) => cell.trim()))) {
          throw ragged(row, names.length, path);
        }
        yield { cells: names.map((_, column) => cells[column] ?? ""), line };
      }
    }
  }
  // Many writers of TSV quote nothing.
  const isBare = delimiter === "\t" && !(await isSound(rows(false))) && (await isSound(rows(true)));
  const newline = /\r?\n/.exec(text)?.[0];
  return {
    path,
    layout: layoutBeneath(header, beneath(isBare), options, path),
    dialect: { delimiter, newline, needsBom: hasBom || encoding !== "utf-8" },
    warnings: [],
    rows: () => rows(isBare),
  };
}

/** Some writers end each row with a separator and not the header, or the other way round. */
function widthOf(names: readonly string[], rows: readonly TableRow[]): number {
  const width = rows[0]?.cells.length;
  // The last row of the sample may be cut short.
  const isUsual =
    rows.length > 1 && rows.slice(0, Math.max(2, rows.length - 1)).every(({ cells }) => cells.length === width);
  return isUsual && width > names.findLastIndex(Boolean) ? width : names.length;
}

/** A note may have run into the next column, and that column may be one that is kept. */
function ragged({ cells, line }: TableRow, columns: number, file: string): InputError {
  return new InputError(
    `This row has ${counted(cells.length, "cell")} and the header ${columns}, so a note may have run into another column.`,
    "Put each cell that holds the separator or a line break in quotation marks, and remove any line that is no row.",
    { file, line },
  );
}

async function isSound(rows: AsyncIterable<NoteRow>): Promise<boolean> {
  try {
    for await (const _ of rows);
    return true;
  } catch (error) {
    if (isInputError(error)) return false;
    throw error;
  }
}
