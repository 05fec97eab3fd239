import { expect, it } from "vitest";
import { exportedRows } from "../support/csv.ts";
import { describeWithCorpora } from "../support/shared.ts";
import { chooseData, exported, openFold, runButton, runToEnd, textOf, useSite } from "../support/site.ts";
import { giveCorpus, smallNotes } from "../support/try.ts";

const site = useSite();
const sourceOf = (page, id) => expect.poll(() => textOf(page, `#${id}`, "source"), { timeout: 60_000 });

describeWithCorpora("a reader with no data", () => {
  it("reads the sentences behind MEDDOCAN's Figure 2, changes a setting and runs it again", async () => {
    const page = await site.open("/deid/");
    const rows = await exportedRows(page, "figure-2");
    // The last cell of the heatmap of F1 is that of the last family and the last label.
    const heatmap = (await openFold(page, "figure-2", "All panels"))
      .locator("svg:visible:has([data-drill] > rect)")
      .last();
    await heatmap.locator("[data-drill] > rect").last().click();
    const panel = page.locator("#figure-2 .drill-panel");
    await panel.locator(".drill-sentences > li").first().waitFor();
    const { tp, fp, fn } = rows.findLast(({ table, label }) => table === "figure-2" && label === "TERRITORIO");
    const counts = await panel.locator(".drill-counts tbody tr").first().locator("td").allTextContents();
    expect(counts.slice(0, 3).map((count) => count.replace(",", ""))).toEqual([tp, fn, fp]);
    expect(await panel.textContent()).toMatch(/All 5 folds.*Document S\d{4}-.*model-labelled/s);

    await (await openFold(page, "figure-2", "Settings")).getByLabel("Equal windows").check();
    expect(new URL(page.url()).search).toBe("?data=meddocan&equal-windows=true");
    expect(await textOf(page, "#figure-2", "state")).toBe("Out of date: a setting changed");
    // Its sixty models take too long to wait for, so Table 1 is the one that is run to its end.
    const run = await runButton(page, "#figure-2");
    await run.click();
    await page.locator('#figure-2 [data-part="activity"]', { hasText: /of \d+ jobs/ }).waitFor();
    await run.click();
    await runToEnd(page, "#table-1");
    expect(await textOf(page, "#table-1", "source")).toBe("Run here on MEDDOCAN, quick subsample");
  });
});

it("shows stored results without the data set, says what it lacks, and switches without losing a result", async () => {
  const page = await site.open("/");
  await page.route("**/datasets/*", (route) => route.fulfill({ status: 404 }));
  await page.goto(`${site.origin}/deid/`);
  expect(String(await exported(page, "table-1", "md"))).toMatch(/Precomputed on MEDDOCAN.*Credit for MEDDOCAN/s);
  await (await openFold(page, "table-1", "Full table")).locator("td[data-drill]").first().click();
  await page.locator("#table-1 .drill-panel").getByText("This site cannot supply MEDDOCAN").waitFor();
  await runToEnd(page, "#figure-1");
  expect(await textOf(page, "#figure-1", "problem")).toContain("This site cannot supply MEDDOCAN");
  site.faults = site.faults.filter((fault) => !fault.includes("404"));

  await chooseData(page, "Your data");
  await runToEnd(page, "#figure-1");
  expect(await textOf(page, "#figure-1", "problem")).toContain("None of your files are loaded");
  await giveCorpus(page, "corpus", smallNotes(1, 10));
  await runToEnd(page, "#figure-1");
  await runToEnd(page, "#types");
  expect(await textOf(page, "#types", "reason")).toContain("The corpus has one report type");

  await page.locator("#types").getByRole("button", { name: "Show it on synthetic data" }).click();
  for (const id of ["types", "table-1"]) await sourceOf(page, id).toBe("Precomputed on synthetic data, full size");
  expect([new URL(page.url()).search, await page.locator(".drill-panel").count()]).toEqual(["?data=synthetic", 0]);

  await chooseData(page, "Your data");
  await sourceOf(page, "figure-1").toBe("Run here on your data, quick subsample");
  expect([await textOf(page, "#figure-1", "state"), await textOf(page, "#table-1", "state")]).toEqual([
    "",
    "Out of date: the data changed",
  ]);
});
