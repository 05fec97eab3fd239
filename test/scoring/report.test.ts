import { expect, it } from "vitest";
import { range } from "../../src/lib/core/collections.ts";
import { countLeaks, identifyingTokens } from "../../src/lib/scoring/leaks.ts";
import { pairPredictions } from "../../src/lib/scoring/pairing.ts";
import { scoreReport } from "../../src/lib/scoring/report.ts";
import { decodeTags, encodeTags, tagNames } from "../../src/lib/text/tags.ts";
import { tokenise } from "../../src/lib/text/tokens.ts";
import seqeval from "../fixtures/seqeval.json" with { type: "json" };
import { annotated } from "../support/toy.ts";

const LABELS = ["A", "B", "C"];

it.each([
  ["conlleval", false],
  ["iob2", true],
])("gives seqeval's scores in %s mode", (mode, strict) => {
  const spansOf = (line) => {
    const tags = line.split(" ").map((tag) => tagNames(LABELS).indexOf(tag));
    return decodeTags(
      range(tags.length).map((start) => ({ start, end: start + 1 })),
      tags,
      LABELS,
      strict,
    );
  };
  const gold = seqeval.gold.map((line, i) => ({ id: `${i}`, text: "", spans: spansOf(line) }));
  const { micro, macro, labels } = scoreReport(gold, seqeval.predicted.map(spansOf)).strict;
  for (const [name, ours] of Object.entries({ ...labels, "micro avg": micro, "macro avg": macro })) {
    const theirs = seqeval[mode][name];
    expect(ours.precision).toBeCloseTo(theirs.precision, 12);
    expect(ours.recall).toBeCloseTo(theirs.recall, 12);
    expect(ours.f1).toBeCloseTo(theirs["f1-score"], 12);
  }
});

it("averages over the labels of the gold, and has no precision without predictions", () => {
  const gold = annotated("1", `${"[A x] ".repeat(9)}[B y] z`);
  const { strict } = scoreReport([gold], [[...gold.spans.slice(0, 9), { start: 20, end: 21, label: "C" }]]);
  expect(strict.macro.f1).toBe(0.5);
  expect(strict.labels.B).toMatchObject({ precision: null, recall: 0, f1: 0 });
  expect(strict.micro).toMatchObject({ tp: 9, fp: 1, fn: 1 });
});

it("keeps a rare label in the macro average of replicates that do not draw it", () => {
  const gold = range(20).map((i) => annotated(`${i}`, i ? "[A x]" : "[B x]"));
  const { macro } = scoreReport(
    gold,
    gold.map(({ spans }, i) => (i ? spans : [])),
  ).strict;
  expect(macro).toMatchObject({ f1: 0.5, interval: [0.5, 0.5] });
});

it("trains on the longest of overlapping spans, and keeps neighbours apart", () => {
  const text = "At Lake Orla Voss";
  const spans = [
    { start: 3, end: 7, label: "A" },
    { start: 8, end: 12, label: "B" },
    { start: 8, end: 17, label: "A" },
  ];
  expect([...encodeTags(tokenise(text), spans, LABELS)]).toEqual([0, 1, 1, 2]);
});

it("counts a token as found under any label, and a document as leaking for one token", () => {
  const gold = [
    annotated("1", "Dr [NAME Orla Voss] on [DATE 3 May]"),
    annotated("2", "[NAME Ann]"),
    annotated("3", "none"),
  ];
  const predicted = [
    annotated("1", "Dr [ID Orla Voss] on 3 [DATE May]"),
    annotated("2", "[ID Ann]"),
    annotated("3", "[ID none]"),
  ];
  expect(
    countLeaks(
      gold.map(identifyingTokens),
      predicted.map(({ spans }) => spans),
    ),
  ).toEqual({
    tokens: 5,
    coveredTokens: 4,
    documents: 3,
    leakingDocuments: 1,
  });
});

it("pairs by id, and says what found no partner", () => {
  const { spans, warnings } = pairPredictions(
    [annotated("a", "x"), annotated("b", "y")],
    [annotated("c", "z"), annotated("b", "[A y]")],
  );
  expect(spans).toEqual([[], [{ start: 0, end: 1, label: "A" }]]);
  expect(warnings.map(({ code }) => code)).toEqual(["no-prediction", "no-gold"]);
  expect(() => pairPredictions([annotated("a", "x")], [annotated("b", "x")])).toThrow(
    /No predicted document has the id/,
  );
});

it("pairs by order without ids, moving spans across other spacing and refusing other text", () => {
  const gold = [annotated("a", "Dr.Voss\r\nsigned")];
  const predicted = (text) => [annotated("1", text, { anonymous: true })];
  expect(pairPredictions(gold, predicted("Dr . [A Voss signed]")).spans).toEqual([[{ start: 3, end: 15, label: "A" }]]);
  expect(() => pairPredictions(gold, predicted("Dr . Ross signed"))).toThrow(/Document 1 has other text/);
  expect(() => pairPredictions([...gold, ...gold], predicted("x"))).toThrow(/2 gold documents and 1 predicted/);
});

it("counts a span that is given twice as one entity", () => {
  const [name, date] = [
    { start: 0, end: 4, label: "NAME" },
    { start: 5, end: 8, label: "DATE" },
  ];
  const { strict, lenient } = scoreReport([{ id: "a", text: "Voss May", spans: [name, date, date] }], [[name, name]]);
  for (const { micro } of [strict, lenient]) expect(micro).toMatchObject({ tp: 1, fp: 0, fn: 1 });
});
