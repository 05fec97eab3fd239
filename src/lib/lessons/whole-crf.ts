import type { Document } from "../corpus/corpus.ts";
import { CRF_DEFAULTS } from "../models/crf/fit.ts";
import { type OpenModel, openModel } from "../pipeline/model.ts";
import { planTraining, train } from "../pipeline/train.ts";
import { USUAL } from "./trials.ts";

/** A CRF that learns from all of `documents`. Refining names its penalty, so that none is held out to choose one. */
export async function trainedCrf(documents: Document[], from?: OpenModel): Promise<OpenModel> {
  const settings = from ? { c2: CRF_DEFAULTS.c2 } : { features: USUAL.join() };
  const plan = await planTraining({ documents, unlabelled: [] }, { kind: "crf", settings, from, allSplits: true });
  const { model } = await train(plan, { resources: {}, onProgress: () => {} });
  return openModel(model, {});
}
