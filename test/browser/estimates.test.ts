import { expect, it } from "vitest";
import { textOf, useSite } from "../support/site.ts";

const site = useSite();
const OWN = /^about [\d.]+ (s|min|h)$/;

it("gives a typical laptop's times until the reader acts, and then this device's", async () => {
  const page = await site.open("/portability/");
  expect(await textOf(page, "#table-2", "estimate")).toMatch(/^about .* on a typical laptop$/);
  expect(page.workers()).toEqual([]);
  await page.getByRole("radio", { name: "Synthetic data" }).check();
  await page.locator("#table-2").getByText("Precomputed on synthetic data").waitFor();
  expect(await textOf(page, "#table-2", "estimate")).toMatch(/^about .* on a typical laptop$/);
  const button = page.getByRole("button", { name: /Time this device|Timing/ });
  await button.click();
  await button.waitFor({ state: "hidden" });
  expect(await textOf(page, "#table-2", "estimate")).toMatch(OWN);
  expect(await page.locator(":focus").textContent()).toBe("Run all");
  await expect.poll(() => page.workers().length, { timeout: 30_000 }).toBe(1);

  // The build's times are for the default settings alone.
  await page.goto(`${site.origin}/portability/?models=crf`);
  expect(await textOf(page, "#table-2", "estimate")).toBe("");
  await page.locator("#table-2").getByLabel("Swap the sites").check();
  await expect.poll(() => textOf(page, "#table-2", "estimate"), { timeout: 100_000 }).toMatch(OWN);
});
