import { checkMemory } from "../../../core/limits.ts";
import { sum } from "../../../core/math.ts";
import { type EncoderConfig, encoderShapes, sizeOf } from "../encoder.ts";
import { TRANSFORMER_DEFAULTS } from "./settings.ts";

/** On the back end: weights, gradients and two moments. */
const COPIES = 4;
const BYTES_A_TOKEN = 150;
const BASE_BYTES = 50_000_000;
/** Above this a step's batch is taken in parts. It leaves room under the limit for threads and the tokeniser. */
const COMFORTABLE_BYTES = 2_600_000_000;
const MOST_PARTS = 4;

export interface TrainingSize {
  config: EncoderConfig;
  /** In the vocabulary. */
  pieces: number;
  /** How many of those are on the back end. By default all. */
  keptPieces?: number;
  /** In the text. */
  tokens?: number;
  batchPieces?: number;
  window?: number;
  /** For a masked-LM stage. */
  maskRate?: number;
  /** See `StageInput`. */
  inPlace?: boolean;
}

function bytesOf(size: TrainingSize, parts: number): number {
  const { config, pieces, keptPieces = pieces, tokens = 0, maskRate = 0, inPlace } = size;
  const { batchPieces, window } = { ...TRANSFORMER_DEFAULTS, ...size };
  const { layers, hidden, intermediate, heads } = config;
  const parameters = (rows: number): number => sum(Object.values(encoderShapes(config, rows)).map(sizeOf));
  const weights = COPIES * parameters(keptPieces) + (inPlace ? 1 : 2) * parameters(pieces);
  // The floats that the tape keeps for one piece. Gradients are needed for about a layer at a time.
  const inLayer = 14 * hidden + 3 * intermediate + heads * window;
  const activations = 8 * hidden + (layers + 1) * inLayer + 3 * maskRate * keptPieces;
  const piecesAtOnce = Math.max(window, batchPieces / parts + (parts > 1 ? window / 2 : 0));
  return Math.round(BASE_BYTES + BYTES_A_TOKEN * tokens + 4 * (weights + piecesAtOnce * activations));
}

/** Into how many parts each step's batch is cut, and a rough estimate of the bytes that training then takes. */
export function transformerMemory(size: TrainingSize): { parts: number; bytes: number } {
  let parts = 1;
  while (parts < MOST_PARTS && bytesOf({ ...size, tokens: 0 }, parts) > COMFORTABLE_BYTES) parts++;
  return { parts, bytes: bytesOf(size, parts) };
}

/** The parts of each batch. An encoder that does not fit even so is refused. */
export function partsToFit(name: string, size: TrainingSize): number {
  const { parts, bytes } = transformerMemory(size);
  checkMemory(`Training ${name}`, bytes, "Use a smaller encoder.");
  return parts;
}
