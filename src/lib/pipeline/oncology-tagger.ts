// The recipe of the ready-made oncology tagger: a CRF that has seen only generated text.
import { oncologyCharts } from "../../../synthetic-data/oncology/charts.ts";
import { pathologyPhrases } from "../../../synthetic-data/pathology/index.ts";
import { featureSet } from "../features/families.ts";
import { crfToFile } from "../models/crf/file.ts";
import { crf } from "../models/crf/kind.ts";
import { trainCrf } from "../models/crf/model.ts";
import { pruned } from "../models/crf/prune.ts";
import { modelFiles } from "../models/file.ts";
import { ModelFolder } from "../models/folder.ts";
import { BLANK_CARD, digestOf, withTraining } from "./card.ts";
import type { StoredModel } from "./model.ts";

const CHARTS = { seed: 1, patients: 16 };
const PHRASES = { seed: 1, count: 4000 };
const SETTINGS = { c2: 0.1, maxIterations: 30 };
const LEAST_WEIGHT = 0.05;

/** The same bytes every time. */
export function trainOncologyTagger(): StoredModel {
  const notes = [...oncologyCharts(CHARTS).flatMap(({ documents }) => documents), ...pathologyPhrases(PHRASES)];
  const { model } = trainCrf(notes, featureSet(["NG", "PS", "WS"]), {}, { settings: SETTINGS });
  const card = { ...BLANK_CARD, trainedOn: notes.map(digestOf).sort(), listsAllTexts: true };
  const folder = new ModelFolder(modelFiles(crfToFile(pruned(model, LEAST_WEIGHT))));
  const settings = { seed: CHARTS.seed, features: model.features.families.join(), ...SETTINGS };
  return { kind: crf, folder, card: withTraining(card, settings) };
}
