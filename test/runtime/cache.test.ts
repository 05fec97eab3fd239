import { expect, it } from "vitest";
import { WriteBehindCache } from "../../src/lib/runtime/cache.ts";

const settled = () => new Promise((resolve) => setTimeout(resolve));

function storeOf(entries = {}) {
  const held = new Map(Object.entries(entries));
  return {
    held,
    load: async () => [...held],
    save: async (some) => {
      await settled();
      for (const [key, outcome] of some) held.set(key, outcome);
    },
    clear: async () => held.clear(),
  };
}

it("loads a store, and writes to it what came before and after, but nothing transient", async () => {
  const [cache, store] = [new WriteBehindCache(), storeOf({ kept: { value: 1 } })];
  cache.set("before", { value: 2 }, false);
  await cache.attach(store, expect.unreachable);
  expect(cache.get("kept")).toEqual({ value: 1 });
  cache.set("after", { value: 3 }, false);
  cache.set("weights", { value: 4 }, true);
  await expect.poll(() => [...store.held.keys()]).toEqual(["kept", "before", "after"]);
});

it("leaves nothing in the store after a release, even of a write under way, until a result is used again", async () => {
  const [cache, store] = [new WriteBehindCache(), storeOf()];
  await cache.attach(store, expect.unreachable);
  cache.set("writing", { value: 1 }, false);
  await Promise.resolve();
  cache.set("waiting", { value: 2 }, false);
  await cache.release();
  await settled();
  expect(store.held.size).toBe(0);
  cache.get("waiting");
  await expect.poll(() => [...store.held]).toEqual([["waiting", { value: 2 }]]);
  cache.clear();
  expect(cache.has("writing")).toBe(false);
  await expect.poll(() => store.held.size).toBe(0);
});

it("reports a store that fails, keeps the result, and goes on writing", async () => {
  const [cache, store, failures] = [new WriteBehindCache(), storeOf(), []];
  const save = (entries) => (failures.length ? store.save(entries) : Promise.reject("full"));
  await cache.attach({ ...store, save }, (error) => failures.push(error));
  cache.set("first", { value: 1 }, false);
  await settled();
  cache.set("second", { value: 2 }, false);
  await expect.poll(() => [...store.held.keys()]).toEqual(["second"]);
  expect([failures, cache.get("first")]).toEqual([["full"], { value: 1 }]);
});
