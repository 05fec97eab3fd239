import { counted, thousands } from "../../core/wording.ts";
import type { WorkflowFindings, WorkflowQuantity } from "../../studies/deid/workflow.ts";
import { flowChart } from "../flow.ts";
import type { View } from "../view.ts";

export function workflowView({ rows }: WorkflowFindings): View {
  const n = Object.fromEntries(rows.map(({ quantity, value }) => [quantity, value])) as Record<
    WorkflowQuantity,
    number
  >;
  const reports = {
    title: counted(n.reports, "report"),
    detail: `${counted(n.types, "type")}, ${counted(n.labels, "label")}`,
  };
  const features = flowChart("The steps that compare feature families, from the reports to Figure 2 and Table 2", [
    [reports, { title: counted(n.lexicon_texts, "text"), detail: "without labels, for word clusters and vectors" }],
    [{ title: "Five folds in each type", detail: "Train on four, test on the fifth, and pool the counts" }],
    [
      {
        title: "Each of ten families alone",
        detail: `${counted(n.single_family_models, "CRF")}: Figure 2`,
        isResult: true,
      },
    ],
    [
      { title: "M4", detail: "NG, PS, WE and WS, the paper's best four" },
      { title: "M10", detail: "All ten families together" },
    ],
    [
      {
        title: "Per type, and on all reports",
        detail: `${counted(n.combined_models, "CRF")}: Table 2`,
        isResult: true,
      },
    ],
  ]);
  const sizes = `${thousands(n.smallest_training_set)} to ${thousands(n.largest_training_set)}`;
  const curves = flowChart("The steps that measure learning curves, from the reports to Figure 3", [
    [reports],
    [
      { title: "Training pool, 75%", detail: counted(n.pool_reports, "report") },
      { title: "Test set, 25%", detail: counted(n.test_reports, "report") },
    ],
    [
      {
        title: "Disjoint training sets",
        detail: `As many as each type's pool holds, at sizes that double: ${sizes} reports`,
      },
    ],
    [{ title: "M4 on every set", detail: `${counted(n.curve_models, "CRF")}, each scored on its type's test set` }],
    [{ title: "Mean F1 at each size", detail: "Figure 3", isResult: true }],
  ]);
  return {
    lines: [
      [
        { kind: "figure", title: "(a) Which features matter?", panels: [features] },
        { kind: "figure", title: "(b) How many reports are enough?", panels: [curves] },
      ],
    ],
    remarks: [],
  };
}
