import { describe, expect, test } from "vitest";
import { ModelFolder } from "../../../../src/lib/models/folder.ts";
import { tokenTokenizer, wordTokenizer } from "../../../../src/lib/models/transformer/onnx/tokenizer.ts";
import { readVocabulary } from "../../../../src/lib/models/transformer/read-vocabulary.ts";
import { tokenise } from "../../../../src/lib/text/tokens.ts";
import recorded from "../../../fixtures/tokenizers.json";
import { folderOf } from "../../../support/model-folder.ts";

const [cased, folded, bytes, unigram] = recorded.kinds.map(({ tokenizer }) => tokenizer);
const folderWith = (tokenizer, config = {}) =>
  new ModelFolder(folderOf({ "tokenizer.json": tokenizer, "tokenizer_config.json": config }));

async function wordsOf(text, folder) {
  const words = (await wordTokenizer(folder)).encode(text, tokenise(text));
  return words.map((word) => ({ ...word, text: text.slice(word.start, word.end) }));
}

describe.each(recorded.kinds)("$name", ({ tokenizer, encodings }) => {
  test("gives Python's pieces, and each word starts where its first piece does", async () => {
    const { opening, closing } = await wordTokenizer(folderWith(tokenizer));
    for (const [i, text] of recorded.texts.entries()) {
      const words = await wordsOf(text, folderWith(tokenizer));
      expect([...opening, ...words.flatMap(({ ids }) => ids), ...closing]).toEqual(encodings[i].ids);
      let first = opening.length;
      for (const { start, ids } of words) {
        const pieceStart = encodings[i].starts[first];
        expect(start).toBe(text[pieceStart] === " " ? pieceStart + 1 : pieceStart);
        first += ids.length;
      }
      expect(words.map((word) => word.text).join("")).toBe(text.replaceAll(" ", ""));
    }
  });

  test("keeps a word whole, and apart from its punctuation", async () => {
    const words = await wordsOf("McDonald/B12 (21st", folderWith(tokenizer));
    expect(words.map(({ text }) => text)).toEqual(["McDonald", "/", "B12", "(", "21st"]);
  });
});

test("an emoji is no part of the name that it touches, except to WordPiece", async () => {
  const texts = async (tokenizer) => (await wordsOf("📞Voss", folderWith(tokenizer))).map(({ text }) => text);
  expect(await Promise.all([cased, bytes, unigram].map(texts))).toEqual([["📞Voss"], ["📞", "Voss"], ["📞", "Voss"]]);
});

test("a note's [SEP] is text, a dropped character has a piece, and a long rule keeps all its pieces", async () => {
  const idsOf = async (text) => (await wordsOf(text, folderWith(cased))).flatMap(({ ids }) => ids);
  const { vocab } = cased.model;
  expect(await idsOf("[SEP]")).not.toContain(vocab["[SEP]"]);
  expect(await idsOf("\ufffd")).toEqual([vocab["[UNK]"]]);
  expect(await idsOf("-".repeat(1000))).toEqual(Array(1000).fill(vocab["-"]));
});

test("tokenizer_config.json decides a BERT's case", async () => {
  const [upper, lower] = await wordsOf("WAS was", folderWith(cased, { do_lower_case: true }));
  expect(upper.ids).toEqual(lower.ids);
});

test("a frozen encoder is framed by its post_processor, unless its CRF was trained with [CLS] and [SEP]", async () => {
  expect(await tokenTokenizer(folderWith(folded))).toMatchObject({ opening: [0], closing: [2] });
  expect(await tokenTokenizer(folderWith(folded), 1)).toMatchObject({ opening: [4], closing: [5] });
});

test("an encoder's Sequence of normalisers decides its case and accents", async () => {
  const normalizer = { type: "Sequence", normalizers: [{ type: "NFC" }, { type: "Lowercase" }] };
  const flags = { lowerCase: true, stripAccents: false };
  expect(await readVocabulary(folderWith({ ...cased, normalizer }))).toMatchObject(flags);
  expect(await readVocabulary(folderWith(folded))).toMatchObject({ lowerCase: true, stripAccents: true });
});

test("a tokeniser that the library does not know is refused by name", async () => {
  const folder = folderWith({ ...bytes, pre_tokenizer: { type: "Novel" } });
  await expect(wordTokenizer(folder)).rejects.toThrow(/^tokenizer.json: This tokeniser cannot be loaded .*Novel/);
});
