import { distinct } from "../../core/collections.ts";
import { decimal } from "../../core/wording.ts";
import type { AblationFindings } from "../../studies/deid/ablation.ts";
import type { DrillTarget } from "../../studies/drill/subject.ts";
import { MICRO } from "../../studies/rows.ts";
import { changeCell, f1Cell } from "../estimates.ts";
import { heading, type Table, table, type View } from "../view.ts";
import { CHOOSING, changesFigure } from "./changes.ts";
import { familyList, labelName } from "./names.ts";

/** More columns than this would not fit the page. */
const FAMILIES_A_TABLE = 5;

function targetOf({ left_out, label }: AblationFindings["rows"][number]): DrillTarget {
  return { of: [left_out], against: [], label };
}

function labelTable({ rows, whole }: AblationFindings, families: string[], title: string): Table {
  const columns = families.map((family) => rows.filter(({ left_out }) => left_out === family));
  const body = whole.map((row, i) => [
    heading(labelName(row.label)),
    ...columns.map((column) => changeCell(column[i], targetOf(column[i]))),
    f1Cell(row, { of: [], label: row.label }),
  ]);
  const head = [heading("Label"), ...families.map((family) => `Without ${family}`), "F1 of the whole set"];
  return table(title, [head], body.slice(0, -1), body.slice(-1));
}

export function ablationView(findings: AblationFindings): View {
  const { rows, whole } = findings;
  if (!rows.length) return { lines: [], remarks: [] };
  const families = distinct(rows.map(({ left_out }) => left_out));
  const changes = rows
    .filter(({ label }) => label === MICRO)
    .sort((a, b) => (a.change ?? 0) - (b.change ?? 0))
    .map((row) => ({ ...row, name: `Without ${familyList([row.left_out])}`, drill: targetOf(row) }));
  const half = families.length > FAMILIES_A_TABLE ? Math.ceil(families.length / 2) : families.length;
  const tables = [families.slice(0, half), families.slice(half)].flatMap((some, i) =>
    some.length ? [[labelTable(findings, some, i ? "Continued" : "Change in F1 by label [95% interval]")]] : [],
  );
  const drawn = [changesFigure(`Change in F1 from the whole set's ${decimal(whole.at(-1)?.f1)}`, changes)];
  return {
    opening: [drawn],
    lines: [drawn, ...tables],
    remarks: [
      "Each model is trained anew without one family, in the same folds, so the changes are paired. One is bold where " +
        "its interval leaves out zero, which happens about one time in twenty with no real effect. A family that costs " +
        "nothing to leave out may still be useful, with another standing in for it.",
      CHOOSING,
    ],
  };
}
