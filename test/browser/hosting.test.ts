// The site as others host it: the same build beneath a sub-path, and with the headers of _headers.
import { once } from "node:events";
import { existsSync, readFileSync, statSync } from "node:fs";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { expect, it, onTestFinished } from "vitest";
import { makeRelative } from "../../scripts/portable.mjs";
import { filesOf } from "../../scripts/site-files.mjs";
import { scratchFolder, writeFiles } from "../support/cli.ts";
import { controlled, DIST, WITH_SERVICE_WORKER } from "../support/privacy.ts";
import { OPTIONAL, runToEnd, textOf, useSite } from "../support/site.ts";
import { giveCorpus, smallNotes } from "../support/try.ts";

const site = useSite();
const scratch = scratchFolder();
const BASE = "/our%20lab/tools/";
const FILES = filesOf(DIST);
const PAGES = FILES.filter((path) => path.endsWith("index.html")).map((path) => path.replace("index.html", ""));
const TYPES = {
  ".html": "text/html",
  ".css": "text/css",
  ".js": "text/javascript",
  ".mjs": "text/javascript",
  ".svg": "image/svg+xml",
};
const pageAt = (path) => readFileSync(join(DIST, path, "index.html"), "utf8");

/** Every header that _headers gives a path, as name and value. */
function headersFor(path) {
  return readFileSync(join(DIST, "_headers"), "utf8")
    .replace(/^#.*/gm, "")
    .split(/^(?=\/)/m)
    .map((rule) => rule.trim().split(/\s*\n\s*/))
    .filter(([pattern]) => (pattern.endsWith("*") ? path.startsWith(pattern.slice(0, -1)) : path === pattern))
    .flatMap(([, ...lines]) => lines.map((line) => line.split(/: (.*)/, 2)));
}

async function listening(respond) {
  const server = createServer(respond);
  await once(server.listen(0, "127.0.0.1"), "listening");
  const stop = () => server.close().closeAllConnections();
  onTestFinished(stop);
  return { origin: `http://127.0.0.1:${server.address().port}`, stop };
}

/** It has files beneath BASE and nothing else: no redirect, no fallback, and few media types. */
async function plainHost() {
  const missed = [];
  const host = await listening(({ url }, response) => {
    const path = url.split("?")[0].slice(BASE.length - 1);
    const file = join(DIST, path.replace(/\/$/, "/index.html"));
    if (!url.startsWith(BASE) || !existsSync(file)) return missed.push(url) && response.writeHead(404).end();
    const type = ["Content-Type", TYPES[extname(file)] ?? "application/octet-stream"];
    response.writeHead(200, [type, ...headersFor(path)].flat()).end(readFileSync(file));
  });
  return { ...host, missed };
}

it("has no file of 25 MiB, and tells GitHub Pages to keep folders that start with an underscore", () => {
  expect(FILES.filter((path) => statSync(join(DIST, path)).size >= 25 * 2 ** 20)).toEqual([]);
  expect(FILES).toEqual(expect.arrayContaining([".nojekyll", "404.html", expect.stringMatching(/^_astro\/onnx/)]));
});

it("sends each page its own policy once, and lets other sites frame the course alone", () => {
  expect(PAGES).toEqual(expect.arrayContaining(["", "deid/", "sandbox/", "learn/embed/edges/"]));
  for (const path of PAGES) {
    const [, own] = pageAt(path).match(/"Content-Security-Policy" content="([^"]+)"/);
    const sent = headersFor(`/${path}`).filter(([name]) => name === "Content-Security-Policy");
    expect(
      sent.map(([, policy]) => policy),
      path,
    ).toEqual([path.startsWith("learn/") ? own : `${own}; frame-ancestors 'self'`]);
  }
});

it("names in its pages only files beneath the sub-path", () => {
  for (const path of PAGES) {
    const addresses = [...pageAt(path).matchAll(/<[^<>]*? (?:href|src|data-url)="(?!https?:)([^"]+)"/g)];
    const targets = addresses.map(([, address]) => new URL(address, `http://127.0.0.1${BASE}${path}`).pathname);
    const isThere = (target) => target.startsWith(BASE) && existsSync(join(DIST, target.slice(BASE.length)));
    expect(
      targets.filter((target) => !isThere(target)),
      path,
    ).toEqual([]);
    expect(targets.length > 0, path).toBe(path !== "sandbox/");
  }
});

it("stops a build in which a script has a fixed address", () => {
  const folder = writeFiles(scratch, { "_astro/a.js": 'fetch("/spanbook-root/data/")' });
  expect(() => makeRelative(folder)).toThrow("_astro/a.js holds a fixed address");
});

it("loads its pages beneath a sub-path, then computes and runs edited code there with the host gone", async () => {
  const host = await plainHost();
  const page = await site.open(BASE, {}, host.origin);
  for (const path of PAGES.filter((each) => /^(?!sandbox)[^/]+\/$|^learn\/(spans|teachers)/.test(each))) {
    await page.goto(host.origin + BASE + path);
  }
  const kept = await site.open(`${BASE}privacy/`, WITH_SERVICE_WORKER, host.origin);
  await controlled(kept);
  expect(await kept.evaluate(async () => (await navigator.serviceWorker.ready).scope)).toBe(host.origin + BASE);
  expect(host.missed.filter((url) => !OPTIONAL.test(url))).toEqual([]);

  host.stop();
  await kept.getByRole("link", { name: "De-identification" }).first().click();
  await kept.waitForURL(`${host.origin}${BASE}deid/`);
  await giveCorpus(kept, "corpus", smallNotes(1, 10));
  await runToEnd(kept, "#table-1");
  expect(await textOf(kept, "#table-1", "source")).toMatch(/^Run here on your data/);
  await kept.locator("#table-1 summary", { hasText: /^Code$/ }).click();
  await kept.locator("#table-1").getByRole("button", { name: "Try a short starter" }).click();
  await kept.locator("#table-1 .edited :is(img, table)").first().waitFor();
  // The sandbox's worker has no origin in its address.
  site.faults = site.faults.filter((fault) => !fault.startsWith("data:text/javascript,"));
});

it("works in a frame of another site for a widget, and not for a page that takes private text", async () => {
  const host = await plainHost();
  const frames = ["learn/embed/brown-tree/", "try/"].map(
    (path) => `<iframe width="700" height="700" src="${host.origin}${BASE}${path}"></iframe>`,
  );
  const school = await listening((_, response) =>
    response.writeHead(200, { "Content-Type": "text/html" }).end(frames.join("")),
  );
  const page = await site.open("/", {}, school.origin);
  const widget = page.locator("iframe").first().contentFrame();
  await widget.getByRole("button", { name: "Branch 0" }).click();
  await widget.locator('[data-part="reading"]', { hasText: "below 0." }).waitFor();
  expect(await page.frames()[2].locator(".masthead").count()).toBe(0);
  expect(site.faults).toContainEqual(expect.stringContaining("frame-ancestors"));
  expect(host.missed).toEqual([]);
  site.faults = site.faults.filter((fault) => !fault.includes(host.origin));
});
