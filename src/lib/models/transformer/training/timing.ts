import { range } from "../../../core/collections.ts";
import { sum } from "../../../core/math.ts";
import { Random } from "../../../core/random.ts";
import type { EncoderBackend } from "../../tensor/backend.ts";
import { type EncoderConfig, encoderShapes } from "../encoder.ts";
import { weightOf } from "./heads.ts";
import { dropoutOf, Network, TRANSITIONS } from "./network.ts";
import { TRANSFORMER_DEFAULTS } from "./settings.ts";
import { type BackendFactory, Stepper, withBackend } from "./stage.ts";

/** A batch to time steps on, and the sizes of the vocabulary and of the tag set. */
export interface Workload {
  config: EncoderConfig;
  pieces: number;
  tags: number;
  lengths: number[];
}

/** Each call of the result makes one full step of training on random weights and pieces. */
export function randomStepper(
  backend: EncoderBackend,
  { config, pieces, tags, lengths }: Workload,
  steps: number,
): () => Promise<number> {
  const random = new Random("timing");
  const head = {
    "classifier.weight": [tags, config.hidden],
    "classifier.bias": [tags],
    [TRANSITIONS]: [tags + 2, tags],
  };
  const weights = Object.entries({ ...encoderShapes(config, pieces), ...head }).map(([name, shape]) => {
    const mean = name.endsWith("LayerNorm.weight") ? 1 : 0;
    return [name, weightOf(shape, () => mean + 0.07 * (random.next() - 0.5))];
  });
  const network = new Network(backend, config, Object.fromEntries(weights));
  const stepper = new Stepper(network, TRANSFORMER_DEFAULTS, steps);
  const dropout = dropoutOf(TRANSFORMER_DEFAULTS.dropout, random);
  const picked = Int32Array.from(range(sum(lengths)));
  return async () => {
    const ids = picked.map(() => random.below(pieces));
    const batch = { ids, lengths, picked, tokens: lengths, targets: ids.map((id) => id % tags) };
    return (await stepper.step([{ losses: () => network.taggingLosses(batch, dropout), count: 1 }])).loss;
  };
}

/** A GPU compiles in the first step, and is still at work on each step's backward pass when the next begins. */
const WARM_UP_STEPS = 2;
const TIMED_STEPS = 3;
/** A back end whose step is this many times slower than its rival's is timed no further. */
const HOPELESS = 5;

export const TRIAL_PIECES = 512;

export function trialConfig(config: EncoderConfig): EncoderConfig {
  return { ...config, layers: Math.min(2, config.layers) };
}

function trialOf(config: EncoderConfig, pieces = 1000): Workload {
  return { config, pieces, tags: 9, lengths: range(TRIAL_PIECES / 32).map(() => Math.min(32, config.positions)) };
}

/** The quickest of a few steps on at most two layers of the encoder. `now` reads a clock. */
export function stepTime(
  create: BackendFactory,
  config: EncoderConfig,
  now: () => number,
  rival = Infinity,
): Promise<number> {
  return withBackend(create, async (backend) => {
    const steps = WARM_UP_STEPS + TIMED_STEPS;
    const step = randomStepper(backend, trialOf(trialConfig(config)), steps);
    const times: number[] = [];
    while (times.length < steps && !(times.length >= WARM_UP_STEPS && Math.min(...times) > HOPELESS * rival)) {
      const start = now();
      await step();
      times.push(now() - start);
    }
    return Math.min(...times.slice(times.length === steps ? WARM_UP_STEPS : 0));
  });
}

/** Fails where a back end has no room for the whole encoder with `pieces` embeddings: WebGPU does not tell its memory. */
export function tryFullSize(create: BackendFactory, config: EncoderConfig, pieces?: number): Promise<void> {
  return withBackend(create, async (backend) => {
    const step = randomStepper(backend, trialOf(config, pieces), WARM_UP_STEPS);
    for (let i = 0; i < WARM_UP_STEPS; i++) await step();
  });
}
