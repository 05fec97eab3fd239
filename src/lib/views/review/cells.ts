import { decimal, thousands } from "../../core/wording.ts";
import { MACRO, MICRO } from "../../studies/rows.ts";
import { heading, type Table, type TableCell } from "../view.ts";

type Value = number | null;

const AVERAGES = new Map([
  [MICRO, "Micro"],
  [MACRO, "Macro"],
]);

export const count = (value: Value): TableCell => ({ text: value === null ? "" : thousands(value) });
export const score = (value: Value): TableCell => ({ text: decimal(value) });

export function table(title: string, [first, ...columns]: string[], sections: TableCell[][][]): Table {
  const head = [[heading(first), ...columns.map((text) => ({ text }))]];
  return { kind: "table", title, head, sections: sections.filter(({ length }) => length) };
}

/** A line for each label, and beneath a rule for each average. */
export function labelTable<Row extends { label: string }>(
  title: string,
  columns: string[],
  rows: readonly Row[],
  cellsOf: (row: Row, position: number) => TableCell[],
): Table {
  const lines = rows.map((row, i) => [heading(AVERAGES.get(row.label) ?? row.label), ...cellsOf(row, i)]);
  const sections = [false, true].map((isAverage) => lines.filter((_, i) => AVERAGES.has(rows[i].label) === isAverage));
  return table(title, ["Label", ...columns], sections);
}
