import { LibraryTokenizer, type TokenizerFiles } from "./library-tokenizer.ts";
import type { Tokenizer } from "./windows.ts";
import { type Vocabulary, WordPiece } from "./wordpiece.ts";

/** Making XLM-R's takes seconds. */
const made = new WeakMap<TokenizerFiles, Tokenizer>();

export function tokenizerOf(source: Vocabulary): Tokenizer {
  const { tokenizerFiles: files } = source;
  if (!files) return new WordPiece(source);
  const tokenizer = made.get(files) ?? new LibraryTokenizer(files);
  made.set(files, tokenizer);
  return tokenizer;
}
