// Numbers with their 95% intervals, as cells of a table.
import { decimal, signed } from "../core/wording.ts";
import type { DrillTarget } from "../studies/drill/subject.ts";
import type { Change } from "../studies/rows.ts";
import { sideOf } from "./reading.ts";
import type { TableCell } from "./view.ts";

type Value = number | null;

export function interval(low: Value, high: Value, format = decimal): string | undefined {
  return low === null || high === null ? undefined : `[${format(low)}, ${format(high)}]`;
}

export function f1Cell(
  { f1, f1_low, f1_high }: Record<"f1" | "f1_low" | "f1_high", Value>,
  drill?: DrillTarget,
): TableCell {
  return { text: decimal(f1), aside: interval(f1_low, f1_high), drill };
}

export function signedCell(
  { value, low, high }: Record<"value" | "low" | "high", Value>,
  drill?: DrillTarget,
): TableCell {
  return { text: signed(value), aside: interval(low, high, signed), drill };
}

export function sideOfChange({ change_low, change_high }: Change): -1 | 0 | 1 {
  return sideOf({ low: change_low, high: change_high });
}

/** A change with its interval, in bold where that leaves out zero. */
export function changeCell(row: Change, drill?: DrillTarget): TableCell {
  const aside = interval(row.change_low, row.change_high, signed);
  return { text: signed(row.change), aside, bold: sideOfChange(row) !== 0, drill };
}
