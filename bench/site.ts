import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { chromium, type Page } from "playwright-core";
import { findBrowser } from "../scripts/browser.mjs";

export const CLI = "build/cli/main.js";

export function buildSite(): void {
  execFileSync(process.execPath, ["scripts/setup.mjs", "site", "browser"], { stdio: "inherit" });
}

/** Serves the built site, and visits it in a new Chromium. */
export async function inChromium<T>(
  visit: (page: Page, origin: string) => Promise<T>,
  flags: string[] = [],
): Promise<T> {
  const browser = await chromium.launch({ executablePath: findBrowser(), args: ["--disable-gpu", ...flags] });
  const server = spawn(process.execPath, [CLI, "serve", "--port", "0"]);
  try {
    const [origin] = /http:[^\n]+\d/.exec(String(await once(server.stdout, "data"))) ?? [""];
    // The service worker would be copying the site meanwhile.
    const page = await browser.newPage({ serviceWorkers: "block" });
    page.setDefaultTimeout(600_000);
    return await visit(page, origin);
  } finally {
    server.kill();
    await browser.close();
  }
}

/** The page then starts two workers, whatever the machine has. */
export async function limitToTwoCores(page: Page): Promise<void> {
  await page.addInitScript('Object.defineProperty(navigator, "hardwareConcurrency", { value: 2 })');
}
