import { counted, thousands } from "../../core/wording.ts";
import type { SiteRole } from "../../studies/portability/models.ts";
import type { PipelineQuantity } from "../../studies/portability/pipeline.ts";
import type { QuantityFindings } from "../../studies/study.ts";
import { type FlowStep, flowChart, quantitiesIn, result, step } from "../flow.ts";
import { type Context, figure, type View } from "../view.ts";
import { siteNames, sitePhrases } from "./names.ts";
import { routesPanel } from "./routes.ts";

export function pipelineView(findings: QuantityFindings<PipelineQuantity>, context: Context): View {
  const n = quantitiesIn(findings);
  const names = siteNames(context);
  const { source, target } = sitePhrases(context);
  const site = (role: SiteRole): FlowStep =>
    step(names[role], `${counted(n[`${role}_documents`], "document")} with ${counted(n.labels, "label")}`);
  const split = (role: SiteRole): FlowStep => {
    const [train, dev, test] = [n[`${role}_train`], n[`${role}_dev`], n[`${role}_test`]].map(thousands);
    return step(counted(n.runs, "run"), `${train} to train on, ${dev} to tune on, ${test} to test on`);
  };
  const learned = `learned from ${counted(n.pool_texts, "text")} without labels`;
  const vectors = ["Two sets, both", "One set from your file, and one"][n.vector_files];
  const training = flowChart(
    "The steps from the two corpora to the direct, refined and local models of Tables 2 and 3",
    [
      [site("source"), site("target")],
      [split("source"), split("target")],
      [
        step("Direct", `${counted(n.direct_models, "model")}, trained at ${source}`),
        step("Local", `${counted(n.local_models, "model")}, trained at ${target}`),
      ],
      [
        step(
          "Refined",
          `${counted(n.refined_models, "model")}: the direct ones, trained further on the local ones' data`,
        ),
      ],
      [result(`All tested at ${target}`, "Tables 2 and 3")],
    ],
  );
  const probing = flowChart("The steps from the direct models to Table 4 and Figures 2 and 3", [
    [step("Word vectors", vectors ? `${vectors} ${learned}` : "Both sets from your files")],
    [step("Direct models", `${counted(n.variants, "variant")}, of which development data choose one for each family`)],
    [
      step("Own test set", `${counted(n.source_test, "document")} of ${source}`),
      step("Swapped", `The same, with ${thousands(n.permutation_strings)} strings of ${target} to draw from`),
    ],
    [result("By coverage", "Figure 3"), result("Change in F1", "Table 4, Figure 2")],
  ]);
  const figures = [
    figure("(a) How well does a model move?", training),
    figure("(b) Has it learned context, or strings?", probing),
  ];
  return {
    opening: [[figure("", routesPanel(n, context))]],
    lines: [figures],
    remarks: [
      "A corpus that came with a split into training, development and test sets keeps it. Otherwise the split is drawn " +
        "anew in each run, so that no result rests on one lucky draw.",
    ],
  };
}
