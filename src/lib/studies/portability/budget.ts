import { mean } from "../../core/math.ts";
import { Random } from "../../core/random.ts";
import { counted } from "../../core/wording.ts";
import { difference } from "../../stats/bootstrap.ts";
import type { EstimateRow } from "../rows.ts";
import type { Findings, Plan } from "../study.ts";
import { type Strategy, VARIANTS } from "./models.ts";
import { scoredPlan } from "./scorer.ts";
import type { PortabilitySetup, Run } from "./setup.ts";
import { SHARES } from "./splits.ts";
import { type Trial, trial } from "./trials.ts";

export interface BudgetFindings extends Findings {
  rows: { documents: number; strategy: Strategy; f1: number | null; low: number | null; high: number | null }[];
  /** Refined less local. */
  leads: ({ documents: number } & EstimateRow)[];
}

const TRAIN_PER_DEV = Math.round(SHARES.target.train / SHARES.target.dev);
const SMALLEST_BUDGET = 5;
/** A budget this close to the whole is not worth a point of its own. */
const NEARLY_ALL = 0.8;

/** The whole training set with its share of development documents. A given split may have many more, which teach nothing. */
function largestBudget({ target: { train, dev } }: Run): number {
  const { length } = train.positions;
  return length + Math.min(dev.positions.length, Math.ceil(length / TRAIN_PER_DEV));
}

/**
 * The run with only `budget` documents annotated at the target. The development documents are among them, in their
 * usual share, and a larger budget holds the documents of a smaller one.
 */
export function withBudget({ sites, settings }: PortabilitySetup, run: Run, budget: number): Run {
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

/** F1 at the target against the number of documents annotated there, refined beside local. */
export function planBudget(setup: PortabilitySetup): Plan<BudgetFindings> {
  const { curveModel } = setup.settings;
  const runs = setup.runs.slice(0, setup.sizes.curveRuns);
  const budgets: number[] = [];
  for (let n = SMALLEST_BUDGET; n < NEARLY_ALL * Math.min(...runs.map(largestBudget)); n *= 2) budgets.push(n);
  const whole = Math.round(mean(runs.map(largestBudget)) ?? 0);
  const points = runs.flatMap((run) => [
    { documents: 0, trial: trial(setup, run, curveModel, "direct") },
    ...[...budgets, whole].flatMap((documents) => {
      const limited = withBudget(setup, run, documents === whole ? largestBudget(run) : documents);
      return (["refined", "local"] as const).map((each) => ({
        documents,
        trial: trial(setup, limited, curveModel, each),
      }));
    }),
  ]);
  const trials = points.map((point) => point.trial);
  return scoredPlan(setup, trials, [], (scorer) => {
    const at = (documents: number, strategy: Strategy): Trial[] =>
      scorer.finished(trials.filter((each, i) => points[i].documents === documents && each.strategy === strategy));
    const rows = points.slice(0, points.length / runs.length).flatMap(({ documents, trial: { strategy } }) => {
      const { value, ...interval } = scorer.estimate(scorer.mean(at(documents, strategy), "target"));
      return at(documents, strategy).length ? { documents, strategy, f1: value, ...interval } : [];
    });
    const leads = (scorer.results.complete ? [...budgets, whole] : []).map((documents) => ({
      documents,
      ...scorer.estimate(
        difference(scorer.mean(at(documents, "refined"), "target"), scorer.mean(at(documents, "local"), "target")),
      ),
    }));
    return { rows, leads, notes: [`${VARIANTS[curveModel].name}: means over ${counted(runs.length, "run")}.`] };
  });
}
