import { join } from "node:path";
import { expect, it } from "vitest";
import { toJsonLines } from "../../src/lib/corpus/write.ts";
import { scratchFolder, spanbook, writeFiles } from "../support/cli.ts";
import { expectRowsOfCommandLine } from "../support/csv.ts";
import { pickFolder, runToEnd, textOf, useSite } from "../support/site.ts";
import { toyDocuments } from "../support/toy.ts";

const site = useSite();
const scratch = scratchFolder();
const OWN = ["custom", "ablation", "types"];

const stale = (page) => page.locator('[data-result="stale"]').evaluateAll((cells) => cells.map(({ id }) => id));
const eventually = (look) => expect.poll(look, { timeout: 60_000 });
const ticked = (page, scope, name) =>
  page.locator(`${scope} [data-setting="${name}"]:checked`).evaluateAll((boxes) => boxes.map(({ value }) => value));
const query = (page) => Object.fromEntries(new URL(page.url()).searchParams);

it("restores the families from a link, and dims only the cells that read them", async () => {
  const page = await site.open("/deid/?families=ps,NG");
  for (const scope of ["#run", "#custom", "#types"])
    expect(await ticked(page, scope, "families")).toEqual(["NG", "PS"]);
  await eventually(() => stale(page)).toEqual(OWN);

  const custom = page.locator("#custom");
  await custom.getByLabel("N-grams (NG)").press("Space");
  const last = custom.getByLabel("Prefix and suffix (PS)");
  await last.click();
  expect(await last.evaluate((box) => [box.checked, box.validationMessage])).toEqual([
    true,
    expect.stringMatching(/At least one/),
  ]);
  await page.locator("#ablation").getByLabel("Brown clusters (BC)").check();
  await custom.getByLabel("L1 penalty").fill("0.5");
  await custom.getByLabel("L1 penalty").blur();
  await page.reload();
  expect(query(page)).toEqual({ data: "synthetic", families: "BC,PS", c1: "0.5" });
  expect([await ticked(page, "#custom", "families"), await custom.getByLabel("L1 penalty").inputValue()]).toEqual([
    ["BC", "PS"],
    "0.5",
  ]);
  await page.locator('#claims [data-part="source"]', { hasText: "synthetic" }).waitFor();
  await eventually(() => stale(page)).toEqual(["figure-2", "table-2", "figure-3", ...OWN, "claims"]);

  await custom.getByText("Reset", { exact: true }).click();
  expect([query(page), await stale(page), await ticked(page, "#custom", "families")]).toEqual([
    { data: "synthetic" },
    [],
    ["BC", "S", "WS"],
  ]);
});

it("has a checkbox for each of the other study's models", async () => {
  const page = await site.open("/portability/?models=transformer,crf");
  expect(await ticked(page, "#table-2", "models")).toEqual(["crf", "transformer"]);
  await eventually(() => stale(page)).not.toContain("table-1");
  await eventually(() => stale(page)).not.toContain("divergence");
  const before = await stale(page);
  await page.locator("#table-2").getByLabel("Transformer", { exact: true }).uncheck();
  expect(query(page)).toEqual({ data: "synthetic", models: "crf" });
  expect([...before, ...(await stale(page))].filter((id) => id === "table-1" || id === "divergence")).toEqual([]);
  expect(before).toContain("table-2");
});

it("gives the command line's results for a set of families on a reader's corpus", async () => {
  const documents = toyDocuments(1, 60, 2).map((each, i) => ({ ...each, type: `T${i % 2}` }));
  const page = await site.open("/deid/?data=own&families=PS,WS");
  await pickFolder(page, writeFiles(join(scratch, "notes"), { "notes.jsonl": toJsonLines(documents) }));
  await spanbook(scratch, "run", "deid", "--corpus", "notes", "--families", "ws,ps", "--only", ...OWN, "--out", "out");
  for (const id of OWN) {
    await runToEnd(page, `#${id}`);
    expect([await textOf(page, `#${id}`, "state"), await textOf(page, `#${id}`, "notes")]).toEqual([
      "",
      expect.stringContaining("families = PS,WS"),
    ]);
    await expectRowsOfCommandLine(page, id, join(scratch, "out"));
  }
});
