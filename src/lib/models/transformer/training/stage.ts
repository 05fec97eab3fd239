import { InputError } from "../../../core/errors.ts";
import { sum } from "../../../core/math.ts";
import type { CheckpointStore } from "../../checkpoint.ts";
import type { AdamW, Awaitable, EncoderBackend, Tensor } from "../../tensor/backend.ts";
import { cpuBackend } from "../../tensor/cpu.ts";
import type { Weight } from "../encoder.ts";
import type { Network } from "./network.ts";
import { type StageSettings, suitedRate } from "./settings.ts";

/** Makes a fresh back end, which its caller disposes of. */
export type BackendFactory = () => Awaitable<EncoderBackend>;

/** The kernels that give the same bits on every device. */
export const plainBackend: BackendFactory = () => cpuBackend({ plain: true });
/** The fastest kernels that this engine runs. */
export const wasmBackend: BackendFactory = () => cpuBackend();
/** Loads jax-js on first use, and fails with an `InputError` where there is no WebGPU. */
export const webgpuBackend: BackendFactory = async () => (await import("../../tensor/webgpu/gpu.ts")).gpuBackend();

export interface Step {
  /** Counted from 1. */
  step: number;
  /** Those that are planned. Early stopping may make fewer. */
  steps: number;
  loss: number;
}

export interface StageInput<Settings> {
  seed: number;
  settings?: Partial<Settings>;
  /** By default `wasmBackend`. */
  backend?: BackendFactory;
  checkpoints?: CheckpointStore;
  /** Lets the result overwrite the starting weights, for a caller that has no more use for them. It saves a copy. */
  inPlace?: boolean;
  /** Called if the stage goes on from a checkpoint. */
  onResume?(done: Omit<Step, "loss">): unknown;
  /** Training waits for it, and ends if it throws. */
  onStep?(step: Step): unknown;
}

/** The share of the highest rate at a step counted from 0. No step has a rate of zero. */
export function rateShare(step: number, steps: number, warmUp: number): number {
  const rising = Math.floor(warmUp * steps);
  return step < rising ? (step + 1) / rising : (steps - step) / (steps - rising);
}

/** Where a stage's result is to be written. */
export function resultWeights(start: Record<string, Weight>, inPlace = false): Record<string, Weight> {
  if (inPlace) return start;
  return Object.fromEntries(
    Object.entries(start).map(([name, { shape, values }]) => [name, { shape, values: values.slice() }]),
  );
}

/** Some of a step's batch: its losses, and how many there are. */
export interface BatchPart<T> {
  losses(): T;
  count: number;
}

/** Makes the steps of a stage, from the one after `done`. */
export class Stepper<T extends Tensor> {
  readonly optimiser: AdamW<T>;
  readonly steps: number;
  done: number;
  private readonly network: Network<T>;
  private readonly settings: StageSettings;

  constructor(network: Network<T>, settings: StageSettings, steps: number, done = 0) {
    this.optimiser = network.optimiser(settings, done);
    this.done = done;
    this.network = network;
    this.settings = settings;
    this.steps = steps;
  }

  /** The parts' gradients are added up, so that only one's activations are held at a time. */
  async step(parts: readonly BatchPart<T>[]): Promise<Step> {
    const { network, settings, steps } = this;
    const total = sum(parts.map(({ count }) => count));
    let loss = 0;
    for (const { losses, count } of parts) {
      loss += (count / total) * (await network.backend.differentiate(losses, count / total));
    }
    if (!Number.isFinite(loss)) throw new InputError("Training diverged.", "Lower the learning rate.");
    const highestRate = settings.learningRate ?? suitedRate(network.config);
    this.optimiser.step(highestRate * rateShare(this.done++, steps, settings.warmUp));
    return { step: this.done, steps, loss };
  }
}

export async function withBackend<Result>(
  create: BackendFactory = wasmBackend,
  run: (backend: EncoderBackend) => Promise<Result>,
): Promise<Result> {
  const backend = await create();
  try {
    return await run(backend);
  } finally {
    await backend.dispose();
  }
}
