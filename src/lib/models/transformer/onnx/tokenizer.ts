import type { Extent } from "../../../text/spans.ts";
import type { ModelFolder } from "../../folder.ts";
import { chunks } from "../../tensor/arrays.ts";
import { LibraryTokenizer, startsWith } from "../library-tokenizer.ts";
import { loading, readTokenizerFiles, tokeniserKind, tokenizerConfig } from "../read-tokenizer.ts";
import { readVocabulary } from "../read-vocabulary.ts";
import { tokenizerJson } from "../tokenizer-files.ts";
import type { Tokenizer, Word } from "../windows.ts";
import { continuesWord, WordPiece } from "../wordpiece.ts";

/** A longer run of tokens without a space is read in parts, because finding its words takes quadratic time. */
const LONGEST_RUN = 64;
/** The stored CRFs on frozen features were trained with it. */
const FROZEN_ANCHOR = ".";

/** For another's classifier: the words and pieces that it was trained on. */
export async function wordTokenizer(folder: ModelFolder): Promise<Tokenizer> {
  const tokenizer = await folderTokenizer(folder);
  const { opening, closing, mask, isWordPiece, unknown } = tokenizer;
  const split = (text: string): number[] => tokenizer.split(text);
  // Byte-level BPE must be given the space before a word. The others mark the start of any text themselves.
  const space = startsWith(split("a a").toReversed(), split("a").toReversed()) ? "" : " ";
  // Only WordPiece makes one word of a name and the emoji that touches it.
  const joins = (before: string, word: string): boolean =>
    continuesWord(before, word) && (isWordPiece || !/\p{So}/u.test(before + word));

  /** The library gives no offsets. A word ends where the text up to there gives the first of the run's pieces. */
  function wordsOfRun(text: string, run: readonly Extent[]): Word[] {
    const idsUpTo = (end: number): number[] => split(space + text.slice(run[0].start, end));
    const textOf = ({ start, end }: Extent): string => text.slice(start, end);
    const { end } = run[run.length - 1];
    const ids = idsUpTo(end);
    const words: Word[] = [];
    let [start, taken] = [run[0].start, 0];
    for (let i = 1; i < run.length; i++) {
      if (joins(textOf(run[i - 1]), textOf(run[i]))) continue;
      const head = idsUpTo(run[i - 1].end);
      if (head.length <= taken || head.length >= ids.length || !startsWith(ids, head)) continue;
      words.push({ start, end: run[i - 1].end, ids: head.slice(taken) });
      [start, taken] = [run[i].start, head.length];
    }
    return [...words, { start, end, ids: ids.length > 0 ? ids.slice(taken) : [unknown] }];
  }

  return {
    opening,
    closing,
    mask,
    split,
    encode: (text, tokens) => unspacedRuns(text, tokens).flatMap((run) => wordsOfRun(text, run)),
  };
}

/** For a CRF on frozen features, which tags our own tokens. `version` is that of the spanbook.json that holds the CRF. */
export async function tokenTokenizer(folder: ModelFolder, version?: number): Promise<Tokenizer> {
  if ((await tokeniserKind(folder)) !== "WordPiece") return folderTokenizer(folder, FROZEN_ANCHOR);
  // These CRFs were trained with [CLS] and [SEP], whatever the tokeniser's own settings.
  if (version === 1) return new WordPiece(await readVocabulary(folder, { ignoresSequence: true }));
  return new WordPiece(await readVocabulary(folder), await folderTokenizer(folder));
}

async function folderTokenizer(folder: ModelFolder, anchor?: string): Promise<LibraryTokenizer> {
  const isBare = (await tokeniserKind(folder)) === "WordPiece" && !folder.has("tokenizer.json");
  const files = isBare
    ? {
        definition: JSON.stringify(tokenizerJson(await readVocabulary(folder))),
        settings: JSON.stringify(await tokenizerConfig(folder)),
      }
    : await readTokenizerFiles(folder);
  return loading(folder, () => new LibraryTokenizer(files, anchor));
}

function unspacedRuns(text: string, tokens: readonly Extent[]): Extent[][] {
  const runs: Extent[][] = [];
  for (const [i, token] of tokens.entries()) {
    if (i === 0 || /\s/.test(text.slice(tokens[i - 1].end, token.start))) runs.push([]);
    runs[runs.length - 1].push(token);
  }
  return runs.flatMap((run) => chunks(run, LONGEST_RUN));
}
