import { type LeakRow, leakRow } from "../leaks.ts";
import type { Change, ScoreRow } from "../rows.ts";
import type { Findings, Plan } from "../study.ts";
import { chosenFamilies, describeSample, sampleOf } from "./chosen.ts";
import { type FeatureChoice, type FoldTrial, foldTrials, modelName } from "./experiments.ts";
import { foldPlan } from "./scorer.ts";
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
  const models = customModels(setup);
  const notes = describeSample(setup);
  return foldPlan(setup, models, (scorer) => {
    const [chosen, four] = models.map(({ trials }) => scorer.pool(trials));
    if (!chosen || !four) return { rows: [], differences: [], leaks: [], notes };
    const rows = [chosen, four].flatMap((each, i) => scorer.scores({ model: models[i].model }, each));
    const leaks = [chosen, four].map((each, i) => ({ model: models[i].model, ...leakRow(each.leaks) }));
    return { rows, differences: scorer.changes(chosen, four), leaks, notes };
  });
}
