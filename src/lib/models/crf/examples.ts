import { IntList } from "../../core/collections.ts";
import { mix } from "../../core/random.ts";
import type { Design } from "../../features/design.ts";
import { EDGE, type EncodedText } from "../../features/encoded.ts";

/** Training sentences, with identical ones listed once. */
export interface Examples {
  /** Sentence numbers in the design's text. */
  sentences: Int32Array;
  /** [sentences]: how often each occurs. */
  counts: Int32Array;
}

/** Two sentences are identical when their tags agree and so does every layer that the design reads. */
export function distinctExamples(design: Design, gold: Int32Array, documents: Iterable<number>): Examples {
  const { text } = design;
  const layers = [gold, ...new Set(design.slots.map(({ ids }) => ids))];
  const isSame = (a: number, b: number): boolean => {
    const length = text.lengthOf(a);
    if (length !== text.lengthOf(b)) return false;
    const [first, second] = [text.firstPosition[a], text.firstPosition[b]];
    for (const ids of layers) for (let t = 0; t < length; t++) if (ids[first + t] !== ids[second + t]) return false;
    return true;
  };
  const sentences = new IntList();
  const counts = new IntList();
  const byHash = new Map<number, number>();
  for (const document of documents) {
    for (let sentence = text.firstSentence[document]; sentence < text.firstSentence[document + 1]; sentence++) {
      const first = text.firstPosition[sentence];
      const end = first + text.lengthOf(sentence);
      let hash = 1;
      for (const ids of layers) for (let at = first; at < end; at++) hash = (Math.imul(hash, 0x01000193) + ids[at]) | 0;
      hash = mix(hash) >>> 2;
      const earlier = byHash.get(hash);
      if (earlier !== undefined && isSame(sentences.data[earlier], sentence)) {
        counts.data[earlier]++;
      } else {
        byHash.set(hash, sentences.length);
        sentences.push(sentence);
        counts.push(1);
      }
    }
  }
  return { sentences: sentences.toArray(), counts: counts.toArray() };
}

/** The same examples in the order of their words, so that neighbours use many of the same weights. */
export function alikeTogether(text: EncodedText, { sentences, counts }: Examples): Examples {
  const { ids } = text.words;
  const firsts = sentences.map((sentence) => text.firstPosition[sentence]);
  const order = Int32Array.from(sentences.keys()).sort((a, b) => {
    let t = 0;
    while (ids[firsts[a] + t] === ids[firsts[b] + t] && ids[firsts[a] + t] !== EDGE) t++;
    return ids[firsts[a] + t] - ids[firsts[b] + t] || a - b;
  });
  return { sentences: order.map((i) => sentences[i]), counts: order.map((i) => counts[i]) };
}

export function tokenCount(text: EncodedText, sentences: Int32Array): number {
  return sentences.reduce((total, sentence) => total + text.lengthOf(sentence), 0);
}

/** The positions of the sentences' tokens, in order. */
export function tokenPositions(text: EncodedText, sentences: Int32Array): Int32Array {
  const positions = new Int32Array(tokenCount(text, sentences));
  let token = 0;
  for (const sentence of sentences) {
    const first = text.firstPosition[sentence];
    for (let at = first, end = first + text.lengthOf(sentence); at < end; at++) positions[token++] = at;
  }
  return positions;
}
