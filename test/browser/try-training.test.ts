import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { unzipSync } from "fflate";
import { expect, test } from "vitest";
import { load, saveModel, train } from "../../src/api/index.ts";
import { toJsonLines } from "../../src/lib/corpus/write.ts";
import { saveTransformer } from "../../src/lib/models/transformer/save.ts";
import { launchChromium } from "../support/chromium.ts";
import { scratchFolder, spanbook, writeFiles } from "../support/cli.ts";
import { bytesIn, changed } from "../support/model-folder.ts";
import { useSite } from "../support/site.ts";
import { tinyModel } from "../support/tiny-encoder.ts";
import { annotated } from "../support/toy.ts";
import {
  choose,
  downloaded,
  giveCorpus,
  giveEncoder,
  loadModel,
  press,
  said,
  settled,
  smallNotes,
  tagText,
  upload,
  writeFolder,
} from "../support/try.ts";

const site = useSite();
const scratch = scratchFolder();
const files = saveTransformer(tinyModel());
const encoder = await writeFolder(scratch, "tiny", files);
const NOTE = "Seen by Dr Kass on 7/21 with ductal mass.";
const REDACTED = "Seen by Dr [NAME] on [DATE] with ductal mass.";
const UNCHANGED = "The current model is unchanged.";

async function trainingPage(settings, documents = smallNotes(1, 30)) {
  const page = await site.open("/try/");
  await choose(page, "#train", { source: "own", ...settings });
  await giveCorpus(page, "train", documents);
  return page;
}

const factOf = (page, term) => page.locator(`#train dt:text-is("${term}") + dd`).textContent();
const curves = (page) => page.locator("#train svg").evaluateAll((all) => all.map((svg) => svg.ariaLabel));

test.each([
  ["crf", {}, "own WebAssembly kernels"],
  ["bilstm", { epochs: 1 }, "own WebAssembly kernels"],
  [
    "transformer",
    { learningRate: 0.01, tokenBudget: 12_000, addWords: 997, maskedLm: true },
    "transformers.js on WebAssembly",
  ],
  ["frozen", {}, "transformers.js on WebAssembly"],
])("a %s is trained, saved and loaded again", async (family, settings, runsOn) => {
  // A neural model holds out a tenth by itself, to choose its epoch. The others are scored on a marked split alone.
  const marked = smallNotes(1, 30).map((note, i) => ({ ...note, split: i < 27 ? "train" : "dev" }));
  const page = await trainingPage({ family, ...settings }, ["crf", "frozen"].includes(family) ? marked : undefined);
  if (runsOn.startsWith("transformers")) await giveEncoder(page, encoder);
  expect(await press(page, "#train", "train")).toContain("is now the current model");
  expect(await factOf(page, "Development F1")).toContain(runsOn);
  if (family !== "frozen") expect(await factOf(page, "Time")).toMatch(/^about \d+ \w+ on this device/);
  expect(await curves(page)).toHaveLength(family === "transformer" ? 2 : 1);
  if (family === "transformer") {
    expect(await factOf(page, "Back end")).toMatch(/^Processor\. No GPU is used: this browser offers no WebGPU/);
    const losses = (await factOf(page, "Masked-LM loss")).match(/\d+\.\d+/g).map(Number);
    expect(losses).toEqual([expect.closeTo(3.672, 2), expect.closeTo(3.317, 1)]);
    expect(await said(page, "#train", "pieces")).toContain("ductald · ##u · ##c · ##t · ##a · ##lductal");
  }
  if (family === "frozen") {
    expect(await factOf(page, "Encoder")).toContain("not fine-tuned");
    // Random frozen features leave most words in doubt, so the stored threshold removes them too.
    expect((await tagText(page, NOTE)).outcome).toMatch(/\d+ by the recall-first threshold/);
    await choose(page, "#tag", { recallFirst: false });
  }
  const trained = await tagText(page, NOTE);
  expect(trained).toEqual({ text: REDACTED, outcome: expect.stringContaining(runsOn) });
  expect(await said(page, "#model", "saving")).toContain("holds words from its corpus");

  const saved = await downloaded(page, "save");
  if (family === "transformer") {
    const names = Object.keys(unzipSync(saved.buffer));
    const wanted = [...files.map(({ path }) => path), "spanbook-card.json"];
    expect(names.sort()).toEqual(wanted.map((path) => `spanbook-transformer/${path}`).sort());
  }
  await press(page, "#model", "forget");
  expect(await loadModel(page, "file", saved)).toContain("loaded” is now the current model");
  expect(await tagText(page, NOTE)).toEqual(trained);

  await choose(page, "#train", { family: "further", ...(family === "transformer" && { tokenBudget: 500 }) });
  await giveCorpus(page, "train", smallNotes(2, 5, ["NAME", "DAY"]));
  const outcome = await press(page, "#train", "train");
  expect(outcome).toContain(family === "frozen" ? "cannot be trained further" : "is now the current model");
  const labels = await page.locator("#model tbody th").allTextContents();
  expect(labels.sort()).toEqual(family === "frozen" ? ["DATE", "NAME"] : ["DATE", "DAY", "NAME"]);
});

test("the page, the command line and the library make the same CRF, byte for byte", async () => {
  const notes = smallNotes(1, 30);
  const corpus = join(writeFiles(join(scratch, "same"), { "notes.jsonl": toJsonLines(notes) }), "notes.jsonl");
  const page = await trainingPage({ seed: 3, c2: 0.5 }, notes);
  await press(page, "#train", "train");
  const { buffer } = await downloaded(page, "save");

  const [fromCli, fromLibrary] = ["cli.model", "library.model"].map((name) => join(scratch, name));
  await spanbook(scratch, "train", corpus, "--seed", "3", "--c2", "0.5", "--out", fromCli);
  await saveModel(await train(await load(corpus), { seed: 3, c2: 0.5 }), fromLibrary);
  expect([fromCli, fromLibrary].map((path) => readFileSync(path).equals(buffer))).toEqual([true, true]);
});

test("with an adapter, a transformer is trained and tagged on WebGPU, and the page says so", async () => {
  const browser = await launchChromium("--enable-unsafe-webgpu");
  try {
    const page = await browser.newPage();
    page.setDefaultTimeout(150_000);
    await page.goto(`${site.origin}/try/`);
    await choose(page, "#train", { source: "own", family: "transformer", device: "webgpu", tokenBudget: 30 });
    await giveCorpus(page, "train", [annotated("a", "Dr [NAME Voss]")]);
    await giveEncoder(page, encoder);
    expect(await press(page, "#train", "train")).toContain("is now the current model");
    expect(await factOf(page, "Back end")).toMatch(/^WebGPU on .*swiftshader/i);
    expect((await tagText(page, "a")).outcome).toMatch(/transformers.js on WebGPU\.$/);
  } finally {
    await browser.close();
  }
});

test("Stop in mid-epoch, a dead worker, too little memory and broken files each leave the last model", async () => {
  const page = await trainingPage({ features: ["NG", "PS", "WS"] });
  await press(page, "#train", "train");
  const stillTags = async () => expect((await tagText(page, NOTE)).text).toBe(REDACTED);

  const weights = (await bytesIn(files, "model.safetensors")).subarray(0, 20_000);
  await choose(page, "#train", { family: "transformer", epochs: 1000 });
  await giveEncoder(page, await writeFolder(scratch, "cut", changed(files, { "model.safetensors": weights })));
  expect(await said(page, "[data-encoder]", "problem")).toMatch(/^cut\/model.safetensors: .*has 20,000 of its/);
  const bare = await writeFolder(scratch, "bare", changed(files, { "vocab.txt": null, "tokenizer.json": null }));
  await giveEncoder(page, bare);
  expect(await said(page, "[data-encoder]", "problem")).toContain("has no vocab.txt or tokenizer.json");
  const graph = (await bytesIn(files, "onnx/model.onnx")).subarray(0, 9000);
  const broken = await writeFolder(
    scratch,
    "broken",
    changed(files, { "onnx/model.onnx": graph, "model.safetensors": null }),
  );
  expect(await loadModel(page, "folder", broken)).toMatch(/onnx\/model.onnx: .*cut short.*unchanged/);
  expect(await loadModel(page, "file", upload("a.model", "PK\x03\x04"))).toContain("not a Spanbook model");
  await stillTags();

  await giveEncoder(page, encoder);
  // This model trains in about a second, so the page itself presses Stop, at the first point of the loss curve.
  await page.locator("#train").evaluate((root) => {
    const observer = new MutationObserver(() => {
      if (!root.querySelector("svg circle")) return;
      observer.disconnect();
      root.querySelector('[data-do="stop"]').click();
    });
    observer.observe(root, { childList: true, subtree: true });
  });
  expect(await press(page, "#train", "train")).toBe(`Stopped. ${UNCHANGED}`);
  await expect.poll(() => page.workers().length, { timeout: 20_000 }).toBe(1);
  await stillTags();

  await page.workers()[0].evaluate(() => void setTimeout(close));
  await expect.poll(() => page.workers().length, { timeout: 20_000 }).toBe(0);
  await stillTags();
  const dying =
    'navigator.locks.request(self.name, () => { postMessage("alive"); close(); return new Promise(() => {}); })';
  await page
    .context()
    .route("**/trainer.js", (route) => route.fulfill({ body: dying, contentType: "text/javascript" }));
  expect(await press(page, "#train", "train")).toMatch(/^A worker stopped .*try a subsample.*unchanged\.$/);
  await page.context().unrouteAll();

  const limitTo = (bytes) =>
    page.evaluate(
      (value) => Object.defineProperty(navigator, "deviceMemory", { value, configurable: true }),
      bytes / 0.5e9,
    );
  await limitTo(40_000);
  expect(await press(page, "#train", "train")).toContain("No subsample would fit");
  await choose(page, "#train", { family: "crf" });
  const [, count] = /A subsample of (\d+) documents would fit/.exec(await press(page, "#train", "train"));
  await stillTags();
  expect(await press(page, "#train", "subsample")).toContain("is now the current model");
  expect(await factOf(page, "Documents")).toContain(`${count} to train on, drawn at random from 30`);
});

test("the site's encoder is downloaded only on consent, checked, and kept until it is removed", async () => {
  const chunks = new Map();
  const hostedFile = async (path) => {
    const bytes = Buffer.from(await bytesIn(files, path));
    // The padding makes a size that shows in megabytes.
    const whole = path === "config.json" ? Buffer.concat([bytes, Buffer.alloc(1.2e6, " ")]) : bytes;
    const own = [whole.subarray(0, 300), whole.subarray(300)].map((body, i) => {
      chunks.set(`${path}-${i}.bin`, body);
      return { name: `${path}-${i}.bin`, size: body.length, sha256: createHash("sha256").update(body).digest("hex") };
    });
    return { path, chunks: own };
  };
  const hosted = await Promise.all(["config.json", "vocab.txt", "model.safetensors"].map(hostedFile));
  const mock = { encoders: [], damaged: undefined, fetched: [] };
  const page = await site.open("/try/", { serviceWorkers: "block" });
  await page.route("**/models/*", (route) => {
    const name = route.request().url().split("/").at(-1);
    if (name === "index.json") return route.fulfill({ json: { encoders: mock.encoders } });
    mock.fetched.push(name);
    return route.fulfill({ body: chunks.get(name).subarray(name === mock.damaged ? 1 : 0) });
  });
  const visit = async (state) => {
    await page.reload();
    await choose(page, "#train", { source: "own", family: "transformer", tokenBudget: 500 });
    await giveCorpus(page, "train", smallNotes(1, 5));
    await page.locator('[data-part="encoder-state"]', { hasText: state }).waitFor();
  };
  const answer = async (action, size = "1.2 MB") => {
    await page.locator('[data-do="train"]').click();
    expect(await page.locator(".confirmation strong").textContent()).toBe(
      `Download Tiny from this site? It is ${size}.`,
    );
    await page.getByRole("button", { name: action, exact: true }).click();
    return settled(page, "#train");
  };

  await visit("This copy of the site has no encoder");
  expect(await press(page, "#train", "train")).toContain("there is no encoder");

  mock.encoders = [{ key: "small", id: "lab/tiny", revision: "1", title: "Tiny", files: hosted }];
  await visit("not downloaded yet");
  await page.getByText("Compare encoders").click();
  const rows = page.locator('[data-part="encoders"] tbody tr');
  await rows
    .last()
    .getByText(/\d (s|min|h)$/)
    .waitFor();
  expect(await rows.first().innerText()).toMatch(/^BERT-Tiny\t18 MB\t[\d.]+ \w+\t\d\t0\.\d{3}/);
  expect(await rows.last().innerText()).toMatch(/^BERT-base \*\t441 MB/);
  expect(await answer("Not now")).toContain("Nothing was trained");
  expect([mock.fetched, await page.evaluate(() => caches.has("spanbook-models"))]).toEqual([[], false]);

  mock.damaged = "model.safetensors-1.bin";
  // The last piece is held back until the progress has been seen.
  const progress = page.getByText("1.2 MB of 1.2 MB");
  await page.route(`**/${mock.damaged}`, (route) => progress.waitFor().then(() => route.fallback()), { times: 1 });
  await answer("Download");
  expect(await said(page, "[data-encoder]", "problem")).toContain("damaged or cut short");
  mock.damaged = undefined;
  expect(await answer("Download", "0.0 MB")).toContain("is now the current model");
  expect(mock.fetched.splice(0)).toEqual([...chunks.keys(), "model.safetensors-1.bin"]);

  await visit("is kept on this device");
  expect(await press(page, "#train", "train")).toContain("is now the current model");
  expect(mock.fetched).toEqual([]);
  await page.getByText("Remove downloaded encoders").click();
  await page.locator('[data-part="encoder-state"]', { hasText: "not downloaded yet" }).waitFor();
  expect(await page.evaluate(() => caches.has("spanbook-models"))).toBe(false);
});
