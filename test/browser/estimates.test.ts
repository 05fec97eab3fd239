import { expect, it } from "vitest";
import { chooseData, openDrawer, openFold, textOf, useSite } from "../support/site.ts";

const site = useSite();
const TYPICAL = /^about .* on a typical laptop$/;
const OWN = /^about [\d.]+ (s|min|h)$/;

it("gives a typical laptop's times until the reader acts, and then this device's", async () => {
  const page = await site.open("/deid/");
  const settings = await openFold(page, "table-2", "Settings");
  expect(await textOf(page, "#table-2", "estimate")).toMatch(TYPICAL);
  expect(page.workers()).toEqual([]);
  await chooseData(page, "Synthetic data");
  await page.locator("#table-2").getByText("Precomputed on synthetic data").waitFor();
  expect(await textOf(page, "#run", "estimate")).toMatch(TYPICAL);
  await (await openDrawer(page)).getByText("All settings", { exact: true }).click();
  await page.getByRole("button", { name: "Time this device" }).click();
  await expect.poll(() => textOf(page, "#table-2", "estimate"), { timeout: 100_000 }).toMatch(OWN);
  await expect.poll(() => page.workers().length, { timeout: 30_000 }).toBe(1);

  // The build's times are for the default settings alone.
  await page.goto(`${site.origin}/deid/?type=MA`);
  expect(await textOf(page, "#run", "estimate")).toBe("");
  await openFold(page, "table-2", "Settings");
  await settings.locator('[data-setting="match"]').selectOption({ index: 1 });
  await expect.poll(() => textOf(page, "#run", "estimate"), { timeout: 100_000 }).toMatch(OWN);
});
