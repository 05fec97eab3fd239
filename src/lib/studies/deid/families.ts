import { desc, from } from "arquero";
import { listed } from "../../core/wording.ts";
import { M4, M10 } from "../../features/families.ts";
import { leakRow } from "../leaks.ts";
import { type ScoreRow, type WithInterval, withInterval } from "../rows.ts";
import type { Findings, Plan } from "../study.ts";
import { type CrossValidation, type ModelName, OTHER_WS, singleFamilies } from "./experiments.ts";
import { type FoldScorer, foldPlan } from "./scorer.ts";
import type { DeidSetup } from "./setup.ts";

export type RankRow = { family: string; token_recall: number | null } & WithInterval<"macro_f1">;

export interface FamilyFindings extends Findings {
  rows: ({ type: string; family: string } & ScoreRow)[];
  /** Best first, with counts summed over the types. */
  ranking: RankRow[];
}

/** Figure 2: each family alone, cross-validated within each report type. */
export function planFamilies(setup: DeidSetup): Plan<FamilyFindings> {
  const experiments = singleFamilies(setup);
  return foldPlan(setup, experiments, (scorer, { complete }) => {
    const rows = experiments.flatMap(({ group, model, trials }) =>
      model === OTHER_WS ? [] : scorer.scores({ type: group.name, family: model }, scorer.pool(trials)),
    );
    const ranking = rankFamilies(setup, scorer, experiments);
    return { rows, ranking, notes: complete ? [describeBestFour(ranking)] : [] };
  });
}

export function nameOf({ settings }: DeidSetup, model: ModelName): string {
  return model !== OTHER_WS ? model : settings.shapeWithWord ? "WS without the word" : "WS with the word";
}

export function rankFamilies(setup: DeidSetup, scorer: FoldScorer, experiments: CrossValidation[]): RankRow[] {
  const models: ModelName[] = [...M10, OTHER_WS];
  const rows = models.flatMap((model) => {
    const pooled = scorer.poolModel(experiments, model);
    if (!pooled) return [];
    const macro = withInterval("macro_f1", scorer.bootstrap.estimate(pooled.counts.macro()));
    return { family: nameOf(setup, model), ...macro, token_recall: leakRow(pooled.leaks).token_recall };
  });
  return rows.length ? (from(rows).orderby(desc("macro_f1"), "family").objects() as RankRow[]) : [];
}

export function describeBestFour(ranking: readonly RankRow[]): string {
  const codes: string[] = M10;
  const best = ranking
    .filter(({ family, macro_f1 }) => codes.includes(family) && macro_f1)
    .slice(0, 4)
    .map(({ family }) => family);
  if (best.length < 4)
    return "Fewer than four families find anything by themselves on this corpus, so there is no best four.";
  const agrees = M4.every((code) => best.includes(code));
  return `By macro F1 the best four on this corpus are ${listed(best)}${agrees ? ", the same four as in the paper" : `; the paper's are ${listed(M4)}`}.`;
}
