import { distinct, groupBy } from "../../core/collections.ts";
import { mean, ratio, sum } from "../../core/math.ts";
import { difference, type Statistic } from "../../stats/bootstrap.ts";
import { pearson } from "../../stats/correlation.ts";
import type { EstimateRow, Match } from "../rows.ts";
import { meanOf } from "../statistics.ts";
import { type Findings, notesOf, type Plan, rounded } from "../study.ts";
import type { Similarities } from "./corpus-stages.ts";
import { profileJobs, similarityJob } from "./corpus-table.ts";
import { labelMeasure } from "./measures.ts";
import {
  hasLocal,
  type Learner,
  type ModelFamily,
  ROLES,
  type SiteRole,
  STRATEGIES,
  type Strategy,
  VARIANTS,
  type VariantId,
  variantsOf,
} from "./models.ts";
import { type Scorer, scoredPlan } from "./scorer.ts";
import type { PortabilitySetup } from "./setup.ts";
import { allTrials, select, type Trial } from "./trials.ts";

export type DropRow = { label: string; similarity: number; drop: number };

export interface DiscussionFindings extends Findings {
  /** Strict micro F1 of the refined model less the direct one's, as a mean over two variants. */
  rows: ({ model: Learner } & EstimateRow)[];
  density: { site: SiteRole; entities_per_100_tokens: number | null }[];
  found: { family: ModelFamily; strategy: Strategy; per: string; correct: number | null; gold: number | null }[];
  drops: ({ family: ModelFamily } & DropRow)[];
  correlations: ({ family: ModelFamily; labels: number } & EstimateRow)[];
}

/** [families][labels that have both]: the similarity, and the drop in F1 from the source to the target. */
export function labelDrops(
  setup: PortabilitySetup,
  scorer: Scorer,
  trials: Trial[],
  alike?: Similarities,
  match: Match = "strict",
): DropRow[][] {
  return setup.families.map((family) => {
    const direct = scorer.representatives(trials, family);
    return setup.labels.flatMap((label, i) => {
      const [home, away] = ROLES.map((role) => scorer.mean(direct, role, labelMeasure(label, i), match));
      const [similarity, drop] = [rounded(alike?.labels[i]), rounded(difference(home, away)(0))];
      return similarity === null || drop === null ? [] : { label, similarity, drop };
    });
  });
}

/** Pearson's r with its Fisher interval. Two points always lie on a line, so it takes three. */
export function correlate(drops: DropRow[]): EstimateRow {
  const [xs, ys] = [drops.map(({ similarity }) => similarity), drops.map(({ drop }) => drop)];
  const found = drops.length > 2 ? pearson(xs, ys) : null;
  return { value: rounded(found?.r), low: rounded(found?.interval?.low), high: rounded(found?.interval?.high) };
}

/** The figures that the paper's Discussion gives in its text. */
export function planDiscussion(setup: PortabilitySetup): Plan<DiscussionFindings> {
  const { families } = setup;
  const trials = allTrials(setup, STRATEGIES);
  const profiles = profileJobs(setup);
  const similarity = similarityJob(setup);
  return scoredPlan(setup, trials, [profiles.source, profiles.target, similarity], (scorer) => {
    const { results } = scorer;
    if (!results.complete) return { rows: [], density: [], found: [], drops: [], correlations: [], notes: [] };
    const drops = labelDrops(setup, scorer, trials, results.get(similarity));
    const f1 = (id: VariantId, strategy: Strategy): Statistic => scorer.mean(select(trials, id, strategy), "target");
    const gain = (id: VariantId): Statistic => difference(f1(id, "refined"), f1(id, "direct"));
    const correlations = families.map((family, i) => ({ family, labels: drops[i].length, ...correlate(drops[i]) }));
    return {
      rows: gainVariants(setup).map(([model, ids]) => ({ model, ...scorer.estimate(meanOf(ids.map(gain))) })),
      density: ROLES.map((site) => {
        const { mentions = [], tokens = 0 } = results.get(profiles[site]) ?? {};
        return { site, entities_per_100_tokens: rounded(ratio(100 * sum(mentions), tokens)) };
      }),
      found: families.flatMap((family) =>
        STRATEGIES.map((strategy) => ({
          family,
          strategy,
          ...perPatient(setup, scorer, scorer.representatives(trials, family, strategy)),
        })),
      ),
      drops: families.flatMap((family, i) => drops[i].map((row) => ({ family, ...row }))),
      correlations,
      notes: notesOf(
        correlations.some(({ low }) => low === null) &&
          "A correlation needs three labels that differ in similarity and in drop, and its interval needs four.",
        ...scorer.describeRepresentatives(trials, families),
      ),
    };
  });
}

/** The variants that each mean gain is over. Of the transformers, the paper takes the two with added words, where there are such. */
export function gainVariants({ families, settings }: PortabilitySetup): [Learner, VariantId[]][] {
  const variants = variantsOf(families, settings).filter((id) => hasLocal(id, settings) || id === "bert-frequent");
  return [...groupBy(variants, (id) => VARIANTS[id].architecture)];
}

/** Strictly correct mentions, and gold ones, for each patient of the target's test set. */
function perPatient(
  { sites: { target } }: PortabilitySetup,
  scorer: Scorer,
  trials: Trial[],
): { per: string; correct: number | null; gold: number | null } {
  const runs = trials.map((trial) => {
    const patients = distinct(trial.run.target.test.positions.map((i) => target.documents[i].patient ?? i)).length;
    const { tp, fn } = scorer.counts(trial, "target").pooled();
    return { correct: tp / patients, gold: (tp + fn) / patients };
  });
  return {
    per: target.documents.some(({ patient }) => patient !== undefined) ? "patient" : "document",
    correct: rounded(mean(runs.map(({ correct }) => correct))),
    gold: rounded(mean(runs.map(({ gold }) => gold))),
  };
}
