import { compareText, distinct, range } from "../../core/collections.ts";
import { ratio } from "../../core/math.ts";
import type { Document } from "../../corpus/corpus.ts";
import { compareSystems, pairsOf, type SystemComparison, type SystemOutput } from "../../scoring/comparison.ts";
import { countMatches } from "../../scoring/counts.ts";
import { COVERAGE_GROUPS, countByCoverage } from "../../scoring/coverage.ts";
import { classifyErrors, countOutcomes, OUTCOMES, type Outcome } from "../../scoring/errors.ts";
import { countLeaks, identifyingTokens } from "../../scoring/leaks.ts";
import type { LenientRule } from "../../scoring/matching.ts";
import { documentBootstrap, ResampledCounts } from "../../scoring/resampled.ts";
import type { Bootstrap, Statistic } from "../../stats/bootstrap.ts";
import type { Span } from "../../text/spans.ts";
import { groupColumns, scoreWithin, UNSEEN_BANDS } from "../bands.ts";
import {
  type Change,
  changeOf,
  MACRO,
  MATCHES,
  type Match,
  MICRO,
  type Ratios,
  type ScoreColumns,
  scoreColumns,
  scoreRows,
  withInterval,
} from "../rows.ts";
import { rounded } from "../study.ts";
import type { PermutedSet } from "./permuted.ts";

export interface System extends SystemOutput {
  /** For each permuted document. */
  permuted?: Span[][];
}

interface ReviewInput {
  test: Document[];
  train: Document[];
  systems: System[];
  permuted?: PermutedSet;
  lenient: LenientRule;
  seed: number;
}

type Keyed = { system: string; match: Match; label: string };
/** A macro average has no counts. */
type Score = Ratios & Record<"tp" | "fp" | "fn", number | null>;

/** Counts and scores alone: no text and no id. */
export interface Review {
  scores: (Keyed & Score)[];
  errors: { system: string; outcome: Outcome; count: number }[];
  leaks: {
    system: string;
    tokens: number;
    covered_tokens: number;
    token_recall: number | null;
    documents: number;
    leaking_documents: number;
  }[];
  coverage: ({ system: string; group: string } & ScoreColumns)[];
  /** `change` is the system's F1 less the other's. */
  comparison: (Keyed & { against: string } & Change)[];
  /** The test of each pair, where there are several systems. */
  tested?: SystemComparison;
  /** `change` is the F1 on the permuted set less that on the original. */
  permutation: (Keyed & { strings: number | null; f1: number | null; permuted_f1: number | null } & Change)[];
}

/** Everything is resampled through one bootstrap of the test set, so every difference is paired. */
export function reviewSystems(input: ReviewInput): Review {
  const { test, train, systems, seed } = input;
  const scorer = new ReviewScorer(input);
  const identifying = test.map(identifyingTokens);
  return {
    scores: systems.flatMap((system) => MATCHES.flatMap((match) => scorer.scores(system, match))),
    errors: systems.flatMap(({ name, spans }) => {
      const counts = countOutcomes(test.flatMap((document, i) => classifyErrors(document.spans, spans[i])));
      return OUTCOMES.map((outcome) => ({ system: name, outcome, count: counts[outcome] }));
    }),
    leaks: systems.map(({ name, spans }) => {
      const { tokens, coveredTokens, documents, leakingDocuments } = countLeaks(identifying, spans);
      const counts = { tokens, covered_tokens: coveredTokens, token_recall: rounded(ratio(coveredTokens, tokens)) };
      return { system: name, ...counts, documents, leaking_documents: leakingDocuments };
    }),
    coverage: train.length ? systems.flatMap((system) => scorer.coverage(system)) : [],
    comparison: scorer.differences(),
    tested: systems.length > 1 ? compareSystems(test, systems, { seed }) : undefined,
    permutation: systems.flatMap((system) => MATCHES.flatMap((match) => scorer.permutation(system, match))),
  };
}

type NamedScore = [label: string, of: (counts: ResampledCounts) => Statistic];

class ReviewScorer {
  private readonly labels: string[];
  private readonly bootstrap: Bootstrap;

  constructor(private readonly input: ReviewInput) {
    const { test, systems, seed } = input;
    const spans = [...test.map((document) => document.spans), ...systems.flatMap((system) => system.spans)];
    this.labels = distinct(spans.flat().map(({ label }) => label)).sort(compareText);
    this.bootstrap = documentBootstrap(test, seed);
  }

  scores({ name, spans }: System, match: Match): Review["scores"] {
    const counts = this.counts(this.input.test, spans, match);
    const f1 = withInterval("f1", this.bootstrap.estimate(counts.macro()));
    const [precision, recall] = [rounded(counts.macro("precision")(0)), rounded(counts.macro("recall")(0))];
    const macro = { label: MACRO, tp: null, fp: null, fn: null, precision, recall, ...f1 };
    return [...scoreRows(this.bootstrap, counts, this.labels), macro].map((row) => ({ system: name, match, ...row }));
  }

  differences(): Review["comparison"] {
    const { test, systems } = this.input;
    const counted = systems.map(({ name, spans }) => ({
      name,
      counts: MATCHES.map((match) => this.counts(test, spans, match)),
    }));
    return pairsOf(counted).flatMap(([a, b]) =>
      MATCHES.flatMap((match, i) =>
        this.measures(a.counts[i].present).map(([label, of]) => ({
          system: a.name,
          against: b.name,
          match,
          label,
          ...changeOf(this.bootstrap, of(a.counts[i]), of(b.counts[i])),
        })),
      ),
    );
  }

  permutation(system: System, match: Match): Review["permutation"] {
    const { test, permuted } = this.input;
    if (!permuted || !system.permuted) return [];
    const strings = new Map(permuted.pools.map(({ label, strings }) => [label, strings.length]));
    const kept = range(this.labels.length).filter((label) => strings.get(this.labels[label]));
    const before = this.counts(test, system.spans, match);
    const after = this.counts(permuted.documents, system.permuted, match);
    return this.measures(kept, kept).map(([label, of]) => ({
      system: system.name,
      match,
      label,
      strings: strings.get(label) ?? null,
      f1: rounded(of(before)(0)),
      permuted_f1: rounded(of(after)(0)),
      ...changeOf(this.bootstrap, of(after), of(before)),
    }));
  }

  coverage({ name, spans }: System): Review["coverage"] {
    const { train, test } = this.input;
    const counts = this.resampled(countByCoverage(train, test, spans), COVERAGE_GROUPS.length);
    return UNSEEN_BANDS.map(([group, members]) => {
      const columns = groupColumns(members);
      const f1 = this.bootstrap.estimate(scoreWithin(counts, columns, "f1"));
      return { system: name, group, ...scoreColumns(counts.pooled(0, columns), f1) };
    });
  }

  /** The F1 of each of `shown`, and the two averages over `pooled`, which by default is every label. */
  private measures(shown: number[], pooled?: number[]): NamedScore[] {
    return [
      ...shown.map((label): NamedScore => [this.labels[label], (counts) => counts.label(label)]),
      [MICRO, (counts) => counts.micro("f1", pooled)],
      [MACRO, (counts) => counts.macro("f1", pooled)],
    ];
  }

  private counts(documents: Document[], predicted: Span[][], match: Match): ResampledCounts {
    const gold = documents.map(({ spans }) => spans);
    const rule = match === "strict" ? "strict" : this.input.lenient;
    return this.resampled(countMatches(gold, predicted, this.labels, rule), this.labels.length);
  }

  private resampled(counts: Int32Array, columns: number): ResampledCounts {
    return new ResampledCounts(this.bootstrap, range(this.input.test.length), counts, columns);
  }
}
