import { readFileSync } from "node:fs";
import { unzipSync } from "fflate";
import { expect, test } from "vitest";
import { Course } from "../../src/lib/lessons/course.ts";
import { kitOf } from "../../src/lib/lessons/kits.ts";
import { writeSafetensors } from "../../src/lib/models/transformer/safetensors.ts";
import { saveTransformer } from "../../src/lib/models/transformer/save.ts";
import { seriousFaults } from "../support/axe.ts";
import { scratchFolder } from "../support/cli.ts";
import { changed } from "../support/model-folder.ts";
import { useSite } from "../support/site.ts";
import { tinyEncoder, tinyModel } from "../support/tiny-encoder.ts";
import { writeFolder } from "../support/try.ts";

const site = useSite();
// A saved tagger has no masked-LM head, so the weights are written whole.
const weights = { "model.safetensors": writeSafetensors(tinyEncoder().weights) };
const encoder = await writeFolder(scratchFolder(), "tiny", changed(saveTransformer(tinyModel()), weights));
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

const EXERCISES = {
  spans: ["kappa", "0.99", "Chance is"],
  scoring: ["macro", "0.01", "for each row"],
  features: ["affixes", "6", "each word has"],
  crf: ["viterbi-step", "99", "keep the highest"],
  "learning-curves": ["fold-size", "1", "size of one fold"],
  hospitals: ["coverage-ratio", "1", "one and the same label"],
  transformers: ["split-word", "x y", "must spell"],
  papers: ["read-interval", "The two are equally good", "exactly zero"],
};

test("a student on a phone does an exercise of each lesson wrongly and rightly, with the class's seed", async () => {
  const course = new Course(7);
  const page = await site.open("/learn/?seed=7", PHONE);
  const fetched = [];
  page.on("request", (request) => fetched.push(request.url()));
  await page.getByRole("link", { name: "Spans, tokens and tags" }).click();
  for (const [lesson, [id, wrong, remark]] of Object.entries(EXERCISES)) {
    await page.waitForURL(`**/learn/${lesson}/?seed=7`);
    const solution = await (await (await kitOf(lesson)).exercises[id](course)).solve();
    const hint = await answer(page, id, wrong);
    expect(hint).toMatch(/^Not yet\./);
    expect(hint).toContain(remark);
    expect(hint).not.toContain(solution.working);
    expect(await answer(page, id, solution.answer)).toBe(`Right. ${solution.working}`);
    expect(await overflow(page)).toBe(0);
    if (lesson !== "papers") await page.locator('[rel="next"]').click();
  }
  await page.locator(`#${EXERCISES.papers[0]} [name="response"]:not(:checked)`).first().press("Space");
  expect(await page.locator(`#${EXERCISES.papers[0]} [data-part="feedback"]`).textContent()).toBe("");
  expect(fetched.filter((url) => /models\/.*\.bin/.test(url))).toEqual([]);
});

test("a prediction is final, and a note, a span's edges and the tree are worked by keyboard", async () => {
  const page = await site.open("/learn/spans/");
  const keys = async (...names) => {
    for (const name of names) await page.keyboard.press(name);
  };
  expect(await answer(page, "mark-nothing", "Under 25%")).toMatch(/^A surprise.*Over 80%.*kappa is 0\.00/);
  expect(await page.locator("#mark-nothing input").first().isDisabled()).toBe(true);
  await page.locator('#mark [name="reset"]').focus();
  await keys("Tab", "ArrowRight", "Enter");
  await says(page, "mark", "starts at");
  await keys("ArrowRight", "Enter");
  await says(page, "mark", "marked 1 span");
  expect((await page.locator("#mark .token small").allTextContents()).slice(0, 4)).toEqual([
    "O",
    "B-NAME",
    "I-NAME",
    "O",
  ]);
  expect(await seriousFaults(page)).toEqual([]);

  await page.goto(`${site.origin}/learn/scoring/`);
  await page.locator('#edges [name="reset"]').focus();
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

test("they are worked by touch too, each on its own page", async () => {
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
  expect(await seriousFaults(page)).toEqual([]);

  await page.goto(`${site.origin}/learn/embed/mark/`);
  await page.getByLabel("DATE", { exact: true }).tap();
  for (const [token, reading] of [
    [2, "This DATE starts"],
    [2, "marked 1 span"],
    [2, "Press the first token"],
  ]) {
    await page.locator(".token").nth(token).tap();
    await says(page, "mark", reading);
  }

  await page.goto(`${site.origin}/learn/embed/brown-tree/`);
  await page.getByRole("button", { name: "Branch 0" }).tap();
  await says(page, "brown-tree", "below 0.");
  expect(await overflow(page)).toBe(0);
});

test("lesson 7 teaches without an encoder, and with one it guesses, stops and fine-tunes", async () => {
  const page = await site.open("/learn/");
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

test("a teacher gets a link, a snippet, answers and homework for one seed", async () => {
  const page = await site.open("/learn/teachers/", PHONE);
  await page.locator("#class-seed").fill("7");
  await page.locator("#class-seed").blur();
  expect(await page.locator("#class-link").inputValue()).toBe(`${site.origin}/learn/?seed=7`);
  await page.locator("#embedded").selectOption("viterbi");
  expect(await page.locator("#snippet").inputValue()).toContain(
    `<iframe src="${site.origin}/learn/embed/viterbi/?seed=7"`,
  );

  const sheet = page.locator('[data-sheet="spans"]');
  await sheet.locator("summary").click();
  await sheet.getByLabel("With answers").check();
  const { working } = (await kitOf("spans")).exercises.kappa(new Course(7)).solve();
  expect(await sheet.locator(".key").last().textContent()).toContain(working);
  expect(await overflow(page)).toBe(0);

  const [download] = await Promise.all([page.waitForEvent("download"), page.locator('[data-do="students"]').click()]);
  expect(Object.keys(unzipSync(readFileSync(await download.path())))).toEqual([
    "README.txt",
    "train.jsonl",
    "test.jsonl",
  ]);

  await page.locator("#projected").click();
  await page.locator("html.projector").waitFor();
  expect(await page.locator('[rel="next"]').getAttribute("href")).toContain("/learn/scoring/?seed=7&projector=true");
});

test("a lesson and its questions read without JavaScript", async () => {
  const page = await site.open("/learn/crf/", { javaScriptEnabled: false });
  expect(await page.locator(".prompt:visible").count()).toBe(4);
  expect(await page.locator("#viterbi svg").isVisible()).toBe(true);
  expect(await page.locator("button:visible").count()).toBe(0);
});
