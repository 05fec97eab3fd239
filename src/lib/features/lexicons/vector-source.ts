import { InputError } from "../../core/errors.ts";
import { hashOf } from "../../core/hash.ts";
import { type Segmentable, sentencesOf } from "../../text/sentences.ts";
import { readVectors } from "./vector-file.ts";
import { lexiconForm, type WordVectors } from "./vectors.ts";

/** Reads from a reader's file the vectors that some documents need, and those of its first `common` words. */
export type VectorSource = (documents: readonly Segmentable[], common?: number) => Promise<WordVectors>;

/** `open` streams the file. It is read again only when other words are wanted. */
export function vectorSource(name: string, open: () => AsyncIterable<Uint8Array>): VectorSource {
  let last: { key: string; vectors: WordVectors } | undefined;
  return async (documents, common = 0) => {
    const wanted = vocabularyOf(documents);
    const key = hashOf([common, [...wanted]]);
    if (last?.key === key) return last.vectors;
    let seen = 0;
    const { words, dimensions, values } = await readVectors(
      open(),
      name,
      (word) => seen++ < common || wanted.has(word),
    );
    if (!words.some((word) => wanted.has(word))) {
      throw new InputError("None of the corpus's words has a vector here.", "Give vectors for the corpus's language.", {
        file: name,
      });
    }
    last = { key, vectors: { words, dimensions, values } };
    return last.vectors;
  };
}

/** Every form under which a word of the documents may be looked up. */
export function vocabularyOf(documents: readonly Segmentable[]): Set<string> {
  const words = new Set<string>();
  for (const document of documents) {
    for (const { start, end } of sentencesOf(document).flat()) words.add(document.text.slice(start, end));
  }
  return new Set([...words].flatMap((word) => [word, word.toLowerCase(), lexiconForm(word)]));
}
