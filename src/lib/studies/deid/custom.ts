import { type LeakRow, leakRow } from "../leaks.ts";
import type { Change, ScoreRow } from "../rows.ts";
import type { Findings, Plan } from "../study.ts";
import { chosenFamilies, describeFolds, sampleOf } from "./chosen.ts";
import { type FeatureChoice, type FoldTrial, foldTrials, jobsOf, modelName } from "./experiments.ts";
import { FoldScorer } from "./scorer.ts";
import type { DeidSetup } from "./setup.ts";

export interface CustomFindings extends Findings {
  rows: ({ model: string } & ScoreRow)[];
  /** F1 of the chosen set less that of M4. */
  differences: ({ label: string } & Change)[];
  /** The chosen set, and then M4. */
  leaks: ({ model: string } & LeakRow)[];
}

/** The chosen set and M4, in the same folds. */
export function customModels(setup: DeidSetup): { model: string; trials: FoldTrial[] }[] {
  const models: FeatureChoice[] = [chosenFamilies(setup), "M4"];
  return models.map((model) => ({ model: modelName(model), trials: foldTrials(setup, sampleOf(setup).group, model) }));
}

/** Any set of families against the paper's best four. */
export function planCustom(setup: DeidSetup): Plan<CustomFindings> {
  const { group, cuts } = sampleOf(setup);
  const models = customModels(setup);
  const notes = [describeFolds(setup, group), ...cuts];
  return {
    jobs: jobsOf(models),
    reduce(results) {
      const scorer = new FoldScorer(setup, results);
      const done = models.flatMap(({ model, trials }) => {
        const pooled = scorer.pool(trials);
        return pooled ? { model, ...pooled } : [];
      });
      const [chosen, four] = done;
      if (!four) return { rows: [], differences: [], leaks: [], notes };
      return {
        rows: done.flatMap((each) => scorer.scores({ model: each.model }, each)),
        differences: scorer.changes(chosen, four),
        leaks: done.map(({ model, leaks }) => ({ model, ...leakRow(leaks) })),
        notes,
      };
    },
  };
}
