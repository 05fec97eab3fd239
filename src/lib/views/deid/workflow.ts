import { counted, thousands } from "../../core/wording.ts";
import type { WorkflowQuantity } from "../../studies/deid/workflow.ts";
import type { QuantityFindings } from "../../studies/study.ts";
import { flowChart, quantitiesIn, result, step } from "../flow.ts";
import { figure, type View } from "../view.ts";

export function workflowView(findings: QuantityFindings<WorkflowQuantity>): View {
  const n = quantitiesIn(findings);
  const reports = step(counted(n.reports, "report"), `${counted(n.types, "type")}, ${counted(n.labels, "label")}`);
  const features = flowChart("The steps that compare feature families, from the reports to Figure 2 and Table 2", [
    [reports, step(counted(n.lexicon_texts, "text"), "without labels, for word clusters and vectors")],
    [step("Five folds in each type", "Train on four, test on the fifth, and pool the counts")],
    [result("Each of ten families alone", `${counted(n.single_family_models, "CRF")}: Figure 2`)],
    [step("M4", "NG, PS, WE and WS, the paper's best four"), step("M10", "All ten families together")],
    [result("Per type, and on all reports", `${counted(n.combined_models, "CRF")}: Table 2`)],
  ]);
  const sizes = `${thousands(n.smallest_training_set)} to ${thousands(n.largest_training_set)}`;
  const curves = flowChart("The steps that measure learning curves, from the reports to Figure 3", [
    [reports],
    [
      step("Training pool, 75%", counted(n.pool_reports, "report")),
      step("Test set, 25%", counted(n.test_reports, "report")),
    ],
    [step("Disjoint training sets", `As many as each type's pool holds, at sizes that double: ${sizes} reports`)],
    [step("M4 on every set", `${counted(n.curve_models, "CRF")}, each scored on its type's test set`)],
    [result("Mean F1 at each size", "Figure 3")],
  ]);
  const figures = [figure("(a) Which features matter?", features), figure("(b) How many reports are enough?", curves)];
  return { lines: [figures], remarks: [] };
}
