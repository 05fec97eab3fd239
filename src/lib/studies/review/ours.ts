import { range } from "../../core/collections.ts";
import { InputError } from "../../core/errors.ts";
import { type Job, job, resource } from "../../core/jobs.ts";
import { type Document, labelsOf } from "../../corpus/corpus.ts";
import { characterCount } from "../../corpus/splits.ts";
import { featureSet, lexiconsNeeded, M4 } from "../../features/families.ts";
import { LEXICON_DEFAULTS } from "../../features/lexicons/learn.ts";
import { crfCost } from "../../models/costs.ts";
import { CRF_DEFAULTS } from "../../models/crf/fit.ts";
import { foldStage } from "../deid/stages.ts";
import type { Predictions } from "../predictions.ts";
import { lexiconJobs, pickLexicons, textOnly } from "../stages/lexicon.ts";
import type { ReviewSets } from "./sets.ts";

/** Trains the M4 CRF at its defaults and tags `tagged`. Neither it nor its word vectors learn from those documents. */
export function ourPredictions(
  { train, unlabelled }: ReviewSets,
  tagged: readonly Document[],
  seed: number,
): Job<Predictions> {
  const labels = labelsOf(train);
  if (!labels.length) {
    throw new InputError(
      "There are no training entities for our CRF to learn from.",
      "Add a training corpus, or score the test split of a gold corpus that has a train split too.",
    );
  }
  const lexicons = lexiconJobs(resource(textOnly([...train, ...unlabelled])), { ...LEXICON_DEFAULTS, seed });
  const documents = resource([...train, ...tagged.map((document) => ({ ...document, spans: [] }))]);
  return job(
    foldStage,
    {
      features: featureSet(M4),
      settings: CRF_DEFAULTS,
      labels,
      train: Int32Array.from(range(train.length)),
      test: Int32Array.from(range(tagged.length), (i) => train.length + i),
    },
    { documents, ...pickLexicons(lexicons, lexiconsNeeded(M4)) },
    { title: "Training the M4 CRF", ...crfCost(M4, labels.length, characterCount(train), characterCount(tagged)) },
  );
}
