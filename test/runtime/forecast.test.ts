import { expect, it } from "vitest";
import { range } from "../../src/lib/core/collections.ts";
import { job, KERNELS } from "../../src/lib/core/jobs.ts";
import { MemoryCache } from "../../src/lib/runtime/cache.ts";
import { corrected, measureDevice, TYPICAL_TRIALS, typicalDevice } from "../../src/lib/runtime/device.ts";
import { countdown, forecast } from "../../src/lib/runtime/forecast.ts";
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

it("gives a slow device longer to make its rounds, but not for ever", async () => {
  let now = 0;
  const stopwatch = new Stopwatch(() => now, { crf: () => () => (now += 50) });
  await stopwatch.time("crf", 100, 4);
  expect(now).toBe(200);
  await stopwatch.time("crf", 100, 1000);
  expect(now).toBe(700);
});

it.each(KERNELS)("runs the real trial of %s until the window is over", async (kernel) => {
  let now = 0;
  expect(await new Stopwatch(() => now++).time(kernel, 3)).toBe(1);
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

it("does not take unoptimised script for the speed of the device", async () => {
  expect((await measureDevice(threadsOn(1, 1, { script: 32, crf: 2, neural: 1 }))).slowness.script).toBe(3);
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

it("corrects the speeds of the kernels that a run used, within bounds", () => {
  const after = (work, taken) => corrected(typicalDevice(2), work, 97, taken).slowness;
  const [crf, neural] = [make(0, { kernel: "crf" }), make(1, { kernel: "neural" })];
  expect(after([crf], 197)).toEqual({ script: 1, crf: 2, neural: 1 });
  expect(after([crf, neural], 47)).toEqual({ script: 1, crf: 0.75, neural: 0.75 });
  expect(after([crf], 86_400).crf).toBe(3);
  expect(after([], 0)).toEqual(typicalDevice(2).slowness);
});

it("learns from a run only on a device that it has timed", async () => {
  let now = 0;
  const slow = { ...IDLE, run: () => (now += 200_000) };
  const pool = new Pool(
    () => inlineThread([slow]),
    1,
    new MemoryCache(),
    () => now,
  );
  await pool.run([make(0)]);
  expect(pool.device).toEqual(typicalDevice(1));
  await pool.calibrate();
  pool.device = typicalDevice(1);
  await pool.run([make(1)]);
  pool.close();
  expect(pool.forecast([[make(2)]]) / 100).toBeCloseTo(2, 1);
});

it("does not take a start at which workers wait for a slow pace", () => {
  const lexicon = make(-1);
  const left = countdown(
    range(9).map((n) => make(n, {}, { lexicon })),
    { size: 9, device: typicalDevice(9) },
  );
  expect([left(0.1, 100), left(0.1, 200)].map((seconds) => Math.round(seconds / 100))).toEqual([1, 2]);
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
