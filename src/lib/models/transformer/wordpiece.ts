import type { Extent } from "../../text/spans.ts";
import type { TokenizerFiles } from "./library-tokenizer.ts";
import { eachToken, type Tokenizer, type Word } from "./windows.ts";

export interface Vocabulary {
  /** Pieces by id. One that continues a word starts with "##". */
  vocabulary: string[];
  lowerCase: boolean;
  stripAccents: boolean;
  /** Of a tokeniser that is not WordPiece. They alone decide how it reads. */
  tokenizerFiles?: TokenizerFiles;
}

export const SPECIAL_PIECES = { pad: "[PAD]", unknown: "[UNK]", cls: "[CLS]", sep: "[SEP]", mask: "[MASK]" } as const;
export const LONGEST_WORD = 100;

const CACHED_WORDS = 200_000;
const DROPPED = /(?![\t\n\r])[\ufffd\p{Cc}\p{Cf}\p{Co}\p{Cs}]/gu;
/** Punctuation and CJK ideographs, each of which BERT makes a word of its own. */
const ALONE =
  /[!-/:-@[-`{-~\p{P}\u3400-\u4dbf\u4e00-\u9fff\uf900-\ufaff\u{20000}-\u{2a6df}\u{2a700}-\u{2b81f}\u{2b920}-\u{2ceaf}\u{2f800}-\u{2fa1f}]/u;
const WORD = new RegExp(String.raw`${ALONE.source}|(?:(?!${ALONE.source})[^\t\n\r\p{Z}])+`, "gu");

/** Whether BERT reads two touching tokens as one word. */
export function continuesWord(before: string, word: string): boolean {
  return before !== "" && !ALONE.test(`${[...before.slice(-2)].at(-1)}${[...word.slice(0, 2)][0]}`);
}

/**
 * BERT's tokeniser, which unlike that of @huggingface/tokenizers can start in the middle of a word, as our tokens do.
 * Text such as "[SEP]" is read as text, never as the special piece.
 */
export class WordPiece implements Tokenizer {
  /** -1 for one that the vocabulary lacks. */
  readonly special: Record<keyof typeof SPECIAL_PIECES, number>;
  readonly mask: number;
  readonly opening: readonly number[];
  readonly closing: readonly number[];
  private readonly source: Vocabulary;
  private readonly ids: Map<string, number>;
  private readonly cache = new Map<string, number[]>();

  constructor(source: Vocabulary, framing?: Pick<Tokenizer, "opening" | "closing">) {
    this.source = source;
    this.ids = new Map(source.vocabulary.map((piece, id) => [piece, id]));
    const id = (name: keyof typeof SPECIAL_PIECES): number => this.ids.get(SPECIAL_PIECES[name]) ?? -1;
    this.special = { pad: id("pad"), unknown: id("unknown"), cls: id("cls"), sep: id("sep"), mask: id("mask") };
    this.mask = this.special.mask;
    this.opening = framing?.opening ?? [this.special.cls];
    this.closing = framing?.closing ?? [this.special.sep];
  }

  /** The ids of a text's pieces. With `continues`, the text starts in the middle of a word. */
  split(text: string, continues = false): number[] {
    return this.words(text).flatMap((word, index) => this.splitWord([...word], continues && index === 0));
  }

  /** The text's words as the vocabulary would spell them. */
  words(text: string): string[] {
    const characters = Array.from(text.replace(DROPPED, ""), (character) => this.normalised(character));
    return characters.join("").match(WORD) ?? [];
  }

  encode(text: string, tokens: readonly Extent[]): Word[] {
    return eachToken(text, tokens, (word, before) => this.idsOf(word, before));
  }

  /** The "2" of "HER2" is a token of ours, but is "##2" here, as BERT saw it in pretraining. */
  idsOf(word: string, before: string): readonly number[] {
    const continues = continuesWord(before, word);
    const key = `${continues ? "+" : " "}${word}`;
    let ids = this.cache.get(key);
    if (!ids) {
      ids = this.split(word, continues);
      if (ids.length === 0) ids.push(this.special.unknown);
      if (this.cache.size === CACHED_WORDS) this.cache.clear();
      this.cache.set(key, ids);
    }
    return ids;
  }

  private normalised(character: string): string {
    const bare = this.source.stripAccents ? character.normalize("NFD").replace(/\p{Mn}/gu, "") : character;
    return this.source.lowerCase ? bare.toLowerCase() : bare;
  }

  /** Longest match first. A word with a part that nothing matches is unknown as a whole. */
  private splitWord(characters: string[], continues: boolean): number[] {
    if (characters.length > LONGEST_WORD) return [this.special.unknown];
    const ids: number[] = [];
    for (let from = 0; from < characters.length; ) {
      let candidate = from > 0 || continues ? "##" : "";
      let longest: { id: number; to: number } | undefined;
      for (let to = from; to < characters.length; to++) {
        candidate += characters[to];
        const id = this.ids.get(candidate);
        if (id !== undefined) longest = { id, to };
      }
      if (!longest) return [this.special.unknown];
      ids.push(longest.id);
      from = longest.to + 1;
    }
    return ids;
  }
}
