import { expect, it } from "vitest";
import { codes, entities, ids, jsonLines, load } from "../support.ts";

const name = (offset, length = 4, text = "Voss") => ({
  infons: { type: "NAME" },
  text,
  locations: [{ offset, length }],
});
const passage = (offset, text, ...annotations) => ({ offset, text, annotations });
const bioc = (...passages) => load({ "a.json": JSON.stringify({ documents: [{ id: "1", passages }] }) });

it("puts an annotation at 43 three characters into the passage at 40", async () => {
  const { documents, warnings } = await bioc(passage(0, "CT"), passage(40, "Dr Voss", name(43)));
  const [{ text, spans }] = documents;
  expect([spans[0].start - text.indexOf("Dr"), spans[0].start, warnings]).toEqual([3, 43, []]);
});

it.each([
  ["bytes", [passage(0, "éé"), passage(5, "é Voss", name(8))], []],
  ["code points", [passage(0, "🙂"), passage(2, "🙂 Voss", name(4))], []],
  ["UTF-16", [passage(0, "🙂"), passage(3, "🙂 Voss", name(6))], []],
  ["passages that all start at 0", [passage(0, "CT"), passage(0, "Dr Voss", name(3))], []],
  ["a passage far into its article", [passage(9e9, "Dr Voss", name(9e9 + 3))], []],
  ["the wrong passage", [passage(0, "CT", name(6)), passage(3, "Dr Voss")], []],
  ["sentences", [{ offset: 0, sentences: [passage(0, "CT."), passage(4, "Dr Voss", name(7))] }], []],
  ["each passage", [passage(0, "CT chest"), passage(9, "Dr Voss", name(3))], ["offsets-recounted"]],
])("reads offsets by %s", async (_, passages, warnings) => {
  const corpus = await bioc(...passages);
  expect([entities(corpus), codes(corpus)]).toEqual([["NAME:Voss"], warnings]);
});

it("warns of entities that are misplaced or have no type", async () => {
  const corpus = await bioc(passage(0, "Dr Voss", name(3), name(30), { ...name(0, 2, "Dr"), infons: {} }));
  expect([entities(corpus), codes(corpus)]).toEqual([
    ["(none):Dr", "NAME:Voss"],
    ["offset-out-of-range", "no-label"],
  ]);
});

it("reads a document a line, and the answer of PubTator's service", async () => {
  const document = (id) => ({ id, infons: { patient_id: "p" }, passages: [passage(0, "Dr Voss", name(3))] });
  const { documents } = await load({ "a.jsonl": jsonLines(document("a"), { PubTator3: [document("b")] }) });
  expect([ids(documents), documents[0].patient]).toEqual([["a", "b"], "p"]);
});
