// Rough models of time and memory, fitted to the synthetic sites on one core. No result depends on them.
import type { JobHints } from "../../core/jobs.ts";
import { bilstmTime } from "../../models/bilstm/costs.ts";
import { bilstmMemory } from "../../models/bilstm/train.ts";
import { type Cost, crfCost, tokensIn } from "../../models/costs.ts";
import { VARIANTS, type VariantId } from "./models.ts";
import type { PortabilitySetup } from "./setup.ts";

const OWN_DIMENSIONS = 50;

/** Whether its attributes are the numbers of word vectors. */
const isDense = (id: VariantId): boolean => VARIANTS[id].features?.includes("VEC") ?? false;

export function trainingCost(setup: PortabilitySetup, id: VariantId, characters: number, isRefined: boolean): Cost {
  const { sizes, labels, givenVectors, settings } = setup;
  const { vectors, features } = VARIANTS[id];
  const tokens = tokensIn(characters);
  const { dimensions = OWN_DIMENSIONS, words } = (vectors && givenVectors[vectors]?.value) ?? {};
  if (!features) {
    const vocabulary = words?.length ?? Math.min(50_000, 10 * Math.sqrt(tokensIn(setup.pool.characters)));
    return {
      ...bilstmTime(characters, sizes.maxEpochs, dimensions),
      bytes: bilstmMemory(tokens, vocabulary, dimensions),
    };
  }
  const [perToken, refining] = isDense(id) ? [5.5e-5 * (0.5 + dimensions / 100), 2.4] : [3.3e-5, 3.6];
  const effort = (isRefined ? refining : 1) * (settings.preset === "quick" ? 0.6 : 1) * (0.3 + 0.09 * labels.length);
  const { bytes } = crfCost(features, labels.length, characters);
  // A model that stands by itself also holds the names of its attributes.
  return { seconds: 0.05 + tokens * perToken * effort, bytes: 2 * bytes };
}

export function taggingCost(id: VariantId, characters: number): Cost {
  const perToken = isDense(id) ? 3e-6 : 1.3e-5;
  return { seconds: 0.02 + tokensIn(characters) * perToken, bytes: 1e8 + 20 * characters };
}

/** For a job that reads some text once or twice. */
export function readingHints(title: string, characters: number, passes = 1): JobHints {
  return { title, seconds: 2e-7 * passes * characters, bytes: 30 * characters };
}
