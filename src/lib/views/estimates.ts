// Numbers with their 95% intervals, as cells of a table.
import { decimal, signed } from "../core/wording.ts";
import type { DrillTarget } from "../studies/drill/subject.ts";
import type { Change, EstimateRow, WithInterval } from "../studies/rows.ts";
import { sideOf } from "./reading.ts";
import type { TableCell } from "./view.ts";

export function interval(low: number | null, high: number | null, format = decimal): string | undefined {
  return low === null || high === null ? undefined : `[${format(low)}, ${format(high)}]`;
}

/** Three decimals, or as many more as it takes to keep every value on its side of the threshold. Rows hold six. */
export function digitsFor(values: (number | null)[], threshold = 0): number {
  const side = (value: number): number => Math.sign(value - threshold) || 0;
  const shows = (digits: number): boolean =>
    values.every((value) => value === null || side(Number(value.toFixed(digits))) === side(value));
  return [3, 4, 5].find(shows) ?? 6;
}

/** The size of a difference, which reads as 0 only if it is. */
export const sizeOf = (value: number): string => decimal(Math.abs(value), digitsFor([value]));

export function f1Cell({ f1, f1_low, f1_high }: WithInterval<"f1">, drill?: DrillTarget): TableCell {
  return { text: decimal(f1), aside: interval(f1_low, f1_high), drill };
}

export function signedCell({ value, low, high }: EstimateRow, drill?: DrillTarget, threshold = 0): TableCell {
  const digits = digitsFor([low, high], threshold);
  return { text: signed(value, digits), aside: interval(low, high, (end) => signed(end, digits)), drill };
}

export function sideOfChange({ change_low, change_high }: Change): -1 | 0 | 1 {
  return sideOf({ low: change_low, high: change_high });
}

/** A change with its interval, in bold where that leaves out zero. */
export function changeCell(row: Change, drill?: DrillTarget): TableCell {
  const cell = signedCell({ value: row.change, low: row.change_low, high: row.change_high }, drill);
  return { ...cell, bold: sideOfChange(row) !== 0 };
}
