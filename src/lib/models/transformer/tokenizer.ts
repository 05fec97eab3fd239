import { LibraryTokenizer, type TokenizerFiles } from "./library-tokenizer.ts";
import type { Tokenizer } from "./windows.ts";
import { type Vocabulary, WordPiece } from "./wordpiece.ts";

/** XLM-R's takes seconds to make and hundreds of megabytes, so a model that was just trained shares its encoder's. */
const made = new WeakMap<TokenizerFiles, LibraryTokenizer>();
let latest: WeakRef<TokenizerFiles> | undefined;

export function tokenizerOf(source: Vocabulary): Tokenizer {
  const { tokenizerFiles: files } = source;
  if (!files) return new WordPiece(source);
  const last = latest?.deref();
  const earlier = last && made.get(last);
  const tokenizer = made.get(files) ?? (earlier?.readsAs(files) ? earlier : new LibraryTokenizer(files));
  made.set(files, tokenizer);
  latest = new WeakRef(files);
  return tokenizer;
}
