// What holds for every page of the built site.
import { readdirSync, readFileSync } from "node:fs";
import { join, sep } from "node:path";
import { gzipSync } from "node:zlib";
import { expect, it } from "vitest";
import { PAGE_NOTEBOOKS } from "../../src/lib/cells/notebooks.ts";
import { seriousFaults } from "../support/axe.ts";
import { ROOT } from "../support/cli.ts";
import { useSite } from "../support/site.ts";

const site = useSite();
const FRAMED = /sandbox|embed/;
const PAGES = readdirSync(join(ROOT, "dist"), { recursive: true })
  .map((path) => `/${path.replaceAll(sep, "/")}`)
  .filter((path) => path.endsWith("/index.html") && !FRAMED.test(path))
  .map((path) => path.replace("index.html", ""));

const fetched = new Map();
async function fetchOnce(path) {
  if (!fetched.has(path)) {
    const response = await fetch(site.origin + path);
    fetched.set(path, { status: response.status, text: await response.text() });
  }
  return fetched.get(path);
}

it("finds the pages", () => {
  expect(PAGES).toEqual(
    expect.arrayContaining(["/", "/deid/", "/data/", "/try/", "/phenotype/", "/methods/", "/privacy/"]),
  );
});

it.each(PAGES)(
  "%s has no serious fault for axe in either theme, fits 360px, and links to what exists",
  async (path) => {
    const page = await site.open(path, { viewport: { width: 360, height: 700 }, colorScheme: "dark" });
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);

    for (const [colorScheme, width] of [
      ["dark", 360],
      ["light", 1280],
    ]) {
      await page.emulateMedia({ colorScheme });
      await page.setViewportSize({ width, height: 700 });
      expect(await seriousFaults(page), colorScheme).toEqual([]);
    }

    const links = await page.locator("a[href]").evaluateAll((all) => all.map(({ href }) => href));
    for (const url of [...new Set(links)].filter((link) => link.startsWith(site.origin)).map((link) => new URL(link))) {
      const { status, text } = await fetchOnce(url.pathname);
      expect(status, url.href).toBe(200);
      if (url.hash) expect(text.includes(`id="${url.hash.slice(1)}"`), url.href).toBe(true);
    }
  },
);

it.each(Object.keys(PAGE_NOTEBOOKS))("/%s/ shows every exhibit without JavaScript", async (study) => {
  const page = await site.open(`/${study}/`, { javaScriptEnabled: false });
  for (const { id } of PAGE_NOTEBOOKS[study].cells) {
    expect(await page.locator(`#${id} .output :is(table, svg):visible`).count(), id).toBeGreaterThan(0);
  }
  expect(await page.locator("button:visible").count()).toBe(0);
});

it("/portability/ shows the registry's exhibit, and exports it with its credit", async () => {
  const page = await site.open("/portability/", { javaScriptEnabled: false });
  const exhibit = page.locator("#hospitals");
  expect(await exhibit.locator(".output svg:visible").count()).toBe(2);
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    exhibit.locator("a", { hasText: "CSV" }).click(),
  ]);
  expect(readFileSync(await download.path(), "utf8")).toMatch(/^table,hospital,model,.*Credit for TCGA/s);
});

it.each(Object.keys(PAGE_NOTEBOOKS))("/%s/ loads under 100 kB of gzipped script, and does not shift", async (study) => {
  const page = await site.open(`/${study}/`, { viewport: { width: 1280, height: 2400 } });
  await page.waitForLoadState("networkidle");
  const loaded = await page.evaluate(() =>
    performance.getEntriesByType("resource").map(({ name }) => new URL(name).pathname),
  );
  const sizes = loaded
    .filter((path) => /\.m?js$/.test(path))
    .map((path) => gzipSync(readFileSync(join(ROOT, "dist", path))).length);
  expect(sizes.length).toBeGreaterThan(0);
  expect(sizes.reduce((a, b) => a + b)).toBeLessThan(100_000);
  const shifts = await page.evaluate(() => {
    const observer = new PerformanceObserver(() => {});
    observer.observe({ type: "layout-shift", buffered: true });
    return observer.takeRecords().map(({ value }) => value);
  });
  expect(shifts.reduce((a, b) => a + b, 0)).toBeLessThan(0.01);
});
