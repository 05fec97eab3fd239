// Numbers with their 95% intervals, as cells of a table.
import { decimal, signed } from "../core/wording.ts";
import type { DrillTarget } from "../studies/drill/subject.ts";
import type { Change, EstimateRow, WithInterval } from "../studies/rows.ts";
import { sideOf } from "./reading.ts";
import type { TableCell } from "./view.ts";

export function interval(low: number | null, high: number | null, format = decimal): string | undefined {
  return low === null || high === null ? undefined : `[${format(low)}, ${format(high)}]`;
}

export function f1Cell({ f1, f1_low, f1_high }: WithInterval<"f1">, drill?: DrillTarget): TableCell {
  return { text: decimal(f1), aside: interval(f1_low, f1_high), drill };
}

export function signedCell({ value, low, high }: EstimateRow, drill?: DrillTarget): TableCell {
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
