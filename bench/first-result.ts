// How long a reader waits for the first result, after Run all at the quick size in a page that has just opened.
import type { Page } from "playwright-core";
import { PAGE_NOTEBOOKS } from "../src/lib/cells/notebooks.ts";
import { median } from "./clock.ts";
import { buildSite, inChromium, limitToTwoCores } from "./site.ts";

const MOST_SECONDS = 10;
const RUNS = 3;
/** A finished exhibit, or a partial one. */
const DRAWN = '.exhibit:is(:not([data-stored]), [data-result="partial"])';

async function secondsToFirst(page: Page, address: string): Promise<number> {
  await limitToTwoCores(page);
  await page.goto(address, { waitUntil: "networkidle" });
  const started = performance.now();
  await page.locator('#run [data-action="run"]').click();
  await page.waitForFunction((drawn) => document.querySelector(drawn), DRAWN, { polling: 50 });
  return (performance.now() - started) / 1000;
}

export async function benchFirstResult(): Promise<boolean> {
  buildSite();
  const rows: { path: string; median: number; slowest: number }[] = [];
  for (const [study, { evidence }] of Object.entries(PAGE_NOTEBOOKS)) {
    for (const path of evidence.map(({ id }) => `/${study}/?data=${id}`)) {
      const seconds: number[] = [];
      while (seconds.length < RUNS)
        seconds.push(await inChromium((page, origin) => secondsToFirst(page, origin + path)));
      const tenths = seconds.map((each) => Math.round(10 * each) / 10);
      rows.push({ path, median: median(tenths), slowest: Math.max(...tenths) });
    }
  }
  console.table(rows);
  return rows.every((row) => row.median <= MOST_SECONDS);
}
