import { memoryFile, type SourceFile } from "../../corpus/source.ts";
import { jsonFile } from "../folder.ts";
import type { Architecture } from "./architectures/architecture.ts";
import type { Encoder } from "./encoder.ts";
import { LONGEST_WORD, SPECIAL_PIECES, type Vocabulary } from "./wordpiece.ts";

export const WORDPIECE_CLASS = /^(?:Bert|DistilBert|Electra|MobileBert)Tokenizer(?:Fast)?$/;
const MATCHING = { single_word: false, lstrip: false, rstrip: false, normalized: false, special: true };

/** An encoder may have another tokeniser than is usual for its architecture. */
export function tokenizerFolder(encoder: Encoder, { tokenizerClass: usual }: Architecture): SourceFile[] {
  const { tokenizerFiles: files, config } = encoder;
  const isUsual = WORDPIECE_CLASS.test(usual) === !files;
  const settings = {
    tokenizer_class: isUsual ? usual : files ? "PreTrainedTokenizerFast" : "BertTokenizer",
    // Training reads a sentence's first word as it does the others, after a space.
    ...(files ? { ...JSON.parse(files.settings), add_prefix_space: true } : wordPieceSettings(encoder)),
    model_max_length: config.positions,
  };
  const own = files
    ? [memoryFile("tokenizer.json", files.definition)]
    : [
        jsonFile("tokenizer.json", tokenizerJson(encoder)),
        memoryFile("vocab.txt", `${encoder.vocabulary.join("\n")}\n`),
      ];
  return [...own, jsonFile("tokenizer_config.json", settings)];
}

function wordPieceSettings({ vocabulary, lowerCase, stripAccents }: Vocabulary): object {
  const { pad, unknown, cls, sep, mask } = SPECIAL_PIECES;
  const special = { pad_token: pad, unk_token: unknown, cls_token: cls, sep_token: sep, mask_token: mask };
  return {
    do_lower_case: lowerCase,
    strip_accents: stripAccents,
    tokenize_chinese_chars: true,
    ...Object.fromEntries(Object.entries(special).filter(([, piece]) => vocabulary.includes(piece))),
  };
}

/** tokenizer.json. New words are in the vocabulary itself: as added tokens they would match inside longer words. */
export function tokenizerJson({ vocabulary, lowerCase, stripAccents }: Vocabulary): object {
  const { unknown, cls, sep } = SPECIAL_PIECES;
  const ids = new Map(vocabulary.map((piece, id) => [piece, id]));
  const marker = (id: string, type_id: number): object => ({ SpecialToken: { id, type_id } });
  const single = [marker(cls, 0), { Sequence: { id: "A", type_id: 0 } }, marker(sep, 0)];
  return {
    version: "1.0",
    truncation: null,
    padding: null,
    added_tokens: Object.values(SPECIAL_PIECES)
      .filter((content) => ids.has(content))
      .map((content) => ({ id: ids.get(content), content, ...MATCHING })),
    normalizer: {
      type: "BertNormalizer",
      clean_text: true,
      handle_chinese_chars: true,
      strip_accents: stripAccents,
      lowercase: lowerCase,
    },
    pre_tokenizer: { type: "BertPreTokenizer" },
    post_processor: {
      type: "TemplateProcessing",
      single,
      pair: [...single, { Sequence: { id: "B", type_id: 1 } }, marker(sep, 1)],
      special_tokens: Object.fromEntries([cls, sep].map((id) => [id, { id, ids: [ids.get(id)], tokens: [id] }])),
    },
    decoder: { type: "WordPiece", prefix: "##", cleanup: true },
    model: {
      type: "WordPiece",
      unk_token: unknown,
      continuing_subword_prefix: "##",
      max_input_chars_per_word: LONGEST_WORD,
      vocab: Object.fromEntries(ids),
    },
  };
}

/** The tokenizer.json of RoBERTa's vocab.json and merges.txt. */
export function byteLevelJson(vocab: Record<string, number>, merges: string[]): object {
  const byteLevel = { type: "ByteLevel", add_prefix_space: false, trim_offsets: true };
  return {
    version: "1.0",
    added_tokens: ["<s>", "<pad>", "</s>", "<unk>", "<mask>"]
      .filter((content) => content in vocab)
      .map((content) => ({ id: vocab[content], content, ...MATCHING })),
    normalizer: null,
    pre_tokenizer: byteLevel,
    post_processor: {
      ...byteLevel,
      type: "RobertaProcessing",
      cls: ["<s>", vocab["<s>"]],
      sep: ["</s>", vocab["</s>"]],
    },
    decoder: byteLevel,
    model: { type: "BPE", vocab, merges },
  };
}
