// The expected cases were worked out apart from this code, from the papers' tables.
import { expect, test } from "vitest";
import {
  harmonicMeans,
  macroAverages,
  permutationChanges,
  stars,
  statedFigures,
} from "../../src/lib/studies/printed.ts";

const odd = (rows) =>
  rows.filter(({ agrees }) => !agrees).map((row) => [row.label, row.printed, Number(row.computed.toFixed(3))]);

test("all but three of Table 4's changes are from the refined model", () => {
  expect(permutationChanges()).toHaveLength(60);
  expect(odd(permutationChanges())).toEqual([
    ["tumor_size", 0.007, -0.007],
    ["tumor_site", 0.11, 0.011],
    ["tumor_site", -0.018, -0.032],
  ]);
});

test("six of Table 3's macro averages are not the mean of their rows", () => {
  expect(odd(macroAverages())).toHaveLength(6);
  expect(odd(macroAverages())[0]).toEqual(["(macro)", 0.724, 0.791]);
});

test("one cell of Table 2 is starred below a higher value", () => {
  expect(odd(stars())).toEqual([
    ["tumor_site", 0.361, 0.472],
    ["tumor_site", 0.668, 0.758],
  ]);
});

test("the figures in the texts follow from the tables", () => {
  expect(statedFigures().map(({ agrees }) => agrees)).toEqual(Array(7).fill(true));
});

test("an F1 is compared with the harmonic mean, within rounding", () => {
  const gaps = (agrees) =>
    harmonicMeans()
      .filter((row) => row.agrees === agrees)
      .map((row) => Math.abs(row.printed - row.computed));
  expect(gaps(true).length).toBeGreaterThan(200);
  expect(Math.max(...gaps(true))).toBeLessThan(0.016);
  expect(Math.min(...gaps(false))).toBeGreaterThan(0.01);
});
