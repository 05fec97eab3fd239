import { groupBy } from "../../core/collections.ts";
import { decimal, thousands } from "../../core/wording.ts";
import type { TypeMatrixFindings } from "../../studies/deid/type-matrix.ts";
import type { DrillTarget } from "../../studies/drill/subject.ts";
import { changeCell, f1Cell } from "../estimates.ts";
import { domainAround, type HeatScale, heatmap } from "../heatmap.ts";
import { type Figure, figure, heading, spanning, type Table, table, type View } from "../view.ts";
import { typeName } from "./names.ts";

/** A move opens beside the tested type's own model. */
function targetOf({ trained_on, tested_on }: TypeMatrixFindings["rows"][number]): DrillTarget {
  return { of: [trained_on, tested_on], ...(trained_on !== tested_on && { against: [tested_on, tested_on] }) };
}

function matrixFigure({ rows, sizes }: TypeMatrixFindings, scale: HeatScale, synthetic: boolean): Figure {
  const types = sizes.map(({ type }) => type);
  const panel = heatmap({
    title: "F1, trained on (rows) and tested on (columns)",
    description: "Micro F1 of the model that was trained on each report type, tested on each type",
    rows: types.map((type) => typeName(type, synthetic)),
    columns: types.map((type) => typeName(type)),
    cells: rows.map((row) => ({
      row: typeName(row.trained_on, synthetic),
      column: typeName(row.tested_on),
      value: row.f1,
      isMarked: row.trained_on === row.tested_on,
      drill: targetOf(row),
    })),
    scale,
    domain: domainAround(rows.map(({ f1 }) => f1)),
    columnWidth: types.length < 4 ? 80 : 56,
  });
  return figure("", panel);
}

function matrixTable({ rows, sizes }: TypeMatrixFindings): Table {
  const body = [...groupBy(rows, ({ trained_on }) => trained_on)].map(([type, tested]) => [
    heading(type),
    ...tested.map((row) => f1Cell(row, targetOf(row))),
  ]);
  return table(
    "Micro F1 [95% interval] on each type",
    [[heading("Trained on"), ...sizes.map(({ type }) => type)]],
    body,
  );
}

function movesTable({ sizes, moves, overall }: TypeMatrixFindings): Table {
  const body = moves.map((move, i) => [
    heading(move.tested_on),
    changeCell(move),
    { text: decimal(move.own_f1), drill: { of: [move.tested_on, move.tested_on] } },
    decimal(move.others_f1),
    ...[sizes[i].test_reports, sizes[i].training_reports, sizes[i].training_entities].map(thousands),
  ]);
  const means = overall.map((move) => [
    heading("Mean"),
    changeCell(move),
    ...[decimal(move.own_f1), decimal(move.others_f1), "", "", ""],
  ]);
  const head = [
    ["", spanning("Tested on this type", 4), spanning("Training", 2)],
    [heading("Type"), "Change [95% interval]", "Own model", "Others, mean", "Reports", "Reports", "Entities"],
  ];
  return table(`Each type under its own model and the others', with ${overall[0].model}`, head, body, means);
}

export function typeMatrixView(findings: TypeMatrixFindings, scale: HeatScale, synthetic: boolean): View {
  if (!findings.rows.length) return { lines: [], remarks: [] };
  const drawn = [matrixFigure(findings, scale, synthetic)];
  return {
    opening: [drawn],
    lines: [drawn, ...(findings.overall.length ? [[movesTable(findings)]] : [])],
    folded: { title: "The matrix with its intervals", lines: [[matrixTable(findings)]] },
    remarks: [
      "Compare down a column, where every model is tested on the same held-out reports, those of the diagonal included. " +
        "Counts are pooled over the folds. Equal numbers of reports still hold unequal numbers of entities; the table " +
        "gives both as means over the folds.",
    ],
  };
}
