import { checkMemory } from "../../../core/limits.ts";
import { sum } from "../../../core/math.ts";
import { type Encoder, type EncoderConfig, encoderShapes, sizeOf } from "../encoder.ts";
import { type StageSettings, TRANSFORMER_DEFAULTS } from "./settings.ts";

/** Weights, gradients and two moments in wasm; outside it the starting weights and the best so far. */
const COPIES = 6;
const BYTES_A_TOKEN = 150;
const BASE_BYTES = 50_000_000;

/** A rough estimate of the bytes that training on a text of `tokens` takes. With `maskRate`, for a masked-LM stage. */
export function transformerMemory(
  { config, vocabulary }: { config: EncoderConfig; vocabulary: { length: number } },
  tokens: number,
  { batchPieces = TRANSFORMER_DEFAULTS.batchPieces, window = TRANSFORMER_DEFAULTS.window, maskRate = 0 } = {},
): number {
  const { layers, hidden, intermediate, heads } = config;
  const parameters = sum(Object.values(encoderShapes(config, vocabulary.length)).map(sizeOf));
  // The floats that the tape keeps for one piece, with their gradients
  const inLayer = 26 * hidden + 5 * intermediate + heads * window;
  const kept = 15 * hidden + layers * inLayer + 3 * maskRate * vocabulary.length;
  return Math.round(
    BASE_BYTES + BYTES_A_TOKEN * tokens + 4 * (COPIES * parameters + Math.max(batchPieces, window) * kept),
  );
}

export function checkEncoderMemory(encoder: Encoder, settings: StageSettings): void {
  checkMemory(`Training ${encoder.name}`, transformerMemory(encoder, 0, settings), "Use a smaller encoder.");
}
