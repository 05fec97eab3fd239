import { readFileSync } from "node:fs";
import { strFromU8, unzipSync } from "fflate";
import Papa from "papaparse";
import { expect, it } from "vitest";
import general from "../../public/samples/general.json";
import tools from "../../public/samples/tools.json";
import { toJsonLines } from "../../src/lib/corpus/write.ts";
import { marked, OUTPUT, TEST, TRAIN } from "../studies/review/support.ts";
import { axeFaults } from "../support/axe.ts";
import { useSite } from "../support/site.ts";
import { reveal } from "../support/try.ts";

const site = useSite();
const DONOR = [marked("d", "[Okafor|NAME] [1/2/2003|DATE]")];

const pickerOf = (page, role = "corpus") => page.locator(`[data-corpus="${role}"]`);
const sectionOf = (page, name) => page.locator(`[data-section="${name}"]`);
const part = (scope, name) => scope.locator(`[data-part="${name}"]`);
const settled = (picker) => picker.and(picker.page().locator(":not([aria-busy])")).waitFor();

function hand(picker, files) {
  const buffers = Object.entries(files).map(([name, content]) => ({
    name,
    mimeType: "",
    buffer: Buffer.from(content),
  }));
  return picker.locator('[data-input="files"]').setInputFiles(buffers);
}

async function load(page, role, documents) {
  const picker = await reveal(pickerOf(page, role));
  await hand(picker, Array.isArray(documents) ? { "notes.jsonl": toJsonLines(documents) } : documents);
  await settled(picker);
  return picker;
}

async function run(page, name) {
  const section = sectionOf(page, name);
  await section.locator('[data-action="run"]').click();
  await section.locator('[data-action="run"]:not([aria-disabled])').waitFor();
  return section;
}

async function saved(button) {
  const [download] = await Promise.all([button.page().waitForEvent("download"), button.click()]);
  return { name: download.suggestedFilename(), bytes: readFileSync(await download.path()) };
}

const written = (page, name, format) => saved(page.locator(`[data-writer="${name}"] [data-format="${format}"]`));

it("takes patients and splits from file names, checks them, browses and converts", async () => {
  const page = await site.open("/data/");
  const picker = await load(page, "corpus", {
    "p1_train.txt": "Dr Voss",
    "p1_train.ann": "T1\tNAME 3 7\tVoss\nT2\tNAME 40 44\tRoss\n",
    "p1_test.txt": "Voss Clinic",
    "p1_test.ann": "T1\tPLACE 0 4\tVoss\n",
    "p2_test.txt": "Ann Lee",
    "p2_test.ann": "T1\tNAME 0 7\tAnn Lee\nT2\tPLACE 4 7\tLee\n",
  });
  expect(await part(picker, "warnings").textContent()).toMatch(/p1_train.ann, line 2/);
  await picker.getByText("Patients, types and splits").click();
  await picker.getByLabel("Patient from").selectOption('{"from":"name","part":1}');
  await picker.getByLabel("Split from").selectOption('{"from":"name","part":2}');
  await picker.getByText("2 things to check").click();
  expect(await part(picker, "checks").textContent()).toMatch(/“p1” has documents in more .*“Voss” is labelled/);

  await picker.getByLabel("Search").fill("ann lee");
  await picker.getByText("2 entities · patient p2 · test split · 1 match").waitFor();
  expect(await picker.locator(".span-label").allTextContents()).toEqual(["PLACE", "NAME"]);

  expect(String((await written(page, "corpus", "conll")).bytes)).toContain("Ann\tB-NAME\nLee\tI-NAME\n");
  expect(await part(page.locator('[data-writer="corpus"]'), "outcome").textContent()).toMatch(/overlaps cost 1 entity/);
  await picker.getByText("Forget these files").click();
  await settled(picker);
  expect(await page.content()).not.toMatch(/Voss|p1_|PLACE/);
});

it("pages through 10,000 documents and a long one, and keeps them when a load is cancelled", async () => {
  const page = await site.open("/data/");
  const many = Array.from({ length: 10_000 }, (_, i) => marked(`note-${i + 1}`, `Dr [Voss|NAME] saw case ${i + 1}.`));
  const picker = await load(page, "corpus", [...many, marked("long", `${"Nothing new. ".repeat(380_000)}[needle|ID]`)]);
  await picker.getByRole("spinbutton", { name: "Document" }).fill("9999");
  await picker.getByRole("button", { name: "Next document" }).focus();
  await picker.getByText("saw case 9999.").waitFor();
  await page.keyboard.press("Enter");
  await picker.getByText("saw case 10000.").waitFor();
  await picker.getByLabel("Label", { exact: true }).selectOption("ID");
  await picker.locator(".span", { hasText: "needle" }).waitFor();
  expect((await picker.locator(".sheet").textContent()).length).toBeLessThan(7000);

  // The worker is made deaf, as it is while it parses a large file.
  await page.workers()[0].evaluate(() => {
    Blob.prototype.arrayBuffer = () => new Promise(() => {});
  });
  await hand(picker, { "other.jsonl": toJsonLines(TEST) });
  await picker.getByRole("button", { name: "Stop" }).click();
  await settled(picker);
  expect(await part(picker, "summary").textContent()).toContain("10,001 annotated documents");
  await picker.getByLabel("Label", { exact: true }).selectOption("NAME");
  await picker.getByText("saw case 1.").waitFor();
});

it("asks for the names of integer tags, offers layers and columns, and names its own controls", async () => {
  const page = await site.open("/data/");
  const picker = await load(page, "corpus", { "a.jsonl": '{"tokens":["Dr","Ann","Lee"],"ner_tags":[0,1,2]}' });
  expect(await part(picker, "problem").textContent()).toContain('with the field "Names of the tags"');
  await picker.getByLabel("Names of the tags").fill('["O", "B-NAME", "I-NAME"]');
  await page.keyboard.press("Enter");
  await picker.locator(".span", { hasText: "Ann Lee" }).waitFor();

  const head = "#FORMAT=WebAnno TSV 3.3\n#T_SP=webanno.custom.PHI|kind\n#T_SP=webanno.custom.Role|value\n\n\n";
  const rows = "#Text=Dr Ann Lee\n1-1\t0-2\tDr\t_\tTITLE\n1-2\t3-6\tAnn\tNAME\t_\n1-3\t7-10\tLee\tNAME\t_\n";
  await load(page, "corpus", { "a.tsv": head + rows });
  expect(await part(picker, "summary").textContent()).toContain("2 entities of 1 label");
  await picker.getByLabel("Role.value (1)").check();
  await picker.getByText("3 entities of 2 labels").waitFor();

  const answer = async (question, text) => {
    await page.getByLabel(question).fill(text);
    await page.keyboard.press("Enter");
    await settled(picker);
  };
  await load(page, "corpus", { "a.csv": "id,acc,who,text,plan\n1,A7,Voss,No mass.,Rest\n" });
  expect(await part(picker, "columns").textContent()).toBe("Columns of a.csv: id from “id”; text from “text”.");
  await answer("Id column", "nosuch");
  expect(await part(picker, "problem").textContent()).toMatch(/nosuch" for the field "Id column".*acc/);
  await answer("Id column", "acc");
  await answer("Patient column", "who");
  await answer("Text columns", "plan, text");
  await picker.getByText("A7 · unlabelled · patient Voss").waitFor();
  await expect.poll(() => picker.locator(".sheet").textContent()).toBe("Rest\n\nNo mass.");

  await load(page, "corpus", { "a.conll": "Dr B-TITLE O\nVoss O B-NAME\n" });
  await picker.locator(".span", { hasText: "Voss" }).waitFor();
  await answer("Tag column", "2");
  await picker.locator(".span", { hasText: "Dr" }).waitFor();
});

it("serves the files of every sample, opens one of several files, and gives it to download", async () => {
  const samples = [...general, ...tools];
  for (const path of samples.flatMap(({ files }) => files)) {
    expect((await fetch(`${site.origin}/samples/${encodeURI(path)}`, { method: "HEAD" })).status, path).toBe(200);
  }
  const page = await site.open("/data/");
  const picker = pickerOf(page);
  expect(await page.locator("#sample option").allTextContents()).toEqual(samples.map(({ name }) => name));
  const { name: label } = samples.findLast(({ files }) => files.length > 1);
  await page.getByText("See what each file format looks like").click();
  await page.selectOption("#sample", { label });
  await page.locator('[data-action="load-sample"]').click();
  await picker.getByText(`A made-up sample of ${label} (`).waitFor();
  const summary = async () => (await part(picker, "summary").textContent()).replace(/.*?\): /, "");
  const before = await summary();
  const { name, bytes } = await saved(page.locator('[data-action="save-sample"]'));
  await load(page, "corpus", { [name]: bytes });
  expect([await part(picker, "problem").textContent(), await summary()]).toEqual(["", before]);
});

it("scores a system against ours and on the permuted set, also after the worker has died", async () => {
  const page = await site.open("/data/");
  await load(page, "corpus", [...TRAIN, ...TEST]);
  await load(page, "system", OUTPUT);
  await page.getByText("Test it on entities").click();
  await load(page, "donor", DONOR);
  await page.check("#with-gold");
  const { name, bytes } = await written(page, "permuted", "brat");
  await load(page, "permuted", { [name]: bytes });
  await (await reveal(page.getByLabel("Train our CRF"))).check();
  const [worker] = page.workers();
  await Promise.all([worker.waitForEvent("close"), worker.evaluate(() => void setTimeout(close))]);

  const review = await run(page, "review");
  expect(await part(review, "headline").textContent()).toMatch(/0.400 for your system, [\d.]+ for our CRF/);
  expect(String((await saved(review.locator('[data-export="permutation"]'))).bytes)).toContain(
    "your system,strict,(micro),,0.4,1,0.6,0.5,0.666667,",
  );
  await review.getByLabel("Kind", { exact: true }).selectOption("missed");
  await review.getByText("1 place", { exact: true }).waitFor();
  expect(await review.locator(".differences .span.is-missed").textContent()).toBe("Ross");
  await page.getByLabel("Lenient by").selectOption("i2b2");
  expect(await part(review, "state").textContent()).toMatch(/Out of date/);
});

it("keeps hostile notes and labels as text, and keeps text and ids out of results", async () => {
  const labels = ["<script>alert(1)</script>", "=1+1", "\\input{x}"];
  const text = `<img/src=x/onerror=alert(1)> ${labels.join(" ")} SECRET`;
  const spans = labels.map((label) => ({ start: text.indexOf(label), end: text.indexOf(label) + label.length, label }));
  const gold = [{ id: "<b>SECRET", text, spans, patient: "<i>SECRET", type: "<u>" }];
  const other = [{ ...gold[0], spans: spans.slice(1) }];
  const page = await site.open("/data/");
  const picker = await load(page, "corpus", gold);
  await picker.locator(".sheet .span").first().waitFor();
  expect(await picker.locator(".span-label").allTextContents()).toEqual(labels);
  await load(page, "second", other);
  await load(page, "system", other);
  for (const name of ["agreement", "review"]) {
    const section = await run(page, name);
    expect(await part(section, "output").textContent()).toContain(labels[0]);
    expect(await section.locator(".differences").textContent()).toContain("<b>SECRET");
    for (const button of await section.locator("[data-export]").all()) {
      const csv = String((await saved(button)).bytes);
      const rows = Papa.parse(csv.trim(), { header: true }).data;
      expect(csv).not.toContain("SECRET");
      if ("label" in rows[0])
        expect(rows.slice(0, 3).map(({ label }) => label)).toEqual([labels[0], "'=1+1", labels[2]]);
    }
  }
  expect(await page.locator('main :is(script:not([src^="../_astro/"]), img, b, i, u)').count()).toBe(0);

  expect(JSON.parse((await written(page, "corpus", "jsonl")).bytes)).toMatchObject(gold[0]);
  const conll = String((await written(page, "corpus", "conll")).bytes);
  const brat = Object.values(unzipSync((await written(page, "corpus", "brat")).bytes)).map((file) => strFromU8(file));
  expect(brat[0]).toBe(text);
  for (const label of labels)
    expect([conll, brat[1]]).toEqual([`\tB-${label}\n`, `\t${label} `].map((each) => expect.stringContaining(each)));
});

it("marks a synthetic example as such, fits a phone, and satisfies axe in both themes", async () => {
  const page = await site.open("/data/#compare", { viewport: { width: 360, height: 740 }, colorScheme: "dark" });
  const section = sectionOf(page, "agreement");
  await section.getByText("Show a synthetic example").click();
  await section.locator(".differences li").first().waitFor();
  expect(await part(section, "source").textContent()).toBe("Run here on synthetic data");
  expect((await written(page, "corpus", "jsonl")).name).toBe("synthetic-oncology-a.jsonl");
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
  expect(await axeFaults(page, "main")).toEqual([]);
  await page.emulateMedia({ colorScheme: "light" });
  expect(await axeFaults(page, ".differences")).toEqual([]);
});

it("offers a picker for each further system, and names a winner only from enough patients", async () => {
  const notes = (patients) =>
    Array.from({ length: 60 }, (_, i) => marked(`${i}`, `Dr [Voss|NAME] ${i}`, { patient: `${i % patients}` }));
  const missing = (every) => notes(1).map((note, i) => (i % every ? note : { ...note, spans: [] }));
  const page = await site.open("/data/#score");
  await page.getByText("Add more systems").click();
  const headline = async (patients) => {
    await load(page, "corpus", notes(patients));
    await load(page, "system", missing(2));
    expect(await pickerOf(page, "rival-third").count()).toBe(0);
    await load(page, "rival", missing(60));
    await load(page, "rival-third", missing(30));
    return part(await run(page, "review"), "headline").textContent();
  };
  expect(await headline(4)).toMatch(/only 4 patients, the test and the intervals cannot be trusted, so no winner/);
  expect(await headline(60)).toMatch(/the second system is ahead of your system .* from the third system/);
});
