import { binaryTable, ngramChannels, WINDOW } from "../channel.ts";
import { type Family, lexiconFor } from "../family.ts";
import { wordFinder } from "../lexicons/vectors.ts";

export const embedding: Family = {
  name: "Word embedding",
  summary: "The k-means clusters of the vectors of the token and the two on each side, singly, in pairs and in threes",
  lexicon: "clusters",
  options: [],
  channels(context) {
    const { words, clusters } = lexiconFor(context, "clusters");
    const find = wordFinder(words);
    const clusterOf = (word: string): string => String(clusters[find(word)] ?? "unknown");
    const { text } = context;
    return [
      { name: "WE", layer: text.words, offsets: WINDOW, table: binaryTable(text.words, (word) => [clusterOf(word)]) },
      ...ngramChannels("WE", text.wordLayer(clusterOf)),
    ];
  },
};
