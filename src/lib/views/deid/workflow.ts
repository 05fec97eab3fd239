import { counted, thousands } from "../../core/wording.ts";
import type { WorkflowQuantity } from "../../studies/deid/workflow.ts";
import type { QuantityFindings } from "../../studies/study.ts";
import { flowChart, flowRow, quantitiesIn, result, step } from "../flow.ts";
import { figure, type View } from "../view.ts";

export function workflowView(findings: QuantityFindings<WorkflowQuantity>): View {
  const n = quantitiesIn(findings);
  const reports = step(counted(n.reports, "report"), `${counted(n.types, "type")}, ${counted(n.labels, "label")}`);
  const features = flowChart("The steps that compare feature families, from the reports to Figure 2 and Table 2", [
    [reports, step(counted(n.lexicon_texts, "text"), "without labels, for word clusters and vectors")],
    [step("Five folds in each type", "Train on four, test on the fifth, and pool the counts")],
    [result("Each of ten families alone", `${counted(n.single_family_models, "CRF")}: Figure 2`)],
    [
      step("The paper's four (M4)", "N-grams, prefix and suffix, word embedding, word shape"),
      step("All ten (M10)", "Every family together"),
    ],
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
    [step("The four families on every set", `${counted(n.curve_models, "CRF")}, each scored on its type's test set`)],
    [result("Mean F1 at each size", "Figure 3")],
  ]);
  const figures = [figure("(a) Which features matter?", features), figure("(b) How many reports are enough?", curves)];
  const foldModels = n.single_family_models + n.combined_models;
  const clues = flowRow("The first experiment in brief, from the reports to Figure 2 and Table 2", [
    [step("Vary the clues", "Each of ten families alone, then the best four, then all ten")],
    [step(`Cut ${counted(n.reports, "report")} into fifths`, "Train on four and test on the other, each in turn")],
    [result(counted(foldModels, "model"), "Figure 2 and Table 2")],
  ]);
  const amounts = flowRow("The second experiment in brief, from the reports to Figure 3", [
    [step("Vary the amount", `Train on ${sizes} reports, doubling each time`)],
    [step(`Keep ${counted(n.test_reports, "report")} aside`, "Test on this quarter, which no model has seen")],
    [result(counted(n.curve_models, "model"), "Figure 3")],
  ]);
  return {
    opening: [[figure("", clues)], [figure("", amounts)]],
    lines: [figures],
    totals: [{ quantity: "cross_validated_models", value: foldModels }],
    remarks: [],
  };
}
