import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { axeFaults } from "../support/axe.ts";
import { ROOT } from "../support/cli.ts";
import { databasesOf, storesHolding, warnsOnLeaving } from "../support/privacy.ts";
import { textOf, useSite } from "../support/site.ts";
import { downloaded, upload } from "../support/try.ts";

const site = useSite();

const NOTES = `id,patient,hospital,text
a1,Zqx1,North,"FINAL DIAGNOSIS: Left breast, lumpectomy: Invasive ductal carcinoma, grade 2. Tumor size: 2.3 cm. ER positive, PR negative."
a2,Zqx1,North,Seen today. <b>Doing well.</b>
b1,Zqx2,North,"FINAL DIAGNOSIS: Right breast, mastectomy: Invasive lobular carcinoma. ER positive. ER negative."
c1,Zqx3,South,Seen for a sprained ankle.
`;
const REGISTRY = "patient,laterality,er,pr\nZqx1,left,positive,positive\nZqx2,right,positive,\nZqx3,left,,\n";

const cell = (page, patient, field) => page.locator(`.patients tr:has-text("${patient}") [data-field="${field}"]`);
const agreement = (page, name) =>
  page.locator(`[data-part="agreement"] tr:has(th:text-is("${name}")) td`).allTextContents();

it("shows a report with its row, and the stored agreement, without JavaScript", async () => {
  const { overall } = JSON.parse(readFileSync(join(ROOT, "snapshots/phenotype.json"), "utf8"));
  const page = await site.open("/phenotype/", { javaScriptEnabled: false });
  expect((await agreement(page, "All")).slice(2).map(Number)).toEqual([overall.agreed, overall.filled, overall.known]);
  expect(await page.locator("main").innerText()).toMatch(/not for patient care.*precomputed.*Credit: /s);
  const example = await page.locator(".one-patient dd").allTextContents();
  expect(example.map((value) => value.replace(/\s+/g, " ").trim()).join()).toBe(
    "left,ductal,positive,negative,negative,2,23,T2 (derived),N1 (derived),not found,not found",
  );
  expect(await page.locator(".one-patient mark").allTextContents()).toContain("2.3 cm");
  expect(await page.locator("button:visible").count()).toBe(0);
});

it("makes a reader's table, with evidence, a registry and corrections, and lets none of it out", async () => {
  const page = await site.open("/favicon.svg", { viewport: { width: 360, height: 700 }, colorScheme: "dark" });
  await page.route("**/datasets/*", (route) => route.fulfill({ status: 404 }));
  const requests = [];
  page.context().on("request", (request) => requests.push([request.url(), request.postData()]));
  await page.goto(`${site.origin}/phenotype/`);
  await page.getByText("This site cannot supply TCGA pathology").waitFor();
  expect(await textOf(page, "#agreement", "source")).toMatch(/precomputed$/);

  await page.locator('[data-corpus="notes"] [data-input="files"]').setInputFiles(upload("notes.csv", NOTES));
  await page.getByText("3 rows from 4 notes in your files").waitFor();
  expect(await page.locator('[data-part="agreement"]').count()).toBe(0);
  for (const [patient, field, reason, marks] of [
    ["Zqx3", "er", "Nothing was found", 0],
    ["Zqx2", "er", "The evidence conflicts", 2],
    ["Zqx1", "t", "derived from the invasive size", 1],
  ]) {
    await cell(page, patient, field).click();
    await page.getByText(reason).waitFor();
    await page.locator(".evidence .sheet").waitFor();
    expect(await page.locator(".evidence .span-label").count()).toBe(marks);
  }
  expect(await page.locator(".evidence mark").first().textContent()).toBe("2.3 cm");
  await page.getByLabel("Next note").click();
  await page.locator(".evidence").getByText("<b>Doing well.</b>").waitFor();

  const giveRegistry = (text) => page.locator('[data-part="registry"] input').setInputFiles(upload("ours.csv", text));
  await giveRegistry("patient,er\nnobody,positive\n");
  await page.getByText("No patient of the registry is in the notes").waitFor();
  await giveRegistry(REGISTRY);
  await page.getByText("1 disagreement").click();
  expect((await agreement(page, "All")).slice(2)).toEqual(["3", "4", "6"]);
  await page.getByRole("button", { name: "Zqx1 · PR" }).click();
  await page.getByText("The registry has positive").waitFor();

  await page.getByLabel("Value").fill("maybe");
  await page.keyboard.press("Enter");
  await page.getByText("is not understood").waitFor();
  await page.getByLabel("Value").fill("Pos");
  await page.keyboard.press("Enter");
  await page.getByText("You corrected it. The tool gave negative.").waitFor();
  expect(await cell(page, "Zqx1", "pr").textContent()).toBe("positive✎");
  await page.getByLabel("Split by").selectOption("hospital");
  await expect.poll(async () => (await agreement(page, "North")).slice(2)).toEqual(["3", "4", "5", "2"]);

  await cell(page, "Zqx1", "pr").press("ArrowDown");
  await page.keyboard.press("ArrowLeft");
  await page.keyboard.press("Enter");
  await page.getByRole("heading", { name: "Zqx2 · ER: empty" }).waitFor();
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
  expect(await axeFaults(page)).toEqual([]);

  expect(await page.getByLabel("Data set").isDisabled()).toBe(true);
  await page.getByRole("button", { name: "discard your 1 correction" }).click();
  await page.getByRole("button", { name: "Keep", exact: true }).click();
  expect(await warnsOnLeaving(page)).toBe(true);
  expect(String((await downloaded(page, "evidence")).buffer)).toContain(
    "\nZqx1,left,pr,positive,corrected,negative,a1,",
  );
  expect(String((await downloaded(page, "patients")).buffer).split("\n")).toEqual([
    "patient,laterality,histology,er,pr,her2,grade,size_mm,t,n,m,stage",
    "Zqx1,left,ductal,positive,positive,,2,23,T2,,,",
    "Zqx2,right,lobular,,,,,,,,,",
    "Zqx3,,,,,,,,,,,",
    "",
  ]);
  expect(await warnsOnLeaving(page)).toBe(false);

  await page.getByRole("button", { name: "discard your 1 correction" }).click();
  await page.getByText("Use another model").click();
  await page.locator('#model [data-input="file"]').setInputFiles(join(ROOT, "build/default/rules.model"));
  await page.getByText("none of the labels of breast cancer").waitFor();
  await page.getByRole("button", { name: "Forget this model" }).click();
  await page.getByText("Default oncology tagger · run here").waitFor();
  await page.locator('#model [data-input="file"]').setInputFiles(join(ROOT, "build/default/oncology.model"));
  await page.getByText(/loaded · run here/).waitFor();
  expect(await cell(page, "Zqx1", "pr").textContent()).toMatch(/^negative/);

  await page.getByRole("button", { name: "Forget these files" }).click();
  await page.getByText("Choose notes or a data set above").waitFor();
  expect((await page.content()) + JSON.stringify(requests)).not.toContain("Zqx");
  expect([await databasesOf(page), await storesHolding(page, /Zqx/)]).toEqual([{}, []]);
});
