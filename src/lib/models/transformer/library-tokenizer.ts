import { Tokenizer as Pipeline, Unigram, WordPiece } from "@huggingface/tokenizers";
import type { Extent } from "../../text/spans.ts";
import { eachToken, type Tokenizer, type Word } from "./windows.ts";

const CACHED_WORDS = 200_000;
/** A character for private use, which no vocabulary has joined to another. */
const ANCHOR = "\u{10fffd}";
/** All of tokenizer_config.json that bears on the ids. */
const HEEDED = ["do_lower_case", "strip_accents", "mask_token", "remove_space", "do_lowercase_and_remove_accent"];

/** The text of tokenizer.json and of tokenizer_config.json. */
export interface TokenizerFiles {
  definition: string;
  settings: string;
}

interface Definition {
  added_tokens: { id: number; content: string; special?: boolean }[];
  normalizer: { type: string; lowercase?: boolean; strip_accents?: boolean | null } | null;
}

/** Whatever a tokenizer.json defines, such as byte-level BPE or Unigram. Text such as "</s>" is read as text. */
export class LibraryTokenizer implements Tokenizer {
  readonly opening: readonly number[];
  readonly closing: readonly number[];
  readonly mask: number;
  readonly unknown: number;
  readonly isWordPiece: boolean;
  private readonly files: TokenizerFiles;
  private readonly anchor: string;
  private readonly pipeline: Pipeline;
  private readonly cache = new Map<string, readonly number[]>();

  /** A token that touches the one before it is read after `anchor`. */
  constructor(files: TokenizerFiles, anchor = ANCHOR) {
    this.files = files;
    this.anchor = anchor;
    const json: Definition = JSON.parse(files.definition);
    const settings = JSON.parse(files.settings);
    const { normalizer, added_tokens: added } = json;
    // As in Python's transformers, a BERT's tokenizer_config.json overrules its tokenizer.json.
    if (normalizer?.type === "BertNormalizer") {
      normalizer.lowercase = settings.do_lower_case ?? normalizer.lowercase;
      normalizer.strip_accents = settings.strip_accents ?? normalizer.strip_accents;
    }
    this.pipeline = new Pipeline({ ...json, added_tokens: added.filter(({ special }) => !special) }, settings);
    if (this.pipeline.model instanceof Unigram) dropTrie(this.pipeline.model);
    this.unknown = this.pipeline.model?.unk_token_id ?? 0;
    this.isWordPiece = this.pipeline.model instanceof WordPiece;
    const idOf = (piece: string): number | undefined =>
      added.find(({ content }) => content === piece)?.id ?? this.pipeline.token_to_id(piece);
    const framed: string[] = this.pipeline.post_processor?.([""]).tokens ?? [""];
    const ids = framed.map((piece) => idOf(piece) ?? this.unknown);
    this.opening = ids.slice(0, framed.indexOf(""));
    this.closing = ids.slice(framed.indexOf("") + 1);
    this.mask = idOf(settings.mask_token?.content ?? settings.mask_token ?? "<mask>") ?? -1;
  }

  readsAs({ definition, settings }: TokenizerFiles): boolean {
    const heeded = (text: string): string => JSON.stringify(HEEDED.map((name) => JSON.parse(text)[name]));
    return definition === this.files.definition && heeded(settings) === heeded(this.files.settings);
  }

  split(text: string): number[] {
    return this.pipeline.encode(text, { add_special_tokens: false }).ids.map((id) => id ?? this.unknown);
  }

  encode(text: string, tokens: readonly Extent[]): Word[] {
    return eachToken(text, tokens, (word, before) => {
      const key = `${before ? "+" : " "}${word}`;
      const ids = this.cache.get(key) ?? this.idsOf(word, before !== "");
      if (this.cache.size === CACHED_WORDS) this.cache.clear();
      this.cache.set(key, ids);
      return ids;
    });
  }

  private idsOf(word: string, touches: boolean): number[] {
    if (touches) {
      // SentencePiece marks the start of any text as the start of a word. After the anchor it does not.
      const [head, both] = [this.split(this.anchor), this.split(this.anchor + word)];
      if (both.length > head.length && startsWith(both, head)) return both.slice(head.length);
    }
    const ids = this.split(touches ? word : ` ${word}`);
    return ids.length > 0 ? ids : [this.unknown];
  }
}

/** The library's trie has a Map for each prefix of a piece, which is most of its memory. Its table of pieces will do. */
function dropTrie({ trie, tokens_to_ids: ids, scores, vocab }: Unigram): void {
  const longest = vocab.reduce((most, { length }) => Math.max(most, length), 0);
  trie.root.children.clear();
  trie.common_prefix_search = function* (characters, start = 0) {
    let prefix = "";
    for (const character of characters.slice(start, start + longest)) {
      prefix += character;
      // An added token is in the table too, with no score.
      if ((ids.get(prefix) ?? Infinity) < scores.length) yield prefix;
    }
  };
}

export function startsWith(ids: readonly number[], head: readonly number[]): boolean {
  return head.every((id, i) => id === ids[i]);
}
