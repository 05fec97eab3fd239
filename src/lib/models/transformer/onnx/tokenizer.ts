import { Tokenizer as LibraryTokenizer, WordPiece as LibraryWordPiece } from "@huggingface/tokenizers";
import { z } from "zod";
import { InputError, messageOf } from "../../../core/errors.ts";
import type { Extent } from "../../../text/spans.ts";
import type { ModelFolder } from "../../folder.ts";
import { chunks } from "../../tensor/arrays.ts";
import { readVocabulary, tokeniserKind, tokenizerConfig } from "../read-vocabulary.ts";
import { COPY_AGAIN } from "../safetensors.ts";
import { tokenizerJson } from "../tokenizer-files.ts";
import { eachToken, type Tokenizer, type Word } from "../windows.ts";
import { continuesWord, WordPiece } from "../wordpiece.ts";

/** A longer run of tokens without a space is read in parts, because finding its words takes quadratic time. */
const LONGEST_RUN = 64;
const TokenizerFile = z.looseObject({
  added_tokens: z.array(z.looseObject({ id: z.int(), content: z.string(), special: z.boolean().optional() })),
  normalizer: z.looseObject({ type: z.string() }).nullable(),
});

interface FolderTokenizer extends Pick<Tokenizer, "opening" | "closing"> {
  isWordPiece: boolean;
  unknown: number;
  idsOf(text: string): number[];
}

/** For another's classifier: the words and pieces that it was trained on. */
export async function wordTokenizer(folder: ModelFolder): Promise<Tokenizer> {
  const { opening, closing, isWordPiece, unknown, idsOf } = await folderTokenizer(folder);
  // Byte-level BPE must be given the space before a word. The others mark the start of any text themselves.
  const space = startsWith(idsOf("a a").toReversed(), idsOf("a").toReversed()) ? "" : " ";
  // Only WordPiece makes one word of a name and the emoji that touches it.
  const joins = (before: string, word: string): boolean =>
    continuesWord(before, word) && (isWordPiece || !/\p{So}/u.test(before + word));

  /** The library gives no offsets. A word ends where the text up to there gives the first of the run's pieces. */
  function wordsOfRun(text: string, run: readonly Extent[]): Word[] {
    const idsUpTo = (end: number): number[] => idsOf(space + text.slice(run[0].start, end));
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
    encode: (text, tokens) => unspacedRuns(text, tokens).flatMap((run) => wordsOfRun(text, run)),
  };
}

/** For a CRF of ours, which tags our own tokens. `version` is that of the spanbook.json that holds the CRF. */
export async function tokenTokenizer(folder: ModelFolder, version?: number): Promise<Tokenizer> {
  if ((await tokeniserKind(folder)) === "WordPiece") {
    // These CRFs were trained with [CLS] and [SEP], whatever the tokeniser's own settings.
    if (version === 1) return new WordPiece(await readVocabulary(folder, { ignoresSequence: true }));
    return new WordPiece(await readVocabulary(folder), await folderTokenizer(folder));
  }
  const { opening, closing, unknown, idsOf } = await folderTokenizer(folder);
  const stop = idsOf(".");
  const idsOfToken = (word: string, before: string): number[] => {
    // SentencePiece marks the start of any text as the start of a word. After a full stop it does not.
    const touching = before ? idsOf(`.${word}`) : [];
    if (touching.length > stop.length && startsWith(touching, stop)) return touching.slice(stop.length);
    const ids = idsOf(before ? word : ` ${word}`);
    return ids.length > 0 ? ids : [unknown];
  };
  return { opening, closing, encode: (text, tokens) => eachToken(text, tokens, idsOfToken) };
}

async function folderTokenizer(folder: ModelFolder): Promise<FolderTokenizer> {
  const config = await tokenizerConfig(folder);
  const json = folder.has("tokenizer.json")
    ? await folder.json("tokenizer.json", TokenizerFile)
    : TokenizerFile.parse(tokenizerJson(await readVocabulary(folder)));
  const { normalizer, added_tokens } = json;
  // As in Python's transformers, a BERT's tokenizer_config.json overrules its tokenizer.json.
  if (normalizer?.type === "BertNormalizer") {
    normalizer.lowercase = config.do_lower_case ?? normalizer.lowercase;
    normalizer.strip_accents = config.strip_accents ?? normalizer.strip_accents;
  }
  try {
    // Without its special tokens, it reads "[SEP]" in a note as text.
    const tokenizer = new LibraryTokenizer(
      { ...json, added_tokens: added_tokens.filter((own) => !own.special) },
      config,
    );
    const unknown = tokenizer.model?.unk_token_id ?? 0;
    const idOf = (piece: string): number =>
      added_tokens.find(({ content }) => content === piece)?.id ?? tokenizer.token_to_id(piece) ?? unknown;
    const framed: string[] = tokenizer.post_processor?.([""]).tokens ?? [""];
    return {
      opening: framed.slice(0, framed.indexOf("")).map(idOf),
      closing: framed.slice(framed.indexOf("") + 1).map(idOf),
      isWordPiece: tokenizer.model instanceof LibraryWordPiece,
      unknown,
      idsOf: (text) => tokenizer.encode(text, { add_special_tokens: false }).ids.map((id) => id ?? unknown),
    };
  } catch (error) {
    const place = { file: folder.file("tokenizer.json").path };
    throw new InputError(`This tokeniser cannot be loaded (${messageOf(error)}).`, COPY_AGAIN, place);
  }
}

function unspacedRuns(text: string, tokens: readonly Extent[]): Extent[][] {
  const runs: Extent[][] = [];
  for (const [i, token] of tokens.entries()) {
    if (i === 0 || /\s/.test(text.slice(tokens[i - 1].end, token.start))) runs.push([]);
    runs[runs.length - 1].push(token);
  }
  return runs.flatMap((run) => chunks(run, LONGEST_RUN));
}

function startsWith(ids: readonly number[], head: readonly number[]): boolean {
  return head.every((id, i) => id === ids[i]);
}
