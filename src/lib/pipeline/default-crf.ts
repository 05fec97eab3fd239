import { clinicalNotes } from "../../../synthetic-data/notes/index.ts";
import { featureSet } from "../features/families.ts";
import { crfToFile } from "../models/crf/file.ts";
import { crf } from "../models/crf/kind.ts";
import { trainCrf } from "../models/crf/model.ts";
import { modelFiles } from "../models/file.ts";
import { ModelFolder } from "../models/folder.ts";
import { BLANK_CARD, digestOf } from "./card.ts";
import type { StoredModel } from "./model.ts";

/** The CRF of the default de-identifier, with the same bytes every time. */
export function trainDefaultCrf(): StoredModel {
  const notes = clinicalNotes({ seed: 1, count: 300 });
  const { model } = trainCrf(notes, featureSet(["NG", "WS"]), {});
  const card = { ...BLANK_CARD, trainedOn: notes.map(digestOf).sort(), listsAllTexts: true };
  return { kind: crf, folder: new ModelFolder(modelFiles(crfToFile(model))), card };
}
