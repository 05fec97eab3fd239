import { KERNELS, type Kernel } from "../core/jobs.ts";
import { sum } from "../core/math.ts";
import type { Time } from "../studies/costs.ts";

/** How fast a device is. It lives in memory alone. */
export interface Device {
  /** How many times longer each kind of work takes than on a typical laptop. */
  slowness: Record<Kernel, number>;
  /** How many cores' worth of work its workers get done together. */
  cores: number;
}

/** A thread that can time its kernels, as a `Stopwatch` does. */
export interface Timer {
  time(kernel: Kernel, window: number): Promise<number>;
}

/** Milliseconds of each trial on the core that the cost models are fitted to. Measure them again with those. */
export const TYPICAL_TRIALS: Record<Kernel, number> = { script: 2.5, crf: 0.42, neural: 4.4 };

/** Milliseconds for each kernel. The first lets the engine optimise it. */
const WINDOWS = { warming: 60, timing: 70 };

export function typicalDevice(cores: number): Device {
  return { slowness: { script: 1, crf: 1, neural: 1 }, cores };
}

export function secondsOn({ slowness }: Device, work: Time): number {
  return work.seconds * slowness[work.kernel ?? "script"];
}

/** Times one thread alone and all of them at once, since cores may be shared, unequal, or fewer than they seem. */
export async function measureDevice(threads: readonly Timer[]): Promise<Device> {
  const [first, ...others] = threads;
  const each = async (window: number): Promise<Record<Kernel, number>> => {
    const times = { ...TYPICAL_TRIALS };
    for (const kernel of KERNELS) times[kernel] = await first.time(kernel, window);
    return times;
  };
  await Promise.all([each(WINDOWS.warming), ...others.map((thread) => thread.time("crf", 2 * WINDOWS.warming))]);
  const together = others.length ? await Promise.all(threads.map((thread) => thread.time("crf", WINDOWS.timing))) : [];
  const alone = await each(WINDOWS.timing);
  const cores = sum(together.map((time) => alone.crf / time));
  const slowness = { ...alone };
  for (const kernel of KERNELS) slowness[kernel] /= TYPICAL_TRIALS[kernel];
  return { slowness, cores: Math.max(1, Math.min(threads.length, cores)) };
}
