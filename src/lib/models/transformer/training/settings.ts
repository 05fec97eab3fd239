import { z } from "zod";
import { checkedSettings } from "../../settings.ts";
import type { EncoderConfig } from "../encoder.ts";
import { WINDOW_DEFAULTS } from "../windows.ts";

/** Goes up whenever the same input would train a different model. */
export const TRANSFORMER_VERSION = 1;

const Stage = z.object({
  /** AdamW's highest rate, or null for one that suits the encoder's width. */
  learningRate: z.number().positive().max(1).nullable(),
  /** Multiplies the rate of the layers on top of the encoder. */
  headBoost: z.number().positive(),
  /** The share of steps over which the rate rises. It falls to zero over the rest. */
  warmUp: z.number().min(0).max(0.9),
  weightDecay: z.number().min(0).max(1),
  /** On hidden states and attention weights. */
  dropout: z.number().min(0).max(0.9),
  clipNorm: z.number().positive(),
  /** The most word pieces in a step. */
  batchPieces: z.int().min(16).max(2048),
  /** The most word pieces in a window. */
  window: z.int().min(8).max(512),
  /** Passes over the text. */
  epochs: z.int().min(1).max(1000),
  /** A small text is passed over more often, until this many steps are made. */
  minimumSteps: z.int().min(1),
  /** The most word pieces to train on, over all passes. */
  tokenBudget: z.int().min(1).nullable(),
  /** The most word pieces of development or held-out text to score. */
  devBudget: z.int().min(1).nullable(),
});

const FineTuning = Stage.extend({
  /** Development checks without a better score before training stops. */
  patience: z.int().min(1),
  /** The most windows without an entity in a pass, for each one with an entity. */
  emptyRatio: z.number().min(0).nullable(),
});

const MaskedLm = Stage.extend({
  /** The share of word pieces to predict. */
  maskRate: z.number().positive().max(1),
});

export type StageSettings = z.infer<typeof Stage>;
export type TransformerSettings = z.infer<typeof FineTuning>;
export type MaskedLmSettings = z.infer<typeof MaskedLm>;

const STAGE_DEFAULTS = {
  learningRate: null,
  warmUp: 0.1,
  weightDecay: 0.01,
  dropout: 0.1,
  clipNorm: 1,
  window: WINDOW_DEFAULTS.length,
  tokenBudget: null,
  devBudget: null,
};

export const TRANSFORMER_DEFAULTS: Readonly<TransformerSettings> = {
  ...STAGE_DEFAULTS,
  headBoost: 10,
  batchPieces: 512,
  epochs: 4,
  minimumSteps: 200,
  patience: 3,
  emptyRatio: null,
};

export const MASKED_LM_DEFAULTS: Readonly<MaskedLmSettings> = {
  ...STAGE_DEFAULTS,
  headBoost: 1,
  batchPieces: 512,
  epochs: 1,
  minimumSteps: 50,
  devBudget: 20_000,
  maskRate: 0.15,
};

/** Wider encoders need smaller steps. */
export function suitedRate({ hidden }: EncoderConfig): number {
  return hidden <= 128 ? 5e-4 : hidden <= 384 ? 2e-4 : 5e-5;
}

export function fineTuningSettings(changes: Partial<TransformerSettings> = {}): TransformerSettings {
  return checkedSettings("transformer", FineTuning, TRANSFORMER_DEFAULTS, changes);
}

export function maskedLmSettings(changes: Partial<MaskedLmSettings> = {}): MaskedLmSettings {
  return checkedSettings("transformer", MaskedLm, MASKED_LM_DEFAULTS, changes);
}
