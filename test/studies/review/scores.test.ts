import { describe, expect, it } from "vitest";
import { permutedOutput, permutedSet } from "../../../src/lib/studies/review/permuted.ts";
import { reviewSystems } from "../../../src/lib/studies/review/scores.ts";
import { outputFor, reviewSets } from "../../../src/lib/studies/review/sets.ts";
import { reviewTables } from "../../../src/lib/studies/review/tables.ts";
import { viewHtml } from "../../../src/lib/views/html.ts";
import { reviewHeadline, reviewView } from "../../../src/lib/views/review/scores.ts";
import { corpusOf, marked, OUTPUT, spansOf, TEST, TRAIN } from "./support.ts";

const gold = corpusOf([...TRAIN, ...TEST]);
const sets = reviewSets(gold, undefined, "auto");
const mine = { name: "mine", spans: spansOf(OUTPUT) };
const perfect = { name: "perfect", spans: spansOf(TEST) };
const reviewOf = (systems, more = {}) => reviewSystems({ ...sets, systems, lenient: "overlap", seed: 1, ...more });
const pick = (rows, match, ...fields) =>
  rows.filter((row) => row.match === match).map((row) => fields.map((field) => row[field]));

describe("reviewSystems", () => {
  const review = reviewOf([mine]);

  it("counts and scores each label", () => {
    expect(pick(review.scores, "strict", "label", "tp", "fp", "fn", "f1")).toEqual([
      ["DATE", 1, 1, 1, 0.5],
      ["NAME", 1, 2, 2, 0.333333],
      ["(micro)", 2, 3, 3, 0.4],
      ["(macro)", null, null, null, 0.416667],
    ]);
    expect(pick(review.scores, "lenient", "f1").flat()).toEqual([0.5, 0.666667, 0.6, 0.583333]);
    expect(pick(reviewOf([mine], { lenient: "i2b2" }).scores, "lenient", "f1")[2]).toEqual([0.4]);
  });

  it("has an interval from the first document drawn twice to the second drawn twice, and none for one patient", () => {
    expect(pick(review.scores, "strict", "f1_low", "f1_high")[2]).toEqual([0.333333, 0.5]);
    const test = TEST.map((document) => ({ ...document, patient: "p" }));
    expect(pick(reviewOf([mine], { test }).scores, "strict", "f1_low", "f1_high")[2]).toEqual([0.4, 0.4]);
  });

  it("counts kinds of error, and leaks under any label", () => {
    const errors = Object.fromEntries(review.errors.map(({ outcome, count }) => [outcome, count]));
    expect(errors).toEqual({ correct: 2, boundary: 1, label: 1, both: 0, missed: 1, spurious: 1 });
    expect(review.leaks[0]).toMatchObject({ tokens: 8, covered_tokens: 6, documents: 2, leaking_documents: 2 });
  });

  it("groups by coverage in the training data, and not without them", () => {
    expect(review.coverage.map(({ tp, fp, fn, f1 }) => [tp, fp, fn, f1])).toEqual([
      [0, 3, 3, 0],
      [0, 0, 0, null],
      [1, 0, 0, 1],
      [0, 0, 0, null],
      [1, 0, 0, 1],
    ]);
    expect(reviewOf([mine], { train: [] }).coverage).toEqual([]);
  });

  it("compares on the same resamples", () => {
    const [behind, alike] = [reviewOf([mine, perfect]), reviewOf([mine, { ...mine, name: "twin" }])];
    const change = ({ comparison }) => pick(comparison, "strict", "change", "change_low", "change_high")[2];
    expect(change(behind)).toEqual([-0.6, -0.666667, -0.5]);
    expect(change(alike)).toEqual([0, 0, 0]);
    expect(reviewTables(behind).pairs).toMatchObject([{ change: -0.6, change_low: -0.666667, p: 0.5, ahead: null }]);
    expect(reviewHeadline(behind)).toMatch(/0.400 for mine, 1.000 for perfect. With only 2 documents, .* no winner/);
    expect(viewHtml(reviewView(behind))).toContain("−0.600 <small>[−0.667, −0.500]</small>");
  });
});

describe("reviewSets", () => {
  it("scores the test split where there is one, and never trains on what it scores", () => {
    expect([sets.test, sets.train]).toEqual([TEST, TRAIN]);
    expect(reviewSets(gold, undefined, "all")).toMatchObject({ test: gold.documents, train: [] });
    expect(reviewSets(corpusOf(TRAIN), undefined, "auto")).toMatchObject({ test: TRAIN, train: [] });
    expect(() => reviewSets(gold, undefined, "dev")).toThrow(/no entities in a dev split/);
  });

  it("takes an added corpus, or its train split, and says when that holds scored text", () => {
    expect(reviewSets(corpusOf(TEST), gold, "auto").train).toEqual(TRAIN);
    expect(reviewSets(gold, corpusOf(OUTPUT), "auto").notes.at(-1)).toMatch(/text of 2 scored documents/);
  });

  it("pairs output without ids, whether it covers the test split or the whole corpus", () => {
    const anonymous = (documents) => documents.map((each, i) => ({ ...each, id: `x${i}`, anonymous: true }));
    for (const output of [OUTPUT, [...TRAIN, ...OUTPUT]]) {
      expect(outputFor(sets, anonymous(output))).toEqual({ spans: mine.spans, notes: [] });
    }
  });

  it("tells of documents without output and of labels that the gold lacks", () => {
    const { spans, notes } = outputFor(sets, [marked("2", "[Ross|PER] left on June 2")]);
    expect(spans[0]).toEqual([]);
    expect(notes.join()).toMatch(/1 document .* no predictions.*No gold entity is labelled PER/);
  });
});

describe("the permuted set", () => {
  const donor = [marked("d", "[VOSS|NAME] [Okafor|NAME] [May 1|DATE]")];
  const permuted = permutedSet(sets, donor, 1);

  it("draws only strings that the gold and training data lack", () => {
    expect(permuted.documents).toEqual([
      marked("permuted-1", "Dr [Okafor|NAME] saw [Okafor|NAME] on [May 1|DATE]"),
      marked("permuted-2", "[Okafor|NAME] left on [June 2|DATE]"),
    ]);
    expect(permuted.notes[0]).toMatch(/no new string for DATE/);
    expect(() => permutedSet(sets, TEST, 1)).toThrow(/no entity that is new/);
  });

  it("is scored on the labels that changed", () => {
    const output = [
      marked("permuted-1", "Dr [Okafor|NAME] saw Okafor on [May 1|DATE]"),
      marked("permuted-2", "Okafor left on [June 2|DATE]"),
    ];
    const { permutation } = reviewOf([{ ...perfect, permuted: permutedOutput(permuted, output).spans }], { permuted });
    // NAME has F1 2/3 in the first document, 0 in the second, and 1/2 in both.
    expect(pick(permutation, "strict", "label", "strings", "permuted_f1", "change_low", "change_high")).toEqual([
      ["NAME", 1, 0.5, -1, -0.333333],
      ["(micro)", null, 0.5, -1, -0.333333],
      ["(macro)", null, 0.5, -1, -0.333333],
    ]);
  });

  it("refuses output for another draw", () => {
    const other = permutedSet(sets, [marked("d", "[Lund|NAME]")], 1);
    expect(() => permutedOutput(permuted, other.documents)).toThrow(/other text than the permuted set/);
  });
});
