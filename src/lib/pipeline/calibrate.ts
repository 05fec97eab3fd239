// Setting a recall-first threshold on some documents, and measuring it on others.
import { InputError } from "../core/errors.ts";
import { Random } from "../core/random.ts";
import type { Document } from "../corpus/corpus.ts";
import { groupShuffleSplit, splitUnits } from "../corpus/splits.ts";
import { hasEntities } from "../models/development.ts";
import type { MentionOptions } from "../redaction/options.ts";
import { type LeakReport, measureLeaks } from "../redaction/report.ts";
import { digestOf, type ModelCard, type RecallTarget, withoutTexts } from "./card.ts";
import { checkRecall, chooseThreshold } from "./choose-threshold.ts";
import { unseenBy } from "./holdout.ts";
import type { OpenModel } from "./model.ts";
import { mentionOptions } from "./score.ts";
import { checkThreshold, relabelled, type TaggingOptions, tag } from "./tag.ts";
import { tokenScores } from "./token-scores.ts";

export interface CalibrationParts {
  /** These choose the threshold. */
  development: readonly Document[];
  /** These choose nothing. Without them, the others are halved. */
  measuring?: readonly Document[];
}

export interface Calibration {
  /** The token recall that was wanted. */
  recall: number;
  threshold: number;
  target: RecallTarget;
  developmentDocuments: number;
  /** Measuring documents that were not used, because they share a text or a patient with the development ones. */
  leftOut: number;
  /** On the measuring documents, without the threshold and with it. */
  without: LeakReport;
  with: LeakReport;
}

/** Halves that share no patient and no text. */
export function splitByPatient(documents: readonly Document[]): Record<keyof CalibrationParts, Document[]> {
  const parts = groupShuffleSplit(splitUnits(documents, true), [1, 1], new Random(1, "calibration"));
  const [development, measuring] = parts.map((part) => part.map((i) => documents[i]));
  if (development.length && measuring.length) return { development, measuring };
  throw new InputError(
    "The threshold must be set and measured on different patients, and there are fewer than two.",
    "Give annotated documents of more patients.",
  );
}

/** Gives the figures, and the model's card with the threshold in it. Label maps apply, so a dropped label leaks. */
export async function calibrate(
  model: OpenModel,
  parts: CalibrationParts,
  recall: number,
  options: TaggingOptions & MentionOptions = {},
): Promise<{ calibration: Calibration; card: ModelCard }> {
  checkThreshold(model);
  checkRecall(recall);
  const unseen = unseenBy(model.card, parts.measuring ?? parts.development, options.onProgress);
  const { development, measuring } = parts.measuring
    ? {
        development: unseenBy({ ...model.card, listsAllTexts: true }, parts.development, options.onProgress, true),
        measuring: unseen,
      }
    : splitByPatient(unseen);
  const digests = development.map(digestOf);
  const patients = new Set(development.flatMap(({ patient }) => patient ?? []));
  const others = withoutTexts(measuring, digests).filter(({ patient }) => !(patient && patients.has(patient)));
  if (!hasEntities(others)) {
    throw new InputError(
      "No entities are left to measure on, outside the texts and patients that set the threshold.",
      "Give annotated documents of other patients.",
    );
  }
  const { signal, onProgress, labelMap = [] } = options;
  const scored = await model.tagger.tag(development, { signal, onProgress, threshold: 0 });
  const mapped = scored.map((spans) => relabelled(spans, model.card.labelMap, labelMap));
  const { threshold, target } = chooseThreshold(tokenScores(development, mapped), recall);
  const found = await tag(model, others, { ...options, threshold });
  const best = found.map((spans) => spans.filter(({ by }) => !by));
  const calibration = {
    ...{
      recall,
      threshold,
      target,
      developmentDocuments: development.length,
      leftOut: measuring.length - others.length,
    },
    without: measureLeaks(others, best, mentionOptions(model, options)),
    with: measureLeaks(others, found, mentionOptions(model, options)),
  };
  const tunedOn = [...new Set([...model.card.tunedOn, ...digests])].sort();
  return { calibration, card: { ...model.card, threshold, target, tunedOn } };
}
