// Rough models of time and memory, fitted to the synthetic sites on one core. No result depends on them.
import { M4 } from "../../features/families.ts";
import { BILSTM_DEFAULTS, bilstmMemory } from "../../models/bilstm/index.ts";
import {
  MASKED_LM_DEFAULTS,
  TRANSFORMER_DEFAULTS,
  transformerMemory,
} from "../../models/transformer/training/index.ts";
import { type Cost, crfCost, type Time, tokensIn } from "../costs.ts";
import type { EncoderSource } from "../encoders.ts";
import { VARIANTS, type VariantId } from "./models.ts";
import type { PortabilitySetup } from "./setup.ts";

const OWN_DIMENSIONS = 50;
const TOKENS_PER_SENTENCE = 22;

const PIECES_A_TOKEN = 1.35;

type Shape = Pick<EncoderSource, "config" | "pieces">;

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
    kernel: "neural",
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
    kernel: "neural",
  };
}

/** Training seldom goes on for more than eight epochs. */
export function bilstmTime(characters: number, maxEpochs: number, dimensions: number): Time {
  const { minimumSteps, batchSize } = BILSTM_DEFAULTS;
  const perEpoch = Math.max(tokensIn(characters), minimumSteps * batchSize * TOKENS_PER_SENTENCE);
  return { seconds: Math.min(maxEpochs, 8) * perEpoch * 2.3e-7 * (100 + dimensions), kernel: "neural" };
}

export function trainingCost(setup: PortabilitySetup, id: VariantId, characters: number, isRefined: boolean): Cost {
  const { sizes, labels, givenVectors, settings } = setup;
  const { architecture, vectors } = VARIANTS[id];
  const tokens = tokensIn(characters);
  const { dimensions = OWN_DIMENSIONS, words } = (vectors && givenVectors[vectors]?.value) ?? {};
  if (architecture === "bilstm") {
    return {
      ...bilstmTime(characters, sizes.maxEpochs, dimensions),
      bytes: bilstmMemory(
        tokens,
        words?.length ?? Math.min(50_000, 10 * Math.sqrt(tokensIn(setup.pool.characters))),
        dimensions,
      ),
    };
  }
  const perToken = architecture === "m4" ? 3.3e-5 : 5.5e-5 * (0.5 + dimensions / 100);
  const refining = architecture === "m4" ? 3.6 : 2.4;
  const effort = (isRefined ? refining : 1) * (settings.preset === "quick" ? 0.6 : 1) * (0.3 + 0.09 * labels.length);
  const { bytes } = crfCost(architecture === "m4" ? M4 : ["VEC"], labels.length, characters);
  // A model that stands by itself also holds the names of its attributes.
  return { seconds: 0.05 + tokens * perToken * effort, bytes: 2 * bytes, kernel: "crf" };
}

export function taggingCost(id: VariantId, characters: number): Cost {
  const perToken = VARIANTS[id].architecture === "crf" ? 3e-6 : 1.3e-5;
  return { seconds: 0.02 + tokensIn(characters) * perToken, bytes: 1e8 + 20 * characters };
}

/** For a job that reads some text once or twice. */
export function readingCost(characters: number, passes = 1): Cost {
  return { seconds: 2e-7 * passes * characters, bytes: 30 * characters };
}
