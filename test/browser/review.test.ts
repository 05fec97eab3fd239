import { expect, test } from "vitest";
import { zipModel } from "../../src/lib/pipeline/model.ts";
import { axeFaults } from "../support/axe.ts";
import { trainedOn } from "../support/pipeline.ts";
import { databasesOf, forgetEverything, keep, keeping, warnsOnLeaving } from "../support/privacy.ts";
import { useSite } from "../support/site.ts";
import { choose, downloaded, loadModel, press, redacted, said, settled, smallNotes, upload } from "../support/try.ts";

const site = useSite();
const lines = (records) => records.map((record) => JSON.stringify(record)).join("\n");

test("a reader corrects notes, retrains, redacts and saves, and loses nothing to a dead worker or a reload", async () => {
  const page = await site.open("/try/", { hasTouch: true });
  const model = await trainedOn(smallNotes(1, 8), { settings: { features: "NG,WS" } });
  // At the cautious threshold that it would get, so small a model removes every word.
  const { name, bytes } = await zipModel({ ...model, card: { ...model.card, threshold: 0.9 } });
  await loadModel(page, "file", upload(name, bytes));
  // The model has seen no name without "Dr" before it.
  const names = ["ito", "ito", "abe", "ono", "eze", "oba", "ali", "uru", "eko", "ibe"];
  const notes = names.map((who, i) => ({ id: `n${i}`, patient: `p${i}`, text: `🩺 mass\r\nper ${who} today <b>${i}` }));
  const picker = page.locator('[data-corpus="review"]');
  await picker.locator('[data-input="files"]').setInputFiles(upload("notes.jsonl", lines(notes)));
  await page.getByLabel("Suggestions from").selectOption("");
  await press(page, "#review", "start");

  const sheet = page.getByRole("application");
  const word = (text) => sheet.locator("[data-word]").getByText(text, { exact: true });
  const marks = () => sheet.locator("mark").allTextContents();
  const keys = async (...all) => {
    for (const key of all) await page.keyboard.press(key);
  };
  await keys("ArrowDown", "ArrowDown", "ArrowRight", "l");
  await page.keyboard.type("NAME1x");
  await keys("Backspace", "Backspace", "Enter");
  expect(await marks()).toEqual(["itoNAME ✓"]);
  expect(await page.locator('[data-do="alike"]').innerText()).toContain("Mark 1 more like it, in 1 note");
  await keys("e", "Enter");
  expect(await marks()).toEqual(["itoNAME ✓"]);
  await keys("n", "x");
  expect(await marks()).toEqual([]);
  await keys("Control+z", "Enter");

  const [from, to] = [await word("abe").boundingBox(), await word("today").boundingBox()];
  await page.mouse.move(from.x + from.width / 2, from.y + 8);
  await page.mouse.down();
  await page.mouse.move(to.x + to.width / 2, to.y + 8);
  await page.mouse.up();
  expect(await marks()).toEqual(["abe todayNAME ✓"]);
  await keys("z");
  for (const who of names.slice(2, 8)) {
    await word(who).tap();
    await page.getByRole("button", { name: /^NAME/ }).tap();
    await keys("Enter");
  }
  expect(await said(page, "#review", "count")).toContain("8 of 10 reviewed");
  expect(await warnsOnLeaving(page)).toBe(true);

  await Promise.all(page.workers().map((worker) => worker.evaluate(() => close())));
  await page.waitForFunction(async () => !(await navigator.locks.query()).held.length);
  await page.getByLabel("Suggestions from").selectOption({ index: 1 });
  await settled(page, "#review");
  expect(await press(page, "#review", "retrain")).toMatch(/^Round 1 refined “1\. CRF, loaded” on 6 reviewed notes/);
  expect(await page.locator('[data-part="rounds"] td:nth-child(2)').allTextContents()).toEqual([
    "100.0% (2 of 2)",
    "0.0% (0 of 2)",
  ]);
  expect(await marks()).toEqual([expect.stringMatching(/^(eko|ibe)NAME$/)]);
  await word("mass").click();
  await keys("1");
  for (const colorScheme of ["light", "dark"]) {
    await page.emulateMedia({ colorScheme });
    expect(await axeFaults(page, "#review")).toEqual([]);
  }
  await choose(page, "#tag", { recallFirst: false });
  await page.locator('[data-do="redact-reviewed"]').click();
  expect(await redacted(page, "#files")).toMatch(/mass\s+per \[NAME\] today <b>0$/);
  expect(await said(page, "#files", "redaction")).toContain("Your corrections to 9 notes are applied");
  expect(String((await downloaded(page, "jsonl", "#files")).buffer).match(/🩺 \[NAME\]/g)).toHaveLength(1);

  expect(await databasesOf(page)).toEqual({});
  await keep(page);
  page.on("dialog", (dialog) => dialog.accept());
  await page.reload();
  await keeping(page, "kept");
  await settled(page, "#review");
  expect(await said(page, "#review", "rounds")).toContain("Round 1, from 6 notes");
  await page.locator('[data-do="close"]').click();
  await page.getByText("Your work on 9 notes has not been saved").waitFor();
  await page.getByRole("button", { name: "Go on" }).click();
  const records = String((await downloaded(page, "save-review")).buffer)
    .match(/.+/g)
    .map(JSON.parse);
  expect(records.map(({ reviewed, spans }) => [reviewed, spans])).toEqual(
    names.map((text, i) => (i < 8 ? [true, [{ start: 12, end: 15, label: "NAME", text }]] : [false, undefined])),
  );
  await forgetEverything(page);
  expect([await databasesOf(page), await sheet.count()]).toEqual([{}, 0]);
});
