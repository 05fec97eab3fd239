// What holds for every page of the built site.
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join, sep } from "node:path";
import { gzipSync } from "node:zlib";
import { parseHTML } from "linkedom";
import { expect, it } from "vitest";
import { PAGE_NOTEBOOKS } from "../../src/lib/cells/notebooks.ts";
import { axeFaults } from "../support/axe.ts";
import { ROOT } from "../support/cli.ts";
import { useSite } from "../support/site.ts";

const site = useSite();
const FRAMED = /sandbox|embed/;
const PAGES = readdirSync(join(ROOT, "dist"), { recursive: true })
  .map((path) => `/${path.replaceAll(sep, "/")}`)
  .filter((path) => path.endsWith("/index.html") && !FRAMED.test(path))
  .map((path) => path.replace("index.html", ""));

const MANUAL = PAGES.filter((path) => /^\/docs\/./.test(path));
const PHONE = { viewport: { width: 360, height: 700 } };

const fileOf = (path) => join(ROOT, "dist", path.replace(/\/$/, "/index.html"));
const documents = new Map(PAGES.map((path) => [path, parseHTML(readFileSync(fileOf(path), "utf8")).document]));

/** The page's width, and whatever else scrolls sideways but a table's box. */
const overflow = (page) =>
  page.evaluate(() => [
    document.documentElement.scrollWidth,
    ...[...document.querySelectorAll("main :not(svg *, table *, :has(> table))")]
      .filter((box) => box.scrollWidth > box.clientWidth + 1 && /auto|scroll/.test(getComputedStyle(box).overflowX))
      .map((box) => box.outerHTML.slice(0, 200)),
  ]);

it("finds the pages", () => {
  expect(PAGES).toEqual(
    expect.arrayContaining(["/", "/deid/", "/data/", "/try/", "/phenotype/", "/privacy/", "/docs/", "/docs/train/"]),
  );
});

it.each([...PAGES.filter((path) => !MANUAL.includes(path)), "/docs/de-identify/"])(
  "%s fits 360px, has one left edge, and has no fault for axe in either theme",
  async (path) => {
    const page = await site.open(path, { ...PHONE, colorScheme: "dark" });
    expect(await overflow(page)).toEqual([360]);
    expect(await axeFaults(page), "dark").toEqual([]);

    await page.emulateMedia({ colorScheme: "light" });
    await page.setViewportSize({ width: 1280, height: 700 });
    expect(await axeFaults(page), "light").toEqual([]);
    const edges = await page
      .locator(":is(.masthead, h1, main > :is(p, h2, figure, section), [data-cell] .output):visible")
      .evaluateAll((all) => all.map((each) => each.getBoundingClientRect().left));
    expect(new Set(edges)).toEqual(new Set([180]));
  },
);

it("the manual's other pages, which have the same colours, fit 360px and have no fault for axe", async () => {
  const page = await site.open("/docs/", PHONE);
  for (const path of MANUAL) {
    await page.goto(site.origin + path);
    expect(await overflow(page), path).toEqual([360]);
    expect(await axeFaults(page, "main", { "color-contrast": { enabled: false } }), path).toEqual([]);
  }
});

it("every link leads to what exists", () => {
  const links = PAGES.flatMap((path) =>
    [...documents.get(path).querySelectorAll("a[href]")].map(
      (a) => new URL(a.getAttribute("href"), site.origin + path),
    ),
  ).filter(({ origin }) => origin === site.origin);
  const isBroken = ({ pathname, hash }) =>
    hash ? !documents.get(pathname)?.getElementById(hash.slice(1)) : !existsSync(fileOf(pathname));
  expect(links.length).toBeGreaterThan(500);
  expect(links.filter(isBroken).map(String)).toEqual([]);
});

it("no page but the manual's names a flag, a command or a file of the docs", () => {
  for (const path of PAGES.filter((each) => !MANUAL.includes(each))) {
    const words = documents.get(path).querySelector("main").textContent;
    expect(words.match(/.{0,40}(?:\s--[a-z]|\bspanbook [a-z]|\bnpm |\w\.md\b).{0,20}/g), path).toBeNull();
  }
});

it("the home page shows marked text in its first screen, and a claim opens on its figures", async () => {
  const page = await site.open("/", { viewport: { width: 1280, height: 800 }, javaScriptEnabled: false });
  const { y, height } = await page.locator("main .span").first().boundingBox();
  expect(y + height).toBeLessThan(800);
  expect(await page.locator(".claims details").count()).toBe(14);
  await page.getByText("(Z3)").click();
  expect(await page.locator(".claims [open]").innerText()).toMatch(/CancerBERT had an F1 of 0.864.*The transformer/s);
});

it("on a phone, the header is one line, whose menu needs no script", async () => {
  const page = await site.open("/docs/", { ...PHONE, javaScriptEnabled: false });
  expect((await page.locator(".masthead").boundingBox()).height).toBeLessThan(60);
  await page.getByRole("button", { name: "Menu" }).click();
  await page.getByRole("link", { name: "Redact", exact: true }).click();
  await page.waitForURL("**/try/");
});

it("the search finds a section of a guide or a notebook, and sends no word of the query", async () => {
  const page = await site.open("/methods/");
  const asked = [];
  page.on("request", (request) => asked.push(request.url()));
  await page.getByRole("button", { name: "Search" }).click();
  const [box, hits] = [page.getByRole("searchbox"), page.locator("dialog li a")];
  await box.fill("qxzvwk");
  await page.getByText("Nothing was found").waitFor();
  await box.fill("transformer");
  await page.locator('dialog a[href^="/portability/"]').waitFor();
  await box.fill("pseudonym");
  await hits.getByText("Pseudonyms and the key").click();
  await page.waitForURL("**/docs/de-identify/#pseudonyms-and-the-key");
  expect(asked.join(" ")).not.toMatch(/qxzvwk|transformer|pseudonym/);
});

it.each(Object.keys(PAGE_NOTEBOOKS))("/%s/ shows every exhibit without JavaScript", async (study) => {
  const page = await site.open(`/${study}/`, { javaScriptEnabled: false });
  for (const { id } of PAGE_NOTEBOOKS[study].cells) {
    expect(await page.locator(`#${id} .output :is(table, svg):visible`).count(), id).toBeGreaterThan(0);
  }
  if (study === "portability") expect(await page.locator("#hospitals .output svg:visible").count()).toBe(2);
  expect(await page.locator("button:visible").count()).toBe(0);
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
