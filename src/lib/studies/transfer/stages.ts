// The stages that let a model be tested elsewhere. Training, tagging and counting are the portability study's.
import { distinct } from "../../core/collections.ts";
import type { Stage } from "../../core/jobs.ts";
import type { Document } from "../../corpus/corpus.ts";
import { ModelFolder } from "../../models/folder.ts";
import { modelKind } from "../../models/registry.ts";
import { BLANK_CARD, digestOf } from "../../pipeline/card.ts";
import { type StoredModel, zipModel } from "../../pipeline/model.ts";
import { fingerprintOf } from "../../pipeline/site-counts.ts";
import { trainerOf } from "../../pipeline/train.ts";
import type { Trained } from "../portability/model-stages.ts";

/** The set-up has refused a site without entities, so there is a model. */
async function stored(trained: Trained): Promise<StoredModel> {
  const model = trained.model as NonNullable<Trained["model"]>;
  const kind = modelKind(model.kind);
  return { kind, folder: new ModelFolder((await trainerOf(kind)).save(model)), card: BLANK_CARD };
}

export const fingerprintStage: Stage<null, { trained: Trained }, string> = {
  name: "transfer/fingerprint",
  version: [1],
  run: async (_, { trained }) => fingerprintOf(await stored(trained)),
};

/** A `.model` file, whose card lists what it has seen, so that no other site tests it on that. */
export const modelFileStage: Stage<null, { trained: Trained; train: Document[]; dev: Document[] }, Uint8Array> = {
  name: "transfer/model-file",
  version: [1],
  async run(_, { trained, train, dev }) {
    const model = await stored(trained);
    const isTuned = (await trainerOf(model.kind)).needsDevelopment({ settings: {} });
    const [trainedOn, tunedOn] = [train, isTuned ? dev : []].map((part) => distinct(part.map(digestOf)).sort());
    return (await zipModel({ ...model, card: { ...model.card, trainedOn, tunedOn, listsAllTexts: true } })).bytes;
  },
};
