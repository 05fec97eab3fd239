// What holds for every page of the built site.
import { readdirSync } from "node:fs";
import { join, sep } from "node:path";
import { gzipSync } from "node:zlib";
import { AxeBuilder } from "@axe-core/playwright";
import { expect, it } from "vitest";
import { NOTEBOOKS } from "../../src/lib/cells/notebooks.ts";
import { ROOT } from "../support/cli.ts";
import { useSite } from "../support/site.ts";

const site = useSite();
const FRAMED = /sandbox|embed/;
const PAGES = readdirSync(join(ROOT, "dist"), { recursive: true })
  .map((path) => `/${path.replaceAll(sep, "/")}`)
  .filter((path) => path.endsWith("/index.html") && !FRAMED.test(path))
  .map((path) => path.replace("index.html", ""));

it("finds the pages", () => {
  expect(PAGES).toEqual(expect.arrayContaining(["/", "/deid/", "/data/", "/try/", "/methods/", "/privacy/"]));
});

it.each(PAGES)(
  "%s has no serious fault for axe in either theme, fits 360px, and links to what exists",
  async (path) => {
    const page = await site.open(path);
    const faults = async (axe) => {
      // A drawing is one image to a screen reader, and its thousands of numbers would only slow the check.
      const { violations } = await axe
        .exclude("svg.plot")
        .options({ resultTypes: ["violations"] })
        .analyze();
      return violations
        .filter(({ impact }) => /serious|critical/.test(impact))
        .map(({ id, nodes }) => [id, nodes[0].html]);
    };
    expect(await faults(new AxeBuilder({ page }))).toEqual([]);
    await page.emulateMedia({ colorScheme: "dark" });
    await page.setViewportSize({ width: 360, height: 700 });
    expect(await faults(new AxeBuilder({ page }))).toEqual([]);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);

    const links = await page.locator("a[href]").evaluateAll((all) => all.map(({ href }) => href));
    for (const url of [...new Set(links)].filter((link) => link.startsWith(site.origin)).map((link) => new URL(link))) {
      const response = await fetch(url);
      expect(response.status, url.href).toBe(200);
      if (url.hash) expect((await response.text()).includes(`id="${url.hash.slice(1)}"`), url.href).toBe(true);
    }
  },
);

it.each(Object.keys(NOTEBOOKS))("/%s/ shows every exhibit without JavaScript", async (study) => {
  const page = await site.open(`/${study}/`, { javaScriptEnabled: false });
  for (const { id } of NOTEBOOKS[study].cells) {
    expect(await page.locator(`#${id} .output :is(table, svg):visible`).count(), id).toBeGreaterThan(0);
  }
  expect(await page.locator("button:visible").count()).toBe(0);
});

it.each(Object.keys(NOTEBOOKS))("/%s/ loads under 100 kB of gzipped script, and does not shift", async (study) => {
  const page = await site.open("/methods/");
  const scripts = [];
  page.on("response", (response) => /\.m?js$/.test(response.url()) && scripts.push(response.body()));
  await page.setViewportSize({ width: 1280, height: 2400 });
  await page.goto(`${site.origin}/${study}/`, { waitUntil: "networkidle" });
  const sizes = (await Promise.all(scripts)).map((body) => gzipSync(body).length);
  expect(sizes.length).toBeGreaterThan(0);
  expect(sizes.reduce((a, b) => a + b)).toBeLessThan(100_000);
  const shifts = await page.evaluate(() => {
    const observer = new PerformanceObserver(() => {});
    observer.observe({ type: "layout-shift", buffered: true });
    return observer.takeRecords().map(({ value }) => value);
  });
  expect(shifts.reduce((a, b) => a + b, 0)).toBeLessThan(0.01);
});
