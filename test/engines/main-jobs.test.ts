// The site's main jobs in the browsers that test/browser/ does not use: `npm run test:engines`.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import Papa from "papaparse";
import { Key } from "selenium-webdriver";
import { beforeAll, describe, expect, inject, test } from "vitest";
import { toJsonLines } from "../../src/lib/corpus/write.ts";
import { saveTransformer } from "../../src/lib/models/transformer/save.ts";
import { bratReports, scratchFolder, spanbook, writeFiles } from "../support/cli.ts";
import { startHost } from "../support/privacy.ts";
import { tinyModel } from "../support/tiny-encoder.ts";
import { smallNotes } from "../support/try.ts";
import { ENGINES, isInstalled, startBrowser } from "./drivers.ts";
import { pageOf } from "./page.ts";

const REPORTS = Object.fromEntries(
  Object.entries(bratReports(6)).map(([path, text]) => [path.split("/").at(-1), text]),
);
const NOTES = { "notes.jsonl": toJsonLines(smallNotes(1, 30)) };
const REDACTED = /Dr \[NAME\]name on \[DATE\]date with ductal mass/i;
const scratch = writeFiles(scratchFolder(), NOTES);
const rowsOf = (csv) => Papa.parse(String(csv), { header: true, skipEmptyLines: true }).data;
const filesFor = (role) => `[data-corpus="${role}"] [data-input="files"]`;

beforeAll(async () => {
  writeFiles(join(scratch, "reports"), REPORTS);
  await spanbook(scratch, "run", "deid", "--corpus", "reports", "--only", "table-2", "--out", "out");
  await spanbook(scratch, "train", "notes.jsonl", "--out", "crf.model");
});

test("some other browser is installed", () => {
  expect(ENGINES.filter(isInstalled), `Install ${ENGINES.map(({ program }) => program).join(" or ")}`).not.toEqual([]);
});

for (const engine of ENGINES) {
  describe.skipIf(!isInstalled(engine))(engine.name, () => {
    let page;
    beforeAll(async () => {
      const { driver, close } = await startBrowser(engine);
      page = pageOf(driver, inject("origin"));
      return close;
    });

    test("tags the home page's note as it is typed, and searches the site", async () => {
      await page.open("/");
      await page.type("main textarea", " Seen by Dr. Quillfeather.");
      await page.shows('[data-demo="note"] .labelled', /Quillfeather/);
      await page.click("[data-search]");
      await page.type("dialog input", "pseudonym");
      await page.shows("dialog a", /Pseudonyms and the key/);
    });

    test("refuses a request to another site, from a page and from a worker", async () => {
      await page.open("/privacy/");
      await page.click('[data-action="check"]');
      await page.shows('[data-part="verdicts"] dd', /^Refused.*,Refused/);
    });

    test("runs a study on a reader's files to the command line's numbers, and exports it", async () => {
      await page.open("/deid/?data=own#run");
      await page.give(filesFor("corpus"), REPORTS);
      await page.shows('#run [data-part="summary"]', /12 annotated documents/);
      await page.click('#run [data-action="run"]');
      await page.shows('#run [data-part="status"]', /Done/);
      await page.find("#table-2 .fold-row > details:last-of-type");
      const rows = rowsOf(await page.download('#table-2 [data-export="csv"]')).filter(
        ({ table }) => table === "table-2",
      );
      expect(rows).toMatchObject(rowsOf(readFileSync(join(scratch, "out/table-2.csv"))));
      for (const [format, start] of Object.entries({ pdf: "PDF", png: "PNG" }))
        expect(String(await page.download(`#table-2 [data-export="${format}"]`)).slice(1, 4)).toBe(start);
    });

    test("switches a notebook's data, and runs edited code in its sandbox, from which no request leaves", async () => {
      await page.open("/portability/");
      await page.choose('#run [data-part="corpus"]', "synthetic");
      await page.shows('#claims [data-part="source"]', /synthetic data/);
      await page.find("#your-cells > details");
      await page.click(".own-cells > .controls button.link");
      const plot = await page.find(".own-cell .edited img");
      await expect.poll(() => page.run((image) => image.naturalWidth, plot)).toBeGreaterThan(300);

      const other = await startHost();
      const code = `await fetch("${other.origin}/leak", { mode: "no-cors" }).then(() => "sent", () => "refused").then((word) => word.toUpperCase())`;
      await page.run(() => {
        document.querySelector(".own-cell .cm-content").focus();
        document.execCommand("selectAll");
      });
      await page.run((text) => document.execCommand("insertText", false, text), code);
      await page.click(".own-cell button.primary");
      await page.shows(".own-cell .edited", /SENT|REFUSED/);
      await page.visit(`${other.origin}/control`);
      expect(other.requests.map(({ url }) => url).filter((url) => url !== "/favicon.ico")).toEqual(["/control"]);
    });

    test("checks a corpus, and makes a table of patients", async () => {
      await page.open("/data/");
      await page.give(filesFor("corpus"), REPORTS);
      await page.shows('[data-part="summary"]', /brat.*12 annotated documents/);
      await page.open("/phenotype/");
      const note = "FINAL DIAGNOSIS: Left breast, lumpectomy: Invasive ductal carcinoma, grade 2. ER positive.";
      await page.give(filesFor("notes"), { "notes.csv": `id,patient,text\na,Zqx,"${note}"\n` });
      await page.shows(".patients tbody", /Zqx.*left.*ductal.*positive/s);
    });

    test("redacts a note, and trains the command line's CRF and a transformer", async () => {
      const train = async (family) => {
        await page.click('#train [data-do="train"]');
        await page.shows("#train .run", new RegExp(`${family}.*is now the current model`, "i"));
        await page.shows('#tag [data-part="redacted"]', REDACTED);
      };
      await page.open("/try/");
      await page.type("#note", Key.chord(Key.CONTROL, "a"));
      await page.type("#note", "Seen by Dr Kass on 7/21 with ductal mass.");
      await page.shows('#tag [data-part="redacted"]', REDACTED);
      await page.choose('#train [data-setting="source"]', "own");
      await page.give(filesFor("train"), NOTES);
      await page.shows('[data-corpus="train"] [data-part="summary"]', /Your files/);
      await train("CRF");
      expect((await page.download('[data-do="save"]')).equals(readFileSync(join(scratch, "crf.model")))).toBe(true);

      const encoder = await Promise.all(
        saveTransformer(tinyModel()).map(async ({ path, bytes }) => [path, await bytes()]),
      );
      await page.choose('#train [data-setting="family"]', "transformer");
      await page.choose('#train [data-setting="learningRate"]', "0.01");
      await page.choose('#train [data-setting="tokenBudget"]', "12000");
      await page.give("[data-encoder] input", Object.fromEntries(encoder));
      await page.find("[data-encoder]:not([aria-busy])");
      await train("transformer");
    });

    test("works out a lesson's widget again", async () => {
      await page.open("/learn/spans/");
      await page.type("#tokens textarea", " Zqx");
      await page.shows('#tokens [data-part="output"]', /Zqx/);
    });
  });
}
