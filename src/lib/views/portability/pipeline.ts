import { counted, thousands } from "../../core/wording.ts";
import type { SiteRole } from "../../studies/portability/models.ts";
import type { PipelineFindings, PipelineQuantity } from "../../studies/portability/pipeline.ts";
import { type FlowStep, flowChart } from "../flow.ts";
import type { View } from "../view.ts";
import { type Context, siteNames, sitePhrases } from "./names.ts";

export function pipelineView({ rows }: PipelineFindings, context: Context): View {
  const n = Object.fromEntries(rows.map(({ quantity, value }) => [quantity, value])) as Record<
    PipelineQuantity,
    number
  >;
  const names = siteNames(context);
  const { source, target } = sitePhrases(context);
  const site = (role: SiteRole): FlowStep => ({
    title: names[role],
    detail: `${counted(n[`${role}_documents`], "document")} with ${counted(n.labels, "label")}`,
  });
  const split = (role: SiteRole): FlowStep => ({
    title: `${counted(n.runs, "run")}`,
    detail: `${thousands(n[`${role}_train`])} to train on, ${thousands(n[`${role}_dev`])} to tune on, ${thousands(n[`${role}_test`])} to test on`,
  });
  const learned = `learned from ${counted(n.pool_texts, "text")} without labels`;
  const vectors = ["Two sets, both", "One set from your file, and one"][n.vector_files];
  const training = flowChart(
    "The steps from the two corpora to the direct, refined and local models of Tables 2 and 3",
    [
      [site("source"), site("target")],
      [split("source"), split("target")],
      [
        { title: "Direct", detail: `${counted(n.direct_models, "model")}, trained at ${source}` },
        { title: "Local", detail: `${counted(n.local_models, "model")}, trained at ${target}` },
      ],
      [
        {
          title: "Refined",
          detail: `${counted(n.refined_models, "model")}: the direct ones, trained further on the local ones' data`,
        },
      ],
      [{ title: `All tested at ${target}`, detail: "Tables 2 and 3", isResult: true }],
    ],
  );
  const probing = flowChart("The steps from the direct models to Table 4 and Figures 2 and 3", [
    [{ title: "Word vectors", detail: vectors ? `${vectors} ${learned}` : "Both sets from your files" }],
    [
      {
        title: "Direct models",
        detail: `${counted(n.variants, "variant")}, of which development data choose one for each family`,
      },
    ],
    [
      { title: "Own test set", detail: `${counted(n.source_test, "document")} of ${source}` },
      {
        title: "Permuted",
        detail: `The same, with ${thousands(n.permutation_strings)} strings of ${target} to draw from`,
      },
    ],
    [
      { title: "By coverage", detail: "Figure 3", isResult: true },
      { title: "Change in F1", detail: "Table 4, Figure 2", isResult: true },
    ],
  ]);
  return {
    lines: [
      [
        { kind: "figure", title: "(a) How well does a model move?", panels: [training] },
        { kind: "figure", title: "(b) Has it learned context, or strings?", panels: [probing] },
      ],
    ],
    remarks: [],
  };
}
