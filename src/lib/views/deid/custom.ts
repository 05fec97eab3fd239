import { decimal, percent, thousands } from "../../core/wording.ts";
import type { CustomFindings } from "../../studies/deid/custom.ts";
import type { DrillTarget } from "../../studies/drill/subject.ts";
import { changeCell, f1Cell } from "../estimates.ts";
import { figure, heading, spanning, type Table, type TableCell, table, type View } from "../view.ts";
import { CHOOSING, changesPanel, labelName } from "./changes.ts";

const against = (chosen: string, label: string): DrillTarget => ({ of: [chosen], against: ["M4"], label });

function labelTable({ rows, differences }: CustomFindings, chosen: string): Table {
  const scores = (row: CustomFindings["rows"][number]): TableCell[] => {
    const drill = { of: [row.model], label: row.label };
    return [{ text: decimal(row.precision), drill }, { text: decimal(row.recall), drill }, f1Cell(row, drill)];
  };
  const body = differences.map((difference, i) => [
    heading(labelName(difference.label)),
    thousands(rows[i].tp + rows[i].fn),
    ...scores(rows[i]),
    ...scores(rows[differences.length + i]),
    changeCell(difference, against(chosen, difference.label)),
  ]);
  const metrics = ["P", "R", "F1 [95% interval]"];
  const head = [
    ["", "", spanning(`Your set: ${chosen}`, 3), spanning("M4", 3), ""],
    [heading("Label"), "Entities", ...metrics, ...metrics, "F1, yours − M4"],
  ];
  return table("By label", head, body.slice(0, -1), body.slice(-1));
}

function leakTable({ leaks }: CustomFindings): Table {
  const body = leaks.map(({ model, token_recall, leaking_share }, i) => [
    heading(i ? model : "Your set"),
    ...[token_recall, leaking_share].map((share) => ({ text: percent(share), drill: { of: [model], leaks: true } })),
  ]);
  return table("What would leak", [[heading("Model"), "Token recall", "Reports with a miss"]], body);
}

export function customView(findings: CustomFindings): View {
  const chosen = findings.leaks[0]?.model;
  if (!chosen) return { lines: [], remarks: [] };
  const changes = findings.differences.map((row) => ({
    ...row,
    name: labelName(row.label),
    drill: against(chosen, row.label),
  }));
  const drawn = figure("Left of the line, M4 is better", changesPanel("F1 of your set less M4's", changes));
  return {
    lines: [[drawn, leakTable(findings)], [labelTable(findings, chosen)]],
    totals: findings.rows.slice(0, changes.length).map(({ label, tp, fn }) => ({ label, entities: tp + fn })),
    remarks: [
      "M4 is NG, PS, WE and WS, under the same settings and in the same folds, so the differences are paired. One is bold " +
        "where its 95% interval leaves out zero. Token recall is the share of identifying tokens that were found under any label.",
      CHOOSING,
    ],
  };
}
