import { decimal, thousands } from "../core/wording.ts";
import type { Recomputed } from "../studies/printed.ts";
import { labelName } from "./portability/names.ts";
import { heading, type Table, table, words } from "./view.ts";

/** Printed values beside what other printed values make them. `computed` names the second column, which has a digit more. */
export function recomputedTable(title: string, computed: string, rows: readonly Recomputed[], digits = 4): Table {
  const number = (value: number, places: number): string => (value >= 100 ? thousands(value) : decimal(value, places));
  const body = rows.map((row) => {
    const places = Math.max(digits - 1, String(row.printed).split(".")[1]?.length ?? 0);
    const printed = { text: number(row.printed, places), published: true };
    return [heading(labelName(row.label)), words(row.where), printed, number(row.computed, digits)];
  });
  return table(title, [[heading(""), heading("Where"), { text: "Printed", published: true }, computed]], body);
}
