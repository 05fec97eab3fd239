import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { bratReports, scratchFolder, spanbook, writeFiles } from "../support/cli.ts";
import { expectRowsOfCommandLine } from "../support/csv.ts";
import { openDrawer, pickFolder, runToEnd, textOf, useSite } from "../support/site.ts";
import { giveCorpus, smallNotes } from "../support/try.ts";

const site = useSite();
const scratch = scratchFolder();
const folderOf = (name, files) => writeFiles(join(scratch, name), files);
const notes = folderOf("notes", bratReports(6));
const others = folderOf("others", bratReports(5));
const COMPARED = ["table-1", "figure-1", "figure-2", "table-2", "figure-3", "claims"];

it("gives a brat folder the command line's counts, with labels mapped", async () => {
  const page = await site.open("/deid/?data=own&preset=paper");
  const picker = await pickFolder(page, notes);
  expect(await textOf(page, "#run", "summary")).toMatch(/brat.*12 annotated documents.*5 labels and 2 types/);
  expect(await textOf(page, "#table-2", "state")).toMatch(/Out of date/);
  await picker.getByText("Rename, merge or drop labels").click();
  await picker.getByLabel("Use HOSPITAL as").fill("LOCATION");
  await picker.getByLabel("Use HOSPITAL as").blur();
  await picker.getByText("4 labels").waitFor();
  for (const id of COMPARED) await runToEnd(page, `#${id}`);

  await spanbook(
    scratch,
    "run",
    "deid",
    "--corpus",
    "notes",
    "--map",
    "HOSPITAL=LOCATION",
    "--preset",
    "paper",
    "--only",
    ...COMPARED,
    "--out",
    "out",
  );
  for (const id of COMPARED) {
    expect(await textOf(page, `#${id}`, "source")).toBe("Run here on your data, full size");
    expect(await textOf(page, `#${id}`, "state")).toBe("");
    await expectRowsOfCommandLine(page, id, join(scratch, "out"));
  }
  expect(new URL(page.url()).search).toBe("?data=own&preset=paper");

  const verdicts = async () => new Set(await page.locator("[data-own-claim]").allTextContents());
  expect(await verdicts()).not.toContain("Not run");
  await pickFolder(page, others);
  await page.locator("#run").getByText("10 annotated documents").waitFor();
  expect(await verdicts()).toEqual(new Set(["Not run"]));

  await runToEnd(page, "#table-1");
  await openDrawer(page);
  await page.getByText("Save, load and compare results").click();
  const [download] = await Promise.all([page.waitForEvent("download"), page.getByText("Save as run.json").click()]);
  const { exhibits } = JSON.parse(readFileSync(await download.path(), "utf8"));
  expect(exhibits.filter(({ precomputed }) => !precomputed).map(({ id }) => id)).toEqual(["table-1"]);
  expect(await textOf(page, ".records", "outcome")).toContain("computed on other data: Figure 1, Figure 2");
});

it("runs on the files that are being read, and says so when others stop a run", async () => {
  const page = await site.open("/deid/#run");
  // No file is read until the worker's script is let through.
  let release;
  const held = new Promise((resolve) => {
    release = resolve;
  });
  await page.context().route(/coordinator/, (route) => held.then(() => route.continue()));
  await page.locator('[data-corpus] [data-input="folder"]').setInputFiles(notes);
  await page.locator("[data-corpus][aria-busy]").waitFor();
  await page.locator('#run [data-action="run"]').click();
  expect(await textOf(page, "#table-1", "activity")).toBe("Waiting for your files to be read.");
  release();
  await page.locator("#table-1").getByText("Run here on your data").waitFor();

  // The next files are held back until one cell has ended and the next waits for them.
  await page.evaluate(() => {
    const { postMessage } = Worker.prototype;
    Worker.prototype.postMessage = function (...message) {
      if (message[0].path?.at(-1) === "load") window.read = () => postMessage.apply(this, message);
      else postMessage.apply(this, message);
    };
  });
  await openDrawer(page);
  await page.locator('[data-corpus] [data-input="folder"]').setInputFiles(others);
  await page.locator('[data-part="activity"]', { hasText: "Waiting for your files to be read." }).waitFor();
  await page.evaluate(() => window.read());
  await page.locator("#run").getByText("10 annotated documents").waitFor();
  expect(await textOf(page, "#run", "status")).toMatch(/^Stopped, because the data changed/);
});

it("explains bad corpora, and keeps the finished results", async () => {
  const page = await site.open("/deid/");
  await pickFolder(page, notes);
  await runToEnd(page, "#table-1");
  const table = await textOf(page, "#table-1", "output");
  const picker = (await openDrawer(page)).locator("[data-corpus]");

  await picker.locator('[data-input="folder"]').dispatchEvent("change");
  await picker.getByText("That folder is empty. Choose one that holds annotated notes.").waitFor();
  expect(await textOf(page, "#run", "summary")).toContain("12 annotated documents");

  await pickFolder(
    page,
    folderOf("flawed", {
      "a.txt": "Dr Voss",
      "a.ann": "T1\tNAME 3 7\tVoss\nT2\tNAME 40 44\tRoss\n",
      "b.txt": "Dr Ross",
    }),
  );
  await picker.getByText("1 annotated document").waitFor();
  expect(await textOf(page, "#run", "warnings")).toMatch(/flawed\/a.ann, line 2: .*end/);
  expect(await textOf(page, "#run", "warnings")).toMatch(/flawed\/b.txt: .*\.ann/);
  await runToEnd(page, "#table-1");
  expect(await textOf(page, "#table-1", "problem")).toMatch(/five-fold cross-validation needs at least five/);

  await pickFolder(page, folderOf("bare", { "a.txt": "Dr Voss", "a.ann": "" }));
  await page.locator("#run").getByText("The corpus has no entities").waitFor();
  expect(await textOf(page, "#table-1", "output")).toBe(table);
});

it("says so when a worker dies, keeps the finished results, and can go on", async () => {
  const page = await site.open("/deid/", { cores: 2 });
  await giveCorpus(
    page,
    "corpus",
    smallNotes(1, 20).map((note, i) => ({ ...note, type: `T${i % 2}` })),
  );
  const [coordinator] = page.workers();
  // From now on, each compute worker closes itself when it is given its twentieth job.
  await coordinator.evaluate(() => {
    const Original = Blob;
    const trap = "let jobs = 0; addEventListener('message', () => ++jobs === 20 && close());";
    globalThis.mend = () => Object.assign(globalThis, { Blob: Original });
    globalThis.Blob = class extends Original {
      constructor(parts, options) {
        super([...parts, trap], options);
      }
    };
  });
  await runToEnd(page);
  expect(await textOf(page, "#figure-2", "problem")).toMatch(/A worker stopped .* Finished results are kept/);
  expect(await textOf(page, "#table-1", "source")).toMatch(/Run here on your data/);
  expect(await textOf(page, "#figure-2", "source")).toMatch(/Precomputed/);

  await coordinator.evaluate(() => void globalThis.mend());
  await runToEnd(page, "#figure-2");
  expect(await textOf(page, "#figure-2", "record")).toMatch(/of which [1-9]\d+ were already done/);

  await coordinator.evaluate(() => void setTimeout(close));
  await coordinator.waitForEvent("close");
  await runToEnd(page, "#figure-1");
  expect(await textOf(page, "#figure-1", "output")).toContain("20 reports");
});
