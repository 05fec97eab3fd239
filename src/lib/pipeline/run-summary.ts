// All that a privacy officer is told of a run. Nothing here holds a note's text, an id, a file's name or the key.
import { isInputError } from "../core/errors.ts";
import { hashOf } from "../core/hash.ts";
import type { Document } from "../corpus/corpus.ts";
import { hasEntities } from "../models/development.ts";
import type { RedactionCounts } from "../redaction/counts.ts";
import { KINDS, kindOf } from "../redaction/kinds.ts";
import type { MentionOptions } from "../redaction/options.ts";
import type { LeakReport } from "../redaction/report.ts";
import type { RunFacts } from "../redaction/standing.ts";
import type { RecallTarget } from "./card.ts";
import { filesOf, type OpenModel, type StoredModel } from "./model.ts";
import { evaluate, mentionOptions } from "./score.ts";
import { labelsFound, relabelled, type TaggingOptions } from "./tag.ts";
import { thresholdOf } from "./threshold.ts";

export interface RunSummary {
  facts: RunFacts;
  counts: RedactionCounts;
  /** None where the documents' own annotations were removed. */
  models: { title: string; digest: string; threshold: number; target?: RecallTarget }[];
  /** `isOfInput` where the annotated documents are among those that were redacted. */
  measured?: { leaks: LeakReport; isOfInput: boolean; mayBeSeen: boolean };
}

type Options = TaggingOptions & MentionOptions & RunFacts;

/** Only the fields that are named, so that a key among the options goes no further. */
export function factsOf(model: OpenModel | undefined, options: Options): RunFacts {
  const { style, safeHarbor, hasKey, keepIds, otherMentions, labelMap = [], columns, terms } = options;
  const { kinds } = model ? mentionOptions(model, options) : options;
  const spans = model ? labelsFound(model).map((label, start) => ({ start, end: start + 1, label })) : [];
  const sought = relabelled(spans, labelMap).map(({ label }) => kindOf(label, kinds));
  if (safeHarbor) sought.push("age");
  return {
    ...{ style, safeHarbor, hasKey, keepIds, otherMentions, kinds, columns },
    ...{ allowedTerms: terms?.allowed, deniedTerms: terms?.denied },
    labelMap: [...(model?.card.labelMap ?? []), ...labelMap],
    unsought: model && KINDS.filter((kind) => kind !== "other" && !sought.includes(kind)),
  };
}

/** `test` is what was measured on other documents. Without it, those of `input` that are annotated are measured. */
export async function summaryOf(
  model: OpenModel | undefined,
  options: Options,
  { counts, test, input = [] }: { counts: RedactionCounts; test?: LeakReport; input?: readonly Document[] },
): Promise<RunSummary> {
  const facts = factsOf(model, options);
  if (!model) return { facts, counts, models: [] };
  const leaks = test ?? (await leaksIfAnnotated(model, input, options));
  const measured = leaks && { leaks, isOfInput: !test, mayBeSeen: !model.card.listsAllTexts };
  return { facts, counts, measured, models: await identityOf(model, options.threshold ?? thresholdOf(model)) };
}

async function identityOf(model: OpenModel, threshold: number): Promise<RunSummary["models"]> {
  const members: readonly { model: StoredModel; threshold?: number }[] = model.members ?? [{ model }];
  const identities: RunSummary["models"] = [];
  for (const { model: member, threshold: own = threshold } of members) {
    const digests: string[] = [];
    for (const file of filesOf(member)) digests.push(hashOf([file.path, await file.bytes()]));
    const { card, kind } = member;
    const target = [card, model.card].find((each) => each.threshold === own && each.target)?.target;
    identities.push({ title: kind.title, digest: hashOf(digests), threshold: kind.takesThreshold ? own : 1, target });
  }
  return identities;
}

/** The leaks on those of the documents that are annotated and new to the model, if there are any. */
export async function leaksIfAnnotated(
  model: OpenModel,
  documents: readonly Document[],
  options: TaggingOptions & MentionOptions,
): Promise<LeakReport | undefined> {
  if (!hasEntities(documents)) return undefined;
  const annotated = documents.filter(({ spans }) => spans.length);
  return evaluate(model, annotated, options).then(
    ({ leaks }) => leaks,
    (error: unknown) => (isInputError(error) ? undefined : Promise.reject(error)),
  );
}
