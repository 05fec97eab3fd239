// The statistics of the claims that set the transformer against the other families.

import { mean } from "../../core/math.ts";
import { COVERAGE_GROUPS } from "../../scoring/coverage.ts";
import type { ResampledCounts } from "../../scoring/resampled.ts";
import { difference, type Statistic } from "../../stats/bootstrap.ts";
import { goldIn, groupColumns, scoreWithin } from "../bands.ts";
import type { Case } from "../claims.ts";
import type { Match } from "../rows.ts";
import { leadOver } from "../statistics.ts";
import { coverageCounts } from "./coverage.ts";
import { microMeasure } from "./measures.ts";
import { localTransformer, MODEL_FAMILIES, type ModelFamily, needsEncoder } from "./models.ts";
import { permutedLabels } from "./robustness.ts";
import type { Scorer } from "./scorer.ts";
import type { PortabilitySetup } from "./setup.ts";
import { select, type Trial } from "./trials.ts";

const FEWEST_ENTITIES = 30;
const COMMON = groupColumns(["high", "full"]);
const RARE = [...COVERAGE_GROUPS.keys()].filter((column) => !COMMON.includes(column));

type Cases = Case[] | string;
type Leads = Record<"transfer" | "refinement" | "permutation" | "coverage", Cases>;

/** `trials` hold every direct model, and the refined and local ones of the last recipe. Coverage is always strict. */
export function transformerLeads(
  setup: PortabilitySetup,
  scorer: Scorer,
  trials: readonly Trial[],
  match: Match = "strict",
): Leads {
  const transformer = setup.families.find(needsEncoder);
  if (!transformer) {
    const none = "No transformer was run";
    return { transfer: none, refinement: none, permutation: none, coverage: none };
  }
  const others = setup.families.filter((family) => family !== transformer);
  const direct = (family: ModelFamily): Trial[] => scorer.representatives(trials, family);
  const lead = (score: (family: ModelFamily) => Statistic): Statistic =>
    leadOver(score(transformer), others.map(score));
  const name = `Against ${others.map((family) => MODEL_FAMILIES[family]).join(" and ")}`;
  const against = (statistic: Statistic): Cases =>
    others.length ? [{ name, ...scorer.estimate(statistic) }] : "No other family was run";

  const kept = microMeasure(permutedLabels(setup));
  const change = (family: ModelFamily): Statistic =>
    difference(
      scorer.mean(direct(family), "permuted", kept, match),
      scorer.mean(direct(family), "source", kept, match),
    );
  const covered = (family: ModelFamily): ResampledCounts[] => coverageCounts(scorer, direct(family), "source");
  const recallLead = (columns: number[]): Statistic =>
    lead((family) => scorer.overRuns(covered(family).map((counts) => scoreWithin(counts, columns, "recall"))));
  const [rare, common] = [RARE, COMMON].map((columns) =>
    Math.floor(mean(covered(transformer).map((counts) => goldIn(counts, columns, 0))) ?? 0),
  );
  const [refined, local] = (["refined", "local"] as const).map((strategy) =>
    scorer.mean(select(trials, localTransformer(setup.settings), strategy), "target", microMeasure(), match),
  );
  return {
    transfer: against(lead((family) => scorer.mean(direct(family), "target", microMeasure(), match))),
    refinement: [
      {
        name: setup.settings.adapt ? "With terms added" : "The general encoder",
        ...scorer.estimate(difference(refined, local)),
      },
    ],
    permutation: permutedLabels(setup).length ? against(lead(change)) : "There is nothing to permute with",
    coverage:
      Math.min(rare, common) < FEWEST_ENTITIES
        ? `Needs ${FEWEST_ENTITIES} entities on each side, and has ${rare} below and ${common} above`
        : against(difference(recallLead(RARE), recallLead(COMMON))),
  };
}
