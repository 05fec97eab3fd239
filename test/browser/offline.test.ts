import { cpSync, readFileSync, rmSync, statSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { addServiceWorker } from "../../scripts/offline.mjs";
import { scratchFolder, writeFiles } from "../support/cli.ts";
import { attempt, controlled, DIST, startHost, WITH_SERVICE_WORKER } from "../support/privacy.ts";
import { runToEnd, textOf, useSite } from "../support/site.ts";
import { giveCorpus, smallNotes } from "../support/try.ts";

const site = useSite();
const scratch = scratchFolder();
const eventually = (look) => expect.poll(look, { timeout: 30_000 });
const fetched = (page, url) => page.evaluate(async (to) => (await fetch(to)).text(), url);
const versionsKept = async (page) => (await page.evaluate(() => caches.keys())).filter((name) => /:\w{16}$/.test(name));

/** The browser logs each request that is refused or unanswered. */
function expectFailedRequests() {
  site.faults = site.faults.filter((fault) => !/Failed to load resource|bad HTTP response code/.test(fault));
}

/** The built site without its large files, and with some that tell which release it is. */
async function release(name, more = {}) {
  const folder = join(scratch, name);
  cpSync(DIST, folder, {
    recursive: true,
    filter: (path) => !/samples|models|datasets|\.bin$/.test(path) && statSync(path).size < 1e5,
  });
  writeFiles(folder, { "data.json": name, "frame/index.html": name, [`_astro/${name}.js`]: name, ...more });
  return { folder, ...(await addServiceWorker(folder)) };
}

it("runs a study with the server stopped, having fetched nothing large and passed on nothing else", async () => {
  const host = await startHost(DIST);
  const page = await site.open("/deid/", WITH_SERVICE_WORKER, host.origin);
  const urls = () => host.requests.map(({ url }) => url);
  expect(urls()).not.toContain("/service-worker.js");
  await controlled(page);
  expect(urls().filter((url) => url.endsWith(".bin"))).toEqual([]);

  await giveCorpus(page, "corpus", smallNotes(1, 10));
  await runToEnd(page, "#table-1");
  const before = urls().length;
  for (const scope of [page, ...page.workers()]) {
    for (const path of [
      "/secret",
      "/favicon.svg?secret",
      "/models/secret.bin",
      "/datasets/secret.zip",
      "/_astro/secret.js",
    ]) {
      expect(await attempt(scope, host.origin + path)).toBe("blocked");
    }
    expect(await attempt(scope, `${host.origin}/favicon.svg`, { method: "POST", body: "secret" })).toBe("blocked");
    expect(await attempt(scope, `${host.origin}/models/index.json`, { headers: { Accept: "secret" } })).toBe("sent");
  }
  expect((await page.goto(`${host.origin}/secret/`)).status()).toBe(404);
  expect(JSON.stringify(host.requests.slice(before))).not.toContain("secret");

  host.stop();
  await page.goto(`${host.origin}/deid?seed=2`);
  expect(page.url()).toBe(`${host.origin}/deid/?seed=2`);
  await giveCorpus(page, "corpus", smallNotes(1, 10));
  await runToEnd(page, "#table-2");
  expect(await textOf(page, "#table-2", "source")).toMatch(/^Run here on your data/);
  await page.goto(`${host.origin}/data/`);
  await page.getByText("See what each file format looks like").click();
  await page.locator('[data-action="load-sample"]').click();
  await page.getByText("A made-up sample of").waitFor();
  await page.goto(`${host.origin}/phenotype/`);
  await giveCorpus(page, "notes", smallNotes(1, 3));
  await page.getByText("3 rows from 3 notes in your files").waitFor();
  expectFailedRequests();
});

it("serves each open page its own version, and leaves none stuck", async () => {
  const [first, second, third] = [await release("first"), await release("second"), await release("third")];
  const host = await startHost(first.folder);
  const old = await site.open("/privacy/", WITH_SERVICE_WORKER, host.origin);
  await controlled(old);
  const versionOf = (page) => page.locator('meta[name="spanbook-version"]').getAttribute("content");
  const seenBy = async (page) => [
    await versionOf(page),
    await fetched(page, "/data.json"),
    await page.evaluate(async () => {
      const { content: version } = document.querySelector('meta[name="spanbook-version"]');
      const frame = Object.assign(document.createElement("iframe"), { src: `/frame/?version=${version}` });
      await new Promise((onload) => document.body.append(Object.assign(frame, { onload })));
      return frame.contentDocument.body.textContent;
    }),
  ];

  host.folder = second.folder;
  host.requests.length = 0;
  const tab = await old.context().newPage();
  await tab.goto(`${host.origin}/privacy/`);
  for (const page of [old, tab]) await page.getByText("A new version of Spanbook is ready").waitFor();
  expect(host.requests.filter(({ url }) => /woff2|favicon/.test(url))).toEqual([]);
  await Promise.all([tab.waitForEvent("load"), tab.getByRole("button", { name: "Reload" }).click()]);
  // What the service worker knows of its pages has to outlast its being stopped.
  const devTools = await old.context().newCDPSession(old);
  await devTools.send("ServiceWorker.enable");
  await devTools.send("ServiceWorker.stopAllWorkers");
  expect(await seenBy(tab)).toEqual([second.version, "second", "second"]);
  expect(await seenBy(old)).toEqual([first.version, "first", "first"]);
  expect(await fetched(old, "/_astro/first.js")).toBe("first");
  await old.reload();
  expect(await seenBy(old)).toEqual([second.version, "second", "second"]);
  await old.close();
  await tab.reload();
  await eventually(() => versionsKept(tab)).toEqual([`spanbook-site:/:${second.version}`]);

  // A release that is caught half uploaded does not take over.
  host.folder = writeFiles(third.folder, { "data.json": "second" });
  await tab.reload();
  await tab.getByText("it could not be kept for offline use").waitFor();
  expect(await seenBy(tab)).toEqual([second.version, "second", "second"]);
  await Promise.all([tab.waitForEvent("load"), tab.getByRole("button", { name: "Drop the offline copy" }).click()]);
  expect(await versionOf(tab)).toBe(third.version);
  expectFailedRequests();
});

it("fetches the large files on request, and says how large they are", async () => {
  const runtime = "_astro/onnx-runtime-test.bin";
  const { folder } = await release("large", { [runtime]: "r".repeat(300_000) });
  const weights = "w".repeat(200_000);
  const sha256 = Buffer.from(await crypto.subtle.digest("SHA-256", Buffer.from(weights))).toString("hex");
  const files = [{ path: "model.safetensors", chunks: [{ name: "w.bin", size: weights.length, sha256 }] }];
  const encoders = [{ key: "small", id: "lab/tiny", revision: "1", title: "Tiny", files }];
  writeFiles(folder, { "models/w.bin": weights, "models/index.json": JSON.stringify({ encoders }) });
  const host = await startHost(folder);
  const page = await site.open("/privacy/", WITH_SERVICE_WORKER, host.origin);
  const button = page.getByRole("button", { name: "Make everything available offline (0.5 MB)" });
  await button.waitFor();
  expect(host.requests.filter(({ url }) => url.endsWith(".bin"))).toEqual([]);
  await button.click();
  await page.getByText("everything works offline").waitFor();
  host.stop();
  await page.reload();
  await page.getByText("everything works offline").waitFor();
  expect(await fetched(page, `/${runtime}`)).toHaveLength(300_000);
});

it("works under a sub-path, and removes itself once the host has dropped the site", async () => {
  const root = join(scratch, "root");
  const folder = writeFiles(join(root, "tools/span book"), {
    "index.html": "front",
    "a/index.html": "a",
    "b, é.txt": "b",
  });
  writeFiles(root, { "index.html": "neighbour", "favicon.ico": "" });
  await addServiceWorker(folder);
  const host = await startHost(root);
  const base = `${host.origin}/tools/span%20book/`;
  const page = await site.open("/tools/span%20book/", WITH_SERVICE_WORKER, host.origin);
  await page.evaluate(() => void navigator.serviceWorker.register("service-worker.js"));
  await controlled(page);
  const textAt = async (url) => (await page.goto(url)).text();
  rmSync(join(folder, "a"), { recursive: true });
  expect([await textAt(`${base}a/index.html?seed=2`), await fetched(page, "../b%2C%20%C3%A9.txt")]).toEqual(["a", "b"]);
  expect(await attempt(page, `${host.origin}/index.html`)).toBe("blocked");
  expect(await textAt(host.origin)).toBe(readFileSync(join(root, "index.html"), "utf8"));

  rmSync(join(folder, "service-worker.js"));
  writeFiles(folder, { "index.html": "something else" });
  await eventually(() => textAt(base)).toBe("something else");
  expectFailedRequests();
});
