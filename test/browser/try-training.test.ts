import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { unzipSync } from "fflate";
import { expect, test } from "vitest";
import { load, saveModel, train as trainInNode } from "../../src/api/index.ts";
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

const labelsOf = async (page) => (await page.locator("#model tbody th").allTextContents()).sort();
// A neural model holds out a tenth by itself, to choose its epoch. The others are scored on a marked split alone.
const MARKED = smallNotes(1, 30).map((note, i) => ({ ...note, split: i < 27 ? "train" : "dev" }));

async function train(page, runsOn) {
  expect(await press(page, "#train", "train")).toContain("is now the current model");
  expect(await factOf(page, "Development F1")).toContain(runsOn);
  expect(await said(page, "#model", "about")).toContain(runsOn);
}

/** Saves the current model, loads the file, and finds that it redacts as before. */
async function savedAndLoaded(page) {
  expect(await tagText(page, NOTE)).toBe(REDACTED);
  expect(await said(page, "#model", "saving")).toContain("holds words from its corpus");
  const saved = await downloaded(page, "save");
  expect(await loadModel(page, "file", saved)).toContain("loaded” is now the current model");
  expect(await tagText(page, `${NOTE}\n${NOTE}`)).toBe(`${REDACTED}\n${REDACTED}`);
  return saved.buffer;
}

test("a CRF and a BiLSTM are trained, saved, loaded and refined, and the CRF is the command line's byte for byte", async () => {
  const page = await trainingPage({ seed: 3, c2: 0.5 }, MARKED);
  const trainAndRefine = async () => {
    await train(page, "own WebAssembly kernels");
    expect(await factOf(page, "Time")).toMatch(/^about \d+ \w+ on this device/);
    expect(await curves(page)).toHaveLength(1);
    const saved = await savedAndLoaded(page);
    await choose(page, "#train", { family: "further" });
    await giveCorpus(page, "train", smallNotes(2, 5, ["NAME", "DAY"]));
    expect(await press(page, "#train", "train")).toContain("is now the current model");
    expect(await labelsOf(page)).toEqual(["DATE", "DAY", "NAME"]);
    return saved;
  };
  const crf = await trainAndRefine();
  await choose(page, "#train", { family: "bilstm", epochs: 1, seed: 1 });
  await giveCorpus(page, "train", smallNotes(1, 30));
  await trainAndRefine();

  const corpus = join(writeFiles(join(scratch, "same"), { "notes.jsonl": toJsonLines(MARKED) }), "notes.jsonl");
  const [fromCli, fromLibrary] = ["cli.model", "library.model"].map((name) => join(scratch, name));
  await spanbook(scratch, "train", corpus, "--seed", "3", "--c2", "0.5", "--out", fromCli);
  await saveModel(await trainInNode(await load(corpus), { seed: 3, c2: 0.5 }), fromLibrary);
  expect([fromCli, fromLibrary].map((path) => readFileSync(path).equals(crf))).toEqual([true, true]);
});

test("a transformer is fine-tuned, saved and loaded, and its encoder also serves frozen", async () => {
  const settings = { family: "transformer", learningRate: 0.01, tokenBudget: 12_000, addWords: 997, maskedLm: true };
  const page = await trainingPage(settings);
  await giveEncoder(page, encoder);
  await train(page, "transformers.js on WebAssembly");
  expect(await factOf(page, "Time")).toMatch(/^about \d+ \w+ on this device/);
  expect(await curves(page)).toHaveLength(2);
  expect(await factOf(page, "Back end")).toMatch(/^Processor\. No GPU is used: this browser offers no WebGPU/);
  const losses = (await factOf(page, "Masked-LM loss")).match(/\d+\.\d+/g).map(Number);
  expect(losses).toEqual([expect.closeTo(3.672, 2), expect.closeTo(3.317, 1)]);
  expect(await said(page, "#train", "pieces")).toContain("ductald · ##u · ##c · ##t · ##a · ##lductal");
  const names = Object.keys(unzipSync(await savedAndLoaded(page)));
  const wanted = [...files.map(({ path }) => path), "spanbook-card.json"];
  expect(names.sort()).toEqual(wanted.map((path) => `spanbook-transformer/${path}`).sort());

  await choose(page, "#train", { family: "frozen" });
  await giveCorpus(page, "train", MARKED);
  await train(page, "transformers.js on WebAssembly");
  expect([await factOf(page, "Encoder"), await curves(page)]).toEqual([
    expect.stringContaining("not fine-tuned"),
    [expect.any(String)],
  ]);
  // Random frozen features leave most words in doubt, so the stored threshold removes them too.
  expect(await said(page, "#tag", "summary")).toMatch(/\d+ on suspicion/);
  await choose(page, "#tag", { recallFirst: false });
  expect(await tagText(page, NOTE)).toBe(REDACTED);
  await choose(page, "#train", { family: "further" });
  expect(await press(page, "#train", "train")).toContain("cannot be trained further");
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
    await page.locator('[data-do="train"]').click();
    // The note waits for training to end. The example would take a simulated adapter a minute.
    expect(await tagText(page, "a")).toMatch(/^(?:a|\[NAME\])$/);
    expect(await settled(page, "#train")).toContain("is now the current model");
    expect(await factOf(page, "Back end")).toMatch(/^WebGPU on .*swiftshader/i);
    expect(await said(page, "#model", "about")).toContain("run by transformers.js on WebGPU.");
  } finally {
    await browser.close();
  }
});

test("Stop in mid-epoch, a dead worker, too little memory and broken files each leave the last model", async () => {
  const page = await trainingPage({ features: ["NG", "PS", "WS"] });
  await press(page, "#train", "train");
  // Only a note that has changed is tagged again.
  let ending = "";
  const stillTags = async () => {
    ending += " ";
    expect((await tagText(page, NOTE + ending)).trim()).toBe(REDACTED);
  };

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
  const page = await site.open("/favicon.svg");
  await page.route("**/models/*", (route) => {
    const name = route.request().url().split("/").at(-1);
    if (name === "index.json") return route.fulfill({ json: { encoders: mock.encoders } });
    mock.fetched.push(name);
    return route.fulfill({ body: chunks.get(name).subarray(name === mock.damaged ? 1 : 0) });
  });
  const visit = async (state) => {
    await page.goto(`${site.origin}/try/`);
    await choose(page, "#train", { source: "own", family: "transformer", tokenBudget: 100 });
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
  // With the encoder at hand, training gets as far as asking for documents.
  expect(await answer("Download", "0.0 MB")).toContain("No files have been chosen");
  expect(mock.fetched.splice(0)).toEqual([...chunks.keys(), "model.safetensors-1.bin"]);

  await visit("is kept on this device");
  await giveCorpus(page, "train", smallNotes(1, 5));
  expect(await press(page, "#train", "train")).toContain("is now the current model");
  expect(mock.fetched).toEqual([]);
  await page.getByText("Remove downloaded encoders").click();
  await page.locator('[data-part="encoder-state"]', { hasText: "not downloaded yet" }).waitFor();
  expect(await page.evaluate(() => caches.has("spanbook-models"))).toBe(false);
});
