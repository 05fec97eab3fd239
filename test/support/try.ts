import { readFileSync } from "node:fs";
import { join } from "node:path";
import { range } from "../../src/lib/core/collections.ts";
import { Random } from "../../src/lib/core/random.ts";
import { toJsonLines } from "../../src/lib/corpus/write.ts";
import { writeFiles } from "./cli.ts";
import { annotated } from "./toy.ts";

/** Short notes in which a name follows "Dr" and a date follows "on". */
export function smallNotes(seed, count, [name, date] = ["NAME", "DATE"]) {
  const random = new Random(seed);
  const surname = () => `${random.pick(["Vo", "Ka", "Mi", "Lu"])}${random.pick(["ss", "ne", "rt"])}`;
  return range(count).map((i) => {
    const finding = random.pick(["ductal mass", "left breast cancer", "right lobular mass"]);
    const day = `${random.between(1, 12)}/${random.between(10, 28)}`;
    return annotated(`n${seed}-${i}`, `Seen by Dr [${name} ${surname()}] on [${date} ${day}] with ${finding}.`);
  });
}

export const upload = (name, content) => ({ name, mimeType: "application/octet-stream", buffer: Buffer.from(content) });

export async function writeFolder(scratch, name, files) {
  const entries = await Promise.all(files.map(async ({ path, bytes }) => [path, await bytes()]));
  return writeFiles(join(scratch, name), Object.fromEntries(entries));
}

export const said = (page, scope, part) => page.locator(`${scope} [data-part="${part}"]`).first().textContent();

/** Opens the steps and folds in which a control lies. */
export async function reveal(control) {
  await control.first().evaluate((inner) => {
    for (const fold of document.querySelectorAll("details")) fold.open ||= fold.contains(inner);
  });
  return control;
}

/** Waits until the page is at rest, and gives a section's own outcome or else its error. */
export async function settled(page, scope) {
  await page.locator("main:not(:has([data-running]))").waitFor();
  return (await page.locator(`${scope} > * > .run > p`).allTextContents()).join("");
}

export async function press(page, scope, action) {
  await (await reveal(page.locator(`${scope} [data-do="${action}"]`))).click();
  return settled(page, scope);
}

export async function choose(page, scope, settings) {
  for (const [name, value] of Object.entries(settings)) {
    const control = await reveal(page.locator(`${scope} [data-setting="${name}"]`));
    if (Array.isArray(value)) {
      for (const box of await control.all()) await box.setChecked(value.includes(await box.getAttribute("value")));
    } else if (name === "style") await control.and(page.locator(`[value="${value}"]`)).check();
    else if (typeof value === "boolean") await control.setChecked(value);
    else if (typeof value === "number") await control.fill(String(value)).then(() => control.blur());
    else await control.selectOption(value);
  }
}

export async function giveCorpus(page, role, documents) {
  const picker = page.locator(`[data-corpus="${role}"]`);
  await picker.locator('[data-input="files"]').setInputFiles(upload("notes.jsonl", toJsonLines(documents)));
  await picker.locator('[data-part="summary"]', { hasText: "Your files" }).waitFor({ state: "attached" });
  await picker.and(page.locator(":not([aria-busy])")).waitFor({ state: "attached" });
}

export async function giveEncoder(page, folder) {
  await page.locator("[data-encoder] input").setInputFiles(folder);
  await page.locator("[data-encoder]:not([aria-busy])").waitFor();
}

export async function loadModel(page, kind, files) {
  await page.locator(`#model [data-input="${kind}"]`).setInputFiles(files);
  return settled(page, "#model");
}

export async function downloaded(page, action, scope = "main") {
  const button = await reveal(page.locator(`${scope} [data-do="${action}"]`));
  const [download] = await Promise.all([page.waitForEvent("download"), button.click()]);
  await settled(page, "main");
  return upload(download.suggestedFilename(), readFileSync(await download.path()));
}

/** The redacted note, or with "#files" the redacted document, as it is shown. */
export const redacted = (page, scope = "#tag") =>
  page.locator(`${scope} [data-part="redacted"] [role="group"]`).innerText();

/** Types over the note, and gives its redaction. */
export async function tagText(page, text) {
  await page.locator("#note").fill(text);
  await page.locator('main:not(:has([data-running])) #tag [data-result=""]').waitFor();
  return redacted(page);
}
