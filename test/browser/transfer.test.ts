import { readFileSync } from "node:fs";
import { join } from "node:path";
import { unzipSync } from "fflate";
import { expect, it } from "vitest";
import { scratchFolder, spanbook, writeFiles } from "../support/cli.ts";
import { openDrawer, runToEnd, textOf, useSite } from "../support/site.ts";
import { siteNotes } from "../support/sites.ts";

const site = useSite();
const folder = writeFiles(scratchFolder(), {
  "north.jsonl": siteNotes("north", "given"),
  "south.jsonl": siteNotes("south", "stop"),
  "west.jsonl": siteNotes("west", "given"),
});

it("runs on sites that are added, named and removed, one of which sends only counts", async () => {
  const page = await site.open("/transfer/#run");
  expect(await textOf(page, "#matrix", "source")).toBe("Precomputed on three protein corpora, full size");
  const picker = (role) => page.locator(`[data-corpus="${role}"]`);
  const add = async (role, file, name) => {
    await picker(role).locator('[data-input="files"]').setInputFiles(join(folder, file));
    await picker(role).getByLabel("Name in the results").fill(name);
    await picker(role).getByLabel("Name in the results").blur();
  };
  const columns = () => page.locator("#matrix .output table").first().locator("thead th").allTextContents();

  await add("A", "north.jsonl", "North");
  await add("B", "north.jsonl", "South <b>");
  await page.locator("#run").getByText('"North" and "South <b>" are the same site').waitFor();
  await picker("B").getByText("Forget these files").click();
  await picker("B").getByText("Add a site").waitFor();
  await add("B", "south.jsonl", "South <b>");

  await page.getByText("Test at a site that keeps its notes").click();
  const [download] = await Promise.all([page.waitForEvent("download"), page.locator('[data-action="models"]').click()]);
  writeFiles(folder, unzipSync(readFileSync(await download.path())));
  const [, ...command] = /spanbook .*/.exec(readFileSync(join(folder, "README.txt"), "utf8"))[0].split(" ");
  const scored = await spanbook(folder, ...command.map((word) => word.replace("NOTES", "west.jsonl")));
  expect(scored.stderr).toContain("Counts of 3 models on 20 documents");

  await add("C", "counts.json", "West");
  await runToEnd(page);
  expect(await textOf(page, "#matrix", "source")).toBe("Run here on your data, quick subsample");
  expect(await columns()).toEqual(["Trained at", "North", "South <b>", "West"]);
  expect(await page.locator("#matrix .output table").first().locator("tbody").textContent()).not.toContain("–");
  expect(page.url()).not.toMatch(/North|South|West/);

  await page.locator("#matrix .drill-hint button").press("Enter");
  await page.locator("#matrix .drill-panel").getByText("CRF of North, at North").first().waitFor({ state: "attached" });
  await openDrawer(page);
  await picker("C").getByText("Forget this file").click();
  await page.locator("#matrix").getByText("Out of date").waitFor();
});
