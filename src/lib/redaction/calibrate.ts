import { InputError } from "../core/errors.ts";
import { Random } from "../core/random.ts";
import type { Document } from "../corpus/corpus.ts";
import type { LabelMap } from "../corpus/labels.ts";
import { groupShuffleSplit, splitUnits } from "../corpus/splits.ts";
import type { CrfModel } from "../models/crf/model.ts";
import { relabelled } from "./labels.ts";
import type { MentionOptions } from "./options.ts";
import { type LeakReport, measureLeaks } from "./report.ts";
import { chooseThreshold, findSpans } from "./threshold.ts";

/** Annotated documents that the model was not trained on. */
export interface CalibrationParts {
  /** These choose the threshold. */
  development: readonly Document[];
  /** These choose nothing. */
  measuring: readonly Document[];
}

export interface CalibrationOptions extends MentionOptions {
  /** Applied to the predictions, so that what a dropped label leaves in the text counts as a leak. */
  labels?: LabelMap;
}

export interface Calibration {
  /** The token recall that was wanted. */
  recall: number;
  threshold: number;
  developmentDocuments: number;
  /** Measuring documents that were not used, because they share a text or a patient with the development ones. */
  leftOut: number;
  /** On the measuring documents, without the threshold and with it. */
  without: LeakReport;
  with: LeakReport;
}

/** Halves that share no patient and no text. */
export function splitByPatient(documents: readonly Document[], seed = 1): Record<keyof CalibrationParts, Document[]> {
  const parts = groupShuffleSplit(splitUnits(documents, true), [1, 1], new Random(seed, "calibration"));
  const [development, measuring] = parts.map((part) => part.map((i) => documents[i]));
  if (!development.length || !measuring.length) {
    throw new InputError(
      "The threshold must be set and measured on different patients, and there are fewer than two.",
      "Give annotated documents of more patients.",
    );
  }
  return { development, measuring };
}

/** Sets the threshold for a token recall on one part, and measures what leaks from the other. */
export function calibrate(
  model: CrfModel,
  { development, measuring }: CalibrationParts,
  recall: number,
  options: CalibrationOptions = {},
): Calibration {
  const texts = new Set(development.map(({ text }) => text));
  const patients = new Set(development.flatMap(({ patient }) => patient ?? []));
  const unseen = measuring.filter(({ text, patient }) => !texts.has(text) && !(patient && patients.has(patient)));
  const threshold = chooseThreshold(model, development, recall);
  if (!unseen.some(({ spans }) => spans.length)) {
    throw new InputError(
      "No entities are left to measure on, outside the texts and patients that set the threshold.",
      "Give annotated documents of other patients.",
    );
  }
  const found = findSpans(model, unseen, threshold).map((spans) => relabelled(spans, options.labels));
  const best = found.map((spans) => spans.filter(({ by }) => !by));
  return {
    recall,
    threshold,
    developmentDocuments: development.length,
    leftOut: measuring.length - unseen.length,
    without: measureLeaks(unseen, best, options),
    with: measureLeaks(unseen, found, options),
  };
}
