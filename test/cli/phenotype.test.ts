import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { phenotype, saveModel, train } from "../../src/api/index.ts";
import { scratchFolder, writeFiles } from "../support/cli.ts";
import { cli } from "../support/commands.ts";
import { smallNotes } from "../support/try.ts";

const NOTES = [
  {
    patient: "=1",
    hospital: "East",
    text: "Diagnosis: Left breast 🔬 excision: invasive ductal carcinoma measuring 2.4 cm.",
  },
  { patient: "p2", hospital: "West", text: "Seen for a cough." },
  { patient: "=1", hospital: "East", text: "Addendum: ER positive. PR negative." },
];
const folder = writeFiles(scratchFolder(), {
  "notes.csv": `patient,hospital,text\n${NOTES.map((note) => Object.values(note).join()).join("\n")}\n`,
  "registry.csv": "patient,er,t\n=1,Negative,pT2\np2,Positive,\n",
  "loose/a.txt": NOTES[0].text,
});
const at = (name: string) => join(folder, name);
const run = (...words: string[]) =>
  cli("phenotype", ...words.map((word) => (/\.\w+$|^loose$/.test(word) ? at(word) : word)));
const TABLE =
  "patient,laterality,histology,er,pr,her2,grade,size_mm,t,n,m,stage\n" +
  `"'=1",left,ductal,positive,negative,,,24,T2,,,\np2,,,,,,,,,,,\n`;

test("writes the table and its evidence, and scores it by a column of the notes", async () => {
  const { out, err } = await run(
    "notes.csv",
    "--out",
    "p.csv",
    "--evidence",
    "e.csv",
    "--registry",
    "registry.csv",
    "--by",
    "Hospital",
  );
  expect(readFileSync(at("p.csv"), "utf8")).toBe(TABLE);
  expect(readFileSync(at("e.csv"), "utf8")).toMatch(
    /,left,t,T2,derived,24,row 1,71,77,Diagnosis: Left.*\n.*,left,n,,none,,,,,\n/,
  );
  expect(out).toMatch(/All +2 +3 +2 +1 +50.0%.*\n\nHospital.*\nEast +1 +2 +2 +1 .*\nWest +1 +1 +0 +0 /);
  expect(out).toContain("=1, er: positive, and negative in the registry\n  row 3: Addendum: ER positive");
  expect(err).toContain("No breast cancer was found for 1 patient.");
});

test("a note without a patient is one of its own, and the library gives the same cells", async () => {
  const { out, err } = await run("loose");
  expect(out).toMatch(/\na,left,ductal,,,,,24,T2,,,\n$/);
  expect(err).toContain("No patient is given for 1 note.");
  const [{ cells }] = await phenotype(NOTES);
  expect([cells.pr.value, cells.t.basis, cells.t.evidence[0].document]).toEqual(["negative", "derived", "1"]);
});

test("says what is wrong before anything is written", async () => {
  await saveModel(await train(smallNotes(1, 4), { features: "WS" }), at("other.model"));
  await expect(run("notes.csv", "--model", "other.model")).rejects.toThrow(/none of the labels/);
  await expect(run("notes.csv", "--out", "notes.csv")).rejects.toThrow(/notes.csv: /);
  await expect(run("notes.csv", "--out", "a.csv", "--evidence", "a.csv")).rejects.toThrow(/same file/);
  await expect(run("notes.csv", "--by", "hospital")).rejects.toThrow(/--registry/);
  await expect(run("notes.csv", "--registry", "registry.csv", "--by", "ward")).rejects.toThrow(/no column "ward"/);
});
