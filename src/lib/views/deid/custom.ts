import { decimal, percent, thousands } from "../../core/wording.ts";
import type { CustomFindings } from "../../studies/deid/custom.ts";
import type { DrillTarget } from "../../studies/drill/subject.ts";
import { MICRO } from "../../studies/rows.ts";
import { changeCell, f1Cell } from "../estimates.ts";
import { type Figure, heading, spanning, type Table, type TableCell, table, type View } from "../view.ts";
import { CHOOSING, changesFigure } from "./changes.ts";
import { labelName, plainLabels, shownLabels, THE_FOUR } from "./names.ts";

const against = (chosen: string, label: string): DrillTarget => ({ of: [chosen], against: ["M4"], label });

function labelTable({ rows, differences }: CustomFindings, chosen: string): Table {
  const scores = (row: CustomFindings["rows"][number]): TableCell[] => {
    const drill = { of: [row.model], label: row.label };
    return [{ text: decimal(row.precision), drill }, { text: decimal(row.recall), drill }, f1Cell(row, drill)];
  };
  const body = differences.map((difference, i) => [
    heading(labelName(difference.label)),
    changeCell(difference, against(chosen, difference.label)),
    thousands(rows[i].tp + rows[i].fn),
    ...scores(rows[i]),
    ...scores(rows[differences.length + i]),
  ]);
  const metrics = ["P", "R", "F1 [95% interval]"];
  const head = [
    ["", "", "", spanning(`Chosen set: ${chosen}`, 3), spanning("M4", 3)],
    [heading("Label"), "F1, chosen − M4", "Entities", ...metrics, ...metrics],
  ];
  return table("By label", head, body.slice(0, -1), body.slice(-1));
}

function leakTable({ leaks }: CustomFindings): Table {
  const body = leaks.map(({ model, token_recall, leaking_share }, i) => [
    heading(i ? model : "Chosen set"),
    ...[token_recall, leaking_share].map((share) => ({ text: percent(share), drill: { of: [model], leaks: true } })),
  ]);
  return table("What would leak", [[heading("Model"), "Token recall", "Reports with a miss"]], body);
}

export function customView(findings: CustomFindings): View {
  const chosen = findings.leaks[0]?.model;
  if (!chosen) return { lines: [], remarks: [] };
  const { rows, differences } = findings;
  const changes = (title: string, labels: string[], name: (label: string) => string): Figure =>
    changesFigure(
      `The chosen set's lead in F1 over the four, ${title}`,
      labels.flatMap((label) =>
        differences
          .filter((row) => row.label === label)
          .map((row) => ({ ...row, name: name(label), drill: against(chosen, label) })),
      ),
    );
  const { labels, which } = shownLabels(rows);
  const all = differences.map(({ label }) => label);
  return {
    opening: [[changes(`overall and ${which}`, [MICRO, ...labels], plainLabels(rows))]],
    lines: [[changes("by label", all, labelName), leakTable(findings)], [labelTable(findings, chosen)]],
    totals: rows.slice(0, all.length).map(({ label, tp, fn }) => ({ label, entities: tp + fn })),
    remarks: [
      THE_FOUR,
      "Both sets have the same settings and the same folds, so the differences are paired. One is bold " +
        "where its 95% interval leaves out zero. Token recall is the share of identifying tokens that were found under any label.",
      CHOOSING,
    ],
  };
}
