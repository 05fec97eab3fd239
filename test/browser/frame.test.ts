// What a reader meets in any notebook before running anything: on a screen, without JavaScript, and on paper.
import { expect, it } from "vitest";
import { PAGE_NOTEBOOKS } from "../../src/lib/cells/notebooks.ts";
import { axeFaults } from "../support/axe.ts";
import { chooseData, openFold, useSite } from "../support/site.ts";

const site = useSite();
const DESKTOP = { viewport: { width: 1280, height: 800 } };
/** An A4 sheet within its margins. */
const SHEET = { width: 688, height: 1000 };
const visibleText = (page) => page.innerText("body");
const boxOf = (page, selector) => page.locator(selector).filter({ visible: true }).first().boundingBox();

it.each(Object.keys(PAGE_NOTEBOOKS))(
  "/%s/ opens short and on pictures, and prints the paper's layout",
  async (study) => {
    const { cells, evidence } = PAGE_NOTEBOOKS[study];
    const page = await site.open(`/${study}/`, DESKTOP);
    await page.evaluate(() => document.fonts.ready);
    expect(await page.evaluate(() => document.documentElement.scrollHeight)).toBeLessThanOrEqual(9000);
    expect((await visibleText(page)).split(/\s+/).length).toBeLessThanOrEqual(3000);
    for (const selector of ["main mark", ".exhibit .output svg"]) {
      const { y, height } = await boxOf(page, selector);
      expect(y + Math.min(height, 200), selector).toBeLessThan(1600);
    }
    const anchors = await page.locator(".exhibit").evaluateAll((all) => all.map(({ id }) => `#${id}`));
    expect(await page.locator(".contents a").evaluateAll((all) => all.map(({ hash }) => hash))).toEqual(anchors);

    await page.emulateMedia({ media: "print" });
    await page.setViewportSize(SHEET);
    expect(await page.locator("main :is(button, select, .opening, .fold-row summary):visible").count()).toBe(0);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(SHEET.width);
    for (const { id } of cells)
      expect(await page.locator(`#${id} .output :is(table, svg):visible`).count(), id).toBeGreaterThan(0);
    const printed = await visibleText(page);
    expect(printed.split(evidence[0].caveat)).toHaveLength(2);
    expect(printed).toContain("Credit for");
  },
);

it("opens one fold at a time under one row, without JavaScript", async () => {
  const page = await site.open("/portability/", { ...DESKTOP, javaScriptEnabled: false });
  const shown = page.locator("#table-2 .fold:visible");
  await (await openFold(page, "table-2", /Full table|All panels/)).locator("table").first().waitFor();
  await openFold(page, "table-2", "Caveats");
  expect(await shown.allInnerTexts()).toEqual([expect.stringContaining("Development sets chose")]);
  const row = await page.locator("#table-2 .fold-row > details:visible").all();
  const tops = await Promise.all(row.map(async (fold) => (await fold.boundingBox()).y));
  expect(new Set(tops).size).toBe(1);
  expect(await shown.innerText()).not.toContain("Credit for");
  await shown.getByRole("link").click();
  await page.locator("#caveats").getByText("Credit for BC5CDR").waitFor();
  await page.locator("#divergence").getByText("Precomputed on synthetic data").waitFor();
});

it("keeps its bar in view on a phone, clear of anchors, and follows the chosen data everywhere", async () => {
  const page = await site.open("/deid/#table-2", { viewport: { width: 360, height: 700 }, colorScheme: "dark" });
  const [bar, exhibit] = [await boxOf(page, "#run"), await boxOf(page, "#table-2")];
  expect([bar.y, bar.height < 50, exhibit.y >= bar.height && exhibit.y < 100]).toEqual([0, true, true]);

  const link = page.locator("[data-finding] a").first();
  const before = await page.locator(".exhibit h2").allTextContents();
  const verdicts = page.locator("[data-finding] .verdict");
  expect(await verdicts.allTextContents()).toEqual(["Differs here", "Agrees here", "Inconclusive"]);
  expect(await page.locator("#types .reason").innerText()).toBe("That takes other data. Show it on synthetic data");
  await chooseData(page, "Synthetic data");
  await page.locator("#claims").getByText("Precomputed on synthetic data").waitFor();
  expect(await page.locator(".exhibit h2").allTextContents()).not.toEqual(before);
  expect(await link.getAttribute("title")).toContain("synthetic data");
  expect(await link.textContent()).toBe(await page.locator(`${await link.getAttribute("href")} h2`).textContent());
  expect(await page.locator("#caveats").textContent()).not.toContain("MEDDOCAN");

  await openFold(page, "custom", "Settings");
  await page.evaluate(() => location.assign("#run"));
  await page.locator("#run").getByText("All settings", { exact: true }).click();
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
  expect(await axeFaults(page, "#run, #custom, #caveats")).toEqual([]);
  await page.keyboard.press("Escape");
  await page.locator(".drawer").waitFor({ state: "hidden" });
  await chooseData(page, "Your data");
  await expect.poll(() => verdicts.allTextContents()).toEqual(Array(3).fill("Not run"));
  expect(await page.locator(":focus").textContent()).toBe("Your files and settings");
});
