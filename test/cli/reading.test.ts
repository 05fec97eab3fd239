import { fileURLToPath } from "node:url";
import { Command } from "commander";
import { expect, it } from "vitest";
import { addCommand } from "../../src/cli/options.ts";
import { loadQuietly } from "../../src/cli/reading.ts";
import { labelsOf } from "../../src/lib/corpus/corpus.ts";

async function read(sample, ...flags) {
  const program = new Command();
  let corpus;
  addCommand(program, "read <paths...>", "").action(async (paths) => {
    corpus = await loadQuietly(paths);
  });
  const path = fileURLToPath(new URL(`../../public/samples/${sample}`, import.meta.url));
  await program.parseAsync(["read", path, ...flags], { from: "user" });
  return corpus;
}

it("passes the reading flags to the loader", async () => {
  const { documents } = await read("mist", "--layer", "DATE,HOSPITAL", "--patient-from", "name:1");
  expect(labelsOf(documents)).toEqual(["DATE", "HOSPITAL"]);
  expect(documents.map(({ patient }) => patient)).toEqual(["ct", "mri"]);
  await expect(read("ehost", "--annotator", "bo")).rejects.toThrow(/no annotator "bo"/);
});

it("brings eHOST's notes with its saved annotations", async () => {
  expect((await read("ehost/saved")).documents).toHaveLength(2);
  expect((await read("ehost/saved/ct-1.txt.knowtator.xml")).documents).toHaveLength(1);
});
