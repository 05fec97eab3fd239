import { type Segmentable, type Sentence, sentencesOf } from "../../text/sentences.ts";
import type { Extent } from "../../text/spans.ts";

/** What a model gives one tag: one of our tokens, or several that touch. It has at least one piece. */
export interface Word extends Extent {
  ids: readonly number[];
}

/** How a model's tokeniser reads our tokens. */
export interface Tokenizer {
  /** The ids that open and close every window. */
  readonly opening: readonly number[];
  readonly closing: readonly number[];
  /** The id that hides a piece in masked-LM training, or -1. */
  readonly mask: number;
  /** The ids of any text's pieces. */
  split(text: string): number[];
  encode(text: string, sentence: readonly Extent[]): Word[];
}

/** Makes each token a word. `before` is the token that touches this one on its left, or "" after a space. */
export function eachToken(
  text: string,
  tokens: readonly Extent[],
  idsOf: (word: string, before: string) => readonly number[],
): Word[] {
  const words = tokens.map(({ start, end }) => text.slice(start, end));
  return tokens.map(({ start, end }, i) => ({
    start,
    end,
    ids: idsOf(words[i], tokens[i - 1]?.end === start ? words[i - 1] : ""),
  }));
}

export interface WindowSettings {
  /** The most pieces in a window, with the special ones. */
  length: number;
  /** The most pieces that two neighbouring windows share. Never more than half a window is used. */
  overlap: number;
}

export const WINDOW_DEFAULTS: WindowSettings = { length: 128, overlap: 32 };

/** A run of whole tokens of one sentence. Tokens are counted from the start of the sentence. */
export interface Window {
  /** With [CLS] and [SEP]. */
  ids: Int32Array;
  firstToken: number;
  /** For each token from `firstToken` on, where its first piece is in `ids`. */
  firstPieces: Int32Array;
  /** The tokens whose tags are taken from this window. Each token is decided by exactly one. */
  decides: { start: number; end: number };
}

interface WindowedSentence {
  tokens: Sentence;
  windows: Window[];
}

export function documentWindows(
  document: Segmentable,
  tokenizer: Tokenizer,
  settings = WINDOW_DEFAULTS,
): WindowedSentence[] {
  return sentencesOf(document).map((sentence) => {
    const tokens = tokenizer.encode(document.text, sentence);
    return { tokens, windows: sentenceWindows(tokens, tokenizer, settings) };
  });
}

/** A token with more pieces than a window holds keeps its first ones. */
function sentenceWindows(words: Word[], tokenizer: Tokenizer, { length, overlap }: WindowSettings): Window[] {
  const room = length - tokenizer.opening.length - tokenizer.closing.length;
  if (room < 1) throw new RangeError(`A window of ${length} pieces has no room for text.`);
  const pieces = words.map(({ ids }) => ids.slice(0, room));
  const runs = runsOf(pieces, room, Math.min(overlap, room >> 1));
  // Two windows part in the middle of what they share, so that a token has context on both sides.
  const partings = runs.map(({ start }, i) => (i === 0 ? 0 : (start + runs[i - 1].end) >> 1));
  return runs.map(({ start, end }, i) => {
    const ids = [...tokenizer.opening];
    const firstPieces = Int32Array.from(pieces.slice(start, end), (own) => ids.push(...own) - own.length);
    ids.push(...tokenizer.closing);
    const decides = { start: partings[i], end: partings[i + 1] ?? end };
    return { ids: Int32Array.from(ids), firstToken: start, firstPieces, decides };
  });
}

function runsOf(pieces: number[][], room: number, overlap: number): { start: number; end: number }[] {
  const runs = [];
  for (let start = 0, end = 0, used = 0; end < pieces.length; ) {
    while (end < pieces.length && used + pieces[end].length <= room) used += pieces[end++].length;
    runs.push({ start, end });
    const kept = Math.min(overlap, room - (pieces[end]?.length ?? 0));
    while (used > kept) used -= pieces[start++].length;
  }
  return runs;
}
