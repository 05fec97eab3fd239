import { expect, it } from "vitest";
import { deidNotebook } from "../../../src/lib/cells/deid/notebook.ts";
import { portabilityNotebook } from "../../../src/lib/cells/portability/notebook.ts";
import { judge } from "../../../src/lib/cells/records/verdict.ts";
import { spotOf } from "../../../src/lib/cells/records/verifier.ts";
import { MemoryCache } from "../../../src/lib/runtime/cache.ts";
import { findingsOf, notes, setupOf } from "../../studies/portability/support.ts";
import { opened } from "./opened.ts";
import { exhibitOf } from "./support.ts";

const [table1] = deidNotebook.cells;

it("computes again with the record's settings, past a cache that holds a wrong result", async () => {
  const { runner, pool, records } = opened(1);
  const exhibit = await runner.run(table1, { seed: 5 });
  const [{ key }] = table1.plan(await runner.setup({ seed: 5 })).jobs;
  pool.cache.get(key).value.tokens += 7;
  const wrong = await runner.run(table1, { seed: 5 });
  expect(await records.verify(exhibit, false, () => {})).toMatchObject({ verdict: "identical", mismatch: undefined });
  expect(await records.verify(wrong, false, () => {})).toMatchObject({
    verdict: "different",
    largest: { field: "tokens", by: 7 },
  });
});

it("runs nothing for a record of another corpus, and gives nothing when stopped", async () => {
  const [here, there] = [opened(1), opened(2)];
  const exhibit = await there.runner.run(table1, {});
  expect((await here.records.prospect(exhibit)).refusal.mismatch).toBe("corpus");
  expect(await here.records.replayProspect([exhibit])).toMatchObject({
    exhibits: [],
    refusals: [{ mismatch: "corpus" }],
  });
  expect((await there.records.replayProspect([exhibit])).exhibits).toEqual([exhibit]);
  expect(await there.records.verify(exhibit, false, () => there.records.stop())).toBeUndefined();
});

it("finds the CRFs' rows to be the same without the neural models", { timeout: 120_000 }, async () => {
  const cache = new MemoryCache();
  const [whole, part] = await Promise.all(
    ["crf,bilstm", "crf"].map((models) => setupOf(notes("source"), notes("target"), { models })),
  );
  const checked = [];
  for (const { id, plan } of portabilityNotebook.cells) {
    if (["budget", "divergence", "claims"].includes(id)) continue;
    const exhibit = async (setup) => ({
      ...exhibitOf([], { id, settings: setup.settings }),
      findings: await findingsOf(plan(setup), cache),
    });
    const recorded = await exhibit(whole);
    const spot = spotOf(portabilityNotebook, recorded);
    if (spot) checked.push([id, judge(portabilityNotebook, recorded, await exhibit(part), spot).verdict]);
  }
  expect(checked.map(([id]) => id)).toEqual(expect.arrayContaining(["table-2", "table-4", "figure-2", "figure-3"]));
  expect(checked.filter(([, verdict]) => verdict !== "identical")).toEqual([]);
});
