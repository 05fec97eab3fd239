import { compareText, distinct, range } from "../core/collections.ts";
import type { Document } from "../corpus/corpus.ts";
import type { Bootstrap, Estimate, Statistic } from "../stats/bootstrap.ts";
import { distinctSpans } from "../text/entities.ts";
import type { Span } from "../text/spans.ts";
import { countMatches, type Scores, scoresOf } from "./counts.ts";
import type { LenientRule, Rule } from "./matching.ts";
import { documentBootstrap, ResampledCounts } from "./resampled.ts";

/** The 95% bootstrap interval of F1, or null where F1 is undefined. */
interface WithInterval {
  interval: [number, number] | null;
}

export interface RuleReport {
  rule: Rule;
  micro: Scores & WithInterval;
  macro: Pick<Scores, "precision" | "recall" | "f1"> & WithInterval;
  labels: Record<string, Scores & WithInterval>;
}

export interface ScoreOptions {
  lenient?: LenientRule;
  /** Whether a strict match of a discontinuous span needs the same fragments. */
  fragments?: boolean;
  seed?: number;
}

export function strictRule({ fragments }: ScoreOptions): Rule {
  return fragments ? "strict-fragments" : "strict";
}

export function intervalOf({ low, high }: Estimate): WithInterval["interval"] {
  return low === null || high === null ? null : [low, high];
}

/** Strict and lenient scores of `predicted`, which holds the spans for each of `gold`. */
export function scoreReport(
  gold: readonly Document[],
  predicted: readonly Span[][],
  { lenient = "overlap", fragments, seed = 1 }: ScoreOptions = {},
): { strict: RuleReport; lenient: RuleReport } {
  const bootstrap = documentBootstrap(gold, seed);
  const spans = gold.map((document) => distinctSpans(document.spans));
  const found = predicted.map(distinctSpans);
  return {
    strict: ruleReport(spans, found, strictRule({ fragments }), bootstrap),
    lenient: ruleReport(spans, found, lenient, bootstrap),
  };
}

function ruleReport(gold: Span[][], predicted: readonly Span[][], rule: Rule, bootstrap: Bootstrap): RuleReport {
  const labels = distinct([...gold, ...predicted].flat().map(({ label }) => label)).sort(compareText);
  const matches = countMatches(gold, predicted, labels, rule);
  const counts = new ResampledCounts(bootstrap, range(gold.length), matches, labels.length);
  const bounded = (statistic: Statistic): WithInterval => ({ interval: intervalOf(bootstrap.estimate(statistic)) });
  return {
    rule,
    micro: { ...scoresOf(counts.pooled()), ...bounded(counts.micro()) },
    macro: {
      precision: counts.macro("precision")(0),
      recall: counts.macro("recall")(0),
      f1: counts.macro()(0),
      ...bounded(counts.macro()),
    },
    labels: Object.fromEntries(
      labels.map((label, i) => [label, { ...scoresOf(counts.counts(i)), ...bounded(counts.label(i)) }]),
    ),
  };
}
