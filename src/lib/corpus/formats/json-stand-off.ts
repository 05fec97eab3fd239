import { groupBy } from "../../core/collections.ts";
import { stemOf } from "../paths.ts";
import type { Detached, Format } from "./format.ts";
import { isObject, type JsonObject, type JsonRecord, looksLikeJson } from "./json.ts";
import { dialectOfEntity, entityList, isEntity, readEntities } from "./json-entities.ts";
import { TABLE_ID, TEXT } from "./names.ts";
import { detailsOf, lookup, recordsOf } from "./records.ts";
import { tableOfRecords } from "./tables/columns.ts";
import { readSpanRows } from "./tables/spans.ts";

/** A document's entities, and whatever else is said of it. */
interface Listing {
  row: JsonObject;
  list?: unknown[];
  line: number;
}

function listingsOf({ value, line }: JsonRecord): Listing[] {
  if (Array.isArray(value)) return [{ row: {}, list: value, line }];
  if (!isObject(value)) return [{ row: {}, line }];
  const get = lookup(value);
  const entries = Object.entries(value);
  const list = entityList(value, get);
  const isById = entries.every(([, each]) => Array.isArray(each)) && !get(["spans", "entities", "results"]);
  if (isById) return entries.map(([id, each]) => ({ row: { id }, list: each as unknown[], line }));
  return [{ row: value, list: get(TEXT) === undefined ? list : undefined, line }];
}

/** The records are the entities themselves, each of which names its document or holds its text. */
function isRows(records: readonly JsonRecord[]): boolean {
  const first = records[0]?.value;
  return isObject(first) && isEntity(first) && !dialectOfEntity(first) && records.every(({ value }) => isObject(value));
}

function listings(records: readonly JsonRecord[]): Listing[] {
  const first = records[0]?.value;
  if (first !== undefined && !(isObject(first) && isEntity(first))) return records.flatMap(listingsOf);
  if (records.length === 0) return [{ row: {}, list: [], line: 1 }];
  const byId = groupBy(records, ({ value }) => (isObject(value) ? lookup(value)(TABLE_ID) : undefined));
  return [...byId].map(([id, own]) => ({
    row: { id },
    list: own.map(({ value }) => value ?? null),
    line: own[0].line,
  }));
}

/** Entities without their text, as Presidio's analyzer and Hugging Face pipelines return them. */
export const jsonStandOff: Format = {
  name: "jsonl",

  recognises(file, inputs) {
    if (!looksLikeJson(file)) return false;
    const found = listings(recordsOf(file, inputs));
    if (found.some(({ list }) => list?.some(isEntity))) return true;
    const isAwaited = inputs.predictions || inputs.near(file, `${stemOf(file.path)}.txt`) !== undefined;
    return isAwaited && found.length > 0 && found.every(({ list }) => list?.length === 0);
  },

  read(file, warnings, inputs) {
    const records = recordsOf(file, inputs);
    const table = isRows(records) ? tableOfRecords(records) : undefined;
    if (table) return readSpanRows(table.layout, table.rows, file.path, warnings);
    const found = listings(records);
    const detached = found.flatMap(({ row, list, line }): Detached[] => {
      const place = { file: file.path, line };
      if (list) {
        const details = detailsOf(row, file.path, line, warnings, true);
        return [warnings.tracking(() => ({ ...details, spans: readEntities(list, place, warnings) }))];
      }
      warnings.add("bad-line", 'This record was skipped. Write each document as {"id": …, "spans": […]}.', place);
      return [];
    });
    const dialect = dialectOfEntity(found.find(({ list }) => list?.length)?.list?.[0]);
    return { dialect, unit: "code points", documents: [], detached };
  },
};
