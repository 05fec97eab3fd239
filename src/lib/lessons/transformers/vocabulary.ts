import { oncologyPool } from "../../../../synthetic-data/oncology/index.ts";
import { distinct, tally } from "../../core/collections.ts";
import { InputError } from "../../core/errors.ts";
import type { Document } from "../../corpus/corpus.ts";
import { wordStream } from "../../features/lexicons/stream.ts";
import { DEFAULT_ENCODER, offeredEncoder } from "../../models/transformer/catalogue.ts";
import type { Encoder } from "../../models/transformer/encoder.ts";
import { SPECIAL_PIECES, WordPiece } from "../../models/transformer/wordpiece.ts";
import { GENERATED, type LessonCorpus } from "../corpora.ts";
import type { Course } from "../course.ts";
import { reportsOf, unlabelledOf } from "../reports.ts";

const NEW_NOTES = 12;
const SIZES = { words: 600, parts: 500 };
const CHARACTERS = [..."abcdefghijklmnopqrstuvwxyz0123456789"];
const MARKS = [..."!\"#%&'()*+,-./:;<=>?@[]_"];

/** An encoder that has a vocabulary and no weights. It can split words and take new ones, and nothing else. */
export function bareEncoder(name: string, pieces: readonly string[]): Encoder {
  const vocabulary = distinct([...Object.values(SPECIAL_PIECES), ...pieces]);
  return { name, vocabulary, lowerCase: true, stripAccents: true, config: DEFAULT_ENCODER.config, weights: {} };
}

/** The words that would have a vector after learning from the unlabelled reports, the commonest first. */
export function knownWords(course: Course): string[] {
  return course.once("known words", () => wordStream(unlabelledOf(course)).words);
}

/** Stands in until a real encoder is chosen: single characters, common words, and common beginnings and endings. */
export function practiceEncoder(course: Course): Encoder {
  return course.once("practice", () => {
    const words = knownWords(course).filter((word) => /^[a-z]+$/.test(word));
    const parts = tally(
      words.flatMap((word) =>
        [2, 3, 4].flatMap((n) =>
          n < word.length ? [word.slice(0, n), `##${word.slice(-n)}`, `##${word.slice(2, 2 + n)}`] : [],
        ),
      ),
    );
    const common = [...parts].sort((a, b) => b[1] - a[1]).map(([part]) => part);
    const single = [...MARKS, ...CHARACTERS, ...CHARACTERS.map((character) => `##${character}`)];
    return bareEncoder("the practice vocabulary", [
      ...single,
      ...words.slice(0, SIZES.words),
      ...common.slice(0, SIZES.parts),
    ]);
  });
}

/** Text that no vocabulary was made from. Generated reports are too much alike, so those of another clinic stand in. */
export function newNotes(course: Course): Document[] {
  if (course.corpus !== GENERATED) return reportsOf(course).slice(0, NEW_NOTES);
  return course.once("new notes", () => oncologyPool({ site: "A", seed: course.seed, documents: NEW_NOTES }));
}

export const newNotesName = (corpus: LessonCorpus): string =>
  `${NEW_NOTES} ${corpus === GENERATED ? "notes from a breast cancer clinic" : corpus.others}`;

/** "BERT-Tiny", where the hub has an id that no student should have to read. */
export function shortName({ name }: Encoder): string {
  return offeredEncoder(name)?.title.split(" (")[0] ?? name;
}

export function realEncoder({ encoder }: Course): Encoder {
  if (!encoder) throw new InputError("This needs a pretrained encoder.", "Choose one first.");
  return encoder;
}

/** Makes something once for each encoder, and lets it go with the encoder. */
export function perEncoder<T>(make: (encoder: Encoder) => T): (encoder: Encoder) => T {
  const made = new WeakMap<Encoder, T>();
  return (encoder) => {
    if (!made.has(encoder)) made.set(encoder, make(encoder));
    return made.get(encoder) as T;
  };
}

const tokenizerOf = perEncoder((encoder) => new WordPiece(encoder));

export function piecesOf(encoder: Encoder, text: string): string[] {
  return tokenizerOf(encoder)
    .split(text)
    .map((id) => encoder.vocabulary[id]);
}
