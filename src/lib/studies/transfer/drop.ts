import { groupBy } from "../../core/collections.ts";
import { type Job, job } from "../../core/jobs.ts";
import { ratio } from "../../core/math.ts";
import { characterCount } from "../../corpus/splits.ts";
import { addCounts, scoresOf, totalsPerLabel } from "../../scoring/counts.ts";
import { COVERAGE_GROUPS } from "../../scoring/coverage.ts";
import { difference } from "../../stats/bootstrap.ts";
import { pearson } from "../../stats/correlation.ts";
import { type Similarities, similarityStage } from "../portability/corpus-stages.ts";
import { readingHints } from "../portability/costs.ts";
import { coverageStage } from "../portability/model-stages.ts";
import type { ModelFamily } from "../portability/models.ts";
import { type WithInterval, withInterval } from "../rows.ts";
import { type Findings, notesOf, type Plan, rounded } from "../study.ts";
import type { Move } from "./matrix.ts";
import { matrixPlan } from "./scorer.ts";
import type { LocalSite, TransferSetup } from "./setup.ts";
import { sourceTrials } from "./trials.ts";

export type DropPredictor = "similarity" | "unseen";

type Unseen = Record<"unseen" | "recall_seen" | "recall_unseen", number | null>;
export type MoveRow = Move & WithInterval<"drop"> & { similarity: number | null } & Unseen;

export interface DropFindings extends Findings {
  rows: MoveRow[];
  /** Pearson's r with the drop. It has no interval, since moves that share a site are not independent. */
  correlations: ({ model: ModelFamily } & Record<DropPredictor, number | null>)[];
}

/** Two sites give two moves, and any two points lie on a line. */
const FEWEST_MOVES = 3;

function similarityJob(sites: LocalSite[]): Job<Similarities> {
  const [source, target] = sites.map(({ whole }) => whole);
  const title = `Comparing ${sites[0].name} and ${sites[1].name}`;
  const hints = readingHints(title, characterCount(source.value) + characterCount(target.value), 4);
  return job(similarityStage, { labels: [], idf: "standard" }, { source, target }, hints);
}

function unseenRow(coverage: Int32Array): Unseen {
  const groups = totalsPerLabel(coverage, COVERAGE_GROUPS.length);
  const [unseen] = groups.splice(COVERAGE_GROUPS.indexOf("unseen"), 1);
  const seen = addCounts(groups);
  return {
    unseen: rounded(ratio(unseen.tp + unseen.fn, unseen.tp + unseen.fn + seen.tp + seen.fn)),
    recall_seen: rounded(scoresOf(seen).recall),
    recall_unseen: rounded(scoresOf(unseen).recall),
  };
}

function correlation(rows: MoveRow[], predictor: DropPredictor): number | null {
  const points = rows.flatMap(({ drop, [predictor]: x }) => (x === null || drop === null ? [] : { x, drop }));
  const [xs, drops] = [points.map(({ x }) => x), points.map(({ drop }) => drop)];
  return points.length < FEWEST_MOVES ? null : rounded(pearson(xs, drops)?.r);
}

/** The drop is the F1 of the target's own model less that of the source's, both on the target's test set. */
export function planDrop(setup: TransferSetup): Plan<DropFindings> {
  const { local, sites } = setup;
  const moves = sourceTrials(setup).flatMap(({ model, source, train, tests }) =>
    tests.flatMap(({ target, predictions }) => {
      const pair = local.filter((site) => site.name === source || site === target);
      if (pair.length < 2) return [];
      const hints = readingHints(`Finding what ${source} has not seen`, characterCount(train.value));
      const coverage = job(coverageStage, null, { train, documents: target.test, predictions }, hints);
      return { model, source, target, coverage, similarity: similarityJob(pair) };
    }),
  );
  const jobs = moves.flatMap(({ coverage, similarity }): Job[] => [coverage, similarity]);
  return matrixPlan(
    setup,
    (columns, results) => {
      const rows = moves.flatMap(({ model, source, target, ...own }) => {
        const column = columns.find((each) => each.model === model && each.target === target);
        const [home, away] = [target.name, source].map((name) => column?.counts.get(name)?.micro());
        const [coverage, similarity] = [results.get(own.coverage), results.get(own.similarity)];
        if (!column || !home || !away || !coverage || !similarity) return [];
        const drop = withInterval("drop", column.bootstrap.estimate(difference(home, away)));
        const move = { model, source, target: target.name };
        return { ...move, ...drop, similarity: rounded(similarity.overall), ...unseenRow(coverage) };
      });
      return {
        rows,
        correlations: [...groupBy(rows, ({ model }) => model)].map(([model, own]) => ({
          model,
          similarity: correlation(own, "similarity"),
          unseen: correlation(own, "unseen"),
        })),
        notes: notesOf(
          local.length < sites.length &&
            "A site that sent counts is not shown: it has no model of its own to drop from, and no text to compare.",
        ),
      };
    },
    jobs,
  );
}
