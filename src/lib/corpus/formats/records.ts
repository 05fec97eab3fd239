import { distinct } from "../../core/collections.ts";
import { withoutTxt } from "../paths.ts";
import { splitNamed } from "../split-names.ts";
import { excerpt, type Warnings } from "../warnings.ts";
import type { Detached, Reading, ReadOptions, TextFile } from "./format.ts";
import { isObject, type JsonObject, type JsonRecord, jsonRecords, looksLikeJson, objectsIn } from "./json.ts";
import {
  chosenColumns,
  fold,
  joinParts,
  PATIENT,
  RECORD_ID,
  SPLIT,
  TABLE_ID,
  TABLE_SPLIT,
  TABLE_TYPE,
  TEXT,
  TYPE,
} from "./names.ts";

const WRAPPERS = ["documents", "docs", "notes", "data", "examples", "records", "rows", "tasks", "items", "annotations"];

/** Gives the first of some folded names that has a value. */
export type Lookup = (names: readonly string[]) => unknown;

export function lookup(object: JsonObject): Lookup {
  const values = new Map<string, unknown>();
  for (const name of Object.keys(object)) {
    const folded = fold(name);
    if (object[name] !== null && (folded === name || !values.has(folded))) values.set(folded, object[name]);
  }
  return (names) => {
    for (const name of names) if (values.has(name)) return values.get(name);
    return undefined;
  };
}

/** A file's records, with the fields that the options name also under their usual names. */
export function recordsOf(file: TextFile, options: ReadOptions): JsonRecord[] {
  const records = unwrapped(file);
  if (!hasChosenColumns(options)) return records;
  return records.map(({ value, line }) => ({ value: isObject(value) ? withChosen(value, options) : value, line }));
}

function hasChosenColumns(options: ReadOptions): boolean {
  return Object.values(chosenColumns(options)).flat().length > 0;
}

export function withChosen(row: JsonObject, options: ReadOptions): JsonObject {
  const get = lookup(Object.fromEntries(fieldsOf(row).reverse()));
  const valuesOf = (names: string[]): string[] => names.flatMap((name) => (get([fold(name)]) as string) ?? []);
  const { text, id, patient } = chosenColumns(options);
  const chosen = {
    ...(valuesOf(text).length > 0 && { text: joinParts(valuesOf(text)) }),
    ...(valuesOf(id).length > 0 && { id: valuesOf(id)[0], doc_id: valuesOf(id)[0] }),
    ...(valuesOf(patient).length > 0 && { patient: valuesOf(patient)[0] }),
  };
  // Label Studio keeps a task's own fields under "data".
  const inner = isObject(row.data) && { data: withChosen(row.data, options) };
  // Of two fields whose names fold alike, the first counts.
  return { ...chosen, ...row, ...chosen, ...inner };
}

/** The fields of a file's records, where the options name any. */
export function fieldUse(file: TextFile, options: ReadOptions): Reading["columns"] {
  if (!hasChosenColumns(options) || !looksLikeJson(file)) return undefined;
  const rows = objectsIn(unwrapped(file).map(({ value }) => value)).flatMap((row) => objectsIn([row, row.data]));
  const names = distinct(rows.flatMap((row) => fieldsOf(row).map(([name]) => name)));
  const isThere = (name: string): boolean => names.some((each) => fold(each) === fold(name));
  const used = Object.entries(chosenColumns(options)).filter(([, chosen]) => chosen.some(isThere));
  return { names, roles: Object.fromEntries(used) };
}

/** Also where one object wraps the records, as in {"documents": […]}. */
function unwrapped(file: TextFile): JsonRecord[] {
  const records = jsonRecords(file);
  const [{ value, line } = { value: undefined, line: 1 }] = records;
  if (records.length !== 1 || !isObject(value)) return records;
  const get = lookup(value);
  const list = WRAPPERS.map((name) => get([name])).find(Array.isArray);
  if (!list || get(TEXT) !== undefined || get(TABLE_ID) !== undefined) return records;
  const items = list.filter((item) => item !== null).map((item) => (isObject(item?.row) ? item.row : item));
  // Beside its text, a list of annotations is the document's own.
  const hasText = Object.values(value).some((each) => typeof each === "string" && /\s/.test(each));
  return hasText && list === get(["annotations"]) ? records : items.map((item) => ({ value: item, line }));
}

/** A record's short scalar fields, with those under "meta". */
function fieldsOf(row: JsonObject): [name: string, value: string][] {
  return [row, row.meta, row.metadata]
    .flatMap((each) => (isObject(each) ? Object.entries(each) : []))
    .filter(([, value]) => typeof value !== "object" && value !== undefined && value !== "")
    .map(([name, value]) => [name, String(value)]);
}

export const KEEP_DIGITS = "Export the table again from its source, with that column as text.";

/** Excel saves 123456789012 as 1.23457E+11. */
export function isRounded(id = ""): boolean {
  const [, decimals = "", exponent] = /^\d(?:[.,](\d+))?E\+(\d\d)$/i.exec(id) ?? [];
  return decimals.length < Number(exponent);
}

export type Details = Omit<Detached, "spans">;

/** What a record says of its document. A table's columns go by more names than a JSON record's fields. */
export function detailsOf(row: JsonObject, file: string, line: number, warnings: Warnings, isTable = false): Details {
  const scalars = fieldsOf(row);
  const values = new Map(scalars.map(([name, value]): [string, string] => [fold(name), value]).reverse());
  const named = (names: readonly string[]): string | undefined => values.get(names.find((n) => values.has(n)) ?? " ");
  const splitName = named(isTable ? TABLE_SPLIT : SPLIT);
  const split = splitName === undefined ? undefined : splitNamed(splitName);
  if (splitName !== undefined && !split) {
    const message = `The split ${excerpt(splitName)} was ignored. Use "train", "dev" or "test".`;
    warnings.once("unknown-split", message, { file, line });
  }
  const patient = named(PATIENT);
  const isPatientLost = isRounded(patient);
  if (isPatientLost) {
    const message = `A spreadsheet has rounded patient ids such as ${excerpt(patient ?? "")}, which would join different patients, so those documents have none. ${KEEP_DIGITS}`;
    warnings.once("rounded-id", message, { file, line });
  }
  const id = named(isTable ? TABLE_ID : RECORD_ID);
  const fields = scalars.filter(([name]) => !TEXT.includes(fold(name)));
  return {
    id: isTable && id ? withoutTxt(id) : id,
    anonymous: row.anonymous === true || undefined,
    patient: isPatientLost ? undefined : patient,
    type: named(isTable ? TABLE_TYPE : TYPE),
    split,
    line,
    fields: fields.length > 0 ? Object.fromEntries(fields) : undefined,
  };
}
