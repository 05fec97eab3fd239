import crc32 from "crc-32";
import { hashOf } from "../../../core/hash.ts";
import type { Random } from "../../../core/random.ts";
import type { Checkpoint, CheckpointStore } from "../../checkpoint.ts";
import type { AdamW, Tensor } from "../../tensor/backend.ts";
import type { Weight } from "../encoder.ts";
import { bytesOf } from "../safetensors.ts";
import type { Network } from "./network.ts";
import { TRANSFORMER_VERSION } from "./settings.ts";

/** All that changes during a stage. */
interface StageState<T extends Tensor, Progress> {
  network: Network<T>;
  optimiser: AdamW<T>;
  random: Random;
  /** The stage's own notes, as JSON. */
  progress: Progress;
  /** Whole weights that the stage holds beside the network's, such as the best so far. */
  best?: Record<string, Weight>;
}

interface Saved<Progress> {
  step: number;
  random: number[];
  progress: Progress;
}

export type StageCheckpoint<Progress> = Checkpoint<Saved<Progress>>;

/** A checkpoint serves only a stage with the same starting weights and the same `plan`: its data and settings. */
export function openCheckpoint<Progress>(
  store: CheckpointStore,
  stage: string,
  weights: Record<string, Weight>,
  plan: unknown,
): Promise<StageCheckpoint<Progress>> {
  const sums = Object.values(weights).map(({ values }) => crc32.buf(bytesOf(values)));
  return store.open(stage, hashOf([TRANSFORMER_VERSION, sums, plan]));
}

export function saveState<T extends Tensor, Progress>(
  checkpoint: StageCheckpoint<Progress>,
  step: number,
  { network, optimiser, random, progress, best }: StageState<T, Progress>,
): Promise<void> {
  async function* arrays(): AsyncGenerator<Float32Array> {
    for (const [name, tensor] of Object.entries(network.tensors)) {
      yield* await optimiser.state(tensor);
      if (best) yield network.held(name, best[name]).values;
    }
  }
  return checkpoint.save({ step, random: random.state, progress }, arrays());
}

export async function restoreState<T extends Tensor, Progress extends object>(
  { saved }: StageCheckpoint<Progress>,
  { network, optimiser, random, progress, best }: StageState<T, Progress>,
): Promise<void> {
  if (!saved) return;
  random.state = saved.state.random;
  Object.assign(progress, saved.state.progress);
  for (const [name, tensor] of Object.entries(network.tensors)) {
    const next = (): Promise<Float32Array> => saved.read(tensor.rows * tensor.columns);
    optimiser.restore(tensor, [await next(), await next(), await next()]);
    if (best) network.putBack(name, await next(), best[name]);
  }
}
