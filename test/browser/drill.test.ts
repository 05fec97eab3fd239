import { join } from "node:path";
import { expect, it } from "vitest";
import { axeFaults } from "../support/axe.ts";
import { scratchFolder, writeFiles } from "../support/cli.ts";
import { exportedRows } from "../support/csv.ts";
import { exported, pickFolder, runToEnd, useSite } from "../support/site.ts";
import { toyDocuments } from "../support/toy.ts";

const site = useSite();
const scratch = scratchFolder();
const LABEL = "<script>alert(1)</script>";
const NOTE = " <script>alert(2)</script> zygoma";

function folderOf(name, count) {
  const lines = toyDocuments(1, count, 2, 8).map(({ id, text, spans }) =>
    JSON.stringify({
      id: `<img src=x>${id}`,
      text: text + NOTE,
      spans: spans.map((span) => ({ ...span, label: span.label === "L0" ? LABEL : "NAME" })),
    }),
  );
  return writeFiles(join(scratch, name), { "notes.jsonl": lines.join("\n") });
}

it("follows a number of a reader's corpus down to its sentences and weights, all as text", async () => {
  const page = await site.open("/deid/", { viewport: { width: 360, height: 740 }, hasTouch: true });
  const scripts = [];
  page.on("request", (request) => scripts.push(request.url()));
  await pickFolder(page, folderOf("notes", 60));
  const panel = page.locator("#figure-2 .drill-panel");
  const settled = () => panel.locator('[aria-busy="true"]').waitFor({ state: "detached" });
  const counts = async () =>
    (await panel.locator(".drill-counts tbody tr").first().locator("td").allTextContents()).slice(0, 3);
  await runToEnd(page, "#figure-2");
  const rows = await exportedRows(page, "figure-2");
  const countsOf = (family, label) => {
    const { tp, fp, fn } = rows.find((row) => row.family === family && row.label === label);
    return [tp, fp, fn];
  };
  expect(scripts.filter((url) => url.includes("/panel."))).toEqual([]);

  // The heatmap of F1 has a row for each family, of which PS is the fourth, and a column for each label.
  const heatmaps = page.locator("#figure-2 .output .scroll", { has: page.locator(".strip") }).first();
  const cell = heatmaps
    .locator("svg")
    .last()
    .locator("[data-drill] > rect")
    .nth(2 * 3 + 1);
  await cell.tap();
  await panel.locator(".drill-sentences > li").first().waitFor();
  expect(scripts.filter((url) => url.includes("/panel.") && url.endsWith(".js"))).toHaveLength(1);
  expect(await counts()).toEqual(countsOf("PS", "NAME"));

  await page.keyboard.press("Escape");
  expect(await panel.count()).toBe(0);
  for (const key of ["ArrowUp", "ArrowLeft", "Enter"]) await page.keyboard.press(key);
  await panel.locator(".drill-sentences > li").first().waitFor();
  expect(await counts()).toEqual(countsOf("NG", LABEL));

  await panel.getByRole("button", { name: `gold ${LABEL}, predicted none` }).click();
  await settled();
  for (const sentence of await panel.locator(".drill-sentences > li").allTextContents())
    expect(sentence).toContain(`missed: ${LABEL}`);
  const first = panel.locator(".drill-sentences > li").first();
  expect(await first.textContent()).toContain(`missed: ${LABEL}`);

  await panel.getByLabel("Sentences with").selectOption({ index: 1 });
  await settled();
  await panel.getByLabel("Compare with").selectOption({ label: "ALL: S" });
  await panel.getByLabel("Only where A and B differ").check();
  await settled();
  const [a, b] = await first.locator(".spans").allTextContents();
  expect(a).not.toBe(b);
  await first.getByText(/^Document <img src=x>d\d/).click();
  await first.locator(".drill-document", { hasText: NOTE.trim() }).waitFor();
  await first.getByText("Weights of A").click();
  await first.locator(".drill-weights", { hasText: `B-${LABEL}` }).waitFor();
  await first.getByRole("radio").last().check();
  await first.locator(".drill-weights", { hasText: "“zygoma”" }).waitFor();

  expect(await page.locator("#figure-2 :is(script, img)").count()).toBe(0);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
  expect(await axeFaults(page, "#figure-2 .drill")).toEqual([]);
  expect(new URL(page.url()).search + new URL(page.url()).hash).toBe("?data=own");
  expect(String(await exported(page, "figure-2", "svg"))).not.toMatch(/data-drill|zygoma/);

  await pickFolder(page, folderOf("others", 20));
  await panel.getByText("The data have changed").waitFor();
  expect(await panel.textContent()).not.toContain("zygoma");
  await cell.tap();
  await panel.getByText("The data have changed since this result was computed").waitFor();
});
