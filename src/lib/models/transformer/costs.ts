import { LIMITS } from "../../core/limits.ts";
import { type Cost, tokensIn } from "../costs.ts";
import type { EncoderConfig } from "./encoder.ts";
import { transformerMemory } from "./training/memory.ts";
import { MASKED_LM_DEFAULTS, TRANSFORMER_DEFAULTS } from "./training/settings.ts";

const PIECES_A_TOKEN = 1.35;

export interface EncoderSize {
  config: EncoderConfig;
  pieces: number;
  inPlace?: boolean;
}

/** Seconds that one word piece takes in a forward pass. */
function pieceSeconds({ layers, hidden, intermediate }: EncoderConfig): number {
  return 5e-6 + 6e-11 * layers * hidden * (4 * hidden + 2 * intermediate);
}

export function stepSeconds(config: EncoderConfig, pieces: number): number {
  return pieces * 3.5 * pieceSeconds(config);
}

function stageCost(encoder: EncoderSize, pieces: number, characters: number, maskRate: number): Cost {
  const tokens = tokensIn(characters);
  const size = { ...encoder, tokens, maskRate };
  const whole = transformerMemory(size).bytes;
  const isWhole = maskRate > 0 && whole <= LIMITS.trainingBytes;
  // Heaps' law
  const keptPieces = isWhole ? encoder.pieces : Math.min(encoder.pieces, 20 * Math.sqrt(tokens));
  const head = 2.2e-10 * maskRate * keptPieces * encoder.config.hidden;
  return {
    seconds: 0.5 + stepSeconds(encoder.config, pieces) + pieces * head,
    bytes: transformerMemory({ ...size, keptPieces }).bytes,
  };
}

/** A very small text does not fill a batch. */
function stepPieces(characters: number, batchPieces: number): number {
  return Math.min(batchPieces, PIECES_A_TOKEN * tokensIn(characters));
}

export function maskedLmCost(encoder: EncoderSize, characters: number, budget: number): Cost {
  const { minimumSteps, batchPieces, maskRate } = MASKED_LM_DEFAULTS;
  const pieces = Math.max(PIECES_A_TOKEN * tokensIn(characters), minimumSteps * stepPieces(characters, batchPieces));
  return stageCost(encoder, Math.min(budget, pieces), characters, maskRate);
}

export function fineTuningCost(
  encoder: EncoderSize,
  characters: number,
  budget: number,
  epochs = TRANSFORMER_DEFAULTS.epochs,
): Cost {
  const { minimumSteps, batchPieces } = TRANSFORMER_DEFAULTS;
  return stageCost(
    encoder,
    Math.min(budget, Math.max(epochs * tokensIn(characters), minimumSteps * stepPieces(characters, batchPieces))),
    characters,
    0,
  );
}

export function transformerTaggingCost(encoder: EncoderSize, characters: number): Cost {
  return {
    seconds: 0.3 + PIECES_A_TOKEN * tokensIn(characters) * pieceSeconds(encoder.config),
    bytes: 3e8 + 20 * characters,
  };
}
