import { expect, it } from "vitest";
import { exported, openDrawer, openFold, runButton, runToEnd, textOf, useSite } from "../support/site.ts";

const site = useSite();

it("regenerates the snapshot's heatmaps of one report type, at full size", { timeout: 400_000 }, async () => {
  const page = await site.open("/deid/?preset=paper&type=MA", { cores: 2 });
  const rows = async () => String(await exported(page, "figure-2", "csv")).match(/^figure-2,MA,[^"]*/gm);
  const stored = await rows();
  await runToEnd(page, "#figure-2");
  expect(await textOf(page, "#figure-2", "source")).toBe("Run here on synthetic data, full size");
  expect(stored).toHaveLength(60);
  expect(await rows()).toEqual(stored);
});

it("shows what Run all is doing and its partial results, stops, and puts back the result that it had", async () => {
  const page = await site.open("/deid/?data=synthetic", { cores: 2, viewport: { width: 1280, height: 800 } });
  await page.locator('#figure-2 [data-part="source"]', { hasText: "synthetic" }).waitFor();
  const before = await textOf(page, "#figure-2", "output");
  const button = await runButton(page);
  await button.click();
  expect((await page.locator(".exhibit").first().boundingBox()).y).toBeLessThan(300);
  await page.locator('#figure-2 [data-part="state"]', { hasText: "Partial results" }).waitFor();
  expect(await textOf(page, "#figure-2", "activity")).toMatch(/\d+ of \d+ jobs/);
  expect(await page.locator("#run .running a").getAttribute("href")).toBe("#figure-2");
  await button.click();
  expect(await button.textContent()).toBe("Run all");
  expect(await textOf(page, "#figure-2", "output")).toBe(before);
  await expect.poll(() => page.workers().length, { timeout: 60_000 }).toBe(1);
});

it("keeps its controls and its address alike, through a reload and Back", async () => {
  const page = await site.open("/deid/?data=own&c2=2&seed=x");
  const search = () => new URL(page.url()).search;
  expect(await textOf(page, "#run", "trouble")).toMatch(/A setting in this link was ignored/);
  const settings = await openFold(page, "figure-2", "Settings");
  const windows = settings.getByLabel("Equal windows");
  await page.locator("#figure-2 header a").click();
  await windows.check();
  await page.goBack();
  await expect.poll(() => windows.isChecked()).toBe(false);
  await page.goForward();
  await expect.poll(() => windows.isChecked()).toBe(true);
  expect(search()).toBe("?data=own&c2=2&equal-windows=true");
  await settings.getByRole("button", { name: "Reset" }).click();
  expect(search()).toBe("?data=own&c2=2");

  // A changed setting asks for the data set, which a site may be built without. The controls must not wait for it.
  await page.route("**/datasets/*", () => {});
  await page.goto(`${site.origin}/deid/?data=meddocan&families=ps,NG`);
  const stale = () => page.locator('[data-result="stale"]').evaluateAll((cells) => cells.map(({ id }) => id));
  expect(await stale()).toEqual(["custom", "ablation", "types"]);
  const custom = await openFold(page, "custom", "Settings");
  await custom.locator('[value="NG"]').press("Space");
  await custom.locator('[value="PS"]').click();
  await custom.getByText("Use one or more of").waitFor();
  expect(search()).toBe("?data=meddocan&families=PS");
  const drawer = await openDrawer(page);
  await drawer.getByText("All settings", { exact: true }).click();
  await drawer.getByText("Reset all settings").click();
  expect([search(), await stale(), await custom.locator(":checked:not(option)").count()]).toEqual(["", [], 4]);

  const heatmaps = page.locator('#figure-2 [data-part="full"]');
  const before = await heatmaps.innerHTML();
  await drawer.getByLabel("Colours").selectOption("paper");
  await expect.poll(async () => (await heatmaps.innerHTML()) === before, { timeout: 60_000 }).toBe(false);
  expect(await stale()).toEqual([]);
});
