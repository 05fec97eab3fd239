import { difference } from "../../stats/bootstrap.ts";
import { type LeakRow, leakRow } from "../leaks.ts";
import { type EstimateRow, estimateRow, type ScoreRow } from "../rows.ts";
import type { Findings, Plan } from "../study.ts";
import { combinedModels, singleFamilies } from "./experiments.ts";
import { describeBestFour, rankFamilies } from "./families.ts";
import { foldPlan } from "./scorer.ts";
import type { DeidSetup } from "./setup.ts";

export interface CombinedFindings extends Findings {
  rows: ({ type: string; model: string } & ScoreRow)[];
  /** Micro F1 of M4 less that of M10. */
  differences: ({ type: string } & EstimateRow)[];
  leaks: ({ type: string; model: string } & LeakRow)[];
}

/** Table 2: the paper's best four families against all ten, and which four are best here. */
export function planCombined(setup: DeidSetup): Plan<CombinedFindings> {
  const combined = combinedModels(setup);
  const singles = singleFamilies(setup);
  return foldPlan(setup, [...combined, ...singles], (scorer, { complete }) => {
    const findings: CombinedFindings = { rows: [], differences: [], leaks: [], notes: [] };
    for (const group of setup.groupsAndAll) {
      const M10 = scorer.poolModel(combined, "M10", group);
      const M4 = scorer.poolModel(combined, "M4", group);
      if (!M4 || !M10) continue;
      const type = group.name;
      const gap = scorer.bootstrap.estimate(difference(M4.counts.micro(), M10.counts.micro()));
      findings.differences.push({ type, ...estimateRow(gap) });
      for (const [model, pooled] of Object.entries({ M10, M4 })) {
        findings.rows.push(...scorer.scores({ type, model }, pooled));
        findings.leaks.push({ type, model, ...leakRow(pooled.leaks) });
      }
    }
    if (complete) findings.notes.push(describeBestFour(rankFamilies(setup, scorer, singles)));
    return findings;
  });
}
