import { readFileSync } from "node:fs";
import fc from "fast-check";
import { expect, it } from "vitest";
import { entities, load } from "./support.ts";
import { workbook } from "./workbook.ts";

const read = (path) => readFileSync(new URL(`../../public/samples/${path}`, import.meta.url));
const SAMPLES = JSON.parse(read("general.json").toString()).map(({ name, files }) => [
  name,
  Object.fromEntries(files.map((path) => [path, read(path)])),
]);

it.each(SAMPLES)("the sample of %s loads without a warning", async (_, files) => {
  const corpus = await load(files);
  expect([corpus.documents.length, corpus.unlabelled, corpus.warnings]).toEqual([2, [], []]);
  expect(entities(corpus)).toEqual([
    "DATE:3 March 2021",
    "NAME:Voss",
    "PLACE:Larkfield Clinic",
    "NAME:Imre Tolland",
    "DATE:9 June 2020",
  ]);
});

async function expectSoundOrRefused(files, options = {}) {
  const corpus = await load(files, options).catch((error) => void expect(error.name, error.stack).toBe("InputError"));
  for (const { text, spans } of corpus?.documents ?? []) {
    expect(
      spans.filter(({ start, end, label }) => !(start >= 0 && start < end && end <= text.length && label)),
    ).toEqual([]);
  }
}

it("a mangled sample gives sound documents or an InputError", () => {
  const book = workbook({
    a: [
      ["id", "text", "start", "end", "label"],
      ["a", "Dr Voss", 3, 7, "NAME"],
    ],
  });
  const added = fc.constantFrom(
    "",
    "\n",
    "\r",
    "\t",
    ",",
    ";",
    '"',
    "-",
    "99",
    "[",
    "]",
    "{",
    "null",
    "<",
    "\0",
    "\xff",
  );
  const edits = fc.array(fc.tuple(fc.nat(), fc.nat(1), fc.nat(12), added), { minLength: 1, maxLength: 4 });
  const mangle = (bytes, [place, keepsLength, cut, text]) => {
    const at = place % (bytes.length + 1);
    return Buffer.concat([
      bytes.subarray(0, at),
      Buffer.from(text, "latin1"),
      bytes.subarray(at + (keepsLength ? text.length : cut)),
    ]);
  };
  return fc.assert(
    fc.asyncProperty(fc.constantFrom(...SAMPLES.map(([, files]) => files), { book }), edits, (files, changes) =>
      expectSoundOrRefused(
        Object.fromEntries(
          Object.entries(files).map(([path, bytes]) => [path, changes.reduce(mangle, Buffer.from(bytes))]),
        ),
      ),
    ),
    { seed: 21, numRuns: 1500 },
  );
});

it("any JSON made of the known names gives sound documents or an InputError", () => {
  const name = fc.constantFrom(
    ..."id data text annotations result value start end labels label spans task predictions annotation_id annotator tokens ner_tags features rows entity word score meta taxonomy token_start".split(
      " ",
    ),
  );
  const { value } = fc.letrec((tie) => ({
    value: fc.oneof(
      { maxDepth: 5 },
      fc.constantFrom(null, 0, 3, "Dr Voss", "B-X", "[1]", true),
      fc.array(tie("value"), { maxLength: 2 }),
      fc.dictionary(name, tie("value"), { maxKeys: 6 }),
    ),
  }));
  return fc.assert(
    fc.asyncProperty(value, fc.boolean(), (json, predictions) =>
      expectSoundOrRefused({ "a.json": JSON.stringify(json), "a.txt": "Dr Voss" }, { predictions }),
    ),
    { seed: 22, numRuns: 1500 },
  );
});

it("any table made of the known names gives sound documents or an InputError", () => {
  const name = fc.constantFrom(
    ..."id text note start end label mention spans token tag sentence split annotator annotation_id x".split(" "),
    "",
  );
  const cell = fc.constantFrom("", "a", "0", "3", "7", "Dr Voss", "O", "B-X", "[]", "[[3,7]]", "{'a'", '"');
  return fc.assert(
    fc.asyncProperty(fc.array(name, { minLength: 1 }), fc.array(fc.array(cell), { maxLength: 4 }), (names, rows) =>
      expectSoundOrRefused({ "t.csv": [names, ...rows].map((row) => row.join(";")).join("\n"), "a.txt": "Dr Voss" }),
    ),
    { seed: 23, numRuns: 1500 },
  );
});
