import { once } from "node:events";
import { mkdtempSync, readdirSync, rmSync, statSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import type { Browser } from "playwright-core";
import sirv from "sirv";
import { build } from "vite";
import { afterAll, afterEach, beforeAll, expect, test } from "vitest";
import { onnxRuntime } from "../../scripts/onnx-runtime.mjs";
import { CONTENT_SECURITY_POLICY } from "../../src/components/site.ts";
import { openOnnxTagger } from "../../src/lib/models/transformer/onnx/tagger.ts";
import { saveTransformer } from "../../src/lib/models/transformer/save.ts";
import { nodeRuntime } from "../../src/platform/node/onnx.ts";
import recorded from "../fixtures/transformer-logits.json";
import { launchChromium } from "../support/chromium.ts";
import { tinyModel } from "../support/tiny-encoder.ts";

const saved = saveTransformer(tinyModel());
const files = await Promise.all(
  saved.map(async (file) => ({ path: file.path, bytes: new Uint8Array(await file.bytes()) })),
);
const documents = [
  ...recorded.cases.map(({ text }) => ({ text })),
  { text: "" },
  { text: "left breast mass ".repeat(60) },
];
const expected = (await (await openOnnxTagger(saved, await nodeRuntime(1))).tag(documents)).map((spans) =>
  spans.map((span) => ({ ...span, score: expect.closeTo(span.score, 3) })),
);

const site = mkdtempSync(join(tmpdir(), "spanbook-inference-"));
const server = createServer((request, response) => sirv(site, { dev: true })(request, response));
const strayRequests = [];
let browser: Browser;

beforeAll(async () => {
  await build({
    configFile: false,
    logLevel: "error",
    publicDir: false,
    base: "/sub/path/",
    worker: { format: "es", plugins: () => [onnxRuntime()] },
    build: {
      outDir: join(site, "sub/path"),
      target: "es2022",
      minify: false,
      assetsInlineLimit: 0,
      reportCompressedSize: false,
      rollupOptions: {
        input: fileURLToPath(new URL("page/main.ts", import.meta.url)),
        output: { entryFileNames: "main.js" },
      },
    },
  });
  const policy = `<meta http-equiv="Content-Security-Policy" content="${CONTENT_SECURITY_POLICY}">`;
  writeFileSync(
    join(site, "sub/path/index.html"),
    `<!doctype html>${policy}<script type="module" src="main.js"></script>`,
  );
  await once(server.listen(0, "127.0.0.1"), "listening");
  browser = await launchChromium("--enable-unsafe-webgpu");
});

afterEach(async () => {
  for (const context of browser.contexts()) await context.close();
  expect(strayRequests.splice(0)).toEqual([]);
});

afterAll(async () => {
  await browser?.close();
  server.close();
  rmSync(site, { recursive: true });
});

async function openPage(from = browser, userAgent = undefined) {
  const home = `http://127.0.0.1:${server.address().port}/`;
  const page = await from.newPage({ userAgent });
  page.on("request", (request) => request.url().includes(home) || strayRequests.push(request.url()));
  await page.goto(`${home}sub/path/`);
  return page;
}

const open = (page, options = {}, own = files) =>
  page.evaluate(
    async ([files, options]) => {
      window.tagger = await openTagger(files, options);
    },
    [own, options],
  );
const tag = (page) =>
  page.evaluate(async (documents) => ({ spans: await tagger.tag(documents), runsOn: tagger.runsOn }), documents);
const submissions = (page) =>
  page
    .workers()
    .at(-1)
    .evaluate(() => watched.submissions);

test("no built file is over 25 MiB", () => {
  const sizes = readdirSync(site, { recursive: true }).map((name) => statSync(join(site, name)).size);
  expect(Math.max(...sizes)).toBeGreaterThan(2 ** 20);
  expect(Math.max(...sizes)).toBeLessThan(25 * 2 ** 20);
});

test("wasm gives Node's answers, and Stop ends it", async () => {
  expect(expected.flat().length).toBeGreaterThan(20);
  const page = await openPage();
  await open(page, { device: "wasm" });
  expect(await tag(page)).toEqual({ spans: expected, runsOn: "transformers.js on WebAssembly" });
  expect(await submissions(page)).toBe(0);
  const stopped = await page.evaluate(() => {
    const many = Array.from({ length: 500 }, () => ({ text: "left breast mass ".repeat(300) }));
    const stop = new AbortController();
    return tagger
      .tag(many, { signal: stop.signal, onProgress: () => setTimeout(() => stop.abort(), 20) })
      .catch(({ name }) => name);
  });
  expect(stopped).toBe("AbortError");
  expect((await tag(page)).spans).toEqual(expected);
});

test("Safari 18 gets the same answers from the build without asyncify", async () => {
  const page = await openPage(browser, "Mozilla/5.0 (Macintosh) AppleWebKit/605.1.15 Version/18.6 Safari/605.1.15");
  await page.route(/worker.*\.js$/, async (route) => {
    const source = await (await route.fetch()).text();
    await route.fulfill({ contentType: "text/javascript", body: `delete WorkerNavigator.prototype.gpu;${source}` });
  });
  const factories = [];
  page.on("request", (request) => factories.push(...(request.url().match(/ort-wasm.*/) ?? [])));
  await open(page);
  expect(await tag(page)).toMatchObject({ spans: expected, runsOn: expect.stringContaining("on WebAssembly") });
  expect(factories).toEqual([expect.stringMatching(/^ort-wasm-simd-threaded-/)]);
});

test("WebGPU gives the same answers, and wasm takes over when the device is lost in mid-run", async () => {
  const page = await openPage();
  await open(page);
  const before = await submissions(page);
  expect(await tag(page)).toEqual({ spans: expected, runsOn: "transformers.js on WebGPU" });
  expect(await submissions(page)).toBeGreaterThan(before);

  await page
    .workers()
    .at(-1)
    .evaluate(() => {
      watched.losesAfter = watched.submissions + 1;
    });
  const runsOn = expect.stringMatching(/on WebAssembly \(not WebGPU: .*(lost|destroyed)/is);
  expect(await tag(page)).toEqual({ spans: expected, runsOn });
});

test("without an adapter it runs on wasm and says why, and a damaged model is refused by name", async () => {
  const plain = await launchChromium("--disable-gpu");
  try {
    const page = await openPage(plain);
    // A graph is read only where there are no weights to make one from.
    const cut = files
      .filter(({ path }) => !path.endsWith(".safetensors"))
      .map((file) => (file.path.endsWith(".onnx") ? { ...file, bytes: file.bytes.slice(0, 9000) } : file));
    await expect(open(page, {}, cut)).rejects.toThrow("onnx/model.onnx: ONNX Runtime cannot run this model");
    await open(page);
    const runsOn = "transformers.js on WebAssembly (not WebGPU: this browser offers no WebGPU adapter)";
    expect(await tag(page)).toEqual({ spans: expected, runsOn });
  } finally {
    await plain.close();
  }
});
