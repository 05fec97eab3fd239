import type { Change, ScoreRow } from "../rows.ts";
import { type Findings, type Plan, withoutJobs } from "../study.ts";
import { chosenFamilies, describeSample, sampleOf } from "./chosen.ts";
import { type FoldTrial, foldTrials, modelName } from "./experiments.ts";
import { foldPlan } from "./scorer.ts";
import type { DeidSetup } from "./setup.ts";

export interface AblationFindings extends Findings {
  /** The scores without a family, and that F1 less the whole set's. */
  rows: ({ left_out: string } & ScoreRow & Change)[];
  whole: ({ model: string } & ScoreRow)[];
}

interface Ablation {
  /** Absent for the whole set. */
  leftOut?: string;
  model: string;
  trials: FoldTrial[];
}

const ONE_FAMILY = "Without its only family a model has nothing to go on. Choose at least two to leave one out.";

/** The chosen set, and then that set without each of its families. There are none for a single family. */
export function ablations(setup: DeidSetup): Ablation[] {
  const families = chosenFamilies(setup);
  return (families.length < 2 ? [] : [undefined, ...families]).map((leftOut) => {
    const kept = families.filter((code) => code !== leftOut);
    return { leftOut, model: modelName(kept), trials: foldTrials(setup, sampleOf(setup).group, kept) };
  });
}

/** What the chosen set loses without each of its families. */
export function planAblation(setup: DeidSetup): Plan<AblationFindings> {
  const [full, ...reduced] = ablations(setup);
  if (!full) return withoutJobs({ rows: [], whole: [], notes: [ONE_FAMILY] });
  const notes = describeSample(setup);
  return foldPlan(setup, [full, ...reduced], (scorer) => {
    const whole = scorer.pool(full.trials);
    if (!whole) return { rows: [], whole: [], notes };
    const rows = reduced.flatMap(({ leftOut = "", trials }) => {
      const pooled = scorer.pool(trials);
      const changes = pooled ? scorer.changes(pooled, whole) : [];
      return scorer.scores({ left_out: leftOut }, pooled).map((row, i) => ({ ...row, ...changes[i] }));
    });
    return { rows, whole: scorer.scores({ model: full.model }, whole), notes };
  });
}
