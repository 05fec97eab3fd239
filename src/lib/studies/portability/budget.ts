import { distinct } from "../../core/collections.ts";
import { mean } from "../../core/math.ts";
import { Random } from "../../core/random.ts";
import { counted } from "../../core/wording.ts";
import { difference, type Statistic } from "../../stats/bootstrap.ts";
import type { EstimateRow } from "../rows.ts";
import type { Findings, Plan } from "../study.ts";
import { CURVE_VARIANTS, needsEncoder, STRATEGIES, type Strategy, type VariantId, variantsOf } from "./models.ts";
import { type F1Estimate, scoredPlan } from "./scorer.ts";
import type { PairedRun, PortabilitySetup } from "./setup.ts";
import { SHARES } from "./splits.ts";
import { select, type Trial, trial } from "./trials.ts";

export interface BudgetFindings extends Findings {
  rows: ({ model: VariantId; documents: number; strategy: Strategy } & F1Estimate)[];
  /** Refined less local. */
  leads: ({ model: VariantId; documents: number } & EstimateRow)[];
}

/** A model that had this many documents of the target. */
interface Point {
  documents: number;
  trial: Trial;
}

const TRAIN_PER_DEV = Math.round(SHARES.target.train / SHARES.target.dev);
const SMALLEST_BUDGET = 5;
/** A budget this close to the whole is not worth a point of its own. */
const NEARLY_ALL = 0.8;

/** The whole training set with its share of development documents. A given split may have many more, which teach nothing. */
function largestBudget({ target: { train, dev } }: PairedRun): number {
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

/** The trials of one point of a curve, one for each run. */
export function trialsAt(points: Point[], model: VariantId, strategy: Strategy, documents: number): Trial[] {
  const trials = points.flatMap((point) => (point.documents === documents ? point.trial : []));
  return select(trials, model, strategy);
}

export function budgetPoints(setup: PortabilitySetup): Point[] {
  const models = distinct([
    setup.settings.curveModel,
    ...variantsOf(setup.families.filter(needsEncoder), setup.settings).filter((id) => CURVE_VARIANTS.includes(id)),
  ]);
  const runs = setup.runs.slice(0, setup.sizes.curveRuns);
  const budgets: number[] = [];
  for (let n = SMALLEST_BUDGET; n < NEARLY_ALL * Math.min(...runs.map(largestBudget)); n *= 2) budgets.push(n);
  const whole = Math.round(mean(runs.map(largestBudget)) ?? 0);
  return models.flatMap((model) =>
    runs.flatMap((run) => [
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
}

/** F1 at the target against the number of documents annotated there, refined beside local. */
export function planBudget(setup: PortabilitySetup): Plan<BudgetFindings> {
  const points = budgetPoints(setup);
  const trials = points.map((point) => point.trial);
  const sizes = distinct(points.map(({ documents }) => documents));
  const runs = Math.min(setup.runs.length, setup.sizes.curveRuns);
  return scoredPlan(setup, trials, [], (scorer) => {
    const findings: BudgetFindings = { rows: [], leads: [], notes: [`Means over ${counted(runs, "run")}.`] };
    for (const model of distinct(trials.map(({ variant }) => variant))) {
      for (const documents of sizes) {
        const done = (strategy: Strategy): Trial[] => scorer.finished(trialsAt(points, model, strategy, documents));
        const f1 = (strategy: Strategy): Statistic => scorer.mean(done(strategy), "target");
        for (const strategy of STRATEGIES.filter((each) => done(each).length)) {
          findings.rows.push({ model, documents, strategy, ...scorer.estimateF1(f1(strategy)) });
        }
        if (!documents || !scorer.results.complete) continue;
        findings.leads.push({ model, documents, ...scorer.estimate(difference(f1("refined"), f1("local"))) });
      }
    }
    return findings;
  });
}
