import { distinct } from "../../core/collections.ts";
import { mean, sum } from "../../core/math.ts";
import type { Split } from "../../corpus/corpus.ts";
import { type Plan, type QuantityFindings, withoutJobs } from "../study.ts";
import { ROLES, type SiteRole, STRATEGIES, type Strategy, variantsOf } from "./models.ts";
import type { PortabilitySetup } from "./setup.ts";
import { allTrials } from "./trials.ts";

export type PipelineQuantity =
  | `${SiteRole}_${Split | "documents"}`
  | `${Strategy}_models`
  | "labels"
  | "runs"
  | "variants"
  | "pool_texts"
  | "vector_files"
  | "permutation_strings";

/** Figure 1: the sizes that go into the drawing of the pipeline. It needs no job. */
export function planPipeline(setup: PortabilitySetup): Plan<QuantityFindings<PipelineQuantity>> {
  const { sites, runs } = setup;
  const sizes = ROLES.flatMap((role): [PipelineQuantity, number][] => [
    [`${role}_documents`, sites[role].documents.length],
    ...(["train", "dev", "test"] as const).map((split): [PipelineQuantity, number] => [
      `${role}_${split}`,
      Math.round(mean(runs.map((run) => run[role][split].positions.length)) ?? 0),
    ]),
  ]);
  const models = STRATEGIES.map((strategy): [PipelineQuantity, number] => [
    `${strategy}_models`,
    distinct(allTrials(setup, [strategy]).map(({ model }) => model.key)).length,
  ]);
  const values: [PipelineQuantity, number][] = [
    ...sizes,
    ...models,
    ["labels", setup.labels.length],
    ["runs", runs.length],
    ["variants", variantsOf(setup.families, setup.settings).length],
    ["pool_texts", setup.pool.documents],
    ["vector_files", Object.keys(setup.givenVectors).length],
    ["permutation_strings", sum(setup.strings.value.map(({ strings }) => strings.length))],
  ];
  const note =
    "Splits are drawn by patient where patients are known. The sizes of their parts are means over the runs.";
  return withoutJobs({ rows: values.map(([quantity, value]) => ({ quantity, value })), notes: [note] });
}
