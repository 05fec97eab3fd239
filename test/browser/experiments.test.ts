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

it("gives the command line's results for a set of families on a reader's corpus", async () => {
  const documents = toyDocuments(1, 60, 2).map((each, i) => ({ ...each, type: `T${i % 2}` }));
  const page = await site.open("/deid/?data=own&families=PS,WS");
  await pickFolder(page, writeFiles(join(scratch, "notes"), { "notes.jsonl": toJsonLines(documents) }));
  await spanbook(scratch, "run", "deid", "--corpus", "notes", "--families", "ws,ps", "--only", ...OWN, "--out", "out");
  for (const id of OWN) {
    await runToEnd(page, `#${id}`);
    expect(await textOf(page, `#${id}`, "state")).toBe("");
    await expectRowsOfCommandLine(page, id, join(scratch, "out"));
  }
  expect(await page.locator("#caveats").textContent()).toMatch(/families = PS,WS\. \(Chosen set, Ablation, Types\)/);
});
