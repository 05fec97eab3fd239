import { expect, it } from "vitest";
import { agreementOf, sharedDocuments } from "../../../src/lib/studies/review/agreement.ts";
import { marked, OUTPUT, spansOf, TEST, TRAIN } from "./support.ts";

it("gives kappa and span F1", () => {
  const { kappa, rows } = agreementOf(sharedDocuments(TEST, OUTPUT), 1);
  // Of 13 tokens 8 agree. NAME, DATE and none have 4, 4 and 5 tokens in the first set, and 4, 3 and 6 in the second.
  expect(kappa).toBeCloseTo((13 * 8 - 58) / (13 * 13 - 58), 6);
  expect(
    rows.map(({ label, first, second, same, f1, overlap_f1 }) => [label, first, second, same, f1, overlap_f1]),
  ).toEqual([
    ["DATE", 2, 2, 1, 0.5, 0.5],
    ["NAME", 3, 3, 1, 0.333333, 0.666667],
    ["(micro)", 5, 5, 2, 0.4, 0.6],
  ]);
});

it("pairs by text whatever the ids and spacing, and counts what is left out", () => {
  const { documents, second, notes } = sharedDocuments(TEST, [
    marked("1", "[Ross|NAME]\nleft  on [June\n2|DATE]"),
    ...TRAIN,
  ]);
  expect(documents).toEqual([TEST[1]]);
  expect(second).toEqual([TEST[1].spans]);
  expect(notes[1]).toMatch(/1 of the first and 1 of the second/);
  expect(() => sharedDocuments(TEST, TRAIN)).toThrow(/no text in common/);
});

it("pairs copies of one text by id first, and uses each once", () => {
  const [a, b, c] = [marked("a", "[x|A]"), marked("b", "[x|B]"), marked("c", "[x|C]")];
  const shared = sharedDocuments([c, a, b], [b, { ...c, id: "other" }]);
  expect(shared.documents).toEqual([c, b]);
  expect(shared.second).toEqual(spansOf([c, b]));
});
