import { MATCHES, type Match } from "../rows.ts";
import type { Findings, Plan } from "../study.ts";
import { measuresOf } from "./measures.ts";
import { type ModelFamily, TEST_SETS, type TestSet } from "./models.ts";
import { describeEmptyPools, permutedLabels } from "./robustness.ts";
import { type F1Estimate, scoredPlan } from "./scorer.ts";
import type { PortabilitySetup } from "./setup.ts";
import { allTrials } from "./trials.ts";

export interface TestSetFindings extends Findings {
  rows: ({ family: ModelFamily; test_set: TestSet; label: string; match: Match } & F1Estimate)[];
}

/** Figure 2: each family's direct model on the three test sets. */
export function planTestSets(setup: PortabilitySetup): Plan<TestSetFindings> {
  const trials = allTrials(setup, ["direct"]);
  const kept = permutedLabels(setup);
  const sets = TEST_SETS.filter((set) => set !== "permuted" || kept.length);
  return scoredPlan(setup, trials, [], (scorer) => ({
    rows: setup.families.flatMap((family) => {
      const chosen = scorer.representatives(trials, family);
      return (chosen.length ? sets : []).flatMap((set) =>
        measuresOf(setup.labels, set === "permuted" ? kept : undefined).flatMap((measure) =>
          (measure.isAverage ? MATCHES : MATCHES.slice(0, 1)).map((match) => {
            const f1 = scorer.estimateF1(scorer.mean(chosen, set, measure, match));
            return { family, test_set: set, label: measure.name, match, ...f1 };
          }),
        ),
      );
    }),
    notes: [...describeEmptyPools(setup), ...scorer.describeRepresentatives(trials, setup.families)],
  }));
}
