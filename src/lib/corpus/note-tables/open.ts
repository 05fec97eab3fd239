import { InputError } from "../../core/errors.ts";
import { type Remedy, wordsFor } from "../../core/remedies.ts";
import { quoted, someOf } from "../../core/wording.ts";
import { decode, PIECE } from "../decode.ts";
import type { ReadOptions } from "../formats/format.ts";
import { looksLikeJson } from "../formats/json.ts";
import { chosenColumns, fold, MOST_COLUMNS_NAMED } from "../formats/names.ts";
import { TABLE_NAME } from "../formats/tables/table.ts";
import { rowsOfSheet } from "../formats/tables/xlsx.ts";
import { openFiles } from "../loading/open.ts";
import { blobSources } from "../source.ts";
import { isGzip, isZip } from "../zip.ts";
import { delimitedTable } from "./delimited.ts";
import { headerOf } from "./header.ts";
import { jsonTable } from "./json-lines.ts";
import { sheetTable } from "./sheet.ts";
import { type NoteTable, noNotes } from "./table.ts";

/** The file as a table, or nothing if it is another sort of file, such as one note or a zip of them. */
export async function openTable(path: string, blob: Blob, options: ReadOptions): Promise<NoteTable | undefined> {
  const table = await recognise(path, blob, options);
  if (!table) return undefined;
  const { names } = table.layout;
  for (const [role, chosen] of Object.entries(chosenColumns(options))) {
    const missing = chosen.find((name) => !names.map(fold).includes(fold(name)));
    if (missing !== undefined) throw noSuchColumn(table, missing, `${role}Column` as Remedy);
  }
  return table;
}

export function noSuchColumn({ path, layout }: NoteTable, name: string, option: Remedy): InputError {
  const remedy = `Choose from ${someOf(layout.names.filter(Boolean).map(quoted), MOST_COLUMNS_NAMED)}.`;
  return new InputError(`There is no column or field ${quoted(name)} for ${wordsFor(option)}.`, remedy, { file: path });
}

async function recognise(path: string, blob: Blob, options: ReadOptions): Promise<NoteTable | undefined> {
  const bytes = new Uint8Array(await blob.slice(0, PIECE).arrayBuffer());
  if (isZip(bytes) || isGzip(bytes)) {
    const { texts, failures } = await openFiles(blobSources([{ path, file: blob }]), () => {});
    if (failures.length && !texts.length) throw failures[0].error;
    const isWorkbook = (sheet: string): boolean => !/\.xls[xm]\b/i.test(sheet.slice(path.length));
    if (texts.every((text) => rowsOfSheet(text) && isWorkbook(text.path))) return sheetTable(texts, path, options);
    return texts.length === 1 ? recognise(texts[0].path, new Blob([texts[0].text]), options) : undefined;
  }
  const decoded = decode(bytes);
  if (!decoded) return undefined;
  const head = { path, ...decoded };
  if (looksLikeJson(head)) return jsonTable(head, blob, options);
  const header = headerOf(head, options);
  if (!header && TABLE_NAME.test(path)) throw noNotes(path);
  return header && delimitedTable(head, blob, header, options);
}
