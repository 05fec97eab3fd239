import { expect, test } from "vitest";
import { WordPiece } from "../../../src/lib/models/transformer/wordpiece.ts";
import recorded from "../../fixtures/wordpiece.json";

const { vocabulary, texts, settings } = recorded;

test.each(settings)("pieces equal Python's (lower case $lowerCase, no accents $stripAccents)", (own) => {
  const tokeniser = new WordPiece({ vocabulary, ...own });
  expect(texts.map((text) => tokeniser.split(text))).toEqual(own.pieces);
});

test("a token that touches the one before continues its word, unless either is punctuation", () => {
  const tokeniser = new WordPiece({ vocabulary, lowerCase: true, stripAccents: true });
  const pieces = (word, before) => tokeniser.idsOf(word, before).map((id) => vocabulary[id]);
  expect(pieces("2", "HER")).toEqual(["##2"]);
  expect(pieces("2", "")).toEqual(["2"]);
  expect(pieces("2", "-")).toEqual(["2"]);
  expect(pieces("-", "HER")).toEqual(["-"]);
  expect(pieces("1.5", "T")).toEqual(["##1", ".", "5"]);
});

test("a token of dropped characters still has a piece, and a reader's [SEP] is only text", () => {
  const tokeniser = new WordPiece({ vocabulary, lowerCase: false, stripAccents: false });
  expect(tokeniser.idsOf("\ufffd", "")).toEqual([tokeniser.special.unknown]);
  expect(tokeniser.split("[SEP]").map((id) => vocabulary[id])).toEqual(["[", "S", "##E", "##P", "]"]);
});
