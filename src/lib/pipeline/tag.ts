import { distinct } from "../core/collections.ts";
import { InputError } from "../core/errors.ts";
import { type LabelMap, mapSpans } from "../corpus/labels.ts";
import type { PredictedSpan, TagOptions } from "../models/tagger.ts";
import type { Segmentable } from "../text/sentences.ts";
import type { OpenModel, StoredModel } from "./model.ts";

export interface TaggingOptions extends TagOptions {
  /** Applied after the model's own. */
  labelMap?: LabelMap;
}

export function checkThreshold({ kind, folder }: StoredModel): void {
  if (kind.takesThreshold) return;
  const fault = `This kind of model (${kind.title}) gives no probabilities, so it takes no threshold.`;
  throw new InputError(fault, "Do without one. Leaks can be measured for any model.", { file: folder.path });
}

/** What the model finds in each document, under its label map. Its own threshold is for redaction, and is not applied. */
export async function tag(
  model: OpenModel,
  documents: readonly Segmentable[],
  { labelMap = [], ...options }: TaggingOptions = {},
): Promise<PredictedSpan[][]> {
  const { threshold = 1 } = options;
  if (!(threshold >= 0 && threshold <= 1)) {
    throw new InputError(`A threshold cannot be ${threshold}.`, "Give a probability from 0 to 1, such as 0.05.");
  }
  if (threshold < 1) checkThreshold(model);
  const found = await model.tagger.tag(documents, options);
  return found.map((spans, i) => relabelled(joined(documents[i].text, spans), model.card.labelMap, labelMap));
}

/** Tokens that a threshold adds make one span where they have one label and at most a space between them. */
export function joined(text: string, spans: PredictedSpan[]): PredictedSpan[] {
  const all: PredictedSpan[] = [];
  for (const span of spans) {
    const last = all.at(-1);
    if (last?.by && span.by && last.label === span.label && /^ ?$/.test(text.slice(last.end, span.start))) {
      all[all.length - 1] = { ...last, end: span.end, score: Math.min(last.score ?? 1, span.score ?? 1) };
    } else all.push(span);
  }
  return all;
}

export function relabelled<T extends PredictedSpan>(spans: T[], ...maps: LabelMap[]): T[] {
  return maps.reduce((mapped, map) => (map.length ? mapSpans(mapped, map) : mapped), spans);
}

/** The labels that `tag` can give. */
export function labelsFound({ tagger, card }: OpenModel): string[] {
  const spans = tagger.labels.map((label, i) => ({ start: i, end: i + 1, label }));
  return distinct(relabelled(spans, card.labelMap).map(({ label }) => label));
}
