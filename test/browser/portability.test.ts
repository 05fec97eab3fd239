import { join } from "node:path";
import { expect, it } from "vitest";
import { portabilityNotebook } from "../../src/lib/cells/portability/notebook.ts";
import { toJsonLines } from "../../src/lib/corpus/write.ts";
import { saveTransformer } from "../../src/lib/models/transformer/save.ts";
import { scratchFolder, spanbook, writeFiles } from "../support/cli.ts";
import { expectRowsOfCommandLine } from "../support/csv.ts";
import { openDrawer, openFold, pickFolder, runButton, runToEnd, textOf, useSite } from "../support/site.ts";
import { tinyModel } from "../support/tiny-encoder.ts";
import { toyDocuments } from "../support/toy.ts";

const site = useSite();
const scratch = scratchFolder();
const corpusOf = (name, documents) => writeFiles(join(scratch, name), { "notes.jsonl": toJsonLines(documents) });
const source = corpusOf("source", toyDocuments(1, 30, 1, 12));
const target = corpusOf(
  "target",
  toyDocuments(2, 30, 1, 12).map((each) => ({
    ...each,
    spans: each.spans.map((span) => ({ ...span, label: "Disease" })),
  })),
);

async function openWithBoth(query) {
  const page = await site.open(`/portability/?data=own&preset=paper&most-runs=2${query}`);
  const picker = await pickFolder(page, source, "source");
  await pickFolder(page, target, "target");
  await picker.getByText("Not in the other corpus, and so left out: L0. Its labels are: Disease.").waitFor();
  await page
    .locator("#run")
    .getByText(/no label in common/)
    .waitFor();
  await picker.getByLabel("Use L0 as").fill("Disease");
  await picker.getByLabel("Use L0 as").blur();
  await picker.getByText("Not in the other corpus").waitFor({ state: "hidden" });
  return page;
}

it("maps one corpus's labels to the other's, and gives the command line's CRF results", async () => {
  const page = await openWithBoth("&models=crf");
  const corpora = ["--source", "source", "--target", "target", "--source-map", "L0=Disease"];
  const settings = ["--preset", "paper", "--most-runs", "2", "--models", "crf"];
  await Promise.all([runToEnd(page), spanbook(scratch, "run", "portability", ...corpora, ...settings, "--out", "out")]);
  for (const { id } of portabilityNotebook.cells) {
    expect(await textOf(page, `#${id}`, "source")).toBe("Run here on your data, full size");
    await expectRowsOfCommandLine(page, id, join(scratch, "out"));
  }
  expect(await page.locator("#caveats").textContent()).toMatch(/Found in both corpora: \d+ document/);
});

it("trains BiLSTMs in its workers, and explains a broken vector file", async () => {
  const page = await openWithBoth("&models=bilstm");
  await runToEnd(page, "#figure-2");
  expect(await textOf(page, "#figure-2", "record")).toMatch(/neural models on wasm/);
  expect(await textOf(page, "#figure-2", "output")).not.toMatch(/NaN/);

  const broken = { name: "broken.vec", mimeType: "text/plain", buffer: Buffer.from("ab 1 2 3\nx 1 2 3\nbad 1 2\n") };
  await page.locator('[data-extra="glove"] input').setInputFiles(broken);
  await page
    .locator("#run")
    .getByText(/broken.vec, line 3: /)
    .waitFor();
  expect(await textOf(page, "#figure-2", "source")).toMatch(/Run here/);
});

it("fine-tunes a picked encoder with a live loss curve, and tags test sets with transformers.js", async () => {
  const folder = join(scratch, "encoder");
  for (const file of saveTransformer(tinyModel())) writeFiles(folder, { [file.path]: await file.bytes() });
  const page = await openWithBoth("&models=transformer");
  const settings = await openFold(page, "table-3", "Settings");
  await settings.getByLabel("Size").selectOption("quick");
  await settings.getByLabel("Most runs").fill("1");
  await openDrawer(page);
  await page.locator("[data-encoder] input").setInputFiles(folder);
  await page.getByText("Read from your folder.").waitFor();
  await page.locator('#table-3[data-result="stale"]').waitFor();

  const run = await runButton(page, "#table-3");
  await run.click();
  await page.locator('#table-3 [data-part="loss"] svg').waitFor();
  await run.click();
  expect(await textOf(page, "#run", "status")).toMatch(/^Stopped/);
  expect(await textOf(page, "#table-3", "source")).toMatch(/^Precomputed/);

  await runToEnd(page, "#table-3");
  expect(await textOf(page, "#table-3", "record")).toMatch(
    /neural models on wasm.*tagged by transformers.js on WebAssembly/,
  );
  expect(await textOf(page, "#table-3", "notes")).toContain("your encoder (2 layers × 16)");
});

it("goes on without the transformer where the site has no encoder", async () => {
  const page = await site.open("/");
  await page.route("**/models/index.json", (route) => route.fulfill({ json: { encoders: [] } }));
  await page.goto(`${site.origin}/portability/?models=crf,transformer`);
  await runToEnd(page, "#table-3");
  expect(await textOf(page, "#table-3", "problem")).toContain("the transformer was taken out of the models");
  expect(await textOf(page, "#table-3", "source")).toMatch(/^Precomputed/);
  expect(page.url()).toMatch(/\?data=synthetic&models=crf$/);
  await page.locator("[data-encoder]").getByText("A transformer needs an encoder").waitFor();
});
