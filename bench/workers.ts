// The de-identification study's `quick` preset by the clock: on one worker, on two, and on two in Chromium.
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Page } from "playwright-core";
import { buildSite, CLI, inChromium, limitToTwoCores } from "./site.ts";

const LEAST_GAIN = 1.8;
const MOST_BROWSER_RATIO = 1.3;

function secondsInNode(workers: number): number {
  const out = mkdtempSync(join(tmpdir(), "spanbook-"));
  const flags = ["--preset", "quick", "--workers", String(workers), "--out", out];
  const started = performance.now();
  try {
    execFileSync(process.execPath, [CLI, "run", "deid", ...flags], { stdio: "ignore" });
    return (performance.now() - started) / 1000;
  } finally {
    rmSync(out, { recursive: true });
  }
}

async function secondsInPage(page: Page, origin: string): Promise<number> {
  await limitToTwoCores(page);
  await page.goto(`${origin}/deid/?data=synthetic&preset=quick`);
  const button = page.locator('#run [data-action="run"]');
  const started = performance.now();
  await button.click();
  // Polling from outside the page would take a share of the cores.
  await button.evaluate(
    (element) =>
      new Promise((resolve) =>
        new MutationObserver(() => element.textContent === "Run all" && resolve(0)).observe(element, {
          childList: true,
          characterData: true,
          subtree: true,
        }),
      ),
  );
  const seconds = (performance.now() - started) / 1000;
  const source = await page.locator('#claims [data-part="source"]').first().innerText();
  if (!source.startsWith("Run here")) throw new Error("The run in the page did not finish.");
  return seconds;
}

export async function benchWorkers(): Promise<boolean> {
  buildSite();
  const [one, two] = [1, 2].map(secondsInNode);
  const browser = await inChromium(secondsInPage);
  console.log(`One worker: ${one.toFixed(1)} s. Two: ${two.toFixed(1)} s, ${(one / two).toFixed(2)} times as fast.`);
  console.log(`Two in Chromium: ${browser.toFixed(1)} s, ${(browser / two).toFixed(2)} times as long as in Node.`);
  return one / two >= LEAST_GAIN && browser / two <= MOST_BROWSER_RATIO;
}
