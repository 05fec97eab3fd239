import { type Family, lexiconFor, tokenChannel } from "../family.ts";
import { wordFinder } from "../lexicons/vectors.ts";

export const brown: Family = {
  name: "Brown clusters",
  summary: "Every prefix of the token's path in a tree of words that occur in like contexts",
  lexicon: "brown",
  options: ["equalWindows"],
  channels(context) {
    const { words, clusters, paths } = lexiconFor(context, "brown");
    const find = wordFinder(words);
    const prefixes = paths.map((path) => Array.from(path, (_, i) => path.slice(0, i + 1)));
    return [tokenChannel("BC", context, (word) => prefixes[clusters[find(word)]] ?? [])];
  },
};
