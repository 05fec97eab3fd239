import { expect, it } from "vitest";
import { CorpusStore } from "../../src/lib/cells/corpus-store.ts";

const picked = (files) => Object.entries(files).map(([path, text]) => ({ path, file: new Blob([text]) }));
const note = (stem, label) => ({ [`${stem}.txt`]: `Dr Voss, ${stem}`, [`${stem}.ann`]: `T1\t${label} 3 7\tVoss\n` });
const notes = picked({ ...note("p1_train", "NAME"), ...note("p1_test", "PER"), ...note("p2_test", "NAME") });

it("applies choices to the corpus as it was read, and tells of each change", async () => {
  const changes = [];
  const store = new CorpusStore((role, corpus) => changes.push([role, corpus?.documents.length]));
  await store.load("a", notes, { labels: [["PER", null]] });
  const metadata = { patient: { from: "name", part: 1 }, split: { from: "name", part: 2 } };
  const holding = store.choose("a", { metadata });
  expect(holding.summary).toMatchObject({ labels: { NAME: 2, PER: 1 }, patients: 2, splits: { train: 1, test: 2 } });
  expect(store.checks("a").map(({ code }) => code)).toEqual(["patient-across-splits", "labelled-two-ways"]);
  const merged = store.choose("a", { labels: [["PER", "NAME"]] });
  expect([merged.summary.labels, merged.labelsAsRead.length, store.checks("a")]).toEqual([{ NAME: 3 }, 2, []]);
  store.forget("a");
  expect(changes).toEqual([
    ["a", 3],
    ["a", 3],
    ["a", 3],
    ["a", undefined],
  ]);
  expect(() => store.browse("a", {}, 0, 0)).toThrow(/No files/);
});

it("keeps its corpus when a load fails, is cancelled or is overtaken", async () => {
  const store = new CorpusStore();
  const one = picked(note("one", "ID"));
  await store.load("a", one);
  await expect(store.load("a", picked({ "a.bin": "\0\0\0\x01" }))).rejects.toMatchObject({ name: "InputError" });
  await expect(store.load("a", notes, {}, () => store.cancel("a"))).rejects.toMatchObject({ name: "AbortError" });
  expect(store.corpus("a").documents).toHaveLength(1);
  const outcomes = await Promise.allSettled([store.load("a", notes), store.load("a", one)]);
  expect(outcomes.map(({ status }) => status)).toEqual(["rejected", "fulfilled"]);
  expect(store.corpus("a").documents).toHaveLength(1);
});
