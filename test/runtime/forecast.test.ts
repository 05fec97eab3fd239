import { expect, it } from "vitest";
import { range } from "../../src/lib/core/collections.ts";
import { job, KERNELS } from "../../src/lib/core/jobs.ts";
import { MemoryCache } from "../../src/lib/runtime/cache.ts";
import { measureDevice, TYPICAL_TRIALS, typicalDevice } from "../../src/lib/runtime/device.ts";
import { forecast } from "../../src/lib/runtime/forecast.ts";
import { Pool } from "../../src/lib/runtime/pool.ts";
import { Stopwatch } from "../../src/lib/runtime/timing.ts";
import { inlineThread } from "../support/inline-pool.ts";

const IDLE = { name: "idle", version: [1], run: () => 0 };
const make = (n, hints = {}, inputs = {}) => job(IDLE, n, inputs, { title: "", seconds: 100, ...hints });
const many = (count, hints = {}) => range(count).map((n) => make(n, hints));
/** In hundreds of seconds, beside which the fixed costs vanish. */
const hundreds = (runs, size, device = {}, cache = undefined) =>
  Math.round(forecast(runs, { size, cache, device: { ...typicalDevice(size), ...device } }) / 100);

it("counts only the workers that can be used", () => {
  const chain = make(2, {}, { from: make(1, {}, { from: make(0) }) });
  expect({
    plenty: hundreds([many(8)], 4),
    few: hundreds([many(2)], 8),
    chain: hundreds([[chain]], 8),
    memory: hundreds([many(8, { bytes: 1e9 })], 8),
    sharedCores: hundreds([many(8)], 8, { cores: 2 }),
    aloneOnSharedCores: hundreds([many(1)], 8, { cores: 2 }),
  }).toEqual({ plenty: 2, few: 1, chain: 3, memory: 4, sharedCores: 4, aloneOnSharedCores: 1 });
});

it("scales each job by the speed of its own kernel", () => {
  const slowness = { script: 2, crf: 3, neural: 10 };
  expect([undefined, "crf", "neural"].map((kernel) => hundreds([many(1, { kernel })], 1, { slowness }))).toEqual([
    2, 3, 10,
  ]);
});

it("leaves out what is cached or made by an earlier run, but not weights that were dropped", () => {
  const cache = new MemoryCache();
  cache.set(make(0).key, { value: 0 }, false);
  expect(forecast([many(1)], { size: 1, cache, device: typicalDevice(1) })).toBe(0);
  expect(hundreds([many(3), many(4)], 1, {}, cache)).toBe(3);
  expect(cache.has(make(1).key)).toBe(false);
  const weights = make(0, { transient: true });
  expect(hundreds([[make(1, {}, { weights })], [make(2, {}, { weights })]], 1)).toBe(4);
});

it("gives the mean time of a trial, without its set-up", async () => {
  let now = 0;
  const lengths = [10, 30, 50];
  const crf = () => {
    now += 1000;
    return () => (now += lengths.shift());
  };
  expect(await new Stopwatch(() => now, { crf }).time("crf", 70)).toBe(30);
});

it.each(KERNELS)("runs the real trial of %s until the window is over", async (kernel) => {
  let now = 0;
  expect(await new Stopwatch(() => now++).time(kernel, 3)).toBe(4 / 3);
});

/** Threads that share `cores`, and are ten times slower the first time that they run a kernel. */
function threadsOn(count, cores, slowness) {
  let busy = 0;
  return range(count).map(() => {
    const warm = new Set();
    const time = async (kernel) => {
      busy++;
      await null;
      const crowding = Math.max(1, busy / cores);
      await null;
      busy--;
      const cold = warm.has(kernel) ? 1 : 10;
      warm.add(kernel);
      return TYPICAL_TRIALS[kernel] * slowness[kernel] * crowding * cold;
    };
    return { time };
  });
}

it.each([
  [1, 4, 1],
  [4, 4, 4],
  [8, 2, 2],
])("finds each kernel's speed, and what %i threads get of %i cores", async (count, cores, found) => {
  const slowness = { script: 2, crf: 0.5, neural: 4 };
  expect(await measureDevice(threadsOn(count, cores, slowness))).toEqual({ slowness, cores: found });
});

it("times the device once, on workers that it ends, and again after one has died", async () => {
  const [threads, ended] = [[], []];
  const spawn = () => {
    const thread = inlineThread();
    threads.push(thread);
    return { ...thread, terminate: () => ended.push(thread) && thread.terminate() };
  };
  const pool = new Pool(spawn, 4, new MemoryCache());
  const failing = pool.calibrate(1);
  threads[0].die("out of memory");
  await expect(failing).rejects.toThrow(/A worker stopped \(out of memory\)/);
  await Promise.all([pool.calibrate(1), pool.calibrate(1)]);
  expect([threads.length, new Set(ended).size, pool.device.cores]).toEqual([2, 2, 1]);
});

it("tells the time left by the forecast at first, and then by the pace that it sees", async () => {
  let now = 0;
  const slow = { ...IDLE, run: () => (now += 300_000) };
  const pool = new Pool(
    () => inlineThread([slow]),
    1,
    new MemoryCache(),
    () => now,
  );
  const left = [];
  await pool.run(many(4), { onProgress: (progress) => left.push(Math.round(progress.left / 100)) });
  pool.close();
  expect(left).toEqual([4, 9, 6, 3]);
});
