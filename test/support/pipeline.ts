import { memoryFile } from "../../src/lib/corpus/source.ts";
import { openModel, readModel, zipModel } from "../../src/lib/pipeline/model.ts";
import { planTraining, train } from "../../src/lib/pipeline/train.ts";

/** A model that is trained through the pipeline on our own kernels, ready to tag. */
export async function trainedOn(documents, choices = {}, unlabelled = []) {
  const plan = await planTraining({ documents, unlabelled }, choices);
  const { model } = await train(plan, { resources: {}, onProgress() {} });
  return openModel(model, {});
}

export const openBytes = async (bytes, name = "m") => openModel(await readModel([memoryFile(name, bytes)]), {});

export const savedAndOpened = async (model) => openBytes((await zipModel(model)).bytes);
