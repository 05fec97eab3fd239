import { readFileSync } from "node:fs";
import { afterEach, beforeAll, expect, inject } from "vitest";
import { launchChromium } from "./chromium.ts";

/** One for each of the runner's processes, with which it ends. */
let browser;

/** /phenotype/ asks for these reports unbidden, and a site may be built without them. */
export const OPTIONAL = /\/datasets\/tcga-pathology\./;

/** Opens pages of the built site in Chromium. A page's errors and outside requests fail its test. */
export function useSite() {
  const site = { origin: inject("origin"), faults: [] };
  beforeAll(async () => {
    browser ??= await launchChromium("--disable-gpu");
  });
  afterEach(async () => {
    for (const context of browser.contexts()) await context.close();
    expect(site.faults.splice(0)).toEqual([]);
  });
  // A service worker would come between a page and `page.route`, and would copy the whole site for every test.
  // A notebook starts a worker for each core, twice, which takes longer than most tests' jobs.
  site.open = async (path, { cores = 1, ...options } = {}, origin = site.origin) => {
    const context = await browser.newContext({ serviceWorkers: "block", ...options });
    await context.addInitScript((value) => Object.defineProperty(navigator, "hardwareConcurrency", { value }), cores);
    const page = await context.newPage();
    page.setDefaultTimeout(100_000);
    page.on("pageerror", (error) => site.faults.push(error.message));
    page.on("console", (message) => {
      if (message.type() === "error" && !OPTIONAL.test(message.location().url)) site.faults.push(message.text());
    });
    page.on("request", (request) => request.url().includes(origin) || site.faults.push(request.url()));
    await page.goto(origin + path);
    return page;
  };
  return site;
}

/** A notebook's drawer holds its pickers, all its settings and its records. Other pages have none. */
export async function openDrawer(page) {
  for (const opener of await page.locator('#run .opener[aria-expanded="false"]').all()) await opener.click();
  return page.locator("#run .drawer");
}

/** Opens one of an exhibit's folds, from under the drawer if need be, and gives its content. */
export async function openFold(page, id, name) {
  for (const opener of await page.locator('#run .opener[aria-expanded="true"]').all()) await opener.click();
  const fold = page.locator(`#${id} .fold-row > details`, { hasText: name });
  if ((await fold.getAttribute("open")) === null) await fold.locator("summary").click();
  return fold.locator("+ .fold");
}

export const chooseData = (page, label) => page.getByRole("combobox", { name: "Results on" }).selectOption({ label });

/** Hands a picker a folder, and waits until it has been read or refused. */
export async function pickFolder(page, folder, role = "corpus") {
  await openDrawer(page);
  const picker = page.locator(`[data-corpus="${role}"]`);
  await picker.locator('[data-input="folder"]').setInputFiles(folder);
  await picker.and(page.locator(":not([aria-busy])")).waitFor();
  return picker;
}

/** The button that runs and stops the exhibit at an anchor, or with "#run" all of them. */
export async function runButton(page, scope = "#run") {
  const place = scope === "#run" ? page.locator(scope) : await openFold(page, scope.slice(1), "Settings");
  return place.locator('[data-action="run"]');
}

export async function runToEnd(page, scope = "#run") {
  await (await runButton(page, scope)).click();
  await page.locator('#run [data-action="run"]', { hasText: "Run all" }).waitFor({ timeout: 0 });
}

export async function exported(page, id, format) {
  await openFold(page, id, "Export");
  // Chromium drops the eleventh download within a second.
  await page.waitForTimeout(120);
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    page.locator(`#${id} [data-export="${format}"]`).click(),
  ]);
  return readFileSync(await download.path());
}

export const textOf = (page, scope, part) => page.locator(`${scope} [data-part="${part}"]`).first().textContent();
