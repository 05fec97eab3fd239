import { join } from "node:path";
import { expect, it } from "vitest";
import { axeFaults } from "../support/axe.ts";
import { scratchFolder, writeFiles } from "../support/cli.ts";
import { exportedRows } from "../support/csv.ts";
import { exported, openFold, pickFolder, runToEnd, useSite } from "../support/site.ts";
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

/** Runs in the page. */
function numberOn(cell) {
  const { left, right, top, bottom } = cell.getBoundingClientRect();
  const within = ({ x, y, width, height }) =>
    x + width / 2 > left && x + width / 2 < right && y + height / 2 > top && y + height / 2 < bottom;
  const texts = [...cell.ownerSVGElement.querySelectorAll("text")];
  return Number(texts.find((text) => within(text.getBoundingClientRect())).textContent.replace("N/A", "0"));
}

it("follows a number of a reader's corpus down to its sentences and weights, all as text", async () => {
  const page = await site.open("/deid/", { viewport: { width: 360, height: 740 }, hasTouch: true });
  const scripts = [];
  page.on("request", (request) => scripts.push(request.url()));
  await pickFolder(page, folderOf("notes", 60));
  const panel = page.locator("#figure-2 .drill-panel");
  const settled = () => panel.locator('[aria-busy="true"]').waitFor({ state: "detached" });
  await runToEnd(page, "#figure-2");
  const rows = await exportedRows(page, "figure-2");
  const chosenIn = (name) =>
    panel
      .getByLabel(name)
      .first()
      .evaluate((menu) => menu.selectedOptions[0].text);
  /** The panel's counts are those of the row that its menus name, and that row holds the number that is ringed. */
  const expectChosen = async (part) => {
    await panel.locator(".drill-sentences > li").first().waitFor();
    const [family, label] = [/\((\w+)\)$/.exec(await chosenIn("Show"))[1], await chosenIn("Label")];
    const { tp, fn, fp, f1, precision, recall } = rows.find(
      (row) => row.family === family && row.label === label.replace("All labels", "(micro)"),
    );
    expect((await panel.locator(".drill-counts tbody td").allTextContents()).slice(0, 3)).toEqual([tp, fn, fp]);
    const ringed = page.locator(`#figure-2 [data-part="${part}"] .drill-chosen`);
    expect([f1, precision, recall].map((score) => Number(Number(score).toFixed(2)))).toContain(
      await ringed.evaluate(numberOn),
    );
    const [number, top] = await Promise.all([ringed.boundingBox(), panel.boundingBox()]);
    expect(number.y).toBeGreaterThan(0);
    expect(number.y + number.height).toBeLessThan(top.y);
    expect(top.y + top.height).toBeLessThan(741);
    return `${family} ${label}`;
  };
  expect(scripts.filter((url) => url.includes("/choices."))).toEqual([]);

  const cell = page.locator("#figure-2 .view-tabs [data-drill] > rect:visible").last();
  await cell.tap();
  const tapped = await expectChosen("output");
  expect(scripts.filter((url) => url.includes("/choices."))).toHaveLength(1);
  await page.keyboard.press("Escape");
  await panel.waitFor({ state: "detached" });
  for (const key of ["ArrowUp", "Enter"]) await page.keyboard.press(key);
  expect(await expectChosen("output")).not.toBe(tapped);
  await panel.getByRole("button", { name: "Close" }).click();

  const full = await openFold(page, "figure-2", "All panels");
  await full.locator(".scroll:has([data-drill])").last().focus();
  for (const key of ["ArrowDown", "ArrowDown", "Enter"]) await page.keyboard.press(key);
  await expectChosen("full");

  await panel.getByLabel("Show").selectOption({ label: "N-grams (NG)" });
  await panel.getByLabel("Label").first().selectOption({ label: LABEL });
  await panel.getByText("confusion matrix").click();
  await panel.getByRole("button", { name: `${LABEL} taken for nothing` }).click();
  await settled();
  for (const sentence of await panel.locator(".drill-sentences > li").allTextContents())
    expect(sentence).toContain(`missed: ${LABEL}`);
  const first = panel.locator(".drill-sentences > li").first();
  expect(await first.textContent()).toContain(`missed: ${LABEL}`);

  await panel.getByLabel("Sentences with").selectOption({ index: 1 });
  await settled();
  await panel.getByLabel("Compare with").selectOption({ label: "Section (S)" });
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

  expect(await page.locator("#figure-2 :is(script, img[src=x])").count()).toBe(0);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
  expect(await axeFaults(page, "#figure-2 .drill-panel")).toEqual([]);
  expect(new URL(page.url()).search + new URL(page.url()).hash).toBe("?data=own");
  expect(String(await exported(page, "figure-2", "svg"))).not.toMatch(/data-drill|zygoma/);

  await pickFolder(page, folderOf("others", 20));
  await panel.getByText("The data have changed").waitFor();
  expect(await panel.textContent()).not.toContain("zygoma");
  await openFold(page, "figure-2", "Caveats");
  await panel.getByRole("button", { name: "Close" }).click();
  await cell.tap();
  await panel.getByText("The data have changed since this result was computed").waitFor();
});
