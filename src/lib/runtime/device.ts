import { KERNELS, type Kernel } from "../core/jobs.ts";
import { sum } from "../core/math.ts";
import type { Time } from "../models/costs.ts";

/** How fast a device is. It lives in memory alone. */
export interface Device {
  /** How many times longer each kind of work takes than on a typical laptop. */
  slowness: Record<Kernel, number>;
  /** How many cores' worth of work its workers get done together. */
  cores: number;
}

/** A thread that can time its kernels, as a `Stopwatch` does. */
export interface Timer {
  time(kernel: Kernel, window: number, least?: number): Promise<number>;
}

/** Milliseconds of each trial on the core that the cost models are fitted to. Measure them again with those. */
export const TYPICAL_TRIALS: Record<Kernel, number> = { script: 2.5, crf: 0.42, neural: 4.4 };

/** Milliseconds for each kernel: to let the engine optimise it, to time it alone, and to time it on all threads. */
const WINDOWS = { warming: 50, alone: 40, together: 80 };

/** Script may still be unoptimised when it is timed, as it never stays in a run. So it is held near the others. */
const MOST_SCRIPT_LAG = 1.5;

export function typicalDevice(cores: number): Device {
  return { slowness: { script: 1, crf: 1, neural: 1 }, cores };
}

export function secondsOn({ slowness }: Device, work: Time): number {
  return work.seconds * slowness[work.kernel ?? "script"];
}

/** Seconds of a run that weigh as much as what was known before it, and the most that one run can change a speed by. */
const LEARNING = { prior: 3, factor: 3 };

/** The device as a finished run has shown it to be. Each kernel answers for its share of the work. */
export function corrected(device: Device, work: readonly Time[], expected: number, taken: number): Device {
  const { prior, factor } = LEARNING;
  const ratio = Math.min(factor, Math.max(1 / factor, (taken + prior) / (expected + prior)));
  const costOf = (some: readonly Time[]): number => sum(some.map((each) => secondsOn(device, each)));
  const slowness = { ...device.slowness };
  for (const kernel of KERNELS) {
    const share = costOf(work.filter((each) => (each.kernel ?? "script") === kernel)) / (costOf(work) || 1);
    slowness[kernel] *= 1 + share * (ratio - 1);
  }
  return { ...device, slowness };
}

/** Times one thread alone and all of them at once, since cores may be shared, unequal, or fewer than they seem. */
export async function measureDevice(threads: readonly Timer[]): Promise<Device> {
  const [first, ...others] = threads;
  const time = (thread: Timer, kernel: Kernel, window: number): Promise<number> =>
    thread.time(kernel, window, window / TYPICAL_TRIALS[kernel] / 2);
  const each = async (window: number): Promise<Record<Kernel, number>> => {
    const times = { ...TYPICAL_TRIALS };
    for (const kernel of KERNELS) times[kernel] = await time(first, kernel, window);
    return times;
  };
  await Promise.all([each(WINDOWS.warming), ...others.map((thread) => time(thread, "crf", 2 * WINDOWS.warming))]);
  const together = await Promise.all(others.length ? threads.map((one) => time(one, "crf", WINDOWS.together)) : []);
  // The better of two, since a passing disturbance would otherwise stay in every estimate.
  const [once, again] = [await each(WINDOWS.alone), await each(WINDOWS.alone)];
  const alone = (kernel: Kernel): number => Math.min(once[kernel], again[kernel]);
  const slownessOf = (kernel: Kernel): number => alone(kernel) / TYPICAL_TRIALS[kernel];
  const [crf, neural] = [slownessOf("crf"), slownessOf("neural")];
  const script = Math.min(slownessOf("script"), MOST_SCRIPT_LAG * Math.max(crf, neural));
  const cores = sum(together.map((shared) => alone("crf") / shared));
  return { slowness: { script, crf, neural }, cores: Math.max(1, Math.min(threads.length, cores)) };
}
