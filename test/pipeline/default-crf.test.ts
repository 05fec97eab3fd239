import { join } from "node:path";
import { expect, it } from "vitest";
import { labelsOf } from "../../src/lib/corpus/corpus.ts";
import { readPackedLexicon } from "../../src/lib/models/rules/file.ts";
import { RULE_LABELS } from "../../src/lib/models/rules/recogniser.ts";
import { trainDefaultCrf } from "../../src/lib/pipeline/default-crf.ts";
import { openModel, readModel, zipModel } from "../../src/lib/pipeline/model.ts";
import { sourceFiles } from "../../src/platform/node/files.ts";
import { DEFAULT_MODELS } from "../../src/platform/node/places.ts";
import { clinicalNotes } from "../../synthetic-data/notes/index.ts";
import { LAYOUTS } from "../../synthetic-data/notes/layouts.ts";
import { annotated } from "../support/toy.ts";

const built = async (name) => readModel(await sourceFiles([join(DEFAULT_MODELS, `${name}.model`)]));
const lexicon = await readPackedLexicon((await built("rules")).folder);

it("generates every kind of note and of identifier, with names that seldom come twice", () => {
  const notes = clinicalNotes(lexicon, { seed: 7, count: 500 });
  expect(new Set(notes.map(({ type }) => type)).size).toBe(LAYOUTS.length);
  expect(labelsOf(notes).sort()).toEqual(RULE_LABELS.toSorted());
  expect(notes.filter(({ text }) => /[{}[\]\ue000-\ue002]/.test(text))).toEqual([]);
  const spans = notes.flatMap(({ text, spans }) =>
    spans.map(({ start, end, label }) => ({ label, text: text.slice(start, end) })),
  );
  expect(spans.filter(({ text }) => !text || text !== text.trim())).toEqual([]);
  const textsOf = (wanted) => spans.filter(({ label }) => label === wanted).map(({ text }) => text);
  expect(textsOf("AGE").filter((age) => Number(age) < 90)).toEqual([]);
  const names = textsOf("NAME");
  expect(new Set(names).size / names.length).toBeGreaterThan(0.9);
  for (const style of [/^\p{Ll}+ \p{Ll}+$/u, /^\p{Lu}+, \p{Lu}+$/u, /\^/])
    expect(names.some((name) => style.test(name))).toBe(true);
});

it("trains to the same bytes from the same seed", async () => {
  const few = { words: lexicon.words.slice(0, 100_000), classes: lexicon.classes.slice(0, 30_000) };
  const bytesOf = async (seed) => Buffer.from((await zipModel(trainDefaultCrf(few, { seed, count: 15 }))).bytes);
  const first = await bytesOf(1);
  expect(first.equals(await bytesOf(1))).toBe(true);
  expect(first.equals(await bytesOf(2))).toBe(false);
});

it("tells names that no list has from drugs, eponyms and headings by their context, without the rules", async () => {
  const { tagger } = await openModel(await built("crf"), {});
  const notes = [
    "Her nephew [NAME Tolvik] drove her in from [LOCATION Quenbrath] and she took Eliquis.",
    "seen by dr [NAME zavrenko], foley out, hr 92.",
    "Patient: [NAME Tolvik^Maren]",
    "Positive Murphy sign, Gleason score 7, history of Parkinson disease.",
    "LEFT KIDNEY, NEPHRECTOMY: CHROMOPHOBE CARCINOMA WITH BROWN PIGMENT.",
  ].map((note, i) => annotated(`${i}`, note));
  expect(await tagger.tag(notes)).toEqual(notes.map(({ spans }) => spans));
});
