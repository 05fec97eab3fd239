import { expect, it } from "vitest";
import { exported, runToEnd, textOf, useSite } from "../support/site.ts";

const site = useSite();

it("regenerates the snapshot's heatmaps of one report type, at full size", { timeout: 400_000 }, async () => {
  const page = await site.open("/deid/?preset=paper&type=MA");
  const rows = async () => String(await exported(page, "figure-2", "csv")).match(/^figure-2,MA,[^"]*/gm);
  const stored = await rows();
  await runToEnd(page, "#figure-2");
  expect(await textOf(page, "#figure-2", "source")).toBe("Run here on synthetic data, full size");
  expect(stored).toHaveLength(60);
  expect(await rows()).toEqual(stored);
});

it("shows partial results, stops, and puts back the result that it had", async () => {
  const page = await site.open("/deid/?data=synthetic");
  await page.locator('#figure-2 [data-part="source"]', { hasText: "synthetic" }).waitFor();
  const before = await textOf(page, "#figure-2", "output");
  const button = page.locator('#figure-2 [data-action="run"]');
  await button.click();
  await page.locator('#figure-2 [data-part="state"]', { hasText: "Partial results" }).waitFor();
  expect(await textOf(page, "#figure-2", "activity")).toMatch(/\d+ of \d+ jobs/);
  await button.click();
  expect(await button.textContent()).toBe("Run");
  expect(await textOf(page, "#figure-2", "output")).toBe(before);
  await expect.poll(() => page.workers().length, { timeout: 60_000 }).toBe(1);
});

it("keeps settings in the URL, and dims only the cells that depend on them", async () => {
  const page = await site.open("/deid/?seed=x");
  const stale = () => page.locator('[data-result="stale"]').evaluateAll((cells) => cells.map(({ id }) => id));
  expect(await textOf(page, "#run", "trouble")).toMatch(/A setting in this link was ignored/);
  await page.locator("#figure-2").getByLabel("Equal windows").check();
  await page.reload();
  expect(new URL(page.url()).search).toBe("?data=synthetic&equal-windows=true");
  await page.locator('#claims [data-part="source"]', { hasText: "synthetic" }).waitFor();
  await expect
    .poll(stale, { timeout: 60_000 })
    .toEqual(["figure-2", "table-2", "figure-3", "custom", "ablation", "types", "claims"]);
  await page.getByText("Reset all settings").click();
  expect([new URL(page.url()).search, await stale()]).toEqual(["?data=synthetic", []]);

  const fills = () => page.locator("#figure-2 .strip rect").last().getAttribute("fill");
  const colour = await fills();
  await page.locator("#figure-2").getByLabel("Colours").selectOption("paper");
  await expect.poll(fills, { timeout: 60_000 }).not.toBe(colour);
  expect(await stale()).toEqual([]);
});

it("follows the address on Back, and resets only an exhibit's own settings", async () => {
  const page = await site.open("/deid/?data=own&c2=2");
  const windows = page.locator("#figure-2").getByLabel("Equal windows");
  await page.locator("#figure-2 .source a").click();
  await windows.check();
  await page.goBack();
  await expect.poll(() => windows.isChecked()).toBe(false);
  expect(new URL(page.url()).search).toBe("?data=own&c2=2");
  await page.goForward();
  await expect.poll(() => windows.isChecked()).toBe(true);

  await page.locator("#figure-2").getByRole("button", { name: "Reset" }).click();
  expect(new URL(page.url()).search).toBe("?data=own&c2=2");
});

it("exports a PNG of twice the SVG's size", async () => {
  const page = await site.open("/deid/");
  const [, width] = String(await exported(page, "table-1", "svg")).match(/width="(\d+)"/);
  expect((await exported(page, "table-1", "png")).readUInt32BE(16)).toBe(2 * width);
});
