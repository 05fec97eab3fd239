import { range } from "../../core/collections.ts";
import { type Input, type Job, job, type Stage } from "../../core/jobs.ts";
import type { Document } from "../../corpus/corpus.ts";
import { EncodedText } from "../../features/encoded.ts";
import { extractFeatures } from "../../features/extract.ts";
import { goldTags } from "../../features/gold.ts";
import type { Lexicons } from "../../features/lexicons/lexicons.ts";
import { fitCrf } from "../../models/crf/fit.ts";
import type { CrfModel } from "../../models/crf/model.ts";
import { selectAttributes } from "../../models/crf/weights.ts";
import { type FoldParameters, foldStage } from "../deid/stages.ts";

/** The iteration by which training is usually half done, for progress. */
const HALFWAY = 30;

/** Trains a fold's CRF on the same design as the fold did, so that the weights have the same bits, and keeps them. */
export const foldModelStage: Stage<FoldParameters, { documents: Document[] } & Lexicons, { model: CrfModel }> = {
  name: "drill/fold-model",
  version: [1, ...foldStage.version],
  run({ features, settings, labels, train }, { documents, ...lexicons }, { keys, memo, progress }) {
    const text = memo("text", keys.documents, () => new EncodedText(documents));
    const design = memo("design", [keys, features], () => extractFeatures(text, features, lexicons));
    const spans = documents.map((document) => document.spans);
    const gold = goldTags(text, spans, labels);
    const onIteration = (iteration: number): void => progress(iteration / (iteration + HALFWAY));
    const { weights } = fitCrf({ design, gold, labels, documents: train, settings, onIteration });
    const used = range(design.attributes).filter((a) => weights.starts[a + 1] > weights.starts[a]);
    const attributes = used.map((attribute) => design.nameOf(attribute));
    return { model: { kind: "crf", features, lexicons, attributes, weights: selectAttributes(weights, used) } };
  },
};

/** `fold` is a job of `foldStage`. */
export function foldModelJob({ parameters, inputs, title, seconds, bytes }: Job): Job<{ model: CrfModel }> {
  const given = inputs as { documents: Input<Document[]> };
  return job(foldModelStage, parameters as FoldParameters, given, { title, seconds, bytes, transient: true });
}
