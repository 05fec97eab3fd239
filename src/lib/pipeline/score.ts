import type { Document } from "../corpus/corpus.ts";
import type { ProgressListener } from "../models/progress.ts";
import type { PredictedSpan } from "../models/tagger.ts";
import type { MentionOptions } from "../redaction/options.ts";
import { type LeakReport, measureLeaks } from "../redaction/report.ts";
import { compareSystems, type SystemComparison } from "../scoring/comparison.ts";
import { microScores, type Scores } from "../scoring/counts.ts";
import { aboutSystem, pairPredictions } from "../scoring/pairing.ts";
import { type ScoreOptions, scoreReport } from "../scoring/report.ts";
import { unseenBy } from "./holdout.ts";
import type { OpenModel } from "./model.ts";
import { type TaggingOptions, tag } from "./tag.ts";

export interface Evaluation {
  /** Those that the model has not seen. */
  documents: Document[];
  predicted: PredictedSpan[][];
  leaks: LeakReport;
}

export interface SystemScores extends SystemComparison {
  systems: ({ name: string } & ReturnType<typeof scoreReport>)[];
}

type Scoring = ScoreOptions & { onProgress?: ProgressListener };

/** Scores any system's output. Documents pair by id, or by order where one side has none. */
export function score(
  gold: readonly Document[],
  predicted: readonly Document[],
  { onProgress, ...options }: Scoring = {},
): ReturnType<typeof scoreReport> {
  const { spans, warnings } = pairPredictions(gold, predicted);
  for (const warning of warnings) onProgress?.({ warning });
  return scoreReport(gold, spans, options);
}

/** Scores each system as `score` would, and compares every pair. Warnings and errors name their system. */
export function scoreSystems(
  gold: readonly Document[],
  outputs: readonly { name: string; documents: readonly Document[] }[],
  { onProgress, ...options }: Scoring = {},
): SystemScores {
  const paired = outputs.map(({ name, documents }) => {
    const { spans, warnings } = aboutSystem(name, () => pairPredictions(gold, documents));
    for (const warning of warnings) onProgress?.({ warning: { ...warning, file: name } });
    return { name, spans };
  });
  return {
    systems: paired.map(({ name, spans }) => ({ name, ...scoreReport(gold, spans, options) })),
    ...compareSystems(gold, paired, options),
  };
}

/** Tags annotated documents, less those that the model was trained or tuned on, and counts what would leak. */
export async function evaluate(
  model: OpenModel,
  gold: readonly Document[],
  options: TaggingOptions & MentionOptions = {},
): Promise<Evaluation> {
  const { card } = model;
  const setOn = (options.threshold === card.threshold && card.target?.setOn) || [];
  const documents = unseenBy({ ...card, tunedOn: [...card.tunedOn, ...setOn] }, gold, options.onProgress);
  const predicted = await tag(model, documents, options);
  return { documents, predicted, leaks: measureLeaks(documents, predicted, mentionOptions(model, options)) };
}

/** Strict micro scores under the labels that the model was trained with. */
export async function developmentScores(
  { tagger }: OpenModel,
  dev: readonly Document[],
  options?: TaggingOptions,
): Promise<Scores> {
  return microScores(
    dev.map(({ spans }) => spans),
    await tagger.tag(dev, options),
  );
}

/** With the model's word lists, and its own kinds of label and terms where the options name none. */
export function mentionOptions<T extends MentionOptions>({ card, tagger, terms }: OpenModel, options: T): T {
  const kinds = new Map([...card.kinds, ...(options.kinds ?? [])]);
  return { ...options, kinds, terms: options.terms ?? terms, isOrdinary: tagger.words?.isOrdinary };
}
