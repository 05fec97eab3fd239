import { expect, it } from "vitest";
import { scratchFolder, spanbook, writeFiles } from "../support/cli.ts";

const folder = writeFiles(scratchFolder(), {
  "both.txt": "Voss B-NAME B-NAME\nsaw O B-NAME\nIto B-NAME O\nand O O\nLund B-NAME O\n",
  "notes.csv": "Fall,Wer,Eins,Zwei\nf1,p1,Voss,Ito\n",
});

it("scores the two columns of one file", async () => {
  const { stdout, stderr } = await spanbook(
    folder,
    "score",
    "--gold",
    "both.txt",
    "--predicted",
    "./both.txt",
    "--json",
  );
  expect([JSON.parse(stdout).strict.micro, stderr]).toMatchObject([{ tp: 1, fp: 1, fn: 2 }, ""]);
});

it("says which column served for what", async () => {
  const flags = ["--text-column", "Eins", "--text-column=Zwei", "--id-column", "Fall", "--patient-column", "Wer"];
  const { stdout } = await spanbook(folder, "inspect", "notes.csv", ...flags);
  expect(stdout).toContain("Columns of notes.csv: id from “Fall”; text from “Eins” and “Zwei”; patient from “Wer”");
});

it.each([
  ["--to", "convert both.txt --to conll --to=jsonl"],
  ["--strict-iob2", "score --gold both.txt --predicted both.txt --strict-iob2 --no-strict-iob2"],
  ["--seed", "run deid --seed 1 --seed 2 --out never"],
])("refuses a second %s", async (flag, line) => {
  const { status, stdout, stderr } = await spanbook(folder, ...line.split(" "));
  expect([status, stdout, stderr]).toEqual([1, "", expect.stringContaining(`${flag} is given more than once`)]);
});
