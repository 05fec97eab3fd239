import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { loadCorpus } from "../../../src/lib/corpus/load.ts";
import { blobSources } from "../../../src/lib/corpus/source.ts";
import { toJsonLines } from "../../../src/lib/corpus/write.ts";
import { countUnvouched, openNotes, writeReview } from "../../../src/lib/tools/review/files.ts";
import { readKeptReview, withKeptWork } from "../../../src/lib/tools/review/stored.ts";
import { NO_WORK } from "../../../src/lib/tools/review/work.ts";
import { ROOT } from "../../support/cli.ts";
import { annotated } from "../../support/toy.ts";
import { editorOn, mark } from "./support.ts";

const load = (path, content) => loadCorpus(blobSources([{ path, file: new Blob([content]) }]));
const fixture = (name) => readFileSync(join(ROOT, "test/fixtures", name), "utf8");
const wordsOf = ({ text }, spans) => spans.map(({ start, end }) => text.slice(start, end));

function review({ finishes = true } = {}) {
  const editor = editorOn(
    "🩺 Dr [NAME Zoe\u0308]\r\non 3/14/15",
    `🩺 ${"Dr Kane and ".repeat(9)}[NAME Foley]`,
    "Dr [NAME Luss]",
  );
  mark(editor, "3/14/15", "DATE");
  if (finishes) editor.finish();
  editor.cursor.open(1);
  mark(editor, "Kane", "NAME");
  editor.applyToAll();
  editor.cursor.toMark(-1);
  editor.remove();
  const { notes, work } = editor.queue;
  const write = (format) => writeReview({ documents: [], unlabelled: notes }, work, format);
  return { work, write };
}

test.each(["jsonl", "brat", "conll"])("%s gives no unreviewed note as annotated", async (format) => {
  const { name, file } = review().write(format);
  const { documents, unlabelled } = await load(name, file);
  expect(documents.map((note) => wordsOf(note, note.spans))).toEqual([["Zoe\u0308", "3/14/15"]]);
  expect(unlabelled).toHaveLength(format === "jsonl" ? 2 : 0);
});

test.each([true, false])("a saved review opens with its unfinished notes (one is finished: %s)", async (finishes) => {
  const { work, write } = review({ finishes });
  const corpus = await load("review.jsonl", write("jsonl").file);
  expect(openNotes(corpus, false).work).toEqual(work);
  expect([countUnvouched(corpus), corpus.warnings]).toEqual([0, []]);
});

test("other annotations count as reviewed only if the reader says so", async () => {
  const corpus = await load("tagged.jsonl", toJsonLines([annotated("a", "Dr [NAME Voss]")]));
  expect(countUnvouched(corpus)).toBe(1);
  expect([false, true].map((trusts) => openNotes(corpus, trusts).work[0])).toMatchObject([
    { isReviewed: false, accepted: [{ label: "NAME" }] },
    { isReviewed: true, accepted: [{ label: "NAME" }] },
  ]);
});

test("version 1 of a saved and of a kept review opens, but not on a changed text or as a later version", async () => {
  const saved = fixture("review-v1.jsonl");
  const open = async (text) => openNotes(await load("review.jsonl", text), false);
  const { notes, work } = await open(saved);
  expect(work.map(({ accepted, isReviewed }, i) => [isReviewed, ...wordsOf(notes[i], accepted)])).toEqual([
    [true, "Voss"],
    [false, "Kane"],
    [false],
  ]);
  await expect(open(saved.replace("Dr Kane", "Dr. Kane"))).rejects.toThrow('The text of "b" has changed');
  await expect(open(saved.replace('version\\":1', 'version\\":2'))).rejects.toThrow("a later version");

  const stored = JSON.parse(fixture("kept-review-v1.json"));
  const kept = readKeptReview(stored);
  expect(kept).toEqual(stored);
  const restored = withKeptWork(notes, work, kept.work);
  expect([restored[1], wordsOf(notes[2], restored[2].accepted)]).toEqual([work[1], ["Luss"]]);
  expect(() => withKeptWork(notes.slice(0, 1), [NO_WORK], kept.work)).toThrow('"c" is missing');
  expect(() => readKeptReview({ ...stored, version: 2 })).toThrow("a later version");
  expect(() => readKeptReview({ ...stored, work: [{}] })).toThrow("damaged");
});
