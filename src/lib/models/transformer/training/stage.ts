import { InputError } from "../../../core/errors.ts";
import type { Awaitable, EncoderBackend, Tensor } from "../../tensor/backend.ts";
import { cpuBackend } from "../../tensor/cpu.ts";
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
  /** Training waits for it, and ends if it throws. */
  onStep?(step: Step): unknown;
}

/** The share of the highest rate at a step counted from 0. No step has a rate of zero. */
export function rateShare(step: number, steps: number, warmUp: number): number {
  const rising = Math.floor(warmUp * steps);
  return step < rising ? (step + 1) / rising : (steps - step) / (steps - rising);
}

/** Each call of the result makes the next of `steps` steps, and returns its mean loss. */
export function stepper<T extends Tensor>(
  network: Network<T>,
  settings: StageSettings,
  steps: number,
  onStep?: (step: Step) => unknown,
): (losses: () => T) => Promise<number> {
  const optimiser = network.optimiser(settings);
  const highestRate = settings.learningRate ?? suitedRate(network.config);
  let step = 0;
  return async (losses) => {
    const loss = await network.backend.differentiate(losses);
    if (!Number.isFinite(loss)) throw new InputError("Training diverged.", "Lower the learning rate.");
    optimiser.step(highestRate * rateShare(step++, steps, settings.warmUp));
    await onStep?.({ step, steps, loss });
    return loss;
  };
}

export async function withBackend<Result>(
  create: BackendFactory = wasmBackend,
  run: (backend: EncoderBackend) => Promise<Result>,
): Promise<Result> {
  const backend = await create();
  try {
    return await run(backend);
  } finally {
    backend.dispose();
  }
}
