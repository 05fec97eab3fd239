import { withoutTxt } from "../../paths.ts";
import type { Warnings } from "../../warnings.ts";
import { type Details, detailsOf } from "../records.ts";
import type { Layout, Row } from "./columns.ts";
import { isMissing } from "./delimited.ts";

export function idIn({ cells }: Row, { roles }: Layout): string | undefined {
  return withoutTxt(cells[roles.id ?? -1]?.trim() ?? "") || undefined;
}

/** The columns that have no role, and may therefore describe the document. */
export function spareColumns({ kind, names, roles }: Layout): number[] {
  const { id, label, ...others } = roles;
  const taken = [...Object.values(others), kind === "notes" ? undefined : label];
  return [...names.keys()].filter((column) => names[column] !== "" && !taken.includes(column));
}

/** Reads what a row says of its document in these columns. */
export function detailReader(
  layout: Layout,
  columns: readonly number[],
  file: string,
  warnings: Warnings,
): (row: Row) => Details {
  return (row) => {
    const given = columns.filter((column) => !isMissing(row.cells[column]));
    const record = Object.fromEntries(given.map((column) => [layout.names[column], row.cells[column].trim()]));
    return { ...detailsOf(record, file, row.line, warnings, true), id: idIn(row, layout) };
  };
}

/** The spare columns whose value never changes within a document. The others describe entities or tokens. */
export function documentColumns(layout: Layout, groups: readonly Row[][]): number[] {
  return spareColumns(layout).filter((column) =>
    groups.every((rows) => rows.every(({ cells }) => !cells[column] || cells[column] === rows[0].cells[column])),
  );
}
