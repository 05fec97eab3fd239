import { expect, it } from "vitest";
import { codes, entities, ids, jsonLines, load } from "./support.ts";

const TEXTS = ["Dr Voss", "Dr Lund", "Dr Kerr", "Normal."];
const member = (...labels) =>
  jsonLines(...TEXTS.map((text, i) => ({ id: i, text, label: labels[i] ? [[3, 7, labels[i]]] : [], Comments: [] })));

it("reads each of doccano's texts once, and passes over an idle member", async () => {
  const corpus = await load({ "admin.jsonl": member(), "anna.jsonl": member("A", "A", "A") });
  expect([corpus.format, ids(corpus.documents), entities(corpus), corpus.incomplete]).toEqual([
    "doccano-jsonl",
    ["0", "1", "2", "3"],
    ["A:Voss", "A:Lund", "A:Kerr"],
    new Map(),
  ]);
});

it("takes a text from the busiest member who did it, or from the one who is asked for", async () => {
  const files = { "anna.jsonl": member("A", "A", ""), "bo.jsonl": member("", "B", "B", "B") };
  const corpus = await load(files);
  expect([entities(corpus), codes(corpus)]).toEqual([["A:Voss", "B:Lund", "B:Kerr", "B:mal."], ["several-annotators"]]);
  expect([...corpus.incomplete.keys()]).toEqual(["1"]);
  const asked = await load(files, { annotator: "anna" });
  expect([asked.documents.length, entities(asked), codes(asked)]).toEqual([4, ["A:Voss", "A:Lund"], []]);
  await expect(load(files, { annotator: "cy" })).rejects.toThrow(/no annotator "cy"\. Choose from anna/);
});

it("takes neither splits nor batches that share one text for members", async () => {
  const other = member("A").replaceAll("Dr", "Mr");
  expect((await load({ "train.jsonl": member("A"), "test.jsonl": member("A") })).documents).toHaveLength(8);
  expect((await load({ "may.jsonl": member("A"), "june.jsonl": other })).documents).toHaveLength(8);
});

const answer = (start, end, more) => ({
  text: "Voss saw Ito",
  _input_hash: 1,
  spans: [{ start, end, label: "NAME" }],
  answer: "accept",
  ...more,
});

it("joins Prodigy's yes-or-no answers about one text", async () => {
  const rows = [answer(0, 4), answer(5, 8, { answer: "reject" }), answer(9, 12), answer(0, 4)];
  const corpus = await load({ a: jsonLines(...rows.map((row) => ({ ...row, _view_id: "ner" }))) });
  expect([corpus.documents.length, entities(corpus)]).toEqual([1, ["NAME:Voss", "NAME:Ito"]]);
  expect(corpus.incomplete?.get("a-1")).toMatch(/yes-or-no/);
});

it("reads one of Prodigy's annotators", async () => {
  const files = { a: jsonLines(answer(0, 4, { _annotator_id: "anna" }), answer(9, 12, { _annotator_id: "bo" })) };
  expect(entities(await load(files))).toEqual(["NAME:Voss"]);
  expect(entities(await load(files, { annotator: "bo" }))).toEqual(["NAME:Ito"]);
});
