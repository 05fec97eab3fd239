/** Word vectors as plain data, which can be hashed and sent to a worker. */
export interface WordVectors {
  words: string[];
  dimensions: number;
  /** [words × dimensions] */
  values: Float32Array;
  /** The rows that clusters, thresholds and scales are fitted to, and then applied to the rest. By default, all. */
  fitted?: number[];
}

/** [fitted rows × dimensions], as a copy. */
export function fittedValues(vectors: WordVectors): Float32Array {
  const { dimensions, values, fitted = [...vectors.words.keys()] } = vectors;
  const copy = new Float32Array(fitted.length * dimensions);
  for (const [i, row] of fitted.entries())
    copy.set(values.subarray(row * dimensions, (row + 1) * dimensions), i * dimensions);
  return copy;
}

/** The form under which a word is learned and listed in a lexicon: lower case, with every digit as 0. */
export function lexiconForm(word: string): string {
  return word.toLowerCase().replace(/\d/g, "0");
}

/**
 * Finds a word's position in a lexicon's word list, or -1. A reader's vector file may keep case and digits, so the
 * word is tried as written and in lower case before its lexicon form.
 */
export function wordFinder(words: readonly string[]): (word: string) => number {
  const positions = new Map(words.map((word, position) => [word, position]));
  return (word) => positions.get(word) ?? positions.get(word.toLowerCase()) ?? positions.get(lexiconForm(word)) ?? -1;
}
