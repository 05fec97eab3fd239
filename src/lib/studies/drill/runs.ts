// The parts of the portability study's subjects: one model in one run.
import { finished, type Input, isJob, type Job, type Results } from "../../core/jobs.ts";
import type { Document } from "../../corpus/corpus.ts";
import { crfStage, type Trained } from "../portability/model-stages.ts";
import { type ModelFamily, type Strategy, type TestSet, VARIANTS } from "../portability/models.ts";
import { Scorer } from "../portability/scorer.ts";
import type { PairedRun, PortabilitySetup } from "../portability/setup.ts";
import { allTrials, jobsOf, type Trial, testOf } from "../portability/trials.ts";
import { type Predictions, unpackPredictions } from "../predictions.ts";
import type { SubjectPart, Tested } from "./subject.ts";

export const runName = ({ index }: PairedRun): string => `Run ${index + 1}`;

/** `jobs` are all that is asked of the model, so that it is not trained again for its next test set. */
export function taggedPart(name: string, predictions: Job<Predictions>, jobs: Job[]): SubjectPart {
  const { documents, trained } = predictions.inputs as { documents: Input<Document[]>; trained: Job<Trained> };
  return {
    name,
    sentences: documents.key,
    jobs: [...jobs, ...(isJob(documents) ? [documents] : [])],
    read: (results) => ({
      documents: finished(results, documents),
      predicted: unpackPredictions(finished(results, predictions)),
      crf: trained.stage === crfStage.name ? trained : undefined,
    }),
  };
}

export function trialPart(trial: Trial, set: TestSet): SubjectPart {
  return taggedPart(runName(trial.run), testOf(trial, set).predictions, jobsOf([trial]));
}

/** A family in each run. Which variant represents it is only known once all its direct models are trained. */
export function familyParts(
  setup: PortabilitySetup,
  family: ModelFamily,
  strategy: Strategy,
  set: TestSet,
): SubjectPart[] {
  const all = allTrials(setup, strategy === "direct" ? [strategy] : ["direct", strategy], [family]);
  return setup.runs.map((run) => {
    const inRun = all.filter((trial) => trial.run === run);
    const candidates = inRun.filter((trial) => trial.strategy === strategy);
    const first = trialPart(candidates[0], set);
    if (candidates.length === 1) return first;
    const read = (results: Results): Tested => {
      // Marked as partial, so that no bootstrap is drawn.
      const scorer = new Scorer(setup, { get: (job) => results.get(job), complete: false });
      const [chosen] = scorer.representatives(inRun, family, strategy);
      const train = finished(results, run.source.train.input);
      return { ...trialPart(chosen, set).read(results), train, representative: VARIANTS[chosen.variant].name };
    };
    return { ...first, jobs: [...jobsOf(inRun), ...first.jobs], read };
  });
}
