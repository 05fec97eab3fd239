import { readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { jsonLinesOf } from "../../src/lib/corpus/write.ts";
import { loadPaths } from "../../src/platform/node/corpora.ts";
import { keep } from "../support/privacy.ts";
import { corpusPath, describeWithCorpora } from "../support/shared.ts";
import { textOf, useSite } from "../support/site.ts";

const site = useSite();
const PICKER = '[data-corpus="corpus"]';

async function choose(page, name) {
  await page.locator(PICKER).getByLabel("Data set").selectOption(name);
  await page.locator(`${PICKER}:not([aria-busy])`).waitFor();
}

it("says what the site lacks, and keeps the choice of a generated data set", async () => {
  const page = await site.open("/data/");
  await page.getByText("Synthetic notes, made by").click();
  await page.getByRole("button", { name: "Open Synthetic oncology B" }).click();
  await page.locator(`${PICKER} mark`).first().waitFor();
  await page.route("**/datasets/*", (route) => route.fulfill({ status: 404 }));
  await choose(page, "bc5cdr");
  await page.getByText(/This site cannot supply BC5CDR.*get its files from github.com/).waitFor();
  expect(site.faults.splice(0)).toEqual([expect.stringContaining("404")]);
  expect(await page.locator(PICKER).getByLabel("Data set").inputValue()).toBe("synthetic-oncology-b");

  await keep(page);
  await page.reload();
  await page.getByText("Synthetic oncology B (jsonl): 161 annotated documents").waitFor();
  await choose(page, "");
  expect(await textOf(page, PICKER, "summary")).toBe("Drop annotated notes here");
});

describeWithCorpora("a public data set in a page", () => {
  it("opens on marked text, and has its credit, no warning, and the documents of its folders", async () => {
    const page = await site.open("/data/");
    await page.getByRole("button", { name: "Open MEDDOCAN" }).click();
    expect((await page.locator(`${PICKER} mark`).first().boundingBox()).y).toBeLessThan(600);
    expect(await page.locator('[data-part="warnings"]').count()).toBe(0);
    expect(await textOf(page, PICKER, "credit")).toMatch(/Credit: .*Marimon.* Licence: CC BY 4.0/);
    const [download] = await Promise.all([
      page.waitForEvent("download"),
      page.locator('[data-writer="corpus"] [data-format="jsonl"]').click(),
    ]);
    const corpus = await loadPaths(["train", "dev"].map((split) => corpusPath(`meddocan/${split}/brat`)));
    expect(download.suggestedFilename()).toBe("meddocan.jsonl");
    expect(readFileSync(await download.path(), "utf8") === [...jsonLinesOf(corpus).pieces].join("")).toBe(true);
  });
});
