import { copyFileSync, existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import Papa from "papaparse";
import { beforeAll, expect, it } from "vitest";
import manifest from "../../package.json" with { type: "json" };
import { saveModel, train } from "../../src/api/index.ts";
import { isModelPath } from "../../src/platform/node/model-paths.ts";
import { scratchFolder, spanbook, writeFiles } from "../support/cli.ts";
import { annotated } from "../support/toy.ts";

const folder = scratchFolder();
const run = (line) => spanbook(folder, ...line.split(" "));
const read = (path) => readFileSync(join(folder, path), "utf8");
const TEXT = '😀 Her mother had carcinoma.\n- No carcinoma, "ever".';
const LONG = "word ".repeat(60).trim();
const NOTES = [
  { id: "n1", patient: "p1", text: TEXT, "Ward Name": "=1+1", label: LONG },
  { id: "n2", patient: "p2", text: "All is well.", "Ward Name": "B", label: "x" },
];
writeFiles(folder, { "notes.csv": Papa.unparse(NOTES), "corpus/config.json": "{}", "corpus/a.txt": "A note." });

beforeAll(async () => {
  const lines = ["😀 Her mother had [TYPE carcinoma] .", '- No [TYPE carcinoma] , " ever " .', "All is well ."];
  const documents = [1, 2, 3, 4].flatMap((n) => lines.map((line, i) => annotated(`${n}-${i}`, `${line} ${n}`)));
  const first = await train(documents, { features: "NG", c2: 0.01, seed: 7, log: () => {} });
  await saveModel(await train(documents, { from: first, c2: 0.5, log: () => {} }), join(folder, "m.model"));
});

it("writes a row for each mention, with offsets in code points and no formula", async () => {
  const flags = "--model m.model --text-column text --keep-column ward_name --keep-column label --out m.csv";
  expect((await run(`tag notes.csv ${flags}`)).stderr).toContain("Wrote 2 mentions in 2 documents");
  const { data } = Papa.parse(read("m.csv").trim(), { header: true, dynamicTyping: true });
  const shared = {
    ...{ document: "n1", patient: "p1", label: "TYPE", text: "carcinoma", score: expect.closeTo(0.9, 0) },
    ...{ hypothetical: false, historical: false, "Ward Name": "'=1+1", document_label: LONG },
  };
  expect(data).toEqual([
    { ...shared, start: 17, end: 26, sentence: "😀 Her mother had carcinoma.", negated: false, relative: true },
    { ...shared, start: 33, end: 42, sentence: 'No carcinoma, "ever".', negated: true, relative: false },
  ]);
});

it.each([
  ["--out x.csv --keep-column site", /no column or field "site".*Choose from .*"Ward Name"/],
  ["--keep-column label", /Add --out mentions.csv/],
  ["--out x.txt", /x.txt: tag does not write this kind of file/],
  ["--out notes.csv", /notes.csv: This is an input/],
])("refuses %s", async (flags, message) => {
  const outcome = await run(`tag notes.csv --model m.model ${flags}`);
  expect(outcome).toMatchObject({ status: 1, stdout: "", stderr: expect.stringMatching(message) });
  expect([existsSync(join(folder, "x.csv")), read("notes.csv")]).toEqual([false, Papa.unparse(NOTES)]);
});

it("prints a model's card, with each training's settings and version", async () => {
  const spanbook = manifest.version;
  expect(JSON.parse((await run("inspect m.model --json")).stdout)).toMatchObject({
    ...{ kind: "crf", labels: ["TYPE"], listsAllTexts: true },
    trainedOn: { documents: 12, hash: expect.stringMatching(/^[\da-f]{32}$/) },
    trainings: [
      { spanbook, refined: false, settings: { seed: 7, features: "NG", c2: 0.01, c1: 0 } },
      { spanbook, refined: true, settings: { c2: 0.5 } },
    ],
  });
  expect((await run("inspect m.model")).stdout).toContain(
    `Trained further by Spanbook ${spanbook}: seed = 1, c2 = 0.5`,
  );
});

it("tells a model under any name from a corpus", async () => {
  copyFileSync(join(folder, "m.model"), join(folder, "m.zip"));
  const paths = ["m.zip", "notes.csv", "corpus", "missing/file"].map((path) => isModelPath(join(folder, path)));
  expect(await Promise.all([isModelPath("default"), ...paths])).toEqual([true, true, false, false, false]);
});
