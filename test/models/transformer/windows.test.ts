import fc from "fast-check";
import { expect, test } from "vitest";
import { range } from "../../../src/lib/core/collections.ts";
import { documentWindows } from "../../../src/lib/models/transformer/windows.ts";
import { WordPiece } from "../../../src/lib/models/transformer/wordpiece.ts";
import { tinyEncoder } from "../../support/tiny-encoder.ts";

const tokeniser = new WordPiece(tinyEncoder());

test("windows fit, point at first pieces, and decide every token once", () => {
  const words = fc.array(fc.stringMatching(/^[a-z]{1,14}$/), { minLength: 1, maxLength: 60 });
  const settings = fc.record({ length: fc.integer({ min: 3, max: 40 }), overlap: fc.nat(40) });
  const property = fc.property(words, settings, (words, settings) => {
    const [{ windows }] = documentWindows({ text: words.join(" ") }, tokeniser, settings);
    const decided = windows.flatMap(({ decides: { start, end } }) => range(end - start).map((i) => start + i));
    expect(decided).toEqual(range(words.length));
    for (const { ids, firstToken, firstPieces, decides } of windows) {
      expect(ids.length).toBeLessThanOrEqual(settings.length);
      expect([ids[0], ids.at(-1)]).toEqual([tokeniser.special.cls, tokeniser.special.sep]);
      expect(decides.start).toBeGreaterThanOrEqual(firstToken);
      expect(decides.end).toBeGreaterThan(decides.start);
      expect(decides.end).toBeLessThanOrEqual(firstToken + firstPieces.length);
      const expected = words.slice(firstToken, firstToken + firstPieces.length).map((word) => tokeniser.split(word)[0]);
      expect([...firstPieces].map((at) => ids[at])).toEqual(expected);
    }
  });
  fc.assert(property, { seed: 1, numRuns: 200 });
});

test("neighbours part in the middle of what they share", () => {
  const [{ windows }] = documentWindows({ text: "a ".repeat(16) }, tokeniser, { length: 10, overlap: 4 });
  expect(windows.map(({ firstToken, decides }) => [firstToken, decides.start, decides.end])).toEqual([
    [0, 0, 6],
    [4, 6, 10],
    [8, 10, 16],
  ]);
});

test("our finer tokens give the pieces that BERT makes of the whole text", () => {
  const text = "HER2-positive pT1c mass, 12.5mm, seen 3/14/2021";
  const [{ windows }] = documentWindows({ text }, tokeniser);
  expect([...windows[0].ids.slice(1, -1)]).toEqual(tokeniser.split(text));
});
