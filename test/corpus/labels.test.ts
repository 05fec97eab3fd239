import { expect, it } from "vitest";
import { mapLabels, parseLabelMap } from "../../src/lib/corpus/labels.ts";
import { codes } from "./support.ts";

const corpusOf = (...spans) => ({
  format: "jsonl",
  documents: [{ id: "a", text: "a b c", spans }],
  unlabelled: [],
  warnings: [],
});
const corpus = corpusOf(...["A", "B", "__proto__"].map((label, i) => ({ start: 2 * i, end: 2 * i + 1, label })));
const labels = (mapped) => mapped.documents[0].spans.map(({ label }) => label).join(" ");

it.each([
  [[], "A B __proto__"],
  [["A=B", "B=A"], "B A __proto__"],
  [["*=X", " A = Y "], "Y X X"],
  [["A="], "B __proto__"],
  [["*=", "B=B"], "B"],
  [["A=", "*=X"], "X X"],
  [["__proto__=constructor"], "A B constructor"],
])("applies %j", (rules, expected) => {
  const mapped = mapLabels(corpus, structuredClone(parseLabelMap(rules)));
  expect([labels(mapped), codes(mapped), labels(corpus)]).toEqual([expected, [], "A B __proto__"]);
});

it("warns of a rule that matches nothing", () => {
  expect(mapLabels(corpus, parseLabelMap(["a=X"])).warnings[0].message).toMatch(/"a".*The labels are “A”, “B”/);
});

it("counts once the spans that merging makes identical", () => {
  const stacked = corpusOf(
    { start: 0, end: 1, label: "A" },
    { start: 0, end: 1, label: "B" },
    { start: 0, end: 3, label: "B" },
  );
  expect(labels(mapLabels(stacked, parseLabelMap(["*=X"])))).toBe("X X");
});

it.each([[["A"]], [["=B"]], [["A=*"]], [["A=B", "A=C"]]])("refuses %j", (rules) => {
  expect(() => parseLabelMap(rules)).toThrow(expect.objectContaining({ name: "InputError" }));
});
