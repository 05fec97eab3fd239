import { sum } from "../core/math.ts";
import type { Stopwatch } from "./timing.ts";

/** How fast a device is. It lives in memory alone. */
export interface DeviceSpeed {
  /** How many times longer work takes than on a typical laptop. */
  slowness: number;
  /** How many cores' worth of work its workers get done together. */
  cores: number;
}

export function typicalDevice(cores: number): DeviceSpeed {
  return { slowness: 1, cores };
}

export function secondsOn({ slowness }: DeviceSpeed, work: { seconds: number }): number {
  return work.seconds * slowness;
}

/** Times all threads at once and one alone, since cores may be shared, unequal, or fewer than they seem. */
export async function measureDevice(threads: readonly Pick<Stopwatch, "slowness">[]): Promise<DeviceSpeed> {
  const timeAll = (): Promise<number[]> => Promise.all(threads.map((thread) => thread.slowness()));
  // The first round only lets the engine optimise the trial.
  await timeAll();
  const together = await timeAll();
  const slowness = Math.min(await threads[0].slowness(), ...together);
  return { slowness, cores: Math.max(1, sum(together.map((shared) => slowness / shared))) };
}
