import { InputError } from "../../core/errors.ts";
import { type Job, resource } from "../../core/jobs.ts";
import { type Document, labelsOf } from "../../corpus/corpus.ts";
import { featureSet, M4 } from "../../features/families.ts";
import { LEXICON_DEFAULTS } from "../../features/lexicons/learn.ts";
import { CRF_DEFAULTS } from "../../models/crf/fit.ts";
import { foldJob } from "../deid/stages.ts";
import type { Predictions } from "../predictions.ts";
import { lexiconJobs, textOnly } from "../stages/lexicon.ts";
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
  const positions = Int32Array.from(documents.value.keys());
  const split = { train: positions.slice(0, train.length), test: positions.slice(train.length) };
  const parameters = { features: featureSet(M4), settings: CRF_DEFAULTS, labels, ...split };
  return foldJob(parameters, documents, lexicons, "Training the M4 CRF");
}
