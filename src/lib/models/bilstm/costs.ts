import { type Time, tokensIn } from "../costs.ts";
import { BILSTM_DEFAULTS } from "./model.ts";

const TOKENS_PER_SENTENCE = 22;

/** Training seldom goes on for more than eight epochs. */
export function bilstmTime(characters: number, maxEpochs: number, dimensions: number): Time {
  const { minimumSteps, batchSize } = BILSTM_DEFAULTS;
  const perEpoch = Math.max(tokensIn(characters), minimumSteps * batchSize * TOKENS_PER_SENTENCE);
  return { seconds: Math.min(maxEpochs, 8) * perEpoch * 2.3e-7 * (100 + dimensions) };
}
