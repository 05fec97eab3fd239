import { describe, expect, it } from "vitest";
import { range } from "../../../../src/lib/core/collections.ts";
import { hashOf } from "../../../../src/lib/core/hash.ts";
import { Random } from "../../../../src/lib/core/random.ts";
import { hasMaskedLmHead } from "../../../../src/lib/models/transformer/encoder.ts";
import { continueMaskedLm, maskedBatch } from "../../../../src/lib/models/transformer/training/masked-lm.ts";
import { TRANSFORMER_VERSION } from "../../../../src/lib/models/transformer/training/settings.ts";
import { plainBackend } from "../../../../src/lib/models/transformer/training/stage.ts";
import { extendVocabulary } from "../../../../src/lib/models/transformer/training/vocabulary.ts";
import { TINY_VOCABULARY, tinyEncoder } from "../../../support/tiny-encoder.ts";
import { toyNotes } from "../../../support/training-cases.ts";

const run = (encoder, settings = {}, more = {}) =>
  continueMaskedLm({
    encoder,
    text: toyNotes(1, 60),
    heldOut: toyNotes(2, 60),
    seed: 1,
    backend: plainBackend,
    settings: { learningRate: 1e-2, batchPieces: 128, minimumSteps: 200, ...settings },
    ...more,
  });

describe("masked-LM training", () => {
  it.each([
    [true, 4.73, 1.578],
    [false, 3.559, 1.419],
  ])("lowers the held-out loss (own head: %s)", async (maskedLm, before, after) => {
    const { encoder, heldOut, newHead } = await run(tinyEncoder({ maskedLm, spread: 0.1 }));
    expect(heldOut).toEqual({ before: expect.closeTo(before, 2), after: expect.closeTo(after, 2) });
    expect([newHead, hasMaskedLmHead(encoder)]).toEqual([!maskedLm, true]);
    const again = await run(encoder, { tokenBudget: 200 });
    expect(again.heldOut.before).toBe(heldOut.after);
    expect(again.cuts).toMatchObject({ budgetReached: true, piecesTrained: 124 });
  });

  it("trains an extended vocabulary to the same bits, until the version goes up", async () => {
    const { encoder: start } = extendVocabulary(tinyEncoder(), ["carcinoma"]);
    const { encoder, heldOut } = await run(start, { minimumSteps: 1 }, { heldOut: undefined });
    expect(heldOut).toBeNull();
    expect([TRANSFORMER_VERSION, hashOf(encoder)]).toMatchInlineSnapshot(`
      [
        1,
        "59d4db317ebe45eb3a8a3626c24e5bdc",
      ]
    `);
  });

  it("hides 15% of the pieces as BERT does, and never a special one", () => {
    const windows = range(1000).map(() => ({ ids: Int32Array.of(2, ...range(20).map((i) => 10 + i), 3) }));
    const { ids, picked, targets } = maskedBatch(windows, { rate: 0.15, mask: 4, pieces: 5000 }, new Random(1));
    expect(picked).toHaveLength(3000);
    expect([...targets]).toEqual([...picked].map((place) => 9 + (place % 22)));
    expect(targets.every((id) => id >= 10 && id < 30)).toBe(true);
    expect(picked.filter((place) => ids[place] === 4).length / 3000).toBeCloseTo(0.8, 1);
    expect(picked.filter((place, i) => ids[place] === targets[i]).length / 3000).toBeCloseTo(0.1, 1);
    expect(windows[0].ids).toEqual(windows[1].ids);
  });

  it("refuses an empty text, and a vocabulary that cannot hide a piece", async () => {
    await expect(run(tinyEncoder(), {}, { text: [{ text: " " }] })).rejects.toThrow(/no text/);
    const vocabulary = TINY_VOCABULARY.filter((piece) => piece !== "[MASK]");
    await expect(run(tinyEncoder({ vocabulary }))).rejects.toThrow(/no mask token/);
  });
});
