import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { saveTransformer } from "../../src/lib/models/transformer/save.ts";
import { axeFaults } from "../support/axe.ts";
import { scratchFolder, writeFiles } from "../support/cli.ts";
import {
  attempt,
  controlled,
  DIST,
  databasesOf,
  forgetEverything,
  keep,
  startHost,
  storesHolding,
  WITH_SERVICE_WORKER,
} from "../support/privacy.ts";
import { exported, openDrawer, pickFolder, runToEnd, textOf, useSite } from "../support/site.ts";
import { tinyModel } from "../support/tiny-encoder.ts";
import { annotated, toyDocuments } from "../support/toy.ts";
import { choose, giveCorpus, loadModel, press, smallNotes, writeFolder } from "../support/try.ts";

const site = useSite();
const scratch = scratchFolder();
const encoder = await writeFolder(scratch, "encoder", saveTransformer(tinyModel()));

const WORD = "Zqxvark";
const MARKER = new RegExp(WORD, "i");

/** The marker is in the text, in entities, in ids, and in the names of the file and its folder. One span is broken. */
function markedCorpus(name, seed) {
  const lines = toyDocuments(seed, 20, 1, 5).map(({ text, spans }, i) => {
    const tail = annotated("", ` ${WORD} saw [L0 ${WORD}]`);
    const moved = tail.spans.map((span) => ({ ...span, start: span.start + text.length, end: span.end + text.length }));
    const broken = i ? [] : [{ start: 900, end: 907, label: "L0", text: WORD }];
    const all = [...spans, ...moved, ...broken];
    return JSON.stringify({ id: `${WORD}-${i}`, patient: `${WORD}${i >> 1}`, text: text + tail.text, spans: all });
  });
  return writeFiles(join(scratch, `${WORD}-${name}`), { [`${WORD}.jsonl`]: lines.join("\n") });
}

it("lets a marker in the notes into no request, address, log, export or storage, unless it is to be kept", async () => {
  const host = await startHost(DIST);
  const page = await site.open("/", WITH_SERVICE_WORKER, host.origin);
  await controlled(page);
  const seen = [];
  page.context().on("request", (request) => seen.push([request.url(), request.headers(), request.postData()]));
  page.context().on("console", (message) => seen.push(message.text()));
  page.on("framenavigated", (frame) => seen.push(frame.url()));
  page.on("download", (download) => seen.push(download.suggestedFilename()));
  await page.goto(`${host.origin}/portability/?most-runs=1`);
  const picker = await pickFolder(page, markedCorpus("source", 1), "source");
  await pickFolder(page, markedCorpus("target", 2), "target");
  expect(await textOf(page, "#run", "summary")).toMatch(/\d+ patients/);
  expect(await picker.textContent()).toMatch(MARKER);
  await page.locator("[data-encoder] input").setInputFiles(encoder);
  await page.getByText("Read from your folder.").waitFor();

  for (const id of ["table-1", "figure-2"]) {
    await runToEnd(page, `#${id}`);
    expect(await textOf(page, `#${id}`, "source")).toMatch(/^Run here on your data/);
    for (const format of ["csv", "svg", "png", "tex", "md"]) seen.push(String(await exported(page, id, format)));
  }
  await (await openDrawer(page)).getByText("Save, load and compare results").click();
  for (const name of ["Save as run.json", "Save an HTML report"]) {
    const button = page.getByRole("button", { name });
    const [download] = await Promise.all([page.waitForEvent("download"), button.click()]);
    seen.push(readFileSync(await download.path(), "utf8"));
  }
  const families = String(await exported(page, "figure-2", "csv"));
  for (const family of [/^figure-2,crf,/m, /^figure-2,bilstm,/m, /^figure-2,transformer,/m])
    expect(families).toMatch(family);
  expect(await textOf(page, "#figure-2", "record")).toMatch(/neural models on wasm.*tagged by transformers.js/);

  expect(await databasesOf(page)).toEqual({});
  expect(await storesHolding(page, MARKER)).toEqual([]);
  await keep(page);
  expect(await storesHolding(page, MARKER)).toEqual(["IndexedDB"]);
  await forgetEverything(page);
  expect(await databasesOf(page)).toEqual({});
  expect(await storesHolding(page, MARKER)).toEqual([]);
  expect(await page.content()).not.toMatch(MARKER);

  expect(host.requests.filter(({ url }) => /onnx-runtime/.test(url))).toHaveLength(1);
  expect(host.requests.filter(({ method }) => method !== "GET")).toEqual([]);
  expect([...seen, ...host.requests].filter((each) => MARKER.test(JSON.stringify(each)))).toEqual([]);
});

it("lets no page and no kind of worker reach a second server, by the policy alone", async () => {
  const other = await startHost();
  const page = await site.open("/deid/");
  // A file that is not a page has no policy. From there the server can be reached, and a worker's blob can be read.
  const free = await page.context().newPage();
  await free.goto(`${site.origin}/favicon.svg`);
  expect(await attempt(free, `${other.origin}/control`)).toBe("sent");
  const kindOf = (worker) =>
    free.evaluate(async (blob) => /([a-z-]+)\.js"/.exec(await (await fetch(blob)).text())[1], worker.url());
  const outcomes = new Set();
  page.on("worker", (worker) =>
    Promise.all([kindOf(worker), attempt(worker, other.origin)]).then(
      (outcome) => outcomes.add(outcome.join(": ")),
      // It ended first, as the one that looks for WebGPU does.
      () => {},
    ),
  );
  const hasTried = async (...kinds) => {
    expect(await attempt(page, other.origin, { method: "POST", body: "text" })).toBe("blocked");
    await expect.poll(() => [...outcomes].sort(), { timeout: 30_000 }).toEqual(kinds.map((kind) => `${kind}: blocked`));
    outcomes.clear();
  };

  await giveCorpus(page, "corpus", smallNotes(1, 10));
  await runToEnd(page, "#table-1");
  await hasTried("compute", "coordinator");
  await page.goto(`${site.origin}/data/`);
  await giveCorpus(page, "corpus", smallNotes(1, 10));
  await hasTried("data-service");
  await page.goto(`${site.origin}/try/`);
  await choose(page, "#train", { source: "own" });
  await giveCorpus(page, "train", smallNotes(1, 30));
  await press(page, "#train", "train");
  await loadModel(page, "folder", encoder);
  await hasTried("inference", "model-service", "trainer");

  expect(other.requests.map(({ url }) => url)).toEqual(["/control"]);
  site.faults = site.faults.filter((fault) => !fault.includes(other.origin));
});

it("shows the real policy, and a self-check that passes only under it", async () => {
  const other = await startHost();
  const verdicts = async (page) => {
    await page.locator("[data-target]").evaluate((target, url) => target.replaceChildren(url), other.origin);
    await page.getByRole("button", { name: "Try to send a request" }).click();
    await page.getByText("From a worker").waitFor();
    return page.locator('[data-part="verdicts"] dd').allTextContents();
  };
  const page = await site.open("/privacy/", { viewport: { width: 360, height: 700 }, colorScheme: "dark" });
  const policy = /Content-Security-Policy" content="([^"]+)"/.exec(
    readFileSync(join(DIST, "deid/index.html"), "utf8"),
  )[1];
  expect((await page.locator("[data-policy] dt").allTextContents()).join("; ")).toBe(policy);
  expect(await page.locator("[data-policy] dd").allTextContents()).not.toContain("");
  expect(await verdicts(page)).toEqual(Array(2).fill(expect.stringMatching(/^Refused by the browser/)));
  expect(other.requests).toEqual([]);
  expect(await page.locator('[data-part="stored"] dd').allTextContents()).toEqual(Array(5).fill("None"));
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
  expect(await axeFaults(page)).toEqual([]);

  const unbound = await site.open("/privacy/", { bypassCSP: true });
  expect(await verdicts(unbound)).toEqual(Array(2).fill(expect.stringMatching(/^NOT refused/)));
  expect(other.requests).toHaveLength(2);
  site.faults = site.faults.filter((fault) => !fault.includes(other.origin));
});
