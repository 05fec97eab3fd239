import { zipSync } from "fflate";
import { expect, it } from "vitest";
import { memoryFile } from "../../../src/lib/corpus/source.ts";
import { featureSet, lexiconsNeeded, M10 } from "../../../src/lib/features/families.ts";
import { learnLexicons } from "../../../src/lib/features/lexicons/learn.ts";
import { crfToFile } from "../../../src/lib/models/crf/file.ts";
import { trainer } from "../../../src/lib/models/crf/implementation.ts";
import { trainCrf } from "../../../src/lib/models/crf/model.ts";
import { crfTagger } from "../../../src/lib/models/crf/tagger.ts";
import { modelFiles } from "../../../src/lib/models/file.ts";
import { withoutTexts } from "../../../src/lib/pipeline/card.ts";
import { readModel } from "../../../src/lib/pipeline/model.ts";
import card1 from "../../fixtures/card-v1.json" with { type: "json" };
import card2 from "../../fixtures/card-v2.json" with { type: "json" };
import version1 from "../../fixtures/crf-v1.json" with { type: "json" };
import version2 from "../../fixtures/crf-v2.json" with { type: "json" };
import { openBytes } from "../../support/pipeline.ts";
import { annotated, toyDocuments } from "../../support/toy.ts";

const documents = toyDocuments(1, 60, 2);
const { model } = trainCrf(documents, featureSet(M10), learnLexicons(lexiconsNeeded(M10), documents));

const zipped = async (files) =>
  zipSync(Object.fromEntries(await Promise.all(files.map(async (file) => [file.path, await file.bytes()]))));
const reopened = async (crf) =>
  (await trainer.load((await readModel([memoryFile("m", await zipped(trainer.save(crf)))])).folder)).model;

it("opens as the model that was saved, lexicons included", async () => {
  expect(await reopened(model)).toEqual(model);
});

it("keeps words with a space, a colon or a backslash, and __proto__", async () => {
  const odd = ["a b", "a:b", "a\\b", "__proto__"].map((word, i) => ({
    id: `${i}`,
    text: word,
    sentences: [[{ start: 0, end: word.length }]],
    spans: [{ start: 0, end: word.length, label: i ? `L${i}` : "__proto__" }],
  }));
  const trained = trainCrf(odd, featureSet(["NG"]), {}).model;
  expect(crfTagger(await reopened(trained)).tag(odd)).toEqual(odd.map(({ spans }) => spans));
});

it("opens version 1, whose weights here are made up", async () => {
  const { tagger, card } = await openBytes(Buffer.from(version1.zip, "base64"));
  const expected = annotated("1", "Seen by Dr [NAME Voss] and [NAME Ross] today");
  expect(await tagger.tag([expected])).toEqual([expected.spans]);
  expect(card).toMatchObject({ threshold: 1, labelMap: [], listsAllTexts: false });
});

it("opens version 2, which has word types, and whose weights here are made up", async () => {
  const { tagger } = await openBytes(Buffer.from(version2.zip, "base64"));
  const expected = annotated("1", "[NAME Vöss] and wife [NAME Zorb] saw Zorb and voss");
  expect(await tagger.tag([expected])).toEqual([expected.spans]);
});

it("opens both versions of a model's card, and refuses a later one", async () => {
  const withCard = async (card) =>
    openBytes(await zipped([...trainer.save(model), memoryFile("spanbook-card.json", JSON.stringify(card))]));
  const opened = await withCard(card1);
  expect(opened.card).toMatchObject({
    threshold: 0.0784,
    labelMap: [
      ["DOCTOR", "NAME"],
      ["AGE", null],
    ],
    kinds: [["NAME", "name"]],
  });
  expect(withoutTexts([{ text: "Seen by Dr Voss." }, { text: "New." }], opened.card.trainedOn)).toEqual([
    { text: "New." },
  ]);
  expect(opened.card.target).toBeUndefined();
  expect((await withCard(card2)).card.target).toEqual(card2.target);
  await expect(withCard({ ...card2, version: 3 })).rejects.toThrow(/saved by a newer Spanbook/);
});

it("names a damaged file, and one from a later release", async () => {
  const file = crfToFile(model);
  const changed = (change) => zipped(modelFiles({ ...file, ...change }));
  const bytes = await changed({});
  const short = await changed({ arrays: { ...file.arrays, "weights.values": new Float32Array(3) } });
  const flipped = bytes.map((byte, i) => (i === bytes.length >> 1 ? ~byte : byte));
  for (const damaged of [bytes.subarray(0, bytes.length - 40), new TextEncoder().encode("{}"), short, flipped]) {
    await expect(openBytes(damaged, "x.model")).rejects.toThrow(
      /^x.model: This is not a Spanbook model, or it is damaged/,
    );
  }
  for (const later of [{ version: 3 }, { kind: "unheard-of" }]) {
    await expect(openBytes(await changed(later))).rejects.toThrow(/saved by a newer Spanbook/);
  }
});

it("tags empty text, and refuses to train without entities", async () => {
  expect(crfTagger(model).tag([{ text: "" }, { text: " \n" }])).toEqual([[], []]);
  expect(() => trainCrf([annotated("1", "nothing")], featureSet(["NG"]), {})).toThrow(/no entities/);
});
