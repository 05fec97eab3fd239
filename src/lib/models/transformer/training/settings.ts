import type { EncoderConfig } from "../encoder.ts";
import { WINDOW_DEFAULTS } from "../windows.ts";

/** Goes up whenever the same input would train a different model. */
export const TRANSFORMER_VERSION = 1;

export interface StageSettings {
  /** AdamW's highest rate, or null for one that suits the encoder's width. */
  learningRate: number | null;
  /** Multiplies the rate of the layers on top of the encoder. */
  headBoost: number;
  /** The share of steps over which the rate rises. It falls to zero over the rest. */
  warmUp: number;
  weightDecay: number;
  /** On hidden states and attention weights. */
  dropout: number;
  clipNorm: number;
  /** The most word pieces in a step. */
  batchPieces: number;
  /** The most word pieces in a window. */
  window: number;
  /** Passes over the text. */
  epochs: number;
  /** A small text is passed over more often, until this many steps are made. */
  minimumSteps: number;
  /** The most word pieces to train on, over all passes. */
  tokenBudget: number | null;
  /** The most word pieces of development or held-out text to score. */
  devBudget: number | null;
}

export interface TransformerSettings extends StageSettings {
  /** Development checks without a better score before training stops. */
  patience: number;
  /** The most windows without an entity in a pass, for each one with an entity. */
  emptyRatio: number | null;
}

export interface MaskedLmSettings extends StageSettings {
  /** The share of word pieces to predict. */
  maskRate: number;
}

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
