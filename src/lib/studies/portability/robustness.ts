import { mean } from "../../core/math.ts";
import { listed } from "../../core/wording.ts";
import { difference, type Statistic } from "../../stats/bootstrap.ts";
import { type Change, MATCHES, type Match, withInterval } from "../rows.ts";
import { type Findings, type Plan, rounded } from "../study.ts";
import { type Measure, measuresOf } from "./measures.ts";
import type { ModelFamily } from "./models.ts";
import { type Scorer, scoredPlan } from "./scorer.ts";
import type { PortabilitySetup } from "./setup.ts";
import { type Standing, standings } from "./stars.ts";
import { allTrials, ranOnce, type Trial } from "./trials.ts";

/** `change` is from the direct model's F1 on the source's own test set. */
export type PermutationRow = Change & {
  family: ModelFamily;
  label: string;
  match: Match;
  f1: number | null;
  smallest: boolean;
  starred: boolean;
  /** From the refined model's F1 on the target's test set. */
  change_from_refined: number | null;
  smallest_from_refined: boolean;
  starred_from_refined: boolean;
};

export interface PermutationFindings extends Findings {
  rows: PermutationRow[];
  pools: { label: string; strings: number }[];
}

/** The labels that permutation has strings for. */
export function permutedLabels({ strings }: PortabilitySetup): number[] {
  return strings.value.flatMap((pool, label) => (pool.strings.length ? label : []));
}

export function describeEmptyPools(setup: PortabilitySetup): string[] {
  const empty = setup.labels.filter((_, label) => !permutedLabels(setup).includes(label));
  if (!empty.length) return [];
  if (empty.length === setup.labels.length) {
    return ["Every entity string of the target is also an entity of the source, so there is nothing to permute with."];
  }
  return [
    `The target has no string that is new to the source for ${listed(empty)}. Those entities stay as they are, and ` +
      "are left out of the permuted set's averages and of the changes.",
  ];
}

interface Family {
  family: ModelFamily;
  direct: Trial[];
  refined: Trial[];
}

/** Table 4: each family's direct model on the source's test set with the target's entity strings in it. */
export function planPermutation(setup: PortabilitySetup): Plan<PermutationFindings> {
  const kept = permutedLabels(setup);
  const trials = kept.length ? allTrials(setup, ["direct", "refined"]) : [];
  return scoredPlan(setup, trials, [], (scorer) => {
    const families = setup.families
      .map((family) => ({
        family,
        direct: scorer.representatives(trials, family),
        refined: scorer.representatives(trials, family, "refined"),
      }))
      .filter(({ direct }) => direct.length);
    return {
      rows: measuresOf(setup.labels, kept).flatMap((measure) =>
        MATCHES.flatMap((match) => rowsOf(scorer, families, measure, match)),
      ),
      pools: setup.strings.value.map(({ label, strings }) => ({ label, strings: strings.length })),
      notes: [...describeEmptyPools(setup), ...scorer.describeRepresentatives(trials, setup.families)],
    };
  });
}

function rowsOf(scorer: Scorer, families: Family[], measure: Measure, match: Match): PermutationRow[] {
  const changesFrom = (set: "source" | "target"): Statistic[][] =>
    families.map(({ direct, refined }) =>
      direct.map((trial, run) =>
        difference(
          measure.of(scorer.counts(trial, "permuted", match)),
          measure.of(scorer.counts(set === "source" ? trial : refined[run], set, match)),
        ),
      ),
    );
  const smallest = (changes: Statistic[][]): Standing[] =>
    standings(
      changes.map((runs, i) => {
        const values = runs.flatMap((change) => change(0) ?? []);
        // Turned so that the mean nearest to zero is the highest.
        const sign = (mean(values) ?? 0) > 0 ? -1 : 1;
        return { values: values.map((value) => sign * value), varies: !ranOnce(families[i].direct) };
      }),
    ).standings;
  const [own, refined] = [changesFrom("source"), changesFrom("target")];
  const [ownStandings, refinedStandings] = [smallest(own), smallest(refined)];
  return families.map(({ family, direct }, i) => {
    return {
      family,
      label: measure.name,
      match,
      f1: rounded(scorer.mean(direct, "permuted", measure, match)(0)),
      ...withInterval("change", scorer.estimate(scorer.overRuns(own[i]), measure.isAverage)),
      smallest: ownStandings[i].best,
      starred: ownStandings[i].starred,
      change_from_refined: rounded(scorer.overRuns(refined[i])(0)),
      smallest_from_refined: refinedStandings[i].best,
      starred_from_refined: refinedStandings[i].starred,
    };
  });
}
