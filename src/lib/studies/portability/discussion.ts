import { distinct } from "../../core/collections.ts";
import { mean, ratio, sum } from "../../core/math.ts";
import { difference, type Statistic } from "../../stats/bootstrap.ts";
import { pearson } from "../../stats/correlation.ts";
import type { EstimateRow } from "../rows.ts";
import { meanOf } from "../statistics.ts";
import { type Findings, type Plan, rounded } from "../study.ts";
import type { Similarities } from "./corpus-stages.ts";
import { profileJobs, similarityJob } from "./corpus-table.ts";
import { labelMeasure } from "./measures.ts";
import {
  type Architecture,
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
  rows: ({ model: Architecture } & EstimateRow)[];
  density: { site: SiteRole; entities_per_100_tokens: number | null }[];
  found: { family: ModelFamily; strategy: Strategy; per: string; correct: number | null; gold: number | null }[];
  drops: ({ family: ModelFamily } & DropRow)[];
  correlations: ({ family: ModelFamily; labels: number } & EstimateRow)[];
}

/** For each label that has both, its similarity and its drop in strict F1 from the source's test set to the target's. */
export function labelDrops(scorer: Scorer, direct: Trial[], labels: string[], alike?: Similarities): DropRow[] {
  return labels.flatMap((label, i) => {
    const [home, away] = ROLES.map((role) => scorer.mean(direct, role, labelMeasure(label, i)));
    const [similarity, drop] = [rounded(alike?.labels[i] ?? null), rounded(difference(home, away)(0))];
    return similarity === null || drop === null ? [] : { label, similarity, drop };
  });
}

/** Pearson's r with its Fisher interval. Two points always lie on a line, so it takes three. */
export function correlate(drops: DropRow[]): EstimateRow {
  const [xs, ys] = [drops.map(({ similarity }) => similarity), drops.map(({ drop }) => drop)];
  const found = drops.length > 2 ? pearson(xs, ys) : null;
  const { low = null, high = null } = found?.interval ?? {};
  return { value: rounded(found?.r ?? null), low: rounded(low), high: rounded(high) };
}

/** The figures that the paper's Discussion gives in its text. */
export function planDiscussion(setup: PortabilitySetup): Plan<DiscussionFindings> {
  const { families, labels } = setup;
  const trials = allTrials(setup, STRATEGIES);
  const profiles = profileJobs(setup);
  const similarity = similarityJob(setup);
  return scoredPlan(setup, trials, [profiles.source, profiles.target, similarity], (scorer) => {
    const { results } = scorer;
    if (!results.complete) return { rows: [], density: [], found: [], drops: [], correlations: [], notes: [] };
    const drops = families.map((family) =>
      labelDrops(scorer, scorer.representatives(trials, family), labels, results.get(similarity)),
    );
    const correlations = families.map((family, i) => ({ family, labels: drops[i].length, ...correlate(drops[i]) }));
    return {
      rows: distinct(variantsOf(...families).map((id) => VARIANTS[id].architecture)).map((model) => ({
        model,
        ...scorer.estimate(meanGain(scorer, trials, model)),
      })),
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
      notes: [
        ...(correlations.some(({ low }) => low === null)
          ? ["A correlation needs three labels that differ in similarity and in drop, and its interval needs four."]
          : []),
        ...scorer.describeRepresentatives(trials, families),
      ],
    };
  });
}

/** Of the transformers, the paper's mean gain takes the two with added words. */
export function countsInGain(id: VariantId): boolean {
  return id !== "bert-general" && id !== "bert-clinical";
}

function meanGain(scorer: Scorer, trials: Trial[], architecture: Architecture): Statistic {
  const variants = distinct(trials.map(({ variant }) => variant)).filter(
    (id) => VARIANTS[id].architecture === architecture && countsInGain(id),
  );
  const gains = variants.map((id) =>
    difference(
      scorer.mean(select(trials, id, "refined"), "target"),
      scorer.mean(select(trials, id, "direct"), "target"),
    ),
  );
  return meanOf(gains);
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
