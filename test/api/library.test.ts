import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { afterEach, expect, it, vi } from "vitest";
import * as library from "../../src/api/index.ts";
import { saveTransformer } from "../../src/lib/models/transformer/save.ts";
import { bratReports, ROOT, scratchFolder, spanbook, writeFiles } from "../support/cli.ts";
import { lookupClassifier } from "../support/model-folder.ts";
import { tinyModel } from "../support/tiny-encoder.ts";
import { writeFolder } from "../support/try.ts";

const { load, openModel, redact, saveModel, score, tag, train } = library;
const scratch = scratchFolder();
const notes = writeFiles(join(scratch, "notes"), bratReports(10));
const note = (text, start, end) => ({ text, spans: [{ start, end, label: "NAME" }] });
const FEW = [note("Seen by Dr Voss today.", 11, 15), note("Sent to Dr Imre again.", 11, 15)];

afterEach(() => vi.restoreAllMocks());

it("exports these functions", () => {
  expect(Object.keys(library).sort()).toEqual([
    "load",
    "mentions",
    "openModel",
    "phenotype",
    "redact",
    "redactTable",
    "saveModel",
    "score",
    "tag",
    "train",
  ]);
});

it("has an example that learns, saves and finds entities", () => {
  const args = [join(ROOT, "examples/library.mjs"), notes, join(scratch, "example.model")];
  const output = execFileSync(process.execPath, args, { encoding: "utf8" });
  expect(Number(output.match(/^Strict micro F1: (.*)/)[1])).toBeCloseTo(0.889, 2);
  expect(output).toMatch(/^DATE\t.*\d/m);
});

it("gives the command line's model, spans and scores, and writes nothing to the terminal", async () => {
  const flags = ["--features", "NG,WS", "--c2", "5", "--map", "DATE="];
  const trained = await spanbook(scratch, "train", notes, ...flags, "--out", "cli.model", "--json");
  const tagged = await spanbook(scratch, "tag", notes, "--model", "cli.model");
  writeFiles(scratch, { "predicted.jsonl": tagged.stdout });
  const scored = await spanbook(scratch, "score", "--gold", notes, "--predicted", "predicted.jsonl", "--json");

  const written = [vi.spyOn(console, "error"), vi.spyOn(process.stderr, "write")];
  const model = await train(await load(notes, { map: ["DATE="] }), { features: "NG,WS", c2: 5 });
  expect(model).toEqual(JSON.parse(trained.stdout));
  const { documents } = await load(notes);
  const predicted = await tag(await openModel(join(scratch, "cli.model")), documents);
  expect(await tag(model, documents)).toEqual(predicted);
  expect(score(documents, predicted.toReversed())).toEqual(JSON.parse(scored.stdout));
  expect(written.flatMap(({ mock }) => mock.calls)).toEqual([]);
  await saveModel(model, join(scratch, "library.model"));
  const [ours, theirs] = ["library.model", "cli.model"].map((name) => readFileSync(join(scratch, name)));
  expect(ours.equals(theirs)).toBe(true);
});

it("takes documents made by hand, counts as JavaScript does, and pairs by order without ids", async () => {
  const log = vi.fn();
  const model = await train([...FEW, { ...note("Held out.", 0, 4), split: "test" }], { c2: 0.01, log });
  expect(log).toHaveBeenCalledWith(expect.stringMatching(/Left out as test data: 1 document/));
  const text = "🙂 Seen by Dr Voss today.";
  const predicted = await tag(model, [text]);
  expect(predicted).toEqual([note(text, 14, 18)]);
  expect(score([note(text, 11, 18)], predicted)).toMatchObject({
    strict: { micro: { f1: 0 } },
    lenient: { micro: { f1: 1 } },
  });
});

it("trains a model further, scores its spans, and redacts with it or with a corpus's own spans", async () => {
  const from = await train(FEW, { c2: 0.01 });
  const city = {
    id: "Voss",
    text: "Dr Voss left Eskdal.",
    spans: [
      { start: 3, end: 7, label: "NAME" },
      { start: 13, end: 19, label: "CITY" },
    ],
  };
  const model = await train([city], { from, c2: 0.01 });
  const [{ spans }] = await tag(model, [city], { scores: true });
  expect(spans).toEqual(city.spans.map((span) => ({ ...span, score: expect.closeTo(1, 1) })));
  for (const options of [{ model }, { gold: true }]) {
    const { documents, idTable } = await redact([city], options);
    expect(documents).toMatchObject([{ id: expect.stringMatching(/^doc-/), text: "Dr [NAME] left [CITY]." }]);
    expect(idTable).toBe(`pseudonym,id\n${documents[0].id},Voss\n`);
  }
  const damaged = writeFiles(join(scratch, "damaged"), { "a.txt": "Dr Voss", "a.ann": "T1\tNAME 3 70\tVoss\n" });
  await expect(redact((await load(damaged)).documents, { gold: true })).rejects.toThrow("may lack an annotation");
});

it("saves the names that a classifier's numbered classes were given", async () => {
  const { files } = lookupClassifier(["LABEL_0", "LABEL_1"], { left: "LABEL_1" });
  const numbered = await writeFolder(scratch, "numbered", files);
  await saveModel(await openModel(numbered, { tagNames: ["O", "B-SIDE"] }), join(scratch, "named"));
  const [{ spans }] = await tag(await openModel(join(scratch, "named")), ["the left"]);
  expect(spans).toEqual([{ start: 4, end: 8, label: "SIDE" }]);
});

it.each(["bilstm", "transformer", "frozen"])("trains, saves and opens a %s", async (family) => {
  const encoder = family !== "bilstm" ? await writeFolder(scratch, "tiny", saveTransformer(tinyModel())) : undefined;
  const model = await train(FEW, { model: family, encoder, epochs: 2 });
  expect(model.iterations === 2).toBe(family !== "frozen");
  await saveModel(model, join(scratch, family));
  expect(await tag(await openModel(join(scratch, family)), FEW)).toEqual(await tag(model, FEW));
});

it.each([
  [() => load(join(scratch, "absent")), /absent: There is no such file/],
  [() => train([note("Voss", 0, 5)]), /^documents\[0\]\.spans\[0\]: Expected 0 <= start < end <= 4/],
  [() => train(FEW, { feature: "NG" }), /^options: Unrecognized key: "feature"/],
  [() => train(FEW, { c2: -1 }), /^options\.c2: /],
  [() => train([]), /no entities to learn from/],
  [() => train(), /^documents: .*expected array/],
  [() => tag("deid.model", ["Voss"]), /This is not a model/],
  [() => openModel(join(ROOT, "README.md")), /README\.md: /],
  [async () => score(FEW, FEW.slice(1)), /no ids to pair them by/],
  [
    async () =>
      score(
        FEW.map((each) => ({ ...each, id: "a" })),
        FEW,
      ),
    /^gold: Two documents have the id "a"/,
  ],
])("refuses bad input, and says where: %#", async (call, message) => {
  await expect(call()).rejects.toMatchObject({ name: "InputError", message: expect.stringMatching(message) });
});
