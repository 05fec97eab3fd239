import { InputError } from "../../core/errors.ts";
import { decodePieces } from "../decode.ts";
import type { ReadOptions, TextFile } from "../formats/format.ts";
import { isObject, type JsonObject, type JsonRecord, parseLeniently, withoutWrapping } from "../formats/json.ts";
import { recordsOf } from "../formats/records.ts";
import { SAMPLE } from "../formats/tables/table.ts";
import { layoutOfNotes, type NoteRow, type NoteTable, textOf } from "./table.ts";

const MOST_FIELDS = 1000;
/** The fields of these count as the record's own. */
const OWN = ["meta", "metadata"];
/** A string, or a whole number outside one that has more digits than a double holds. */
const LONG_NUMBER = /("[^"\\]*(?:\\.[^"\\]*)*")|(?<![\d.eE+-])(-?\d{16,})(?![\d.eE])/g;

/** JSON Lines, of which `head` is the start. Any other JSON is read whole. */
export async function jsonTable(head: TextFile, blob: Blob, options: ReadOptions): Promise<NoteTable> {
  const file = head.path;
  const isLines = /^\s*\{[^\r\n]*\}[ \t]*[\r\n]\s*\{/.test(withoutWrapping(head.text));
  let whole = "";
  if (!isLines) for await (const piece of decodePieces(blob)) whole += piece;
  const listed = isLines ? undefined : recordsOf({ ...head, text: withExactNumbers(whole) }, {});
  async function* records(): AsyncGenerator<{ fields: Map<string, unknown>; line: number }> {
    for await (const { value, line } of listed ?? linesOf(blob)) {
      if (!isObject(value))
        throw new InputError("This is not a whole JSON object.", "Mend or remove it.", { file, line });
      yield { fields: fieldsOf(value), line };
    }
  }
  const columns = new Set<string>();
  for await (const { fields, line } of records()) {
    for (const column of fields.keys()) columns.add(column);
    if (columns.size > MOST_FIELDS) {
      throw new InputError(`There are over ${MOST_FIELDS} different fields.`, "Export fewer.", { file, line });
    }
  }
  async function* rows(): AsyncGenerator<NoteRow> {
    for await (const { fields, line } of records()) {
      const values = Array.from(columns, (column) => fields.get(column));
      yield { cells: values.map(textOf), values, line };
    }
  }
  const keys = Array.from(columns, (column): string[] => JSON.parse(column));
  const names = keys.map(([key, inner]) =>
    inner === undefined ? key : OWN.includes(key) && !columns.has(JSON.stringify([inner])) ? inner : `${key}.${inner}`,
  );
  const sample: NoteRow[] = [];
  for await (const row of rows()) if (sample.push(row) === SAMPLE.rows) break;
  return { path: file, layout: layoutOfNotes(names, sample, options, file), dialect: { keys }, warnings: [], rows };
}

async function* linesOf(blob: Blob): AsyncGenerator<JsonRecord> {
  let [rest, line] = ["", 0];
  function* parsed(texts: string[]): Generator<JsonRecord> {
    for (const text of texts) {
      line++;
      if (withoutWrapping(text).trim())
        yield { value: parseLeniently(withExactNumbers(text.trim().replace(/,$/, ""))), line };
    }
  }
  for await (const piece of decodePieces(blob)) {
    const texts = (rest + piece).split(/\r*\n|\r(?!\r*$)/);
    rest = texts.pop() ?? "";
    yield* parsed(texts);
  }
  yield* parsed([rest]);
}

/** Rounded, the ids of two patients could become one. */
function withExactNumbers(json: string): string {
  return /\d{16}/.test(json) ? json.replace(LONG_NUMBER, (_, string, number) => string ?? `"${number}"`) : json;
}

/** By their keys as JSON, with those of an inner object. */
function fieldsOf(record: JsonObject): Map<string, unknown> {
  const fields = new Map<string, unknown>();
  for (const [key, value] of Object.entries(record)) {
    if (!isObject(value)) fields.set(JSON.stringify([key]), value);
    else for (const [inner, each] of Object.entries(value)) fields.set(JSON.stringify([key, inner]), each);
  }
  return fields;
}
