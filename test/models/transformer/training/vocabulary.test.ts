import { describe, expect, it } from "vitest";
import { encoderShapes, maskedLmShapes, WORD_EMBEDDINGS } from "../../../../src/lib/models/transformer/encoder.ts";
import {
  extendVocabulary,
  frequentMissingWords,
  missingTerms,
} from "../../../../src/lib/models/transformer/training/vocabulary.ts";
import { WordPiece } from "../../../../src/lib/models/transformer/wordpiece.ts";
import { largestGap } from "../../../support/backends.ts";
import { tinyEncoder } from "../../../support/tiny-encoder.ts";

const encoder = tinyEncoder();

describe("choosing words", () => {
  it("ranks a text's missing words by frequency, then spelling", () => {
    const documents = [{ text: "The node, the Node and NODE 2024 2024 2024 2024" }, { text: "zeta Álpha 3cm 3cm 3cm" }];
    expect(frequentMissingWords(encoder, documents, 9)).toEqual(["node", "alpha", "zeta"]);
    expect(frequentMissingWords(encoder, documents, 1)).toEqual(["node"]);
  });

  it("keeps case for a cased vocabulary", () => {
    expect(frequentMissingWords({ ...encoder, lowerCase: false }, [{ text: "the The" }], 9)).toEqual(["The"]);
  });

  it("takes a list's missing words in order", () => {
    const terms = ["Breast cancer", "ductal carcinoma", "lobular carcinoma", "HER2"];
    expect(missingTerms(encoder, terms, 9)).toEqual(["ductal", "carcinoma", "lobular", "her"]);
    expect(missingTerms(encoder, terms, 2)).toEqual(["ductal", "carcinoma"]);
  });
});

describe("extending a vocabulary", () => {
  const { encoder: extended, splits } = extendVocabulary(encoder, ["Massoma", "mass", "massoma", "ab"]);

  it("adds each missing word once, and shows its splits", () => {
    expect(extended.vocabulary).toEqual([...encoder.vocabulary, "massoma", "ab"]);
    expect(splits).toEqual([
      { word: "massoma", before: ["mass", "##oma"], after: ["massoma"] },
      { word: "ab", before: ["a", "##b"], after: ["ab"] },
    ]);
    expect(encoder).toEqual(tinyEncoder());
  });

  it("starts a word as the mean of its pieces", () => {
    const { config, vocabulary, weights } = extended;
    const shapes = Object.fromEntries(Object.entries(weights).map(([name, { shape }]) => [name, shape]));
    expect(shapes).toEqual({
      ...encoderShapes(config, vocabulary.length),
      ...maskedLmShapes(config, vocabulary.length),
    });
    for (const name of [WORD_EMBEDDINGS, "cls.predictions.bias"]) {
      const width = weights[name].shape[1] ?? 1;
      const row = (piece) => weights[name].values.subarray(vocabulary.indexOf(piece) * width).slice(0, width);
      expect(
        largestGap(
          row("massoma"),
          row("mass").map((value, i) => (value + row("##oma")[i]) / 2),
        ),
      ).toBeLessThan(1e-7);
    }
  });

  it("does not match a new word in the middle of another", () => {
    expect(new WordPiece(extended).split("cab")).toEqual(new WordPiece(encoder).split("cab"));
  });
});
