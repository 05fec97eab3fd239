import { expect, it } from "vitest";
import { splitNamed } from "../../src/lib/corpus/split-names.ts";
import { load, pair } from "./support.ts";

it.each([
  ["NCBItrainset_corpus.txt", "train"],
  ["NCBIdevelopset_corpus.txt", "dev"],
  ["CDR_TestSet.PubTator.txt", "test"],
  ["CDRTrainingSet", "train"],
  ["devel.tsv", "dev"],
  ["VALID2", "dev"],
  ["eng.testa", "dev"],
  ["latest", undefined],
  ["LATEST", undefined],
  ["testis", undefined],
  ["device", undefined],
  ["restraining", undefined],
  ["train_dev.tsv", undefined],
])("finds in %s the split %s", (name, split) => {
  expect(splitNamed(name)).toBe(split);
});

it.each([
  [
    ["/test/c/train/brat/a", "/test/c/dev/brat/b", "/test/c/c"],
    ["train -", "dev -", "- -"],
  ],
  [
    ["test/a", "test/b"],
    ["- -", "- -"],
  ],
  [
    ["c/stress test", "c/b"],
    ["- -", "- -"],
  ],
  [
    ["c/train_1", "c/test_1"],
    ["train -", "test -"],
  ],
  [
    ["c/CT/a", "c/MRI/b"],
    ["- CT", "- MRI"],
  ],
  [
    ["train/CT/a", "test/MRI/b", "PET/dev/c"],
    ["train CT", "test MRI", "dev PET"],
  ],
  [
    ["train/notes/a", "test/notes/b"],
    ["train -", "test -"],
  ],
  [
    ["brat/a", "standoff/b"],
    ["- -", "- -"],
  ],
])("places %j", async (stems, expected) => {
  const { documents } = await load(
    Object.assign({ "/elsewhere/pool.txt": "Seen." }, ...stems.map((stem) => pair(stem))),
  );
  expect(documents.map(({ split, type }) => `${split ?? "-"} ${type ?? "-"}`)).toEqual(expected);
});
