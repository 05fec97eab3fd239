import { expect, it } from "vitest";
import { codes, entities, ids, load, loadBrat, pair } from "../support.ts";

it("reads entities and passes over relations, attributes and notes", async () => {
  const corpus = await loadBrat(
    "vitamins A and D",
    "T1\tDRUG 0 8;15 16\tvitamins D\r\nT2\tDRUG 0 10\tvitamins A\r\nR1\tWith Arg1:T1 Arg2:T2\r\nA1\tNegated T1\r\n#1\tAnnotatorNotes T1\tok\r\n*\tEquiv T1 T2\r\n",
  );
  expect(corpus).toMatchObject({ format: "brat", warnings: [] });
  expect(corpus.documents[0].spans).toEqual([
    { start: 0, end: 10, label: "DRUG" },
    {
      start: 0,
      end: 16,
      label: "DRUG",
      fragments: [
        { start: 0, end: 8 },
        { start: 15, end: 16 },
      ],
    },
  ]);
});

it("reads lines whose tabs became spaces, or that have no surface", async () => {
  expect(entities(await loadBrat("Dr Voss 12", "T1 NAME 3 7 Voss\nT2\tID 8 10\n"))).toEqual(["NAME:Voss", "ID:12"]);
});

it("takes an empty .ann for a document without entities", async () => {
  const corpus = await load({ ...pair("a"), "b.txt": "Normal.", "b.ann": "" });
  expect([ids(corpus.documents), codes(corpus)]).toEqual([["a", "b"], []]);
});

it("never reads an annotated text as another format", async () => {
  const corpus = await load({ "README.txt": "Voss O\ncame O\n", "README.ann": "T1\tNAME 0 4\tVoss" });
  expect([corpus.format, entities(corpus)]).toEqual(["brat", ["NAME:Voss"]]);
});

it.each([
  ["A.TXT", "A.ann"],
  ["A.txt", "A.txt.ann"],
  ["txt/A.txt", "ann/A.ann"],
  ["A.txt", "A.a1"],
])("pairs %s with %s", async (text, annotations) => {
  const corpus = await load({ [text]: "Dr Voss", [annotations]: "T1\tNAME 3 7\tVoss" });
  expect([ids(corpus.documents), corpus.unlabelled]).toEqual([["A"], []]);
});

it("sets a text without annotations aside, and names it", async () => {
  const corpus = await load({ ...pair("notes/a"), "notes/b.txt": "Dr Lane", "pool/c.txt": "Dr Ito" });
  expect([ids(corpus.documents), ids(corpus.unlabelled), corpus.format]).toEqual([["a"], ["b", "c"], "brat"]);
  expect(corpus.warnings).toMatchObject([{ code: "missing-annotations", file: "notes/b.txt" }]);
});

it("names the text that annotations lack", async () => {
  await expect(load({ "a.ann": "T1\tNAME 3 7\tVoss" })).rejects.toThrow(
    /^a\.ann: .*no text.*\.txt file of the same name/,
  );
  const corpus = await load({ ...pair("gold/a"), "predicted/a.ann": "T1\tNAME 3 7\tVoss" });
  expect(corpus.warnings).toMatchObject([{ code: "unreadable-file", file: "predicted/a.ann" }]);
});

it("skips a bad line, and gives its number", async () => {
  const corpus = await loadBrat("Dr Voss", "T1\tNAME 3 7\tVoss\n\nT2\tNAME three\tVoss\n");
  expect(entities(corpus)).toEqual(["NAME:Voss"]);
  expect(corpus.warnings).toMatchObject([{ code: "bad-line", file: "a.ann", line: 3 }]);
});

it("reads BioNLP's two files as one document", async () => {
  const corpus = await load({
    "a.txt": "p53 binds DNA",
    "a.a1": "T1\tProtein 0 3\tp53\n",
    "a.a2": "T2\tBinding 4 9\tbinds\nE1\tBinding:T2 Theme:T1\nT3\tEntity 10 99\tDNA\n",
    "b.txt": "IL-2",
    "b.a1": "T1\tProtein 0 4\tIL-2\n",
    "b.a2": "",
  });
  expect([corpus.documents.length, entities(corpus)]).toEqual([2, ["Protein:p53", "Binding:binds", "Protein:IL-2"]]);
  expect(corpus.warnings).toMatchObject([{ code: "offset-out-of-range", file: "a.a2", line: 3 }]);
});
