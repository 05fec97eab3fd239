import { binaryTable, HERE, ngramChannels, pairLayer, WINDOW } from "../channel.ts";
import type { Family } from "../family.ts";
import { stemOf } from "../stem.ts";

export const ngrams: Family = {
  name: "N-grams",
  summary: "The stems of the token and the two on each side, singly, in pairs and in threes",
  options: ["stem"],
  channels({ text, options }) {
    const known = new Map<string, string>();
    const stems = text.wordLayer((word) => {
      // Spaces join the parts of an n-gram's name, so one inside a given token must not pass for a joint.
      const stem = stemOf(word, options).replaceAll(" ", "\u00a0");
      known.set(word, stem);
      return stem;
    });
    return [
      {
        name: "NG",
        layer: text.words,
        offsets: WINDOW,
        table: binaryTable(text.words, (word) => [known.get(word) ?? ""]),
      },
      ...ngramChannels("NG", stems),
      { name: "NGaround", layer: pairLayer(stems, -1, stems, 1), offsets: HERE },
    ];
  },
};
