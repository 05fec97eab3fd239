import { range } from "../../core/collections.ts";
import { type Input, type Job, job, type Stage } from "../../core/jobs.ts";
import type { Document } from "../../corpus/corpus.ts";
import type { CrfModel } from "../../models/crf/model.ts";
import { selectAttributes } from "../../models/crf/weights.ts";
import { type FoldInputs, type FoldParameters, foldStage, trainFold } from "../deid/stages.ts";

/** Trains a fold's CRF again, to the same bits, and keeps the weights. */
export const foldModelStage: Stage<FoldParameters, FoldInputs, { model: CrfModel }> = {
  name: "drill/fold-model",
  version: [1, ...foldStage.version],
  run(parameters, inputs, context) {
    const { features } = parameters;
    const { documents, ...lexicons } = inputs;
    const { design, weights } = trainFold(parameters, inputs, context);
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
