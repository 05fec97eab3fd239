// Layers whose symbol depends on more than the word: on its sentence, its neighbours or the spaces beside it.
import { Interner } from "../core/collections.ts";
import { pairLayer } from "./channel.ts";
import { EDGE, type EncodedText, type SymbolLayer } from "./encoded.ts";

const CASES = ["", "mark", "small", "capital", "CAPITALS", "letter", "uncased"];
const [MARK, SMALL, CAPITAL, CAPITALS, LETTER, UNCASED] = [1, 2, 3, 4, 5, 6];

const IN_RUN = new Set([CAPITAL, CAPITALS, LETTER]);
const NAME_LIKE = ["<both>", "<proper>", "<rare>", "<unknown>"];
const LONGEST_CHUNK = 40;
const PLACES = ["", "first", "later"];

function namedLayer(ids: Int32Array, names: readonly string[]): SymbolLayer {
  return { ids, symbols: names.length, nameOf: (symbol) => names[symbol] };
}

function caseOf(word: string): number {
  if (!/^\p{Lu}/u.test(word)) return /^\p{L}/u.test(word) ? SMALL : MARK;
  return /\p{Ll}/u.test(word) ? CAPITAL : word.length > 1 ? CAPITALS : LETTER;
}

function* sentencesOf(text: EncodedText): Generator<[first: number, end: number]> {
  for (let sentence = 0; sentence + 1 < text.firstPosition.length; sentence++) {
    yield [text.firstPosition[sentence], text.firstPosition[sentence] + text.lengthOf(sentence)];
  }
}

function touchesPrevious(text: EncodedText, at: number): boolean {
  return text.words.ids[at - 1] !== EDGE && text.endOf(at - 1) === text.starts[at];
}

/**
 * Each token's case, with "+" when no space comes before it. In a sentence that has only small letters, or nearly only
 * capitals, case says nothing.
 */
export function casingLayer(text: EncodedText): SymbolLayer {
  const { words } = text;
  const cases = Uint8Array.from({ length: words.symbols }, (_, word) => caseOf(words.nameOf(word)));
  const ids = new Int32Array(words.ids.length);
  const counts = new Int32Array(CASES.length);
  for (const [first, end] of sentencesOf(text)) {
    counts.fill(0);
    for (let at = first; at < end; at++) counts[cases[words.ids[at]]]++;
    const isUncased =
      counts[CAPITALS] > 4 * (counts[SMALL] + counts[CAPITAL]) ||
      !(counts[CAPITAL] + counts[CAPITALS] + counts[LETTER]);
    for (let at = first; at < end; at++) {
      const own = cases[words.ids[at]];
      ids[at] = (isUncased && own !== MARK ? UNCASED : own) + (touchesPrevious(text, at) ? CASES.length : 0);
    }
  }
  return namedLayer(ids, [...CASES, ...CASES.map((name) => `+${name}`)]);
}

function chunkName(shape: string): string {
  if (/.@/.test(shape)) return "@";
  if (shape.includes("://")) return "://";
  return shape.includes("0") ? shape.replace(/^[^a0+]+|[^a0%]+$| /g, "").slice(0, 14) : "";
}

/** The shape of the tokens that touch each other, where they hold a digit or an @: "S21-04417" is "a00-00000". */
export function chunkLayer(text: EncodedText): SymbolLayer {
  const { words } = text;
  const shapes = Array.from({ length: words.symbols }, (_, word) =>
    words
      .nameOf(word)
      .replace(/\p{L}+/gu, "a")
      .replace(/\d/g, "0")
      .replace(/0{6,}/, "000000"),
  );
  const names = new Interner([""]);
  const ids = new Int32Array(words.ids.length);
  for (const [first, end] of sentencesOf(text)) {
    for (let start = first, next = first + 1; start < end; start = next++) {
      let shape = shapes[words.ids[start]];
      for (; next < end && touchesPrevious(text, next); next++)
        if (shape.length < LONGEST_CHUNK) shape += shapes[words.ids[next]];
      if (next > start + 1) ids.fill(names.add(chunkName(shape)), start, next);
    }
  }
  return namedLayer(ids, names.values);
}

/**
 * For each token of a run of capitalised words: the word before the run, its last word, the word after it, and what it
 * holds. These tell "Glasgow Coma Scale" from "Glasgow Royal Infirmary" at every token.
 */
export function runLayers(
  text: EncodedText,
  { casing, form, group, coarse }: Record<"casing" | "form" | "group" | "coarse", SymbolLayer>,
): Record<"opening" | "ending" | "closing" | "content", SymbolLayer> {
  const [opening, ending, closing, content, place] = Array.from({ length: 5 }, () => new Int32Array(casing.ids.length));
  const isCapitalised = (at: number): boolean => IN_RUN.has(casing.ids[at] % CASES.length);
  const formAt = (at: number): string => form.nameOf(form.ids[at]);
  const joins = (at: number): boolean =>
    casing.ids[at] >= CASES.length &&
    (formAt(at) === "-" || formAt(at) === "'" || formAt(at - 1) + formAt(at) === "'s");
  const contents = new Interner([""]);
  for (const [first, end] of sentencesOf(text)) {
    for (let start = first, next = first + 1; start < end; start = next++) {
      if (!isCapitalised(start)) continue;
      while (next < end && (isCapitalised(next) || joins(next))) next++;
      const words = coarse.ids.subarray(start, next);
      const held = NAME_LIKE.filter((name) => words.some((word) => coarse.nameOf(word) === name));
      opening.fill(form.ids[start - 1], start, next);
      ending.fill(group.ids[next - 1], start, next - 1);
      closing.fill(group.ids[next], start, next);
      content.fill(contents.add(Math.min(words.length, 4) + held.join("")), start, next);
      place.fill(PLACES.indexOf("later"), start, next)[start] = PLACES.indexOf("first");
    }
  }
  const placed = (layer: SymbolLayer): SymbolLayer => pairLayer(layer, 0, namedLayer(place, PLACES), 0);
  return {
    opening: placed({ ...form, ids: opening }),
    ending: placed({ ...group, ids: ending }),
    closing: placed({ ...group, ids: closing }),
    content: placed(namedLayer(content, contents.values)),
  };
}
