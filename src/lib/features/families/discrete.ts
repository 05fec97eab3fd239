import { range } from "../../core/collections.ts";
import { type Family, lexiconFor, tokenChannel } from "../family.ts";
import { wordFinder } from "../lexicons/vectors.ts";

export const discrete: Family = {
  name: "Discrete embedding",
  summary: "The dimensions in which the token's vector is markedly positive or negative",
  lexicon: "signs",
  options: ["equalWindows"],
  channels(context) {
    const { words, dimensions, signs } = lexiconFor(context, "signs");
    const find = wordFinder(words);
    const attributesOf = (word: string): string[] => {
      const row = find(word);
      if (row < 0) return [];
      return range(dimensions).flatMap((dimension) => {
        const sign = signs[row * dimensions + dimension];
        return sign ? `${dimension}${sign > 0 ? "+" : "-"}` : [];
      });
    };
    return [tokenChannel("DWE", context, attributesOf)];
  },
};
