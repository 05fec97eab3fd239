import { expect, test } from "vitest";
import { COVERAGE_GROUPS, countByCoverage, coverageGroup, coverageRatio } from "../../src/lib/scoring/coverage.ts";
import { annotated } from "../support/toy.ts";

const labels = (counts) => new Map(Object.entries(counts));

function groupsOf(train, gold, predicted) {
  const counts = countByCoverage([annotated("a", train)], [annotated("b", gold)], [annotated("b", predicted).spans]);
  const rows = COVERAGE_GROUPS.map((group, i) => [group, [...counts.subarray(3 * i, 3 * i + 3)]]);
  return Object.fromEntries(rows.filter(([, cells]) => cells.some(Boolean)));
}

test("seen 6 and 4 times in training and 3 and 2 in test, a string has a ratio of 0.52", () => {
  expect(coverageRatio(labels({ A: 6, B: 4 }), labels({ A: 3, B: 2 }))).toBe(0.52);
});

test.each([
  [undefined, { A: 1 }, "unseen"],
  [{ B: 2 }, { A: 1 }, "other label"],
  [{ A: 32, B: 68 }, { A: 1 }, "low"],
  [{ A: 33, B: 67 }, { A: 1 }, "middle"],
  [{ A: 2, B: 1 }, { A: 1 }, "middle"],
  [{ A: 67, B: 33 }, { A: 1 }, "high"],
  [{ A: 999, B: 1 }, { A: 7 }, "high"],
  [{ A: 49 }, { A: 3 }, "full"],
])("training %j and test %j fall in the group %s", (train, tested, group) => {
  expect(coverageGroup(train && labels(train), labels(tested))).toBe(group);
});

test("strings are compared with case and white space folded", () => {
  expect(groupsOf("[A Left Breast]", "[A left\n breast] [A right]", "[A left\n breast] right")).toEqual({
    full: [1, 0, 0],
    unseen: [0, 0, 1],
  });
});

test("a false positive goes to the group of the gold span that it overlaps most", () => {
  expect(groupsOf("[A left]", "[A left] [A upper quadrant]", "[A left upper] quadrant")).toEqual({
    full: [0, 0, 1],
    unseen: [0, 1, 1],
  });
});

test("one that overlaps none goes by its own string under its predicted label", () => {
  const train = "[A er] [A er] [A er] [B er] [A left]";
  expect(groupsOf(train, "er er left left new", "[A er] [B er] [A left] [B left] [A new]")).toEqual({
    high: [0, 1, 0],
    low: [0, 1, 0],
    full: [0, 1, 0],
    "other label": [0, 1, 0],
    unseen: [0, 1, 0],
  });
});
