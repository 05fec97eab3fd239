import { LONGEST_WORD, SPECIAL_PIECES, type Vocabulary } from "./wordpiece.ts";

/** tokenizer_config.json */
export function tokenizerSettings({ vocabulary, lowerCase, stripAccents }: Vocabulary, positions: number): object {
  const { pad, unknown, cls, sep, mask } = SPECIAL_PIECES;
  const special = { pad_token: pad, unk_token: unknown, cls_token: cls, sep_token: sep, mask_token: mask };
  return {
    tokenizer_class: "BertTokenizer",
    do_lower_case: lowerCase,
    strip_accents: stripAccents,
    tokenize_chinese_chars: true,
    model_max_length: positions,
    ...Object.fromEntries(Object.entries(special).filter(([, piece]) => vocabulary.includes(piece))),
  };
}

/** tokenizer.json. New words are in the vocabulary itself: as added tokens they would match inside longer words. */
export function tokenizerJson({ vocabulary, lowerCase, stripAccents }: Vocabulary): object {
  const { unknown, cls, sep } = SPECIAL_PIECES;
  const ids = new Map(vocabulary.map((piece, id) => [piece, id]));
  const marker = (id: string, type_id: number): object => ({ SpecialToken: { id, type_id } });
  const single = [marker(cls, 0), { Sequence: { id: "A", type_id: 0 } }, marker(sep, 0)];
  const matching = { single_word: false, lstrip: false, rstrip: false, normalized: false, special: true };
  return {
    version: "1.0",
    truncation: null,
    padding: null,
    added_tokens: Object.values(SPECIAL_PIECES)
      .filter((content) => ids.has(content))
      .map((content) => ({ id: ids.get(content), content, ...matching })),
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
