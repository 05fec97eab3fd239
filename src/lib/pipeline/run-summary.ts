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
import { CARD_FILE, type RecallTarget } from "./card.ts";
import { filesOf, type OpenModel, type StoredModel } from "./model.ts";
import { evaluate, mentionOptions } from "./score.ts";
import { labelsFound, relabelled, type TaggingOptions } from "./tag.ts";
import { thresholdOf } from "./threshold.ts";

export interface Setting {
  threshold: number;
  target?: RecallTarget;
}

export interface RunSummary {
  facts: RunFacts;
  counts: RedactionCounts;
  /** None where the documents' own annotations were removed. */
  models: { title: string; digest: string; setting?: Setting }[];
  /** For the models that have none of their own. */
  setting?: Setting;
  /** `isOfInput` where the annotated documents are among those that were redacted. */
  measured?: { leaks: LeakReport; isOfInput: boolean; mayBeSeen: boolean };
}

export type SummaryOptions = TaggingOptions & MentionOptions & RunFacts;

/** Only the fields that are named, so that a key among the options goes no further. */
export function factsOf(model: OpenModel | undefined, options: SummaryOptions): RunFacts {
  const { style, safeHarbor, hasKey, keepIds, otherMentions, labelMap = [], columns } = options;
  const { kinds, terms } = model ? mentionOptions(model, options) : options;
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
  options: SummaryOptions,
  { counts, test, input = [] }: { counts: RedactionCounts; test?: LeakReport; input?: readonly Document[] },
): Promise<RunSummary> {
  const facts = factsOf(model, options);
  if (!model) return { facts, counts, models: [] };
  const leaks = test ?? (await leaksIfAnnotated(model, input, options));
  const measured = leaks && { leaks, isOfInput: !test, mayBeSeen: !model.card.listsAllTexts };
  return {
    facts,
    counts,
    measured,
    models: await identitiesOf(model),
    setting: settingOf(model, options.threshold ?? thresholdOf(model)),
  };
}

function settingOf({ card }: StoredModel, threshold: number): Setting {
  return { threshold, target: threshold === card.threshold ? card.target : undefined };
}

/** Without the card, so that it stays the same under another threshold. */
export async function weightsDigest(model: StoredModel): Promise<string> {
  const digests: string[] = [];
  for (const file of filesOf(model).filter(({ path }) => path !== CARD_FILE))
    digests.push(hashOf([file.path, await file.bytes()]));
  return hashOf(digests);
}

async function identitiesOf(model: OpenModel): Promise<RunSummary["models"]> {
  const members: readonly { model: StoredModel; threshold?: number }[] = model.members ?? [{ model }];
  const identities: RunSummary["models"] = [];
  for (const { model: member, threshold } of members) {
    const setting = threshold === undefined ? undefined : settingOf(member, threshold);
    identities.push({ title: member.kind.title, digest: await weightsDigest(member), setting });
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
