import { range } from "../../src/lib/core/collections.ts";
import { Random } from "../../src/lib/core/random.ts";
import { mark, unmark } from "../../synthetic-data/markup.ts";

/** A document from text such as "Seen by [NAME Orla Voss]". */
export function annotated(id, marked, more = {}) {
  return { id, ...unmark(marked.replace(/\[(\S+) ([^\]]+)\]/g, (_, label, text) => mark(label, text))), ...more };
}

/** One-sentence documents of a few ambiguous words, with entities of `labels` labels. Some repeat. */
export function toyDocuments(seed, count, labels, longest = 6) {
  const random = new Random(seed);
  const word = () => random.pick(["ab", "Abc", "x", "12", "bad", "cab", "dab", "Dab", `w${"aeiou"[random.below(5)]}`]);
  const entity = () => `[L${random.below(labels)} ${word()}${random.chance(0.5) ? ` ${word()}` : ""}]`;
  const texts = range(count).map(() =>
    range(random.between(1, longest))
      .map(() => (random.chance(0.3) ? entity() : word()))
      .join(" "),
  );
  return [...texts, ...texts.slice(0, 3)].map((text, i) => annotated(`d${i}`, text));
}

/** Three-dimensional vectors for most of those words. */
export function toyVectors() {
  const random = new Random(7);
  const words = ["ab", "abc", "x", "00", "bad", "dab", "wa"];
  return {
    words,
    dimensions: 3,
    values: Float32Array.from(range(3 * words.length), () => random.between(-16, 16) / 8),
  };
}
