import { counted } from "../../../core/wording.ts";
import { excerpt, type Warnings } from "../../warnings.ts";
import { isPlainTag } from "../conll-columns.ts";
import type { Format } from "../format.ts";
import { chooseTagColumn } from "../tag-columns.ts";
import { joinTagged, type TaggedToken, tagNamed } from "../tagged.ts";
import { isBlank, type TableRow } from "./delimited.ts";
import { columnUse, detailReader, documentColumns, idIn } from "./rows.ts";
import { type SourceTable, tableOf } from "./table.ts";

interface Block {
  rows: TableRow[];
  sentences: TaggedToken[][];
}

/** A token that is or holds the separator, and is not in quotation marks, makes its row too wide. */
function mended(row: TableRow, { names, roles: { word = 0, tag = 0 }, delimiter = "" }: SourceTable): TableRow {
  const { cells, line } = row;
  const surplus = cells.length - names.length;
  if (surplus <= 0 || word > tag || !isPlainTag(cells[tag + surplus].trim())) return row;
  // The part of speech of a comma is a comma too.
  const width = cells[word] === "" ? 2 : surplus + 1;
  const token = cells.slice(word, word + width).join(delimiter);
  return { cells: [...cells.slice(0, word), token, ...cells.slice(word + surplus + 1)], line };
}

function readBlocks(table: SourceTable, file: string, warnings: Warnings, tagNames?: string[]): Block[] {
  const { roles } = table;
  const blocks: Block[] = [];
  const last: { id?: string; sentence?: string; isOpen: boolean } = { isOpen: false };
  for (const given of table.rows(warnings)) {
    const row = mended(given, table);
    const place = { file, line: row.line };
    const [word, tag, sentence] = [roles.word, roles.tag, roles.sentence].map((i) => row.cells[i ?? -1]?.trim() ?? "");
    if (isBlank(row)) {
      last.isOpen &&= roles.sentence !== undefined;
      continue;
    }
    // Kaggle's tables name a sentence on its first row alone.
    const id = idIn(row, table) ?? last.id;
    const opens = !last.isOpen || id !== last.id || (sentence !== "" && sentence !== last.sentence);
    if (opens && (id === undefined || id !== last.id)) blocks.push({ rows: [], sentences: [] });
    const { rows, sentences } = blocks[blocks.length - 1];
    if (opens) sentences.push([]);
    Object.assign(last, { id, sentence: sentence || last.sentence, isOpen: true });
    rows.push(row);
    if (word === "" || row.cells.slice(table.names.length).some((cell) => cell.trim())) {
      const message = `The row ${excerpt(given.cells.join(table.delimiter))} was skipped. Give it one token and one tag, in the header's columns.`;
      warnings.add("bad-line", message, place);
      continue;
    }
    if (tag === "") warnings.once("odd-tag", "Empty tags were read as O, here first.", place);
    const named = tag === "0" && !tagNames ? tag : tagNamed(tag, tagNames, place);
    sentences[sentences.length - 1].push({ word, tag: named, line: row.line });
  }
  return blocks.filter(({ sentences }) => sentences.some((tokens) => tokens.length > 0));
}

/** A row for each token, with columns that may name its sentence and its document. */
export const tokenTable: Format = {
  name: "token-table",

  recognises(file, options) {
    const table = tableOf(file, options);
    if (table?.kind !== "tokens") return false;
    // With tabs and nothing else to go by, it is CoNLL.
    return (
      table.delimiter !== "\t" || (table.names[0] !== "" && (table.roles.sentence ?? table.roles.id) !== undefined)
    );
  },

  read(file, warnings, options) {
    const found = tableOf(file, options);
    if (!found) return { unit: "UTF-16 units", documents: [] };
    const { names, tagColumns = [], roles } = found;
    const tag = chooseTagColumn({ names, tagColumns, tag: roles.tag ?? 0 }, options, file.path, warnings);
    const table = { ...found, roles: { ...roles, tag } };
    const blocks = readBlocks(table, file.path, warnings, options.tagNames);
    if (table.roles.id === undefined && blocks.length > 1) {
      const message = `No column names the document, so each of the ${counted(blocks.length, "sentence")} is a document. Add a column "doc_id" to keep a document's sentences together.`;
      warnings.add("no-document-marks", message, { file: file.path });
    }
    const groups = blocks.map(({ rows }) => rows);
    const detailsIn = detailReader(table, documentColumns(table, groups), file.path, warnings);
    const documents = blocks.map(({ rows, sentences }) => ({
      ...detailsIn(rows[0]),
      ...joinTagged(sentences, options),
    }));
    return { unit: "UTF-16 units", documents, columns: columnUse(table) };
  },
};
