import AxeBuilder from "@axe-core/playwright";
import { strFromU8, unzipSync } from "fflate";
import { expect, test } from "vitest";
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

test("a newcomer presses Tag, and gets the example redacted in each style", async () => {
  const page = await site.open("/try/", { permissions: ["clipboard-read", "clipboard-write"] });
  const secrets = /Okonkwo|40817263|03\/14\/2019|Halvorsen/;
  expect(await press(page, "#tag", "tag")).toMatch(/^\d+ spans replaced/);
  expect(await said(page, "#tag", "found")).toContain("40817263ID");
  expect(await redacted(page)).toContain("Patient: [NAME]    MRN: [ID]");
  expect(await page.locator(".caution").innerText()).toMatch(/no guarantee.*only seen synthetic/s);

  for (const [style, number] of [
    ["mask", /MRN: \*{8}\n/],
    ["surrogate", /MRN: \d{8}\n/],
  ]) {
    await choose(page, "#tag", { style });
    await settled(page, "#tag");
    expect(await redacted(page)).toMatch(number);
    expect(await redacted(page)).not.toMatch(secrets);
  }
  await page.locator('[data-do="copy"]').click();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(await redacted(page));
  expect(String((await downloaded(page, "text")).buffer)).toBe(await redacted(page));
  expect(await said(page, "#test", "threshold")).toContain("Documents that still leak");

  for (const colorScheme of ["light", "dark"]) {
    await page.emulateMedia({ colorScheme });
    const { violations } = await new AxeBuilder({ page }).analyze();
    expect(violations.filter(({ impact }) => ["serious", "critical"].includes(impact))).toEqual([]);
  }
  await page.setViewportSize({ width: 360, height: 700 });
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);

  await page.locator("#tag textarea").fill(" ");
  expect(await page.locator('[data-part="stale"]').isVisible()).toBe(true);
  expect(await press(page, "#tag", "tag")).toContain("There is no text to tag");
});

test("a reviewer trains, scores, sets a threshold and redacts a batch, and markup stays text", async () => {
  const page = await site.open("/try/");
  const label = "<script>alert(1)</script>";
  const notes = (seed, count) => smallNotes(seed, count, [label, "DATE"]);
  await choose(page, "#train", { source: "own", features: "NG,PS,WS" });
  await giveCorpus(page, "train", notes(1, 40));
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
  const [without, withIt] = (await cellsOf(page, "threshold", "still leak")).map(Number.parseFloat);
  expect(withIt).toBeLessThan(without);

  await choose(page, "#tag", { input: "batch", recallFirst: false });
  const texts = ["Seen by Dr Voss on 3/14 with mass.", "Seen by Dr Kane on 4/15 with <script> mass."];
  await page
    .locator('[data-corpus="batch"] [data-input="files"]')
    .setInputFiles([upload("a.txt", texts[0]), upload("<b>.txt", texts[1])]);
  await page.locator('[data-corpus="batch"]:not([aria-busy])').waitFor();
  expect(await press(page, "#tag", "tag")).toContain("in 2 documents");
  const wanted = [`Seen by Dr [${label}] on [DATE] with <script> mass.`, `Seen by Dr [${label}] on [DATE] with mass.`];
  expect([await said(page, "#tag", "id"), await redacted(page)]).toEqual(["<b>", wanted[0]]);
  await press(page, "#tag", "next");
  expect(await redacted(page)).toBe(wanted[1]);
  expect(Object.values(unzipSync((await downloaded(page, "zip")).buffer)).map((bytes) => strFromU8(bytes))).toEqual(
    wanted,
  );
  const textsIn = ({ buffer }) =>
    String(buffer)
      .match(/.+/g)
      .map((line) => JSON.parse(line).text);
  expect(textsIn(await downloaded(page, "jsonl"))).toEqual(wanted);
  expect(textsIn(await downloaded(page, "found"))).toEqual(texts.toReversed());
  expect(await page.locator("main :is(script:not([src]), img, b)").count()).toBe(0);
  expect(page.url()).toBe(`${site.origin}/try/`);
});

test("any ONNX token classifier is loaded and scored through a label map", async () => {
  const page = await site.open("/try/");
  const { files } = lookupClassifier(["O", "B-PER", "B-MISC"], { voss: "B-PER", mass: "B-MISC" });
  expect(await loadModel(page, "folder", await writeFolder(scratch, "classifier", files))).toContain("classifier");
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
  expect((await tagText(page, "Voss saw a mass.")).text).toBe("[NAME] saw a mass.");
  expect(await page.locator('[data-do="threshold"]').isVisible()).toBe(false);
});
