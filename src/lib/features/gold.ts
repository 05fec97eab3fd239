import type { Span } from "../text/spans.ts";
import { encodeTags } from "../text/tags.ts";
import type { EncodedText } from "./encoded.ts";

/** [positions]: the BIO tag of every token. `spans` has a list for each document. */
export function goldTags(
  text: EncodedText,
  spans: readonly (readonly Span[])[],
  labels: readonly string[],
): Int32Array {
  const gold = new Int32Array(text.words.ids.length);
  spans.forEach((entities, document) => {
    if (!entities.length) return;
    const sentences = text.sentencesIn(document);
    const tags = encodeTags(
      sentences.flatMap((sentence) => text.tokensOf(sentence)),
      entities,
      labels,
    );
    let token = 0;
    for (const sentence of sentences) {
      const length = text.lengthOf(sentence);
      gold.set(tags.subarray(token, token + length), text.firstPosition[sentence]);
      token += length;
    }
  });
  return gold;
}
