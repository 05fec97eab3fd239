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
  site.open = async (path, options = {}, origin = site.origin) => {
    const page = await (await browser.newContext({ serviceWorkers: "block", ...options })).newPage();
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

/** Hands a picker a folder, and waits until it has been read or refused. */
export async function pickFolder(page, folder, role = "corpus") {
  const picker = page.locator(`[data-corpus="${role}"]`);
  await picker.locator('[data-input="folder"]').setInputFiles(folder);
  await picker.and(page.locator(":not([aria-busy])")).waitFor();
  return picker;
}

/** Presses Run in a cell, or Run all, and waits for the end. */
export async function runToEnd(page, scope = "#run") {
  await page.locator(`${scope} [data-action="run"]`).click();
  await page.locator('#run [data-action="run"]', { hasText: "Run all" }).waitFor({ timeout: 0 });
}

export async function exported(page, id, format) {
  // Chromium drops the eleventh download within a second.
  await page.waitForTimeout(120);
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    page.locator(`#${id} [data-export="${format}"]`).click(),
  ]);
  return readFileSync(await download.path());
}

export const textOf = (page, scope, part) => page.locator(`${scope} [data-part="${part}"]`).first().textContent();
