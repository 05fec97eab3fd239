import { compareText, distinct, tally } from "../../core/collections.ts";
import { job } from "../../core/jobs.ts";
import { mean } from "../../core/math.ts";
import { counted, listed } from "../../core/wording.ts";
import { PENALTY_GRID } from "../../models/crf/refine.ts";
import { MATCHES, type Match, MICRO } from "../rows.ts";
import { type Findings, notesOf, type Plan, rounded } from "../study.ts";
import { unknownStage } from "./corpus-stages.ts";
import { readingHints } from "./costs.ts";
import { measuresOf } from "./measures.ts";
import {
  needsEncoder,
  STRATEGIES,
  type Strategy,
  TEST_SETS,
  type TestSet,
  VARIANTS,
  type VariantId,
  type VectorKind,
  variantsOf,
} from "./models.ts";
import { type F1Estimate, type Scorer, scoredPlan } from "./scorer.ts";
import type { PortabilitySetup } from "./setup.ts";
import { type Standing, standings } from "./stars.ts";
import { allTrials, ranOnce, select, type Trial, testOf, testPart } from "./trials.ts";

/** Only micro F1 has an interval. */
export type TransferRow = { model: VariantId; strategy: Strategy; label: string; match: Match } & F1Estimate & Standing;

export interface ModelComparison {
  rows: TransferRow[];
  anova: { label: string; match: Match; p: number | null }[];
  /** `steps` are the optimiser's iterations or the epochs run, and like `dev_f1` a mean over the models. */
  training: { model: VariantId; strategy: Strategy; models: number; dev_f1: number | null; steps: number | null }[];
}

export interface TransferFindings extends Findings, ModelComparison {
  rows: TransferRow[];
  unknown: { vectors: VectorKind; trained_here: boolean; test_set: TestSet; unknown_share: number | null }[];
}

const LEFT_OUT = "This table is the CRFs' and the BiLSTM-CRFs'. Choose one of them among the models to run it.";

/** Table 2: every CRF and BiLSTM-CRF under every strategy, on the target's test set. */
export function planTransfer(setup: PortabilitySetup): Plan<TransferFindings> {
  const families = setup.families.filter((family) => !needsEncoder(family));
  const trials = allTrials(setup, STRATEGIES, families);
  const unknown = distinct(variantsOf(families, setup.settings).flatMap((id) => VARIANTS[id].vectors ?? [])).flatMap(
    (vectors) =>
      TEST_SETS.map((set) => ({
        vectors,
        set,
        jobs: setup.runs.map((run) => {
          const { input, characters } = testPart(setup, run, set);
          const hints = readingHints("Counting unknown words", characters);
          return job(unknownStage, null, { documents: input, vectors: setup.lexicons[vectors] }, hints);
        }),
      })),
  );
  const more = unknown.flatMap(({ jobs }) => jobs);
  return scoredPlan(setup, trials, more, (scorer) => {
    const columns = columnsOf(scorer, trials);
    return {
      ...compareColumns(scorer, columns, setup.labels),
      unknown: unknown.map(({ vectors, set, jobs }) => ({
        vectors,
        trained_here: !setup.givenVectors[vectors],
        test_set: set,
        unknown_share: rounded(mean(jobs.flatMap((each) => scorer.results.get(each)?.share ?? []))),
      })),
      notes: families.length ? describeRuns(scorer, columns, setup.runs.length) : [LEFT_OUT],
    };
  });
}

interface Column {
  model: VariantId;
  strategy: Strategy;
  trials: Trial[];
}

/** A column for each model and strategy that has a finished trial. */
export function columnsOf(scorer: Scorer, trials: readonly Trial[]): Column[] {
  return distinct(trials.map(({ variant }) => variant))
    .flatMap((model) => STRATEGIES.map((strategy) => ({ model, strategy })))
    .map((each) => ({ ...each, trials: scorer.finished(select(trials, each.model, each.strategy)) }))
    .filter((column) => column.trials.length);
}

function distinctBy(trials: readonly Trial[], keyOf: (trial: Trial) => string): Trial[] {
  return [...new Map(trials.map((each) => [keyOf(each), each])).values()];
}

/** Scores the columns on the target's test set, and marks the best of them on each line. */
export function compareColumns(scorer: Scorer, columns: Column[], labels: string[]): ModelComparison {
  const lines = measuresOf(labels).flatMap((measure) =>
    MATCHES.map((match) => {
      const contenders = columns.map(({ trials }) => ({
        values: distinctBy(trials, (each) => testOf(each, "target").counts.key).flatMap(
          (each) => measure.of(scorer.counts(each, "target", match))(0) ?? [],
        ),
        varies: scorer.results.complete && !ranOnce(trials),
      }));
      const judged = standings(contenders);
      const line = { label: measure.name, match };
      const rows = columns.map(({ trials, ...column }, i) => {
        const statistic = scorer.mean(trials, "target", measure, match);
        const f1 = scorer.estimateF1(statistic, measure.isAverage && measure.name === MICRO);
        return { ...column, ...line, ...f1, ...judged.standings[i] };
      });
      return { rows, anova: { ...line, p: rounded(judged.p) } };
    }),
  );
  return {
    rows: lines.flatMap(({ rows }) => rows),
    anova: lines.map(({ anova }) => anova),
    training: columns.map(({ trials, ...column }) => {
      const reports = distinctBy(trials, ({ model }) => model.key).flatMap(
        ({ report }) => scorer.results.get(report) ?? [],
      );
      const dev_f1 = rounded(mean(reports.flatMap(({ devF1 }) => devF1 ?? [])));
      const steps = rounded(mean(reports.map(({ iterations }) => iterations)));
      return { ...column, models: reports.length, dev_f1, steps };
    }),
  };
}

export function describeRuns(scorer: Scorer, columns: Column[], runs: number): string[] {
  if (!scorer.results.complete) return [];
  const once = distinct(columns.flatMap(({ trials, strategy }) => (runs > 1 && ranOnce(trials) ? strategy : [])));
  const all = columns.flatMap(({ trials }) => trials);
  const models = distinctBy(all, ({ model }) => model.key);
  const penalties = tally(models.flatMap(({ report }) => scorer.results.get(report)?.penalty ?? []));
  const chosen = [...penalties].sort(([a], [b]) => a - b).map(([value, n]) => `${value} for ${counted(n, "model")}`);
  const grid = PENALTY_GRID.toReversed().map(String);
  return notesOf(
    `Means over ${counted(runs, "run")}.`,
    once.length &&
      `On a given split a CRF always comes out the same, so the ${listed(once.sort(compareText))} CRFs were trained once and get no star.`,
    chosen.length &&
      `Development sets chose the refined CRFs' penalty among ${listed(grid)}: it was ${listed(chosen)}.`,
  );
}
