import type { Span } from "../text/spans.ts";
import { encodeTags } from "../text/tags.ts";
import type { EncodedText } from "./encoded.ts";

/** With more in one document, searching them for each sentence would cost more than it saves. */
const FEW_ENTITIES = 100;

/** [positions]: the BIO tag of every token. `spans` has a list for each document. */
export function goldTags(
  text: EncodedText,
  spans: readonly (readonly Span[])[],
  labels: readonly string[],
): Int32Array {
  const gold = new Int32Array(text.words.ids.length);
  spans.forEach((entities, document) => {
    if (!entities.length) return;
    // Most sentences hold no entity, and their tokens need not be listed.
    const sentences = text.sentencesIn(document).filter((sentence) => {
      const first = text.firstPosition[sentence];
      const [start, end] = [text.starts[first], text.endOf(first + text.lengthOf(sentence) - 1)];
      return entities.length > FEW_ENTITIES || entities.some((span) => span.start <= end && span.end >= start);
    });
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
