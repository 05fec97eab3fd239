import { compareText, distinct } from "../../../core/collections.ts";
import { InputError } from "../../../core/errors.ts";
import { sum } from "../../../core/math.ts";
import { tokenise } from "../../../text/tokens.ts";
import { type Encoder, MASKED_LM_BIAS, type Weight, WORD_EMBEDDINGS } from "../encoder.ts";
import { LONGEST_WORD, type Vocabulary, WordPiece } from "../wordpiece.ts";

/** How a word was split before it joined the vocabulary, and how it is split now. */
export interface WordSplit {
  word: string;
  before: string[];
  after: string[];
}

/**
 * Finds the words of a text that the vocabulary lacks, spelled as it would spell them. A piece never spans two of our
 * tokens, so "HER2" offers only "her": a piece "her2" would never be read. Numbers are not words.
 */
function missingFinder(source: Vocabulary): (text: string) => string[] {
  if (source.tokenizerFiles) {
    throw new InputError(
      "New words can join only a WordPiece vocabulary, and this encoder has another kind.",
      "Train it without new words, or choose a BERT or a DistilBERT.",
    );
  }
  const tokenizer = new WordPiece(source);
  const known = new Set(source.vocabulary);
  const cache = new Map<string, string[]>();
  const missingIn = (token: string): string[] => {
    const words =
      cache.get(token) ??
      tokenizer.words(token).filter((word) => !known.has(word) && /\p{L}/u.test(word) && word.length <= LONGEST_WORD);
    cache.set(token, words);
    return words;
  };
  const continuesWord = (text: string, start: number): boolean =>
    /[\p{L}\p{N}]$/u.test(text.slice(Math.max(0, start - 2), start));
  return (text) =>
    tokenise(text).flatMap(({ start, end }) => (continuesWord(text, start) ? [] : missingIn(text.slice(start, end))));
}

/** The `count` most frequent words of a text that the vocabulary lacks. Ties go by spelling. */
export function frequentMissingWords(
  source: Vocabulary,
  documents: readonly { text: string }[],
  count: number,
): string[] {
  const find = missingFinder(source);
  const counts = new Map<string, number>();
  for (const { text } of documents) for (const word of find(text)) counts.set(word, (counts.get(word) ?? 0) + 1);
  const ranked = [...counts].sort(([a, often], [b, oftener]) => oftener - often || compareText(a, b));
  return ranked.slice(0, count).map(([word]) => word);
}

/** The first `count` words of a list of terms that the vocabulary lacks. A term of several words offers each. */
export function missingTerms(source: Vocabulary, terms: readonly string[], count: number): string[] {
  return distinct(terms.flatMap(missingFinder(source))).slice(0, count);
}

/** Adds a row for each list of pieces: the mean of their rows. */
function withMeans({ shape, values: old }: Weight, splits: readonly number[][]): Weight {
  const [rows, width = 1] = shape;
  const values = new Float32Array((rows + splits.length) * width);
  values.set(old);
  for (const [index, ids] of splits.entries()) {
    for (let i = 0; i < width; i++)
      values[(rows + index) * width + i] = sum(ids.map((id) => old[id * width + i])) / ids.length;
  }
  return { shape: shape.with(0, rows + splits.length), values };
}

/** A copy of an encoder whose WordPiece vocabulary ends with those of the words that it lacked. */
export function extendVocabulary(
  encoder: Encoder,
  words: readonly string[],
): { encoder: Encoder; splits: WordSplit[] } {
  const added = missingTerms(encoder, words, Infinity);
  const vocabulary = encoder.vocabulary.concat(added);
  const [before, after] = [encoder, { ...encoder, vocabulary }].map((source) => {
    const tokenizer = new WordPiece(source);
    return added.map((word) => tokenizer.split(word));
  });
  const weights = { ...encoder.weights };
  for (const name of [WORD_EMBEDDINGS, MASKED_LM_BIAS])
    if (name in weights) weights[name] = withMeans(weights[name], before);
  const spelled = (ids: number[]): string[] => ids.map((id) => vocabulary[id]);
  return {
    encoder: { ...encoder, vocabulary, weights },
    splits: added.map((word, i) => ({ word, before: spelled(before[i]), after: spelled(after[i]) })),
  };
}
