import { type Family, lexiconFor, tokenChannel } from "../family.ts";
import { wordFinder } from "../lexicons/vectors.ts";

export const neighbours: Family = {
  name: "Random indexing",
  summary: "The ten common words whose contexts, randomly projected, are most like the token's",
  lexicon: "neighbours",
  options: ["equalWindows"],
  channels(context) {
    const { words, ranks, nearest } = lexiconFor(context, "neighbours");
    const find = wordFinder(words);
    const attributesOf = (word: string): string[] => {
      const row = find(word);
      if (row < 0) return [];
      return Array.from(
        nearest.subarray(row * ranks, (row + 1) * ranks),
        (other, rank) => `${rank + 1}=${words[other]}`,
      );
    };
    return [tokenChannel("RI", context, attributesOf)];
  },
};
