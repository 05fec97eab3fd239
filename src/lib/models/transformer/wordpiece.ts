import type { Extent } from "../../text/spans.ts";

export interface Vocabulary {
  /** Pieces by id. One that continues a word starts with "##". */
  vocabulary: string[];
  lowerCase: boolean;
  stripAccents: boolean;
}

interface Piece extends Extent {
  id: number;
}

/** How a model's tokeniser reads our tokens. */
export interface Tokenizer {
  /** The ids that open and close every window. */
  readonly opening: readonly number[];
  readonly closing: readonly number[];
  /** At least one id. `before` is the token that touches this one on its left, or "" after a space. */
  idsOf(word: string, before: string): readonly number[];
}

export const SPECIAL_PIECES = { pad: "[PAD]", unknown: "[UNK]", cls: "[CLS]", sep: "[SEP]", mask: "[MASK]" } as const;
export const LONGEST_WORD = 100;

const CACHED_WORDS = 200_000;
const SPACE = /[\t\n\r\p{Z}]/u;
const DROPPED = /(?![\t\n\r])[\ufffd\p{Cc}\p{Cf}\p{Co}\p{Cs}]/u;
/** Punctuation and CJK ideographs, each of which BERT makes a word of its own. */
const ALONE =
  /[!-/:-@[-`{-~\p{P}\u3400-\u4dbf\u4e00-\u9fff\uf900-\ufaff\u{20000}-\u{2a6df}\u{2a700}-\u{2b81f}\u{2b920}-\u{2ceaf}\u{2f800}-\u{2fa1f}]/u;

/** Whether BERT reads two touching tokens as one word. */
export function continuesWord(before: string, word: string): boolean {
  return before !== "" && !ALONE.test(`${[...before.slice(-2)].at(-1)}${[...word.slice(0, 2)][0]}`);
}

/** A normalised character, and the place of the one that it came from. */
interface Character extends Extent {
  text: string;
}

/** BERT's tokeniser. Text such as "[SEP]" is read as text, never as the special piece. */
export class WordPiece implements Tokenizer {
  /** -1 for one that the vocabulary lacks. */
  readonly special: Record<keyof typeof SPECIAL_PIECES, number>;
  readonly opening: readonly number[];
  readonly closing: readonly number[];
  private readonly source: Vocabulary;
  private readonly ids: Map<string, number>;
  private readonly cache = new Map<string, number[]>();

  constructor(source: Vocabulary) {
    this.source = source;
    this.ids = new Map(source.vocabulary.map((piece, id) => [piece, id]));
    const id = (name: keyof typeof SPECIAL_PIECES): number => this.ids.get(SPECIAL_PIECES[name]) ?? -1;
    this.special = { pad: id("pad"), unknown: id("unknown"), cls: id("cls"), sep: id("sep"), mask: id("mask") };
    this.opening = [this.special.cls];
    this.closing = [this.special.sep];
  }

  /** With `continues`, the text starts in the middle of a word. */
  split(text: string, continues = false): Piece[] {
    return this.charactersByWord(text).flatMap((word, index) => this.splitWord(word, continues && index === 0));
  }

  /** The text's words as the vocabulary would spell them. */
  words(text: string): string[] {
    return this.charactersByWord(text).map((word) => word.map((character) => character.text).join(""));
  }

  /** The "2" of "HER2" is a token of ours, but is "##2" here, as BERT saw it in pretraining. */
  idsOf(word: string, before: string): readonly number[] {
    const continues = continuesWord(before, word);
    const key = `${continues ? "+" : " "}${word}`;
    let ids = this.cache.get(key);
    if (!ids) {
      ids = this.split(word, continues).map(({ id }) => id);
      if (ids.length === 0) ids.push(this.special.unknown);
      if (this.cache.size === CACHED_WORDS) this.cache.clear();
      this.cache.set(key, ids);
    }
    return ids;
  }

  private charactersByWord(text: string): Character[][] {
    const words: Character[][] = [];
    let open = false;
    let end = 0;
    for (const original of text) {
      end += original.length;
      if (DROPPED.test(original)) continue;
      if (SPACE.test(original)) {
        open = false;
        continue;
      }
      for (const character of this.normalised(original)) {
        const alone = ALONE.test(character);
        if (alone || !open) words.push([]);
        words[words.length - 1].push({ text: character, start: end - original.length, end });
        open = !alone;
      }
    }
    return words;
  }

  private normalised(character: string): string {
    const bare = this.source.stripAccents ? character.normalize("NFD").replace(/\p{Mn}/gu, "") : character;
    return this.source.lowerCase ? bare.toLowerCase() : bare;
  }

  /** Longest match first. A word with a part that nothing matches is unknown as a whole. */
  private splitWord(word: Character[], continues: boolean): Piece[] {
    const unknown = [{ id: this.special.unknown, start: word[0].start, end: word[word.length - 1].end }];
    if (word.length > LONGEST_WORD) return unknown;
    const pieces: Piece[] = [];
    for (let from = 0; from < word.length; ) {
      let candidate = from > 0 || continues ? "##" : "";
      let longest: { id: number; to: number } | undefined;
      for (let to = from; to < word.length; to++) {
        candidate += word[to].text;
        const id = this.ids.get(candidate);
        if (id !== undefined) longest = { id, to };
      }
      if (!longest) return unknown;
      pieces.push({ id: longest.id, start: word[from].start, end: word[longest.to].end });
      from = longest.to + 1;
    }
    return pieces;
  }
}
