// A whole kind of model in one file: it remembers the words that were entities, and finds them again.
import { join } from "node:path";
import { afterAll, expect, it } from "vitest";
import { z } from "zod";
import { toggle } from "../../src/lib/core/parameters.ts";
import { labelsOf } from "../../src/lib/corpus/corpus.ts";
import { toJsonLines } from "../../src/lib/corpus/write.ts";
import { jsonFile } from "../../src/lib/models/folder.ts";
import { MODEL_KINDS } from "../../src/lib/models/registry.ts";
import { taggerOf } from "../../src/lib/models/tagger.ts";
import { redact, redactorOf } from "../../src/lib/pipeline/redact.ts";
import { tag } from "../../src/lib/pipeline/tag.ts";
import { scratchFolder, writeFiles } from "../support/cli.ts";
import { cli } from "../support/commands.ts";
import { savedAndOpened, trainedOn } from "../support/pipeline.ts";
import { annotated } from "../support/toy.ts";

const gazetteer = {
  id: "gazetteer",
  title: "Gazetteer",
  savedAs: "file",
  training: {
    parameters: { anyCase: toggle({ label: "Any case", help: "also find a word in other letter case" }, false) },
    inputs: [],
    unit: "iteration",
  },
  detect: (folder) => folder.has("words.json"),
  implementation: async () => ({
    async tagger(folder) {
      const { words, labels, flags } = await folder.json("words.json", z.any());
      const spansIn = ({ text }) =>
        words
          .flatMap(([word, label]) =>
            [...text.matchAll(new RegExp(word, flags))].map(({ index }) => ({
              start: index,
              end: index + word.length,
              label,
            })),
          )
          .sort((a, b) => a.start - b.start);
      return taggerOf({ labels, tag: (documents) => documents.map(spansIn) }, 1);
    },
    trainer: {
      needsDevelopment: () => false,
      cost: async () => ({ steps: [], bytes: 0 }),
      prepare: async ({ settings }) => (settings.anyCase ? "gi" : "g"),
      async fit(flags, { train }) {
        const words = train.flatMap(({ text, spans }) =>
          spans.map(({ start, end, label }) => [text.slice(start, end), label]),
        );
        const summary = { loss: 0, parameters: words.length, iterations: 1 };
        return { model: { words, flags, labels: labelsOf(train) }, summary, devF1: null };
      },
      save: (model) => [jsonFile("words.json", model)],
    },
  }),
};
MODEL_KINDS.push(gazetteer);
afterAll(() => MODEL_KINDS.pop());

const notes = [annotated("1", "Seen by [NAME Voss] in [CITY Eskdal]")];
const note = { id: "Voss", text: "VOSS left Eskdal.", spans: [] };

it("is trained, saved, opened, and tags and redacts", async () => {
  const model = await savedAndOpened(await trainedOn(notes, { kind: "gazetteer", settings: { anyCase: true } }));
  expect(model.kind).toBe(gazetteer);
  expect(await tag(model, [note])).toEqual([
    [
      { start: 0, end: 4, label: "NAME" },
      { start: 10, end: 16, label: "CITY" },
    ],
  ]);
  const { documents } = await redact(redactorOf(model, { style: "placeholder", key: "secret" }), [note]);
  expect(documents[0].text).toBe("[NAME] left [CITY].");
});

it("reports progress as it tags, and hears a stop", async () => {
  const model = await trainedOn(notes, { kind: "gazetteer" });
  const [stop, fractions] = [new AbortController(), []];
  const onProgress = ({ fraction }) => fractions.push(fraction) === 2 && stop.abort();
  await expect(tag(model, [note, note, note, note], { signal: stop.signal, onProgress })).rejects.toThrow(/abort/);
  expect(fractions).toEqual([0.25, 0.5]);
});

it("gets its flags on the command line", async () => {
  const folder = writeFiles(scratchFolder(), { "notes.jsonl": toJsonLines(notes), "note.txt": note.text });
  const [corpus, text, model] = ["notes.jsonl", "note.txt", "m"].map((name) => join(folder, name));
  await cli("train", corpus, "--model", "gazetteer", "--out", model);
  expect((await cli("redact", text, "--model", model)).out).toBe("VOSS left [CITY].");
  await cli("train", corpus, "--model", "gazetteer", "--any-case", "--out", model);
  expect((await cli("redact", text, "--model", model)).out).toBe("[NAME] left [CITY].");
});
