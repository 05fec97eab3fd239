import { decimal, thousands } from "../core/wording.ts";
import type { Recomputed } from "../studies/printed.ts";
import { labelName } from "./portability/names.ts";
import { heading, type Table } from "./view.ts";

/** Printed values beside what other printed values make them. `computed` names the second column, which has a digit more. */
export function recomputedTable(title: string, computed: string, rows: readonly Recomputed[], digits = 4): Table {
  const number = (value: number, places: number): string => (value >= 100 ? thousands(value) : decimal(value, places));
  return {
    kind: "table",
    title,
    head: [[heading(""), heading("Where"), { text: "Printed", published: true }, { text: computed }]],
    sections: [
      rows.map((row) => [
        heading(labelName(row.label)),
        { text: row.where, prose: true },
        {
          text: number(row.printed, Math.max(digits - 1, String(row.printed).split(".")[1]?.length ?? 0)),
          published: true,
        },
        { text: number(row.computed, digits) },
      ]),
    ],
  };
}
