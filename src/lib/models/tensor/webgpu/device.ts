import { defaultDevice, getWebGPUDevice, init } from "@jax-js/jax";
import { InputError, messageOf } from "../../../core/errors.ts";
import { wholeMegabytes } from "../../../core/wording.ts";

const ON_CPU = "train with the processor as the device";
/** In the order in which they explain a failure: a buffer that could not be made is invalid wherever it is used. */
const FILTERS: GPUErrorFilter[] = ["out-of-memory", "internal", "validation"];

const firstLine = (text: string): string => text.split("\n")[0].trim().replace(/\.$/, "");

function failed(reason: string): InputError {
  return new InputError(`Training on the GPU failed (${firstLine(reason)}).`, `Start again, or ${ON_CPU}.`);
}

function tooLarge(reason: string): InputError {
  return new InputError(`This model is too large for the GPU (${reason}).`, `Use a smaller encoder, or ${ON_CPU}.`);
}

/** Refuses an array of 32-bit values that no buffer of the device can hold. */
export function requireBuffer(shape: readonly number[]): void {
  const { maxBufferSize, maxStorageBufferBindingSize } = getWebGPUDevice().limits;
  const limit = Math.min(maxBufferSize, maxStorageBufferBindingSize);
  const bytes = shape.reduce((product, length) => product * length, 4);
  if (bytes > limit)
    throw tooLarge(`it needs a buffer of ${wholeMegabytes(bytes)}, and the limit is ${wholeMegabytes(limit)}`);
}

/** WebGPU throws nothing when memory runs out or a shader fails: it goes on, with wrong numbers. */
class DeviceMonitor {
  private readonly device: GPUDevice;
  /** It lasts, since jax-js opens no second device, and would hand out its invalid buffers again. */
  failure?: InputError;

  constructor(device: GPUDevice) {
    this.device = device;
    for (const filter of FILTERS) device.pushErrorScope(filter);
    device.lost.then(({ message }) => {
      this.failure ??= /out.of.(device.)?memory/i.test(message)
        ? tooLarge("it ran out of memory")
        : failed(`it was lost: ${message}`);
    });
  }

  /** What was read from the device, provided that nothing has gone wrong on it so far. */
  async checked<Result>(reading: Promise<Result>): Promise<Result> {
    const scopes = FILTERS.map(() => this.device.popErrorScope().catch(() => null)).reverse();
    for (const filter of FILTERS) this.device.pushErrorScope(filter);
    const [[read], [memory, ...others]] = await Promise.all([Promise.allSettled([reading]), Promise.all(scopes)]);
    if (memory) this.failure ??= tooLarge("it ran out of memory");
    for (const error of others) if (error) this.failure ??= failed(error.message);
    if (this.failure) throw this.failure;
    if (read.status === "rejected") throw failed(messageOf(read.reason));
    return read.value;
  }
}

let monitor: DeviceMonitor | undefined;

/** jax-js asks for the adapter's own limits on buffers, which are mostly far above WebGPU's defaults. */
export async function openDevice(): Promise<DeviceMonitor> {
  if (typeof navigator === "undefined" || !(await init("webgpu")).includes("webgpu")) {
    throw new InputError("No GPU can be used (there is no WebGPU here).", `Instead, ${ON_CPU}.`);
  }
  defaultDevice("webgpu");
  monitor ??= new DeviceMonitor(getWebGPUDevice());
  if (monitor.failure) {
    throw new InputError("The GPU cannot be used (it failed earlier).", `Restart the program, or ${ON_CPU}.`);
  }
  return monitor;
}
