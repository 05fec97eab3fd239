import { expect, it } from "vitest";
import { range } from "../../src/lib/core/collections.ts";
import { job, resource } from "../../src/lib/core/jobs.ts";
import { MemoryCache } from "../../src/lib/runtime/cache.ts";
import { Pool } from "../../src/lib/runtime/pool.ts";
import { inlinePool, inlineThread } from "../support/inline-pool.ts";

/** A stage that adds its parameter to its inputs, and a log of the parameters that it ran with. */
function adder(onRun = () => {}) {
  const ran = [];
  const stage = {
    name: "add",
    version: [1],
    run(n, inputs) {
      ran.push(n);
      onRun(n);
      return Object.values(inputs).reduce((a, b) => a + b, n);
    },
  };
  const add = (n, inputs = {}, hints = {}) => job(stage, n, inputs, { title: `Adding ${n}`, seconds: 1, ...hints });
  return { stage, add, ran };
}

it("keys a job by its parameters, inputs and version, and not by its hints", () => {
  const { stage, add } = adder();
  const jobs = [
    add(1),
    add(2),
    add(1, { a: resource(1) }),
    add(1, { a: resource(2) }),
    add(1, { a: add(1) }),
    job({ ...stage, version: [2] }, 1, {}, {}),
  ];
  expect(new Set(jobs.map(({ key }) => key)).size).toBe(jobs.length);
  expect(add(1, {}, { seconds: 9 }).key).toBe(add(1).key);
});

it.each([1, 3])("runs a shared parent once, and a finished job never again (%i workers)", async (size) => {
  const { stage, add, ran } = adder();
  const pool = inlinePool(size, [stage]);
  const jobs = range(20).map((n) => add(n, { a: add(100, { b: resource(1000) }), c: resource(n) }));
  for (const _ of range(2)) {
    const results = await pool.run(jobs);
    expect(jobs.map((each) => results.get(each))).toEqual(range(20).map((n) => 1100 + 2 * n));
    expect(ran).toHaveLength(21);
  }
  pool.close();
});

it("drops a transient result when its dependants are done, and does not remake it for them", async () => {
  const { stage, add, ran } = adder();
  const pool = inlinePool(1, [stage]);
  const weights = add(5, {}, { transient: true });
  const results = await pool.run([add(1, { weights })]);
  expect([results.get(weights), pool.cache.has(weights.key)]).toEqual([undefined, false]);
  await pool.run([add(1, { weights })]);
  expect(ran).toEqual([5, 1]);
  pool.close();
});

it("stops when asked, and goes on from the finished jobs", async () => {
  const { stage, add, ran } = adder();
  const pool = inlinePool(1, [stage]);
  const jobs = range(6).map((n) => add(n));
  const controller = new AbortController();
  const onProgress = ({ done }) => done === 3 && controller.abort();
  await expect(pool.run(jobs, { signal: controller.signal, onProgress })).rejects.toThrow(/abort/i);
  expect(jobs.map(({ key }) => pool.cache.has(key))).toEqual([true, true, true, false, false, false]);
  const results = await pool.run(jobs);
  expect(jobs.map((each) => results.get(each))).toEqual(range(6));
  expect(ran.filter((n) => n < 3)).toEqual([0, 1, 2]);
  pool.close();
});

it("says which job a dead worker had, keeps the finished ones, and starts another worker", async () => {
  const threads = [];
  const { stage, add } = adder((n) => n === 2 && threads.length === 1 && threads[0].die("out of memory"));
  const pool = new Pool(() => threads[threads.push(inlineThread([stage])) - 1], 1, new MemoryCache());
  const jobs = range(4).map((n) => add(n));
  await expect(pool.run(jobs)).rejects.toThrow(
    /A worker stopped \(out of memory\) during "Adding 2".*Finished results are kept/,
  );
  expect(pool.cache.has(jobs[1].key)).toBe(true);
  expect((await pool.run(jobs)).get(jobs[3])).toBe(3);
  pool.close();
});

it("sends a shared input once, and has a worker hold no more than one spare transient result", async () => {
  const { stage, add } = adder();
  const tasks = [];
  const spawn = () => {
    const thread = inlineThread([stage]);
    const post = thread.endpoint.postMessage.bind(thread.endpoint);
    thread.endpoint.postMessage = (message, transfers) => {
      if (message.argumentList) tasks.push(message.argumentList[0].value);
      post(message, transfers);
    };
    return thread;
  };
  const pool = new Pool(spawn, 1, new MemoryCache());
  const corpus = resource(1000);
  const models = range(5).map((n) => add(n, { corpus }, { transient: true }));
  await pool.run(models.map((model) => add(100, { model })));
  expect(tasks.filter(({ values }) => corpus.key in values)).toHaveLength(1);
  expect(Math.max(...tasks.map(({ keep }) => models.filter(({ key }) => keep.includes(key)).length))).toBe(2);
  pool.close();
});

it("passes on a stage's error", async () => {
  const { stage, add } = adder(() => JSON.parse("{"));
  await expect(inlinePool(2, [stage]).run([add(1), add(2)])).rejects.toThrow(/JSON/);
});

it("runs fewer large jobs at once, and refuses one that cannot fit before any starts", async () => {
  const { stage, add, ran } = adder();
  const pool = inlinePool(4, [stage]);
  await expect(pool.run([add(0), add(1, {}, { bytes: 4e9 })])).rejects.toThrow(
    /"Adding 1" would need about 4.0 GB.*subsample/,
  );
  expect(ran).toEqual([]);
  const widest = async (bytes) => {
    let most = 0;
    const onProgress = ({ running }) => {
      most = Math.max(most, running.length);
    };
    await pool.run(
      range(8).map((n) => add(bytes + n, {}, { bytes })),
      { onProgress },
    );
    return most;
  };
  expect([await widest(1e6), await widest(1e9), await widest(2.9e9)]).toEqual([4, 2, 1]);
  pool.close();
});
