import { z } from "zod";
import { hashOf } from "../core/hash.ts";
import type { Settings } from "../core/parameters.ts";
import { VERSION } from "../core/version.ts";
import type { SourceFile } from "../corpus/source.ts";
import { newerModel } from "../models/file.ts";
import { jsonFile, type ModelFolder } from "../models/folder.ts";
import { KINDS } from "../redaction/kinds.ts";

export const CARD_FILE = "spanbook-card.json";

const FORMAT = { format: "spanbook-card", version: 2 } as const;
const Envelope = z.object({ format: z.literal(FORMAT.format), version: z.int().min(1) });

const share = z.number().min(0).max(1);

/** The token recall that a threshold was chosen for, and how far held-out documents bore it out. */
const Target = z.object({
  recall: share,
  lowerBound: share,
  /** The share of the words outside annotations that it removed. */
  wordsLost: share,
  unit: z.enum(["patient", "document"]),
  units: z.int().min(1),
  /** Why the bound is under the recall: too few units, too many words lost, or tokens that the model never scores. */
  shortfall: z.enum(["size", "words", "model"]).optional(),
  unitsNeeded: z.number().optional(),
  /** Digests of texts that chose nothing but this threshold, and so can still measure the model without it. */
  setOn: z.array(z.string()).optional(),
});
export type RecallTarget = z.infer<typeof Target>;

const Training = z.object({
  /** The release that did it. */
  spanbook: z.string(),
  /** Whether it started from another model. */
  refined: z.boolean(),
  settings: z.record(z.string(), z.union([z.string(), z.number(), z.boolean()])),
});

const Card = z.object({
  /** How it was trained, the earliest first. Cards of 0.3.0 and before have none, and those releases pass over it. */
  trainings: z.array(Training).optional(),
  /** The names of a classifier's numbered classes. */
  tagNames: z.array(z.string()).optional(),
  /** Applied to all that the model finds. */
  labelMap: z.array(z.tuple([z.string(), z.string().nullable()])),
  /** What the labels hold, by their new names. */
  kinds: z.array(z.tuple([z.string(), z.enum(KINDS)])),
  /** The recall-first threshold that redaction applies. 1 is none, and without a target it was never set. */
  threshold: z.number().positive().max(1),
  /** Version 1 has none, and is otherwise the same. */
  target: Target.optional(),
  /** Digests of the texts that it was trained on, and of those that chose its epoch, penalty or threshold. */
  trainedOn: z.array(z.string()),
  tunedOn: z.array(z.string()),
  /** False where it may have seen other texts too: one from elsewhere, or one that was trained on from such. */
  listsAllTexts: z.boolean(),
});

/** What belongs to a model of any kind, beside its weights. */
export type ModelCard = z.infer<typeof Card>;

export const BLANK_CARD: ModelCard = {
  labelMap: [],
  kinds: [],
  threshold: 1,
  trainedOn: [],
  tunedOn: [],
  listsAllTexts: false,
};

export function withTraining(card: ModelCard, settings: Settings, refined = false): ModelCard {
  return { ...card, trainings: [...(card.trainings ?? []), { spanbook: VERSION, refined, settings }] };
}

/** The same after a change of line ends, of spacing (as through CoNLL) or of Unicode form. */
export function digestOf({ text }: { text: string }): string {
  return hashOf(text.normalize().replace(/\s+/g, "")).slice(0, 16);
}

export function withoutTexts<T extends { text: string }>(documents: readonly T[], digests: readonly string[]): T[] {
  const known = new Set(digests);
  return documents.filter((document) => !known.size || !known.has(digestOf(document)));
}

export function cardFile(card: ModelCard): SourceFile {
  return jsonFile(CARD_FILE, { ...FORMAT, ...Card.parse(card) });
}

export async function readCard(folder: ModelFolder): Promise<ModelCard> {
  if (!folder.has(CARD_FILE)) return BLANK_CARD;
  if ((await folder.json(CARD_FILE, Envelope)).version > FORMAT.version) throw newerModel(folder.path);
  return folder.json(CARD_FILE, Card);
}
