import { InputError, messageOf } from "../../../core/errors.ts";
import { thousands } from "../../../core/wording.ts";
import type { ProgressListener } from "../../progress.ts";
import type { EncoderConfig } from "../encoder.ts";
import type { BackendFactory } from "./stage.ts";

export const DEVICES = ["auto", "cpu", "gpu"] as const;
export type Device = (typeof DEVICES)[number];

export interface Adapter {
  name: string;
  /** Whether the processor imitates a GPU, which is far slower than our own kernels. */
  isSoftware: boolean;
}

export interface Gpu {
  /** Fails with an `InputError` where there is none. */
  adapter(): Promise<Adapter>;
  backend: BackendFactory;
}

/** What a platform has to train on. `now` reads a clock in milliseconds. */
export interface Hardware {
  cpu(config: EncoderConfig): BackendFactory;
  gpu: Gpu;
  now(): number;
}

export function noGpu(reason: string, remedy = "Train with the processor as the device."): InputError {
  return new InputError(`No GPU can be used (${reason}).`, remedy);
}

interface Choice {
  backend: BackendFactory;
  /** Sentences for the reader. */
  about: string;
}

/** The GPU, if it is a real one, is faster than the processor and has room for the model. */
async function automatic(
  hardware: Hardware,
  config: EncoderConfig,
  onProgress: ProgressListener,
  pieces?: number,
): Promise<Choice> {
  const { gpu, now } = hardware;
  const cpu = hardware.cpu(config);
  const without = (reason: string): Choice => ({ backend: cpu, about: `Processor. No GPU is used: ${reason}.` });
  try {
    const { name, isSoftware } = await gpu.adapter();
    if (isSoftware) return without(`${name} is only software`);
    onProgress({ status: "Timing a few steps on the processor and on the GPU" });
    const { stepTime, tryFullSize } = await import("./timing.ts");
    const onGpu = await stepTime(gpu.backend, config, now);
    const onCpu = await stepTime(cpu, config, now, onGpu);
    const [cpuTime, gpuTime] = [onCpu, onGpu].map((time) => thousands(Math.max(1, time)));
    const trial = `A trial step took ${cpuTime} ms on the processor and ${gpuTime} ms on ${name}.`;
    if (onCpu <= onGpu) return { backend: cpu, about: `Processor. ${trial}` };
    await tryFullSize(gpu.backend, config, pieces);
    return { backend: gpu.backend, about: `WebGPU. ${trial}` };
  } catch (error) {
    // A failure's remedy is being followed, so only its reason is given.
    return without(/\((.*)\)/.exec(messageOf(error))?.[1] ?? messageOf(error));
  }
}

async function chosenGpu({ adapter, backend }: Gpu): Promise<Choice> {
  const { name, isSoftware } = await adapter();
  const caveat = isSoftware ? " This is only software, and far slower than the processor." : "";
  return { backend, about: `WebGPU on ${name}, as chosen.${caveat}` };
}

/** `ModelResources.backend`. It chooses on its first call, and keeps to that for the later stages of a training. */
export function backendChooser(
  device: Device,
  hardware: Hardware,
): (config: EncoderConfig, onProgress?: ProgressListener, pieces?: number) => Promise<BackendFactory> {
  let choice: Choice | undefined;
  return async (config, onProgress = () => {}, pieces) => {
    if (choice) return choice.backend;
    if (device === "auto") choice = await automatic(hardware, config, onProgress, pieces);
    else if (device === "gpu") choice = await chosenGpu(hardware.gpu);
    else choice = { backend: hardware.cpu(config), about: "Processor, as chosen." };
    onProgress({ status: "Preparing to train", fact: ["Back end", choice.about] });
    return choice.backend;
  };
}
