import { expect, it } from "vitest";
import { range } from "../../src/lib/core/collections.ts";
import { Random } from "../../src/lib/core/random.ts";
import { nearDuplicateGroups, nearDuplicatesAcross } from "../../src/lib/corpus/duplicates.ts";
import { profileOf } from "../../src/lib/corpus/profile.ts";
import { groupShuffleSplit, splitUnits } from "../../src/lib/corpus/splits.ts";

const documentOf = (text, patient) => ({ id: "", text, spans: [], patient });

it("keeps identical documents together, and through them their patients", () => {
  const documents = [
    documentOf("a", "p"),
    documentOf("b", "p"),
    documentOf("b", "q"),
    documentOf("c", "q"),
    documentOf("d"),
    documentOf("e"),
  ];
  expect(splitUnits(documents, false)).toEqual([[0], [1, 2], [3], [4], [5]]);
  expect(splitUnits(documents, true)).toEqual([[0, 1, 2, 3], [4], [5]]);
});

it("deals every unit once and whole, in the asked shares", () => {
  const units = range(100).map((unit) => (unit < 20 ? [unit, unit + 100, unit + 200] : [unit]));
  const parts = groupShuffleSplit(units, [0.6, 0.1, 0.3], new Random(1));
  expect(parts.map((part) => part.length)).toEqual([84, 14, 42]);
  expect(parts.flat().sort()).toEqual(units.flat().sort());
  for (const unit of units) expect(parts.filter((part) => unit.some((each) => part.includes(each)))).toHaveLength(1);
  expect(groupShuffleSplit(units, [0.6, 0.1, 0.3], new Random(2))).not.toEqual(parts);
});

it("finds a copy with one word changed, and not a text that shares half", () => {
  const words = range(100).map((i) => `w${i}`);
  const texts = [words, words.with(50, "other"), [...words.slice(0, 50), ...range(50).map((i) => `v${i}`)], []];
  const groups = nearDuplicateGroups(texts.map((each) => ({ text: each.join(" ") })));
  expect(groups).toEqual([0, 0, 2, 3]);
  expect(
    nearDuplicatesAcross(groups, [
      [0, 2],
      [1, 3],
    ]),
  ).toBe(2);
  expect(
    nearDuplicatesAcross(groups, [
      [0, 1],
      [2, 3],
    ]),
  ).toBe(0);
});

it("counts the entities that a tagger of tokens cannot give", () => {
  const spans = [
    { start: 0, end: 3, label: "A" },
    {
      start: 5,
      end: 15,
      label: "A",
      fragments: [
        { start: 5, end: 9 },
        { start: 11, end: 15 },
      ],
    },
    { start: 11, end: 15, label: "A" },
  ];
  expect(profileOf([{ id: "", text: "Orla Voss\n\nLake", spans }])).toEqual({
    sentences: 2,
    tokens: 3,
    offBoundary: 1,
    acrossSentences: 1,
    overlapped: 1,
    discontinuous: 1,
  });
});
