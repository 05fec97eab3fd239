import { expect, it } from "vitest";
import { range } from "../../src/lib/core/collections.ts";
import { job } from "../../src/lib/core/jobs.ts";
import { MemoryCache } from "../../src/lib/runtime/cache.ts";
import { measureDevice, typicalDevice } from "../../src/lib/runtime/device.ts";
import { forecast } from "../../src/lib/runtime/forecast.ts";
import { Pool } from "../../src/lib/runtime/pool.ts";
import { Stopwatch, TYPICAL_TRIAL } from "../../src/lib/runtime/timing.ts";
import { inlineThread } from "../support/inline-pool.ts";

const IDLE = { name: "idle", version: [1], run: () => 0 };
const make = (n, hints = {}, inputs = {}) => job(IDLE, n, inputs, { title: "", seconds: 100, ...hints });
const many = (count, hints = {}) => range(count).map((n) => make(n, hints));
/** In hundreds of seconds, beside which the fixed costs vanish. */
const hundreds = (runs, size, device = {}, cache = undefined) =>
  Math.round(forecast(runs, { cache, device: { ...typicalDevice(size), ...device } }) / 100);

it("counts only the workers that can be used", () => {
  const chain = make(2, {}, { from: make(1, {}, { from: make(0) }) });
  expect({
    plenty: hundreds([many(8)], 4),
    few: hundreds([many(2)], 8),
    chain: hundreds([[chain]], 8),
    memory: hundreds([many(8, { bytes: 1e9 })], 8),
    sharedCores: hundreds([many(8)], 8, { cores: 2 }),
    aloneOnSharedCores: hundreds([many(1)], 8, { cores: 2 }),
    slow: hundreds([many(8)], 4, { slowness: 3 }),
  }).toEqual({ plenty: 2, few: 1, chain: 3, memory: 4, sharedCores: 4, aloneOnSharedCores: 1, slow: 6 });
});

it("leaves out what is cached or made by an earlier run, but not weights that were dropped", () => {
  const cache = new MemoryCache();
  cache.set(make(0).key, { value: 0 }, false);
  expect(forecast([many(1)], { cache, device: typicalDevice(1) })).toBe(0);
  expect(hundreds([many(3), many(4)], 1, {}, cache)).toBe(3);
  expect(cache.has(make(1).key)).toBe(false);
  const weights = make(0, { transient: true });
  expect(hundreds([[make(1, {}, { weights })], [make(2, {}, { weights })]], 1)).toBe(4);
});

it("times real rounds of training, and makes six even on a slow device", async () => {
  // The clock is read at the start, once to see that the time is over, and at the end.
  const readings = [0, 600, 600];
  expect(await new Stopwatch(() => readings.shift()).slowness()).toBe(100 / TYPICAL_TRIAL);
});

/** Threads that share `cores`, and are ten times slower the first time that they are timed. */
function threadsOn(count, cores) {
  let busy = 0;
  return range(count).map(() => {
    let timings = 0;
    const slowness = async () => {
      busy++;
      await null;
      const crowding = Math.max(1, busy / cores);
      await null;
      busy--;
      return 2 * crowding * (timings++ ? 1 : 10);
    };
    return { slowness };
  });
}

it.each([
  [1, 4, 1],
  [4, 4, 4],
  [8, 2, 2],
])("finds the speed, and what %i threads get of %i cores", async (count, cores, found) => {
  expect(await measureDevice(threadsOn(count, cores))).toEqual({ slowness: 2, cores: found });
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

it("learns from a run only on a device that it has timed, and within bounds", async () => {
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
  expect(pool.forecast([[make(2)]]) / 100).toBeCloseTo(2, 1);
  await pool.run([make(3, { seconds: 1 })]);
  pool.close();
  expect(pool.device.slowness).toBeCloseTo(6, 0);
});

it("does not take a start at which workers wait for a slow pace", async () => {
  let now = 0;
  const first = { ...IDLE, run: (n) => (now += n < 0 ? 100_000 : 0) };
  const pool = new Pool(
    () => inlineThread([first]),
    4,
    new MemoryCache(),
    () => now,
  );
  const [lexicon, left] = [make(-1), []];
  await pool.run(
    range(7).map((n) => make(n, {}, { lexicon })),
    { onProgress: (progress) => left.push(progress.left) },
  );
  pool.close();
  expect(left[1] / left[0]).toBeCloseTo(7 / 8);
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
