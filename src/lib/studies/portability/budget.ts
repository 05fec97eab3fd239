import { distinct } from "../../core/collections.ts";
import { mean } from "../../core/math.ts";
import { Random } from "../../core/random.ts";
import { counted } from "../../core/wording.ts";
import { difference, type Statistic } from "../../stats/bootstrap.ts";
import type { EstimateRow } from "../rows.ts";
import type { Findings, Plan } from "../study.ts";
import { hasLocal, needsEncoder, STRATEGIES, type Strategy, type VariantId, variantsOf } from "./models.ts";
import { type Scorer, scoredPlan } from "./scorer.ts";
import type { PairedRun, PortabilitySetup } from "./setup.ts";
import { SHARES } from "./splits.ts";
import { type Trial, trial } from "./trials.ts";

export interface BudgetFindings extends Findings {
  rows: {
    model: VariantId;
    documents: number;
    strategy: Strategy;
    f1: number | null;
    low: number | null;
    high: number | null;
  }[];
  /** Refined less local. */
  leads: ({ model: VariantId; documents: number } & EstimateRow)[];
}

interface Point {
  documents: number;
  trial: Trial;
}

const TRAIN_PER_DEV = Math.round(SHARES.target.train / SHARES.target.dev);
const SMALLEST_BUDGET = 5;
/** A budget this close to the whole is not worth a point of its own. */
const NEARLY_ALL = 0.8;

/** The whole training set with its share of development documents. A given split may have many more, which teach nothing. */
export function largestBudget({ target: { train, dev } }: PairedRun): number {
  const { length } = train.positions;
  return length + Math.min(dev.positions.length, Math.ceil(length / TRAIN_PER_DEV));
}

/**
 * The run with only `budget` documents annotated at the target. The development documents are among them, in their
 * usual share, and a larger budget holds the documents of a smaller one.
 */
export function withBudget({ sites, settings }: PortabilitySetup, run: PairedRun, budget: number): PairedRun {
  const random = new Random(settings.seed, "budget", run.index);
  const [trainable, choosing] = [run.target.train, run.target.dev].map(({ positions }) => random.shuffled(positions));
  const usual = Math.min(choosing.length, Math.max(1, Math.round(budget / (TRAIN_PER_DEV + 1))));
  const devSize = Math.max(usual, budget - trainable.length);
  const first = (positions: number[], size: number): number[] => positions.slice(0, size).sort((a, b) => a - b);
  const parts = {
    train: sites.target.part(first(trainable, budget - devSize)),
    dev: sites.target.part(first(choosing, devSize)),
  };
  return { ...run, target: { ...run.target, ...parts } };
}

function curveOf(scorer: Scorer, model: VariantId, points: Point[]): Pick<BudgetFindings, "rows" | "leads"> {
  const sizes = distinct(points.map(({ documents }) => documents));
  const at = (size: number, strategy: Strategy): Trial[] =>
    scorer.finished(
      points.flatMap(({ documents, trial }) => (documents === size && trial.strategy === strategy ? trial : [])),
    );
  const f1 = (size: number, strategy: Strategy): Statistic => scorer.mean(at(size, strategy), "target");
  return {
    rows: sizes.flatMap((documents) =>
      STRATEGIES.filter((strategy) => at(documents, strategy).length).map((strategy) => {
        const { value, ...interval } = scorer.estimate(f1(documents, strategy));
        return { model, documents, strategy, f1: value, ...interval };
      }),
    ),
    leads: (scorer.results.complete ? sizes.slice(1) : []).map((documents) => ({
      model,
      documents,
      ...scorer.estimate(difference(f1(documents, "refined"), f1(documents, "local"))),
    })),
  };
}

/** F1 at the target against the number of documents annotated there, refined beside local. */
export function planBudget(setup: PortabilitySetup): Plan<BudgetFindings> {
  const models = distinct([
    setup.settings.curveModel,
    ...variantsOf(...setup.families.filter(needsEncoder)).filter(hasLocal),
  ]);
  const runs = setup.runs.slice(0, setup.sizes.curveRuns);
  const budgets: number[] = [];
  for (let n = SMALLEST_BUDGET; n < NEARLY_ALL * Math.min(...runs.map(largestBudget)); n *= 2) budgets.push(n);
  const whole = Math.round(mean(runs.map(largestBudget)) ?? 0);
  const points = models.map((model) =>
    runs.flatMap((run): Point[] => [
      { documents: 0, trial: trial(setup, run, model, "direct") },
      ...[...budgets, whole].flatMap((documents) => {
        const limited = withBudget(setup, run, documents === whole ? largestBudget(run) : documents);
        return (["refined", "local"] as const).map((each) => ({
          documents,
          trial: trial(setup, limited, model, each),
        }));
      }),
    ]),
  );
  const trials = points.flat().map((point) => point.trial);
  return scoredPlan(setup, trials, [], (scorer) => {
    const curves = models.map((model, i) => curveOf(scorer, model, points[i]));
    return {
      rows: curves.flatMap(({ rows }) => rows),
      leads: curves.flatMap(({ leads }) => leads),
      notes: [`Means over ${counted(runs.length, "run")}.`],
    };
  });
}
