import { ColumnTable } from "arquero";
import { distinct } from "../../lib/core/collections.ts";
import { thousands } from "../../lib/core/wording.ts";
import type { Row } from "../../lib/studies/study.ts";
import { rowsTable } from "../../lib/views/rows.ts";
import { cellText, spreadRow } from "../../lib/views/typeset.ts";
import type { Table } from "../../lib/views/view.ts";
import { MOST } from "./protocol.ts";

type Fields = Record<string, unknown>;

export interface Rows {
  rows: Row[];
  /** How many there were before any were cut. */
  total: number;
  cuts: string[];
}

const LONGEST_VALUE = 1000;

export function isRecord(value: unknown): value is Fields {
  return Object.prototype.toString.call(value) === "[object Object]";
}

/** An arquero table or a list of objects, as rows that all have the same columns. */
export function rowsOf(value: unknown): Rows | undefined {
  if (value instanceof ColumnTable) return plain(value.objects({ limit: MOST.csvRows }) as Fields[], value.numRows());
  if (!Array.isArray(value)) return undefined;
  const first = Array.from(value.slice(0, MOST.csvRows));
  return first.every(isRecord) ? plain(first, value.length) : undefined;
}

function plain(records: Fields[], total: number): Rows {
  const names = distinct(records.flatMap(Object.keys));
  const fields = names.slice(0, MOST.columns);
  const rows: Row[] = [];
  let size = 0;
  for (const record of records) {
    const row = Object.fromEntries(fields.map((field) => [field, scalar(record[field])]));
    size += JSON.stringify(row).length;
    if (size > MOST.csvCharacters) break;
    rows.push(row);
  }
  const cuts = [
    ...(names.length > fields.length ? [`Only the first ${MOST.columns} columns are kept.`] : []),
    ...(total > rows.length ? [`The CSV holds the first ${thousands(rows.length)} of ${thousands(total)} rows.`] : []),
  ];
  return { rows, total, cuts };
}

function scalar(value: unknown): Row[string] {
  if (value === undefined || value === null) return null;
  if (typeof value === "boolean" || Number.isFinite(value)) return value as boolean | number;
  const text = textOf(value);
  return text.length > LONGEST_VALUE ? `${text.slice(0, LONGEST_VALUE)}…` : text;
}

export function textOf(value: unknown, indent = 0): string {
  if (typeof value !== "object") return String(value);
  if (value instanceof Date) return value.toJSON() ?? String(value);
  return JSON.stringify(value, (_, each) => readable(each), indent);
}

/** Stands in for what JSON would refuse or show as empty, and for the tail of a list that no page would show. */
function readable(value: unknown): unknown {
  if (typeof value === "bigint") return String(value);
  if (value instanceof Map || value instanceof Set) return [...value];
  return Array.isArray(value) && value.length > MOST.textCharacters ? value.slice(0, MOST.textCharacters) : value;
}

/** The first rows, with their numbers short enough to read. */
export function previewTable(rows: readonly Row[]): Table {
  const brief = (value: Row[string]): Row[string] =>
    typeof value === "number" && !Number.isInteger(value) ? Number(value.toPrecision(6)) : value;
  const shown = rows
    .slice(0, MOST.shownRows)
    .map((row) => Object.fromEntries(Object.entries(row).map(([field, value]) => [field, brief(value)])));
  return rowsTable(shown, "");
}

/** What a view's table shows, a record a row. Stacked headings are joined. */
export function tableRecords({ title, head, sections }: Table): Fields[] {
  const headings = head.map(spreadRow);
  return sections.flat().map((cells) => {
    const record: Fields = title ? { table: title } : {};
    for (const [i, cell] of spreadRow(cells).entries()) {
      const name = headings.flatMap((row) => row[i]?.text || []).join(" ");
      record[name && !Object.hasOwn(record, name) ? name : `${name || "column"} ${i + 1}`] = cellText(cell);
    }
    return record;
  });
}
