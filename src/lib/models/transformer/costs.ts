import { type Cost, tokensIn } from "../costs.ts";
import type { EncoderConfig } from "./encoder.ts";
import { transformerMemory } from "./training/memory.ts";
import { MASKED_LM_DEFAULTS, TRANSFORMER_DEFAULTS } from "./training/settings.ts";

const PIECES_A_TOKEN = 1.35;

interface Shape {
  config: EncoderConfig;
  pieces: number;
}

/** Seconds that one word piece takes in a forward pass. */
function pieceSeconds({ config: { layers, hidden, intermediate } }: Shape): number {
  return 5e-6 + 6e-11 * layers * hidden * (4 * hidden + 2 * intermediate);
}

function stageCost(encoder: Shape, pieces: number, characters: number, maskRate: number): Cost {
  const { config, pieces: length } = encoder;
  const head = 2.2e-10 * maskRate * length * config.hidden;
  return {
    seconds: 0.5 + pieces * (3.5 * pieceSeconds(encoder) + head),
    bytes: transformerMemory({ config, vocabulary: { length } }, tokensIn(characters), { maskRate }),
  };
}

/** A very small text does not fill a batch. */
function stepPieces(characters: number, batchPieces: number): number {
  return Math.min(batchPieces, PIECES_A_TOKEN * tokensIn(characters));
}

export function maskedLmCost(encoder: Shape, characters: number, budget: number): Cost {
  const { minimumSteps, batchPieces, maskRate } = MASKED_LM_DEFAULTS;
  const pieces = Math.max(PIECES_A_TOKEN * tokensIn(characters), minimumSteps * stepPieces(characters, batchPieces));
  return stageCost(encoder, Math.min(budget, pieces), characters, maskRate);
}

export function fineTuningCost(
  encoder: Shape,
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

export function transformerTaggingCost(encoder: Shape, characters: number): Cost {
  return {
    seconds: 0.3 + PIECES_A_TOKEN * tokensIn(characters) * pieceSeconds(encoder),
    bytes: 3e8 + 20 * characters,
  };
}
