import { InputError } from "../../core/errors.ts";
import { mean, sum } from "../../core/math.ts";
import { counted, decimal, listed, percent, thousands } from "../../core/wording.ts";
import { wordFinder } from "../../features/lexicons/vectors.ts";
import { WORD_EMBEDDINGS } from "../../models/transformer/encoder.ts";
import { extendVocabulary } from "../../models/transformer/training/vocabulary.ts";
import { SPECIAL_PIECES } from "../../models/transformer/wordpiece.ts";
import { tokenise, wordsOf } from "../../text/tokens.ts";
import { chips, quoted, table, tag } from "../markup.ts";
import { bandOf, choiceQuestion, numberQuestion, type Posed, type Question } from "../question.ts";
import { bareEncoder, knownWords, newNotes, newNotesName, piecesOf, practiceEncoder } from "./vocabulary.ts";

export const unknownWords: Question = (course) => {
  const prompt = `A model has a vector for every word that it met at least twice in a few hundred ${course.corpus.noun}s. Now it reads ${newNotesName(course.corpus)}. What share of their words has no vector?`;
  return choiceQuestion({ prompt }, ["Under 2%", "2% to 10%", "10% to 50%", "Over 50%"], () => {
    const find = wordFinder(knownWords(course));
    const words = newNotes(course).flatMap(({ text }) =>
      wordsOf(text, tokenise(text)).filter((word) => /\p{L}/u.test(word)),
    );
    const unknown = words.filter((word) => find(word) < 0).length;
    const practice = practiceEncoder(course);
    const unspelled = words.filter((word) => piecesOf(practice, word).includes(SPECIAL_PIECES.unknown)).length;
    return {
      right: bandOf(unknown / words.length, [0.02, 0.1, 0.5]),
      working:
        `Of ${thousands(words.length)} words, ${percent(unknown / words.length)} have no vector, and the model cannot tell them apart. ` +
        `With ${thousands(practice.vocabulary.length)} word pieces from the same text, the share that cannot be spelled is ${percent(unspelled / words.length)}.`,
    };
  });
};

/** Each word can be spelled in more than one way from its pieces. */
const WORDS: [word: string, pieces: string][] = [
  ["lumpectomy", "lu lump ##mp ##ec ##ect ##tomy ##omy ##o ##my"],
  ["carcinoma", "car carc ##cin ##in ##ino ##oma ##ma ##o ##a"],
  ["mammogram", "ma mam ##mm ##mo ##mog ##gram ##ram ##o ##am"],
  ["metastasis", "met meta ##as ##st ##sta ##tas ##sis ##is ##a"],
];

export function splitQuestion(word: string, pieces: string[]): Posed {
  const right = piecesOf(bareEncoder("exercise", pieces), word);
  const bare = (piece: string): string => piece.replace(/^#+/, "");
  const fault = (response: string): string | undefined => {
    const given = response.toLowerCase().match(/[^\s,#|·]+/g);
    if (!given) throw new InputError("Nothing is written.", "Write the pieces with spaces between them.");
    if (given.join("") !== word) return `Put together, your pieces must spell ${quoted(word)}.`;
    const at = right.findIndex((piece, i) => bare(piece) !== given[i]);
    if (at < 0) return undefined;
    const piece = at ? `##${given[at]}` : given[at];
    return pieces.includes(piece)
      ? `${quoted(piece)} is in the vocabulary, but a longer piece fits at that place. Always take the longest.`
      : `${quoted(piece)} is not in this vocabulary.`;
  };
  return {
    prompt: `Split ${quoted(word)} with this vocabulary. Write the pieces with spaces between them; you may leave out the ##.`,
    figure: tag("p", {}, chips(pieces)),
    entry: { kind: "text" },
    solve: () => ({
      answer: right.join(" "),
      working: `From the left, the longest pieces that fit are ${listed(right)}. The rule looks at length alone, never at meaning.`,
      fault,
    }),
  };
}

export const splitWord: Question = (course) => {
  const [word, pieces] = course.random("split").pick(WORDS);
  return splitQuestion(word, pieces.split(" "));
};

export const piecesSaved: Question = (course) => {
  const [word, added] = course.random("saved").pick([
    ["tamoxifen", "ta ##mo ##xi ##fen"],
    ["letrozole", "let ##ro ##zole"],
    ["anastrozole", "an ##as ##tro ##zo ##le"],
  ]);
  const text = `started ${word}; tolerates ${word} well`;
  const before = bareEncoder("exercise", ["started", ";", "tolerate", "##s", "well", ...added.split(" ")]);
  const old = piecesOf(before, text);
  const prompt = `A vocabulary cuts ${quoted(text)} into these ${old.length} pieces. We add ${quoted(word)} to it. How many pieces does the text have now?`;
  const now = piecesOf(extendVocabulary(before, [word]).encoder, text);
  return numberQuestion({
    prompt,
    figure: tag("p", {}, chips(old)),
    digits: 0,
    value: now.length,
    working: `They are ${now.join(" | ")}. The new word is one piece wherever it occurs, and nothing else changes.`,
    slips: [
      [(old.length + now.length) / 2, "The word occurs twice, and both become one piece."],
      [tokenise(text).length, "Only the added word becomes whole. “tolerates” is still cut in two."],
      [old.length + 1, "The vocabulary grows by one, but the text gets shorter: the new piece replaces several."],
      [old.length - now.length, "That is how many pieces are saved. How many are left?"],
    ],
    hint: "Replace each run of the word's pieces by one piece, and count again.",
  });
};

/** `numbers` has the first number of each piece's vector. */
export function vectorQuestion(numbers: number[]): Posed {
  const pieces = ["lob", "##ul", "##ar"];
  const figure = table(
    "Vectors",
    ["Piece", "First number"],
    ...pieces.map((piece, i) => [piece, decimal(numbers[i], 2)]),
  );
  const prompt =
    "We add “lobular” to a vocabulary that used to cut it into these pieces. What is the first number of its new vector, before any training?";
  const bare = bareEncoder("exercise", pieces);
  const values = Float32Array.from(bare.vocabulary, (piece) => numbers[pieces.indexOf(piece)] ?? 0);
  const { encoder } = extendVocabulary(
    { ...bare, weights: { [WORD_EMBEDDINGS]: { shape: [values.length, 1], values } } },
    ["lobular"],
  );
  const value = encoder.weights[WORD_EMBEDDINGS].values[values.length];
  return numberQuestion({
    prompt,
    figure,
    digits: 2,
    value,
    working: `It starts as the mean of its ${counted(pieces.length, "piece")}: ${decimal(sum(numbers), 2)} ÷ ${pieces.length} = ${decimal(value, 2)}. So it knows nothing yet that they did not. That takes more training.`,
    slips: [
      [sum(numbers), "That is the sum. Divide by the number of pieces."],
      [
        numbers[0],
        "That is the first piece alone. The first piece carries a token's tag, but a new vector draws on all of them.",
      ],
      [mean(numbers.map(Math.abs)), "Mind the minus sign."],
      [0, "Starting from zero would throw away what the pieces know."],
    ],
    hint: "A new word starts as the mean of the pieces that it replaces.",
  });
}

export const newVector: Question = (course) => {
  const random = course.random("vector");
  return vectorQuestion(
    [random.between(6, 9), -random.between(1, 3), random.between(1, 4)].map((tenths) => tenths / 10),
  );
};
