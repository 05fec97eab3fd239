// S and SP give every token of a sentence the same attributes. Taggings that differ only in where their entities stand
// then have exactly the same score, and rounding picks one for all such sentences at once. Resampling documents cannot
// see that, so the model is decoded again under other roundings, and each replicate draws one for each fold.
import { range } from "../../core/collections.ts";
import { type Job, job, type Stage } from "../../core/jobs.ts";
import { ratio, sum } from "../../core/math.ts";
import { Random } from "../../core/random.ts";
import type { Document } from "../../corpus/corpus.ts";
import { predictSpans } from "../../models/crf/decode.ts";
import { microScores } from "../../scoring/counts.ts";
import type { Rule } from "../../scoring/matching.ts";
import type { ResampledCounts } from "../../scoring/resampled.ts";
import type { Bootstrap, Statistic } from "../../stats/bootstrap.ts";
import { type Predictions, packPredictions, unpackPredictions } from "../predictions.ts";
import type { FoldTrial } from "./experiments.ts";
import { countStage, type FoldParameters, foldStage, trainFold } from "./stages.ts";

export const ROUNDINGS = 20;
/** The last four of a float's 24 bits. */
const LAST_BITS = 2 ** -20;

/** A fold's predictions under each rounding. Its features may need no lexicon. */
export const roundingsStage: Stage<FoldParameters, { documents: Document[]; predictions: Predictions }, Predictions[]> =
  {
    name: "deid/roundings",
    version: [1, ...foldStage.version],
    run(parameters, { documents, predictions }, context) {
      // A tagging without an entity has nothing to move.
      if (!predictions.spans.length) return Array(ROUNDINGS).fill(predictions);
      const { labels, test, strictIob2 } = parameters;
      const { design, weights } = trainFold(parameters, { documents }, context);
      const random = new Random("roundings");
      const nudged = (weight: number): number => weight * (1 + LAST_BITS * (2 * random.next() - 1));
      return range(ROUNDINGS).map(() => {
        const other = { ...weights, values: weights.values.map(nudged), transitions: weights.transitions.map(nudged) };
        return packPredictions(predictSpans(design, other, [...test], strictIob2), labels);
      });
    },
  };

/** [test documents × roundings]: the entities found. */
export const foundStage: Stage<
  { test: Int32Array; rule: Rule },
  { documents: Document[]; roundings: Predictions[] },
  Int32Array
> = {
  name: "deid/found",
  version: [1, ...countStage.version],
  run({ test, rule }, { documents, roundings }) {
    const all = roundings.map(unpackPredictions);
    const found = [...test].map((position, i) =>
      all.map((spans) => (spans[i].length ? microScores([documents[position].spans], [spans[i]], rule).tp : 0)),
    );
    return Int32Array.from(found.flat());
  },
};

export function foundJob({ job: count }: FoldTrial): Job<Int32Array> {
  const { documents, predictions } = count.inputs as { documents: Job<Document[]>; predictions: Job<Predictions> };
  const hints = { title: `${predictions.title}, ties`, seconds: predictions.seconds, bytes: predictions.bytes };
  const roundings = job(roundingsStage, predictions.parameters as FoldParameters, { documents, predictions }, hints);
  const parameters = count.parameters as { test: Int32Array; rule: Rule };
  return job(foundStage, parameters, { documents, roundings }, { title: count.title, seconds: count.seconds });
}

/** Whether some rounding finds other entities than the first. */
export function hasTies(found: Int32Array): boolean {
  return found.some((count, i) => count !== found[i - (i % ROUNDINGS)]);
}

/** The recall of `counts`, whose replicates also draw a rounding for each of its folds. */
export function recallOverTies(
  bootstrap: Bootstrap,
  counts: ResampledCounts,
  folds: readonly { rows: number[]; found: Int32Array }[],
  seed: number,
): Statistic {
  const totals = folds.map(({ rows, found }) => bootstrap.totals(rows, found, ROUNDINGS));
  return (replicate) => {
    const { tp, fn } = counts.pooled(replicate);
    const random = new Random(seed, "ties", replicate);
    return ratio(replicate ? sum(totals.map((fold) => random.pick(fold)[replicate])) : tp, tp + fn);
  };
}
