import { expect, it } from "vitest";
import { CorpusBrowser } from "../../src/lib/cells/browse.ts";
import { passagesOf } from "../../src/lib/views/passages.ts";
import { corpusOf, marked, TEST, TRAIN } from "../studies/review/support.ts";

it("filters by words, id, label, type and split", () => {
  const documents = [...TRAIN, ...TEST, marked("scan-9", "a (b+) [c|ID]", { type: "CT" })];
  const browser = new CorpusBrowser({ ...corpusOf(documents), unlabelled: [marked("pool", "ann\nlee")] });
  const ids = (filter) =>
    Array.from({ length: browser.passage(filter, 0, 0)?.documents ?? 0 }, (_, i) => browser.passage(filter, i, 0).id);
  expect(ids({})).toEqual(["t", "1", "2", "scan-9", "pool"]);
  expect(ids({ search: "ANN LEE" })).toEqual(["1", "pool"]);
  expect(ids({ search: "voss", split: "test" })).toEqual(["1"]);
  for (const filter of [{ search: "(b+" }, { search: "N-9" }, { label: "ID" }, { type: "CT" }]) {
    expect(ids(filter)).toEqual(["scan-9"]);
  }
  expect(ids({ search: ".*" })).toEqual([]);
  expect(browser.passage({}, 99, Number.NaN)).toMatchObject({ document: 4, passage: 0, details: ["unlabelled"] });
});

it("sends a small passage of a 5 MB document, and pages through those that match", () => {
  const filler = "No finding in [Voss|NAME]. ".repeat(110_000);
  const browser = new CorpusBrowser(corpusOf([marked("long", `${filler}[needle|ID] ${filler}needle`)]));
  const leaf = browser.passage({}, 0, 400);
  expect(leaf.passages).toBeGreaterThan(700);
  expect(leaf.html.length).toBeLessThan(50_000);
  expect(browser.passage({ label: "ID" }, 0, 0)).toMatchObject({
    passages: 1,
    html: expect.stringContaining("needle"),
  });
  expect(browser.passage({ search: "needle" }, 0, 1)).toMatchObject({
    passages: 2,
    html: expect.stringMatching(/needle<\/b><\/div>$/),
  });
});

it("cuts passages that make up the text, between words and never within a character", () => {
  for (const text of ["", "word ".repeat(5000), `a${"😀".repeat(9000)}`]) {
    const pieces = passagesOf(text).map(({ start, end }) => text.slice(start, end));
    expect(pieces.join("")).toBe(text);
    for (const piece of pieces) expect(piece).toMatch(/^(?:(?:word )*|a?😀+)$/u);
  }
});
