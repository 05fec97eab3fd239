import { withoutTxt } from "../../paths.ts";
import type { Warnings } from "../../warnings.ts";
import type { Reading } from "../format.ts";
import { fold, joinParts, TABLE_SPLIT, TABLE_TYPE } from "../names.ts";
import { type Details, detailsOf, withChosen } from "../records.ts";
import type { Layout } from "./columns.ts";
import { isMissing, type TableRow } from "./delimited.ts";

export function idIn({ cells }: TableRow, { roles }: Layout): string | undefined {
  return withoutTxt(cells[roles.id ?? -1]?.trim() ?? "") || undefined;
}

export function textIn({ cells }: TableRow, { texts }: Layout): string {
  return texts.length === 1 ? (cells[texts[0]] ?? "") : joinParts(texts.map((column) => cells[column] ?? ""));
}

/** Which column served for what. */
export function columnUse(layout: Layout): Reading["columns"] {
  const { kind, names, roles, texts, patient } = layout;
  const spare = spareColumns(layout);
  const named = (usual: string[]): number | undefined =>
    usual.map((name) => spare.find((column) => fold(names[column]) === name)).find((column) => column !== undefined);
  const details = { patient, type: named(TABLE_TYPE), split: named(TABLE_SPLIT) };
  const all = { ...roles, text: texts, ...(kind === "notes" && { label: undefined }), ...details };
  const used = Object.entries(all).map(
    ([role, columns]) => [role, [columns ?? []].flat().flatMap((i) => names[i] || [])] as const,
  );
  return { names, roles: Object.fromEntries(used.filter(([, own]) => own.length > 0)) };
}

/** The columns that have no role, and may therefore describe the document. */
export function spareColumns({ kind, names, roles, texts }: Layout): number[] {
  const { id, label, ...others } = roles;
  const taken = [...Object.values(others), ...texts, kind === "notes" ? undefined : label];
  return [...names.keys()].filter((column) => names[column] !== "" && !taken.includes(column));
}

/** Reads what a row says of its document in these columns. */
export function detailReader(
  layout: Layout,
  columns: readonly number[],
  file: string,
  warnings: Warnings,
): (row: TableRow) => Details {
  return (row) => {
    const given = columns.filter((column) => !isMissing(row.cells[column]));
    const record = Object.fromEntries(given.map((column) => [layout.names[column], row.cells[column].trim()]));
    const patientColumn = layout.names[layout.patient ?? -1];
    return {
      ...detailsOf(patientColumn ? withChosen(record, { patientColumn }) : record, file, row.line, warnings, true),
      id: idIn(row, layout),
    };
  };
}

/** The spare columns whose value never changes within a document. The others describe entities or tokens. */
export function documentColumns(layout: Layout, groups: readonly TableRow[][]): number[] {
  return spareColumns(layout).filter((column) =>
    groups.every((rows) => rows.every(({ cells }) => !cells[column] || cells[column] === rows[0].cells[column])),
  );
}
