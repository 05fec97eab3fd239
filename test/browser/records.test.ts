import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { axeFaults } from "../support/axe.ts";
import { bratReports, scratchFolder, writeFiles } from "../support/cli.ts";
import { exported, openDrawer, openFold, pickFolder, runToEnd, textOf, useSite } from "../support/site.ts";

const site = useSite();
const notes = writeFiles(join(scratchFolder(), "notes"), bratReports(5));
const HOSTILE = '<img src=x onerror="document.title=1">';

it("verifies, saves, loads, replays, compares and reports", { timeout: 300_000 }, async () => {
  const page = await site.open("/deid/?data=own&seed=3");
  const fold = page.locator(".records");
  const settled = () => fold.and(page.locator('[aria-busy="false"]')).waitFor({ state: "attached" });
  const press = async (name) => {
    await openDrawer(page);
    await fold.getByRole("button", { name, exact: true }).click();
    await settled();
  };
  const saved = async (name) => {
    const [download] = await Promise.all([page.waitForEvent("download"), press(name)]);
    return readFileSync(await download.path(), "utf8");
  };
  const open = async (text) => {
    await fold
      .locator("input")
      .setInputFiles({ name: "run.json", mimeType: "application/json", buffer: Buffer.from(text) });
    await settled();
  };
  const verified = async () => {
    const record = await openFold(page, "table-1", "Record");
    await record.getByRole("button", { name: "Verify" }).click();
    await record.getByRole("button", { name: /^Start, about \d/ }).click();
    await page.locator('#table-1 [data-part="verdict"] strong').waitFor();
    return textOf(page, "#table-1", "verdict");
  };

  await pickFolder(page, notes);
  await runToEnd(page, "#table-1");
  const own = await textOf(page, "#table-1", "output");
  const drawer = await openDrawer(page);
  await drawer.getByText("All settings", { exact: true }).click();
  await drawer.getByText("Reset all settings").click();
  expect(await verified()).toMatch(/^Identical\. .* \d+ values/);
  expect([new URL(page.url()).search, await textOf(page, "#table-1", "output")]).toEqual(["?data=own", own]);

  await (await openDrawer(page)).getByText("Save, load and compare results").click();
  const run = JSON.parse(await saved("Save as run.json"));
  expect(run.exhibits.filter(({ precomputed }) => !precomputed).map(({ id }) => id)).toEqual(["table-1"]);
  const alone = JSON.stringify({ ...run, exhibits: run.exhibits.slice(0, 1) });

  await open(alone.replace('"version":1', '"version":7'));
  expect(await textOf(page, ".records", "problem")).toMatch(/^run\.json: This record is in version 7/);
  expect(await textOf(page, "#table-1", "source")).toBe("Run here on your data, quick subsample");

  await open(alone.replaceAll('"NAME"', JSON.stringify(HOSTILE)).replace('"reports":5', '"reports":8'));
  expect(await textOf(page, "#table-1", "source")).toMatch(/^Loaded from a record: computed on its author's data/);
  expect(await page.locator("#table-1 .output").allTextContents().then(String)).toContain(HOSTILE);
  expect(await textOf(page, "#table-1", "verdict")).not.toContain("Identical");
  expect(String(await exported(page, "table-1", "svg"))).toContain("Loaded from a record");
  expect(await verified()).toMatch(/^Different\..*3, in reports of type CT: 8 in the record and 5 here/);
  await press("Compare");
  expect(await fold.locator('[data-compared="table-1"]').textContent()).toContain(`Only A has label “${HOSTILE}”`);
  const report = await saved("Save an HTML report");
  expect(report).toContain("Loaded from a record");
  expect(report).not.toMatch(/<(script|img|link)/);
  expect(await page.locator("main img:not([src^='blob:'])").count()).toBe(0);

  expect(await axeFaults(page, ".records")).toEqual([]);
  await press("Put back this page's own");
  expect(await textOf(page, "#table-1", "output")).toBe(own);
  expect(await textOf(page, "#table-1", "state")).toBe("Out of date: a setting changed");

  await open(alone);
  await press("Replay");
  await press("Start the replay");
  await fold.getByText("Replayed 1 of 1 exhibit").waitFor();
  expect(await fold.locator(".verdicts").textContent()).toMatch(/^Table 1 Identical\./);
  expect(new URL(page.url()).search).toBe("?data=own&seed=3");
  expect(await textOf(page, "#table-1", "source")).toMatch(/^Run here/);

  await open(alone.replace(/"corpus":"\w+"/, '"corpus":"abc"'));
  await press("Replay");
  expect(await fold.locator(".verdicts").textContent()).toMatch(/^Table 1 Different corpus\./);
});
