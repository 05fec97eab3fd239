import { expect, it } from "vitest";
import { featureSet, lexiconsNeeded, M10 } from "../../../src/lib/features/families.ts";
import { learnLexicons } from "../../../src/lib/features/lexicons/learn.ts";
import { crfToFile } from "../../../src/lib/models/crf/file.ts";
import { crfTagger, trainCrf } from "../../../src/lib/models/crf/model.ts";
import { packModel } from "../../../src/lib/models/file.ts";
import { openModel, saveModel } from "../../../src/lib/models/store.ts";
import version1 from "../../fixtures/crf-v1.json" with { type: "json" };
import { annotated, toyDocuments } from "../../support/toy.ts";

const documents = toyDocuments(1, 60, 2);
const { model } = trainCrf(documents, featureSet(M10), learnLexicons(lexiconsNeeded(M10), documents));

it("opens as the model that was saved, lexicons included", () => {
  expect(openModel(saveModel(model), "m")).toEqual(model);
});

it("keeps words with a space, a colon or a backslash, and __proto__", () => {
  const odd = ["a b", "a:b", "a\\b", "__proto__"].map((word, i) => ({
    id: `${i}`,
    text: word,
    sentences: [[{ start: 0, end: word.length }]],
    spans: [{ start: 0, end: word.length, label: i ? `L${i}` : "__proto__" }],
  }));
  const trained = trainCrf(odd, featureSet(["NG"]), {}).model;
  expect(crfTagger(openModel(saveModel(trained), "m")).tag(odd)).toEqual(odd.map(({ spans }) => spans));
});

it("opens version 1, whose weights here are made up", () => {
  const opened = openModel(Buffer.from(version1.zip, "base64"), "m");
  const expected = annotated("1", "Seen by Dr [NAME Voss] and [NAME Ross] today");
  expect(crfTagger(opened).tag([expected])).toEqual([expected.spans]);
});

it("names a damaged file, and one from a later release", () => {
  const bytes = saveModel(model);
  const file = crfToFile(model);
  const short = { ...file, arrays: { ...file.arrays, "weights.values": new Float32Array(3) } };
  for (const damaged of [bytes.subarray(0, bytes.length - 40), new TextEncoder().encode("{}"), packModel(short)]) {
    expect(() => openModel(damaged, "x.model")).toThrow(/^x.model: This is not a Spanbook model, or it is damaged/);
  }
  expect(() => openModel(packModel({ ...file, version: 2 }), "x.model")).toThrow(/saved by a newer Spanbook/);
});

it("tags empty text, and refuses to train without entities", () => {
  expect(crfTagger(model).tag([{ text: "" }, { text: " \n" }])).toEqual([[], []]);
  expect(() => trainCrf([annotated("1", "nothing")], featureSet(["NG"]), {})).toThrow(/no entities/);
});
