import { range } from "../../../core/collections.ts";
import { messageOf } from "../../../core/errors.ts";
import { sum } from "../../../core/math.ts";
import { Random } from "../../../core/random.ts";
import type { EncoderBackend } from "../../tensor/backend.ts";
import { type EncoderConfig, encoderShapes } from "../encoder.ts";
import { weightOf } from "./heads.ts";
import { dropoutOf, Network, TRANSITIONS } from "./network.ts";
import { TRANSFORMER_DEFAULTS } from "./settings.ts";
import { type BackendFactory, Stepper, wasmBackend, webgpuBackend, withBackend } from "./stage.ts";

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

const TIMED_STEPS = 3;
/** A back end whose step is this many times slower than the best so far is timed no further. */
const HOPELESS = 3;

export interface BackendChoice {
  backend: BackendFactory;
  name: string;
  /** For each that worked, its quickest step on at most two layers of the encoder, by the clock that was given. */
  timings: { name: string; time: number }[];
  /** Why the others did not. */
  failures: string[];
}

/** Times a few steps on each back end, and takes the fastest. `now` reads a clock. */
export async function fastestBackend(
  config: EncoderConfig,
  now: () => number,
  candidates: readonly BackendFactory[] = [wasmBackend, webgpuBackend],
): Promise<BackendChoice> {
  const lengths = range(16).map(() => Math.min(32, config.positions));
  const workload = { config: { ...config, layers: Math.min(2, config.layers) }, pieces: 1000, tags: 9, lengths };
  const timed: { backend: BackendFactory; name: string; time: number }[] = [];
  const errors: unknown[] = [];
  for (const candidate of candidates) {
    const limit = HOPELESS * Math.min(...timed.map(({ time }) => time));
    await withBackend(candidate, async (backend) => {
      const step = randomStepper(backend, workload, 2 + TIMED_STEPS);
      // A GPU compiles in the first step, and leaves each step's backward pass to be run in the next.
      await step();
      await step();
      let time = Infinity;
      for (let i = 0; i < TIMED_STEPS && (i === 0 || time < limit); i++) {
        const start = now();
        await step();
        time = Math.min(time, now() - start);
      }
      timed.push({ backend: candidate, name: backend.name, time });
    }).catch((error) => errors.push(error));
  }
  if (timed.length === 0) throw errors[0];
  const { backend, name } = timed.reduce((best, other) => (other.time < best.time ? other : best));
  return { backend, name, timings: timed.map(({ name, time }) => ({ name, time })), failures: errors.map(messageOf) };
}
