import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { unzipSync } from "fflate";
import { expect, test } from "vitest";
import { archivePath } from "../../src/lib/datasets/dataset.ts";
import { findDataset } from "../../src/lib/datasets/registry.ts";
import { Course } from "../../src/lib/lessons/course.ts";
import { homeworkFile } from "../../src/lib/lessons/homework.ts";
import { kitOf } from "../../src/lib/lessons/kits.ts";
import { writeSafetensors } from "../../src/lib/models/transformer/safetensors.ts";
import { saveTransformer } from "../../src/lib/models/transformer/save.ts";
import { axeFaults } from "../support/axe.ts";
import { ROOT, scratchFolder } from "../support/cli.ts";
import { changed } from "../support/model-folder.ts";
import { storesHolding } from "../support/privacy.ts";
import { useSite } from "../support/site.ts";
import { tinyEncoder, tinyModel } from "../support/tiny-encoder.ts";
import { writeFolder } from "../support/try.ts";

const site = useSite();
// A saved tagger has no masked-LM head, so the weights are written whole.
const weights = { "model.safetensors": writeSafetensors(tinyEncoder().weights) };
const encoder = await writeFolder(scratchFolder(), "tiny", changed(saveTransformer(tinyModel()), weights));
const HAS_MEDDOCAN = existsSync(join(ROOT, "dist", archivePath(findDataset("meddocan"))));
const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true };

const says = (page, id, text) =>
  page.locator(`#${id} [data-part="reading"]`, { hasText: text }).waitFor({ timeout: 30_000 });
const overflow = (page) => page.evaluate(() => document.documentElement.scrollWidth - 360);

async function answer(page, id, response) {
  const question = page.locator(`#${id}`);
  await question.locator("form").waitFor();
  if (await question.getByRole("radio").count()) await question.getByLabel(response, { exact: true }).check();
  else await question.getByRole("textbox").fill(response);
  await question.locator('[type="submit"]').click();
  return question.locator('[data-part="feedback"]:not(:empty)').textContent();
}

test("a student on a phone keeps their work and their class, wherever they go, until all is forgotten", async () => {
  const course = new Course(7);
  const { exercises } = await kitOf("spans");
  const [kappa, tags] = [exercises.kappa(course).solve(), exercises["write-tags"](course).solve()];
  const page = await site.open("/learn/spans/?seed=7", PHONE);
  expect(await answer(page, "kappa", "0.99")).toMatch(/^Not yet\..*Chance is/);
  expect(await answer(page, "kappa", kappa.answer)).toBe(`Right. ${kappa.working}`);
  expect(await answer(page, "mark-nothing", "Under 25%")).toMatch(/^A surprise.*Over 80%.*kappa is 0\.00/);
  const menus = page.locator("#write-tags select");
  for (const [i, tag] of tags.answer.split(" ").entries()) await menus.nth(i).selectOption(tag);
  await page.getByLabel("DATE", { exact: true }).tap();
  for (const reading of ["This DATE starts", "marked 1 span"]) {
    await page.locator("#mark .token").nth(2).tap();
    await says(page, "mark", reading);
  }
  const work = () =>
    page.locator("main").evaluate((main) => ({
      fields: [...main.querySelectorAll("input, select, textarea")].map((each) => [
        each.value,
        each.checked,
        each.matches(":disabled"),
      ]),
      shown: [...main.querySelectorAll(".prompt, [data-part]")].map((each) => each.textContent),
    }));
  const done = await work();
  expect(await page.locator("#mark-nothing input").first().isDisabled()).toBe(true);

  const term = page.getByRole("link", { name: "tokens", exact: true });
  await term.tap();
  expect(await term.getAttribute("aria-expanded")).toBe("true");
  expect(await page.locator(".definition").textContent()).toMatch(/^Token\. /);
  expect(await overflow(page)).toBe(0);
  expect(await axeFaults(page)).toEqual([]);
  await page.locator(".definition a").tap();
  await page.waitForURL("**/learn/glossary/?seed=7#token");
  await page.goBack();
  expect(await work()).toEqual(done);

  await page.locator("#tokens textarea").fill("Zqxv, two");
  await says(page, "tokens", "3 tokens");
  const typed = await work();
  await page.getByRole("link", { name: "Projector view" }).tap();
  await page.waitForURL("**/learn/spans/?seed=7&projector=true");
  await page.locator("html.projector").waitFor();
  expect(await work()).toEqual(typed);
  expect(await storesHolding(page, /zqxv/i)).toEqual([]);
  await page.locator('#write-tags [type="submit"]').tap();
  await page.locator('#write-tags [data-outcome="right"]').waitFor();
  await page.goBack();
  await page.locator("html:not(.projector)").waitFor();

  await page.locator(".onward a").tap();
  await page.waitForURL("**/deid/?class-seed=7#table-1");
  expect(await page.locator('[data-result="stale"]').count()).toBe(0);
  await page.locator("footer").getByRole("link", { name: "Privacy" }).tap();
  await page.locator('[data-part="stored"]', { hasText: "Answers and settings" }).waitFor();
  await page.getByRole("button", { name: "Forget everything" }).tap();
  await page.getByRole("button", { name: "Yes, forget" }).tap();
  await page.getByText("Everything is forgotten").waitFor();
  expect(await page.evaluate(() => sessionStorage.length)).toBe(0);
  await page.getByRole("button", { name: "Menu" }).tap();
  await page.getByRole("link", { name: "Course" }).tap();
  await page.waitForURL("**/learn/?seed=7");
});

test("what version 1 kept in the tab is taken up", async () => {
  const kept = JSON.parse(readFileSync(join(ROOT, "test/fixtures/course-v1.json"), "utf8"));
  const page = await site.open("/favicon.svg");
  await page.evaluate(
    (all) => all.map(([key, value]) => sessionStorage.setItem(key, JSON.stringify(value))),
    Object.entries(kept),
  );
  await page.goto(`${site.origin}/learn/hospitals/`);
  await says(page, "coverage", "9/13 × 3/5");
  expect(await page.getByLabel("Training, as laterality").inputValue()).toBe("9");
  expect(await page.locator("#coverage-ratio").getByRole("textbox").inputValue()).toBe("1");
  expect(await page.locator('#coverage-ratio [data-part="feedback"]').textContent()).toMatch(/^Not yet/);
  await page.goto(`${site.origin}/learn/teachers/`);
  expect(await Promise.all(["Homework seed", "Secret"].map((name) => page.getByLabel(name).inputValue()))).toEqual([
    "12",
    "plum",
  ]);
});

test("a definition, a note, a span's edges and the tree are worked by keyboard", async () => {
  const page = await site.open("/learn/spans/");
  const keys = async (...names) => {
    for (const name of names) await page.keyboard.press(name);
  };
  await page.locator(".term").first().focus();
  await keys("Enter", "Tab");
  expect(await page.locator(".definition :focus").textContent()).toBe("Glossary");
  await keys("Escape");
  expect(await page.locator(".term:focus").getAttribute("aria-expanded")).toBe("false");
  expect(await page.evaluate(() => sessionStorage.length)).toBe(0);

  await page.locator("#mark :checked").focus();
  await keys("Tab", "ArrowRight", "Enter");
  await says(page, "mark", "starts at");
  await keys("ArrowRight", "Enter");
  await says(page, "mark", "marked 1 span");
  const tags = await page.locator("#mark .token small").allTextContents();
  expect(tags.slice(0, 4)).toEqual(["O", "B-NAME", "I-NAME", "O"]);
  // The comparison opens above its switch, which must not move.
  const compare = page.locator('#mark [name="compare"]');
  await compare.evaluate((box) => box.scrollIntoView({ block: "center" }));
  const { y } = await compare.boundingBox();
  await compare.press("Space");
  await says(page, "mark", "Kappa is");
  expect(Math.abs((await compare.boundingBox()).y - y)).toBeLessThan(2);
  await page.getByRole("button", { name: "start this lesson again" }).press("Enter");
  await says(page, "mark", "Press the first token");

  await page.goto(`${site.origin}/learn/embed/edges/`);
  await keys("Tab", "ArrowLeft");
  await says(page, "edges", "TP 3, FP 1, FN 1");
  await keys("ArrowRight");
  await says(page, "edges", "TP 4, FP 0, FN 0");

  await page.goto(`${site.origin}/learn/embed/brown-tree/`);
  await page.getByRole("button", { name: "Branch 0" }).focus();
  await keys("Enter");
  await says(page, "brown-tree", "below 0.");
  await keys("Shift+Tab", "Enter");
  await says(page, "brown-tree", "below the root");
});

test("an embedded widget is dragged by touch, and keeps nothing", async () => {
  const page = await site.open("/learn/embed/edges/", { ...PHONE, colorScheme: "dark" });
  const touch = await page.context().newCDPSession(page);
  const handle = page.locator('[data-drag="0:first"]');
  const [from, to] = [await handle.boundingBox(), await page.locator(".stop").first().boundingBox()];
  const [x, y] = [from.x + from.width / 2, from.y + 12];
  await touch.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [{ x, y }] });
  const moveTo = (point) => touch.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: [point] });
  await moveTo({ x: to.x, y: to.y - 12 });
  await says(page, "edges", "TP 3, FP 1, FN 1");
  expect(await handle.getAttribute("aria-valuenow")).toBe("0");
  // The handle has been redrawn under the finger, which must still hold it.
  await moveTo({ x, y });
  await says(page, "edges", "TP 4, FP 0, FN 0");
  await touch.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  await page.locator(".track").first().locator(".stop").last().tap();
  await says(page, "edges", "TP 3, FP 1, FN 1");
  expect(await axeFaults(page)).toEqual([]);

  expect(await overflow(page)).toBe(0);
  expect(await page.evaluate(() => sessionStorage.length)).toBe(0);
});

test("the lesson on BERT teaches without an encoder, and with one it guesses, stops and fine-tunes", async () => {
  const page = await site.open("/favicon.svg");
  await page.route("**/models/index.json", (route) => route.fulfill({ json: { encoders: [] } }));
  await page.goto(`${site.origin}/learn/transformers/`);
  await page.locator("#word-pieces textarea").fill("left xqz");
  await says(page, "word-pieces", "loses 1 of 2 tokens. With the practice vocabulary");
  await page.locator('#masked-word [data-do="run"]').click();
  await page.locator("[data-encoder] .problem", { hasText: "needs an encoder" }).waitFor();

  await page.locator("[data-encoder] input").setInputFiles(encoder);
  await says(page, "word-pieces", "With tiny, the sentence is 4 pieces");
  await page.locator('#masked-word [data-do="run"]').click();
  await says(page, "masked-word", "“hospital”, takes 8 pieces");

  const tuning = page.locator("#fine-tuning");
  await tuning.getByRole("combobox").selectOption("400");
  // Stop is pressed at the first step, since a fast machine could finish before a click from here arrived.
  await tuning.evaluate((root) => {
    const observer = new MutationObserver(() => {
      if (!root.querySelector(".progress span")?.textContent.startsWith("Step")) return;
      observer.disconnect();
      root.querySelector('[data-do="stop"]').click();
    });
    observer.observe(root, { childList: true, characterData: true, subtree: true });
  });
  await tuning.locator('[data-do="run"]').click();
  await tuning.getByText("Stopped.").waitFor();
  await tuning.getByRole("combobox").selectOption("40");
  await tuning.locator('[data-do="run"]').click();
  await says(page, "fine-tuning", /After \d\d steps.*tiny scores \d\.\d\d\. The CRF scores 0\.\d\d/);
});

test("a teacher gets a link, a snippet, a printed sheet with answers, and homework", async () => {
  const page = await site.open("/learn/teachers/", PHONE);
  await page.getByLabel("Seed", { exact: true }).fill("7");
  await page.keyboard.press("Enter");
  expect(await page.locator("#class-link").inputValue()).toBe(`${site.origin}/learn/?seed=7`);
  await page.getByRole("combobox", { name: "Widget" }).selectOption("viterbi");
  expect(await page.locator("#snippet").inputValue()).toContain(
    `<iframe src="${site.origin}/learn/embed/viterbi/?seed=7"`,
  );

  const sheet = page.locator('[data-sheet="spans"]');
  await sheet.locator("summary").click();
  await sheet.getByLabel("With answers").check();
  await page.evaluate(() => Object.assign(window, { print() {} }));
  await sheet.getByRole("button", { name: "Print" }).click();
  await page.locator(".printing").waitFor();
  expect(await overflow(page)).toBe(0);
  await page.emulateMedia({ media: "print" });
  const printed = await page.locator("body").innerText();
  expect(printed).toContain((await kitOf("spans")).exercises.kappa(new Course(7)).solve().working);
  expect(printed).toContain("kappa = (agreement − chance)");
  expect(printed).not.toMatch(/For teachers|Watch for|Scoring/);
  await page.emulateMedia({ media: "screen" });

  await page.getByLabel("Homework seed").fill("42");
  const save = async (name) =>
    (await Promise.all([page.waitForEvent("download"), page.getByRole("button", { name }).click()]))[0];
  const [zip, key] = [await save("Download for students"), await save("Download the key")];
  expect([zip, key].map((file) => file.suggestedFilename())).toEqual(["homework-42.zip", "key-42.jsonl"]);
  const firstText = (bytes) => JSON.parse(String(Buffer.from(bytes)).split("\n")[0]).text;
  const given = unzipSync(readFileSync(await zip.path()))["test.jsonl"];
  expect(firstText(readFileSync(await key.path()))).toBe(firstText(given));
  expect(firstText(homeworkFile(42, "", "key").bytes)).not.toBe(firstText(given));

  await page.locator("#projected").click();
  await page.locator("html.projector").waitFor();
  expect(await page.locator('[rel="next"]').getAttribute("href")).toContain("/learn/scoring/?seed=7&projector=true");
});

test("a teacher is told when the site lacks a corpus, and so is a student, who can go on without it", async () => {
  const page = await site.open("/learn/teachers/");
  await page.route("**/datasets/*", (route) => route.abort());
  await page.getByRole("combobox", { name: "Notes" }).selectOption("meddocan");
  await page.getByRole("alert").filter({ hasText: "cannot supply MEDDOCAN" }).first().waitFor();
  // The page was built for other notes, whose sheets must not pass for these.
  await page.reload();
  await page.locator('[data-sheet="spans"] summary').click();
  await page.locator('[data-sheet="spans"] .problem', { hasText: "MEDDOCAN" }).waitFor();
  expect(await page.locator(".paper:visible").count()).toBe(0);
  expect(await page.locator("#projected").getAttribute("href")).toContain("corpus=meddocan&projector=true");
  await page.getByRole("combobox", { name: "Start at" }).selectOption("scoring/");
  await page.goto(await page.locator("#class-link").inputValue());
  await page.locator("#edges .problem", { hasText: "MEDDOCAN" }).waitFor();
  expect(await page.locator(".stop, .prompt:visible").count()).toBe(0);
  await page.getByRole("link", { name: "Use the synthetic notes" }).click();
  await page.waitForURL("**/learn/scoring/");
  site.faults = site.faults.filter((fault) => !fault.includes("ERR_FAILED"));
});

test.skipIf(!HAS_MEDDOCAN)("a class works on a public corpus, with its credit (needs the corpora)", async () => {
  const page = await site.open("/learn/scoring/?corpus=meddocan");
  expect(await page.locator(".corpus-line").textContent()).toMatch(/MEDDOCAN.*Marimon et al/);
  await page.locator("#edges .guess", { hasText: "NOMBRE" }).first().waitFor();
  expect(await page.locator("#edges .origin").textContent()).toContain("MEDDOCAN");
  expect(await page.locator('[rel="next"]').getAttribute("href")).toContain("?corpus=meddocan");
});

test("a lesson and its questions read without JavaScript, and a term is a link", async () => {
  const page = await site.open("/learn/crf/", { javaScriptEnabled: false });
  expect(await page.locator(".prompt:visible").count()).toBe(4);
  expect(await page.locator("#viterbi svg").isVisible()).toBe(true);
  expect(await page.locator("main button:visible").count()).toBe(0);
  await page.locator(".term").first().click();
  expect(await page.locator(".glossary :target").isVisible()).toBe(true);
});
