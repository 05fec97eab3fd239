import { strFromU8, unzipSync } from "fflate";
import Papa from "papaparse";
import { expect, test } from "vitest";
import { EXAMPLE_NOTE } from "../../src/lib/demos/note.ts";
import { axeFaults } from "../support/axe.ts";
import { scratchFolder } from "../support/cli.ts";
import { lookupClassifier } from "../support/model-folder.ts";
import { useSite } from "../support/site.ts";
import { annotated } from "../support/toy.ts";
import {
  choose,
  downloaded,
  giveCorpus,
  loadModel,
  press,
  redacted,
  reveal,
  said,
  settled,
  smallNotes,
  tagText,
  upload,
  writeFolder,
} from "../support/try.ts";

const site = useSite();
const scratch = scratchFolder();
const cellsOf = (page, part, name) =>
  page.locator(`[data-part="${part}"] tr`, { hasText: name }).first().locator("td").allTextContents();

const SECRETS = /Okonkwo|40817263|03\/14\/2019|Halvorsen/;

test("without JavaScript, the first screen has the example beside its redaction", async () => {
  const page = await site.open("/try/", { javaScriptEnabled: false, viewport: { width: 1280, height: 800 } });
  expect(await redacted(page)).toMatch(/^\[NAME\] \(MRN \[ID\]\).*Foley catheter/);
  expect(await redacted(page)).not.toMatch(SECRETS);
  expect(await page.locator('[data-part="found"] mark').first().innerText()).toBe("Marguerite Okonkwo");
  const [source, result] = await Promise.all((await page.locator(".pane").all()).map((pane) => pane.boundingBox()));
  expect([result.y, result.x > source.x + source.width, result.y + result.height < 800]).toEqual([
    source.y,
    true,
    true,
  ]);
  expect(await page.locator(".caution").innerText()).toContain("no guarantee");
  expect(await page.locator("button:visible").count()).toBe(0);
});

test("the note is redacted as it is edited, in each style, and an anchor opens its step", async () => {
  const page = await site.open("/try/#train-title", { permissions: ["clipboard-read", "clipboard-write"] });
  const openSteps = () => page.locator(".tool-step[open] h2").allTextContents();
  expect(await openSteps()).toEqual(["Train on annotated notes"]);
  await page.goto(`${site.origin}/try/#test`);
  await expect.poll(openSteps).toEqual(["Train on annotated notes", "Measure what it misses"]);

  const built = await redacted(page);
  expect(await tagText(page, `${EXAMPLE_NOTE} Ask Dr. Renner.`)).toBe(`${built} Ask Dr. [NAME].`);
  expect(await page.locator('[data-part="found"] mark').last().innerText()).toBe("Renner");
  for (const [style, number] of [
    ["mask", /MRN \*{8}\)/],
    ["surrogate", /MRN \d{8}\)/],
  ]) {
    await choose(page, "#tag", { style });
    await settled(page, "#tag");
    expect(await redacted(page)).toMatch(number);
    expect(await redacted(page)).not.toMatch(SECRETS);
  }
  await page.locator('[data-do="copy"]').click();
  await page.getByText("Copied.").waitFor();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(await redacted(page));
  expect(String((await downloaded(page, "text")).buffer)).toBe(await redacted(page));
  expect(await said(page, "#tag", "standing")).toContain("does not meet");

  await choose(page, "#tag", { style: "safeHarbor" });
  await settled(page, "#tag");
  expect(await redacted(page)).toContain("CT on 2019.");
  const report = String((await downloaded(page, "report")).buffer);
  expect(report).toMatch(/only if no identifier was missed.*not measured on these notes/s);
  expect(report).not.toMatch(SECRETS);

  await page.locator("#tag").getByText("More settings").click();
  await page.getByText("Your site's own terms").click();
  await page.getByLabel("Always remove these").fill("foley catheter");
  await page.getByLabel("Leave these").fill("halvorsen");
  await settled(page, "#tag");
  expect(await redacted(page)).toMatch(/\[TERM\] in place.*Dr\. Halvorsen/s);

  await tagText(
    page,
    "Paciente de 45 años que acude a urgencias por dolor abdominal de dos días, sin fiebre ni vómitos.",
  );
  expect(await said(page, "#tag", "warnings")).toContain("does not seem to be in English");
  await page.emulateMedia({ colorScheme: "dark" });
  await page.setViewportSize({ width: 360, height: 700 });
  expect(await axeFaults(page)).toEqual([]);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
  expect(await tagText(page, "")).toBe("");

  // A failure is not tried again unasked, and what is out of date cannot be copied.
  await page.route("**/models/index.json", (route) => route.fulfill({ json: { encoders: [] } }));
  await choose(page, "#tag", { level: "thorough" });
  await page.getByText("does not have its transformer yet").waitFor();
  await page.getByRole("button", { name: "Redact again" }).waitFor();
  expect(await page.locator('[data-do="copy"]').isDisabled()).toBe(true);
  await choose(page, "#tag", { level: "fast" });
  await settled(page, "#tag");
  expect([await redacted(page), await said(page, "#tag", "problem")]).toEqual(["", ""]);
});

test("a reviewer trains, scores, sets a threshold and redacts a batch, and markup stays text", async () => {
  const page = await site.open("/try/");
  const label = "<script>alert(1)</script>";
  const notes = (seed, count) => smallNotes(seed, count, [label, "DATE"]);
  await choose(page, "#train", { source: "own", features: ["NG", "PS", "WS"] });
  const marked = (split) => notes(1, 40).map((note, i) => ({ ...note, split: i < 36 ? split : "dev" }));
  await giveCorpus(page, "train", marked("test").slice(0, 36));
  expect(await press(page, "#train", "train")).toContain("All of these documents are marked as test data");
  await giveCorpus(page, "train", marked("train"));
  expect(await press(page, "#train", "train")).toContain("is now the current model");
  expect(await said(page, "#train", "report")).toContain("Development F11.000");

  // No note of the training set has a name without "Dr" before it.
  const hard = notes(2, 20).map(({ id }, i) => annotated(`hard-${id}`, `<img src=x> mass ${i} of [${label} voss].`));
  await choose(page, "#test", { source: "own", recall: 1 });
  await giveCorpus(page, "test", [...notes(1, 3), ...notes(2, 20), ...hard]);
  await press(page, "#test", "score");
  expect(await said(page, "#test", "scores")).toContain("Left out because the model has seen them: 3 documents");
  expect((await cellsOf(page, "scores", label)).slice(0, 3)).toEqual(["40", "1.000", "0.500"]);
  expect(await cellsOf(page, "scores", "still leak")).toEqual(["50.0% 20 of 40"]);
  expect(await press(page, "#test", "threshold")).toContain("is now 0.");
  expect(await cellsOf(page, "threshold", "still leak")).toEqual(["60.0% 12 of 20", "0.0% 0 of 20"]);

  await choose(page, "#tag", { recallFirst: false });
  const texts = ["Seen by Dr Voss on 3/14 with mass.", "Seen by Dr Kane on 4/15 with <script> mass."];
  await page
    .locator('[data-corpus="batch"] [data-input="files"]')
    .setInputFiles([upload("Voss_MRN48213.txt", texts[0]), upload("<b>.txt", texts[1])]);
  await page.locator('[data-corpus="batch"]:not([aria-busy])').waitFor();
  await press(page, "#files", "tag");
  expect(await said(page, "#files", "redaction")).toContain("in 2 documents");
  const wanted = [`Seen by Dr [${label}] on [DATE] with <script> mass.`, `Seen by Dr [${label}] on [DATE] with mass.`];
  expect([await said(page, "#files", "id"), await redacted(page, "#files")]).toEqual(["<b>", wanted[0]]);
  await page.getByRole("button", { name: "Next document" }).click();
  await settled(page, "#files");
  expect(await redacted(page, "#files")).toBe(wanted[1]);
  const zipped = async () =>
    Object.entries(unzipSync((await downloaded(page, "zip")).buffer)).map(([name, bytes]) => [name, strFromU8(bytes)]);
  const recordsIn = ({ buffer }) => String(buffer).match(/.+/g).map(JSON.parse);
  const key = Papa.parse(String((await downloaded(page, "ids")).buffer).trim(), { header: true }).data;
  const pseudonyms = ["<b>", "Voss_MRN48213"].map((id) => key.find((row) => row.id === id).pseudonym);
  const renamed = pseudonyms.map((pseudonym, i) => [pseudonym, wanted[i]]).sort();
  expect(await zipped()).toEqual(renamed.map(([id, text]) => [`${id}.txt`, text]));
  const lines = await downloaded(page, "jsonl", "#files");
  expect(recordsIn(lines).map(({ id, text }) => [id, text])).toEqual(renamed);
  expect(String(lines.buffer)).not.toMatch(/Voss|48213/);
  await choose(page, "#files", { keepIds: true });
  expect((await zipped())[1]).toEqual(["Voss_MRN48213.txt", wanted[1]]);
  expect(recordsIn(await downloaded(page, "found", "#files")).map(({ text }) => text)).toEqual(texts.toReversed());
  expect(await page.locator("main :is(script:not([src]), img, b)").count()).toBe(0);
  expect(page.url()).toBe(`${site.origin}/try/`);

  await press(page, "#model", "forget");
  await page.getByRole("button", { name: "Keep it" }).click();
  await downloaded(page, "save");
  expect(await said(page, "#model", "about")).not.toContain("Not saved");
  await page.locator("#model summary").click();
  await page.locator("#model").getByLabel("Use DATE as").fill("WHEN");
  await page.getByLabel(`Surrogate for ${label}`).selectOption("name");
  await choose(page, "#tag", { recallFirst: true });
  const before = await tagText(page, "<img src=x> mass 3 of voss on 3/14.");
  // The threshold for a recall of 1 takes the unfamiliar first words too, and the full stop.
  expect(before).toBe(`[WHEN] [${label}] on [WHEN]`);
  expect(await said(page, "#model", "about")).toContain("Not saved");
  const saved = await downloaded(page, "save");
  await loadModel(page, "file", saved);
  expect(await tagText(page, "<img src=x> mass 3 of voss on 3/14.")).toEqual(before);
  const fields = ["Use DATE as", "Surrogate for DATE", `Surrogate for ${label}`];
  expect(await Promise.all(fields.map((name) => page.locator("#model").getByLabel(name).inputValue()))).toEqual([
    "WHEN",
    "date",
    "name",
  ]);

  await (await reveal(page.getByLabel("Surrogate for DATE"))).selectOption("other");
  await press(page, "#model", "forget");
  await page.getByRole("button", { name: "Forget it" }).click();
  expect(await settled(page, "#model")).toContain("is forgotten");
  expect(await page.locator("#model h3").textContent()).toBe("1. CRF, trained");
});

test("any ONNX token classifier is loaded, given names for its classes, and scored through a label map", async () => {
  const page = await site.open("/try/");
  const { files } = lookupClassifier(["LABEL_0", "LABEL_1", "LABEL_2"], { voss: "LABEL_1", mass: "LABEL_2" });
  await page.getByText("Save or load a model").click();
  expect(await loadModel(page, "folder", await writeFolder(scratch, "classifier", files))).toMatch(
    /3 classes have numbers.* with the field "Names of the tags"/,
  );
  await page.getByLabel("Names of the tags").fill("O, B-PER, B-MISC");
  await page.keyboard.press("Enter");
  expect(await settled(page, "#model")).toContain("classifier, loaded");
  expect(await said(page, "#model", "about")).toMatch(/transformers.js on WebAssembly \(not WebGPU: /);
  await choose(page, "#test", { source: "own" });
  await giveCorpus(page, "test", [annotated("a", "Dr [NAME Voss] saw a mass."), annotated("b", "Dr [NAME Kane].")]);
  await press(page, "#test", "score");
  expect(await said(page, "#test", "scores")).toContain("Only the model has MISC and PER");

  await page.locator("#model summary").click();
  await page.getByLabel("Use PER as").fill("NAME");
  await page.getByLabel("Use MISC as").fill("");
  await press(page, "#test", "score");
  expect((await cellsOf(page, "scores", "All (micro)")).slice(0, 3)).toEqual(["2", "1.000", "0.500"]);
  expect(await tagText(page, "Voss saw a mass.")).toBe("[NAME] saw a mass.");
  expect(await page.locator('[data-do="threshold"]').isVisible()).toBe(true);
});
