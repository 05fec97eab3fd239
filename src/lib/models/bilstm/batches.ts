import { range } from "../../core/collections.ts";
import { wordFinder } from "../../features/lexicons/vectors.ts";
import type { Sentence } from "../../text/sentences.ts";
import { chunks, joined } from "../tensor/arrays.ts";
import type { SentenceBatch } from "./network.ts";

export const UNKNOWN = 0;

/** Gives each token of a sentence its row of the embeddings. */
type WordReader = (text: string, sentence: Sentence) => Int32Array;

export function wordReader(vocabulary: readonly string[]): WordReader {
  const find = wordFinder(vocabulary);
  return (text, sentence) => Int32Array.from(sentence, ({ start, end }) => find(text.slice(start, end)) + 1);
}

/** Tokens from `start` to `end`. Those before `trusted` are context: an earlier window saw more around them. */
interface Window {
  start: number;
  trusted: number;
  end: number;
}

/** Covers a sentence with windows of at most `size` tokens, which overlap by a quarter. */
export function windowsOf(length: number, size: number): Window[] {
  const margin = size >> 3;
  const stride = size - 2 * margin;
  return range(1 + Math.max(0, Math.ceil((length - size) / stride))).map((index) => {
    const start = index * stride;
    return { start, trusted: index === 0 ? 0 : start + margin, end: Math.min(length, start + size) };
  });
}

/** Sentences of like length go together, which keeps the LSTM's matrix products full to their last step. */
export function byLength<T extends { words: Int32Array }>(sentences: readonly T[], size: number): T[][] {
  const sorted = sentences.toSorted((a, b) => b.words.length - a.words.length);
  return chunks(sorted, size);
}

export function batchOf(sentences: readonly { words: Int32Array }[]): SentenceBatch {
  const parts = sentences.map(({ words }) => words);
  return { words: joined(parts), lengths: parts.map(({ length }) => length) };
}
