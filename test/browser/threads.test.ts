import { availableParallelism } from "node:os";
import { expect, test } from "vitest";
import { saveTransformer } from "../../src/lib/models/transformer/save.ts";
import { scratchFolder } from "../support/cli.ts";
import { DIST, startHost } from "../support/privacy.ts";
import { useSite } from "../support/site.ts";
import { tinyModel } from "../support/tiny-encoder.ts";
import { choose, downloaded, giveCorpus, giveEncoder, press, smallNotes, writeFolder } from "../support/try.ts";

const site = useSite();
const encoder = await writeFolder(scratchFolder(), "tiny", saveTransformer(tinyModel()));

async function trainedAt(origin) {
  const page = await site.open("/try/", {}, origin);
  const [scripts, addresses] = [[], []];
  page.context().on("request", (request) => scripts.push(request.url()));
  page.on("worker", (worker) => addresses.push(worker.url()));
  await choose(page, "#train", { source: "own", family: "transformer", learningRate: 0.01, tokenBudget: 1500 });
  await giveCorpus(page, "train", smallNotes(1, 20));
  await giveEncoder(page, encoder);
  expect(await press(page, "#train", "train")).toContain("is now the current model");
  // Only a worker from a blob obeys the page's policy.
  expect(addresses.filter((url) => !url.startsWith("blob:"))).toEqual([]);
  return {
    trainsOnThreads: scripts.some((url) => url.endsWith("/kernels.js")),
    // Each thread of ONNX Runtime loads its script.
    runtimeThreads: scripts.filter((url) => /ort-wasm.*\.mjs$/.test(url)).length,
    model: (await downloaded(page, "save")).buffer,
  };
}

test.skipIf(availableParallelism() < 2)(
  "an isolated page trains and tags on threads, and gives the model of a page that has only one",
  async () => {
    const [isolated, plain] = [await trainedAt(site.origin), await trainedAt((await startHost(DIST)).origin)];
    expect([isolated.trainsOnThreads, plain.trainsOnThreads]).toEqual([true, false]);
    expect(isolated.runtimeThreads).toBeGreaterThan(plain.runtimeThreads);
    expect(isolated.model.equals(plain.model)).toBe(true);
  },
);
