import { ENCODERS } from "../../../lib/models/transformer/catalogue.ts";
import { fineTuningCost } from "../../../lib/models/transformer/costs.ts";
import { measureDevice, secondsOn } from "../../../lib/runtime/device.ts";
import type { Stopwatch } from "../../../lib/runtime/timing.ts";
import { WorkerClient } from "../../../lib/runtime/worker.ts";
import { spawnWorker } from "../../../platform/browser/spawn.ts";
import url from "../../../workers/stopwatch.ts?worker&url";

/** For each of the catalogue's encoders, the seconds of one epoch over this much text, from a short trial. */
export async function epochTimes(characters: number): Promise<number[]> {
  const worker = new WorkerClient<Stopwatch>(
    spawnWorker(url),
    (reason) => `This device could not be timed (${reason}).`,
  );
  const device = await measureDevice([{ slowness: () => worker.call((remote) => remote.slowness()) }]).finally(() =>
    worker.end(),
  );
  return ENCODERS.map((encoder) => secondsOn(device, fineTuningCost(encoder, characters, Infinity, 1)));
}
