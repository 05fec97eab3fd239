// Made-up sentences in which one clue, near or far, says whether a word is a person or a place, and four models of them.
import { cross } from "d3-array";
import type { Random } from "../../core/random.ts";
import { type Document, labelsOf } from "../../corpus/corpus.ts";
import { wordStream } from "../../features/lexicons/stream.ts";
import { blankModel, extendedModel } from "../../models/bilstm/initial.ts";
import { BILSTM_DEFAULTS, type BilstmModel } from "../../models/bilstm/model.ts";
import { bilstmTagger } from "../../models/bilstm/tagger.ts";
import { trainBilstm } from "../../models/bilstm/train.ts";
import { tag } from "../../pipeline/tag.ts";
import { microScores } from "../../scoring/counts.ts";
import type { Extent, Span } from "../../text/spans.ts";
import type { Course } from "../course.ts";
import { goldOf } from "../reports.ts";
import { trainedCrf } from "../whole-crf.ts";

export const SIDES = ["before", "after"] as const;
export type ClueSide = (typeof SIDES)[number];

/** By the number of tokens from the clue to the word. */
const FRAMES: Record<number, Record<ClueSide, string>> = {
  2: { before: "The CLUE is WORD.", after: "WORD (CLUE) is on the form." },
  4: { before: "The CLUE listed here is WORD.", after: "WORD is her new CLUE." },
  7: { before: "The CLUE named on the new form is WORD.", after: "WORD is on the form as her CLUE." },
  10: {
    before: "The CLUE named on the form that came by post is WORD.",
    after: "WORD is written on the form by hand as her CLUE.",
  },
};
export const DISTANCES = Object.keys(FRAMES).map(Number);

const CLUES = Object.entries({ doctor: "NAME", town: "LOCATION", nurse: "NAME", city: "LOCATION" });
const WORDS = "Jackson Austin Madison Lincoln Florence Eugene Warren Marion Clayton Milton".split(" ");
/** Of the words, so many are kept out of training in each frame. */
const TESTED = 5;

export interface ClueSentence extends Document {
  clue: Extent;
}

/** Each word goes with every clue, so a model that misses the clue is right in exactly half of the sentences. */
export function clueSentences(
  course: Course,
  side: ClueSide,
  distance: number,
): Record<"train" | "test", ClueSentence[]> {
  const sentences = cross(course.random("clues", side, distance).shuffled(WORDS), CLUES, (word, [clue, label]) => {
    const text = FRAMES[distance][side].replace("CLUE", clue).replace("WORD", word);
    const extent = (part: string): Extent => ({ start: text.indexOf(part), end: text.indexOf(part) + part.length });
    return { id: text, text, spans: [{ ...extent(word), label }], clue: extent(clue) };
  });
  return { test: sentences.slice(0, TESTED * CLUES.length), train: sentences.slice(TESTED * CLUES.length) };
}

export const trainingSentences = (course: Course): ClueSentence[] =>
  cross(SIDES, DISTANCES).flatMap(([side, distance]) => clueSentences(course, side, distance).train);

const DIMENSIONS = 16;
const SETTINGS = { ...BILSTM_DEFAULTS, hidden: 16, dropout: 0, learningRate: 0.015, decay: 1, maxEpochs: 3 };

type Direction = "forward" | "backward";

/**
 * All its weights are random: from the usual zeros in the output layer, so few sentences seldom teach it a clue.
 * A `silent` direction's are zero, with the output's that read it. It then has no gradient, and stays silent in training.
 */
function untrained(train: Document[], random: Random, silent?: Direction): BilstmModel {
  const { words } = wordStream(train);
  const draw = (length: number): Float32Array => Float32Array.from({ length }, () => 2 * random.next() - 1);
  const vectors = { words, dimensions: DIMENSIONS, values: draw(words.length * DIMENSIONS) };
  const model = extendedModel(blankModel(vectors, SETTINGS, random), train, labelsOf(train), SETTINGS);
  const output = model.weights.output.values;
  output.set(draw(output.length));
  if (silent) {
    for (const part of ["Input", "Recurrent", "Bias"] as const) model.weights[`${silent}${part}`].values.fill(0);
    output.set(new Float32Array(output.length / 2), silent === "forward" ? 0 : output.length / 2);
  }
  return model;
}

export function clueLstm(course: Course, silent?: Direction): BilstmModel {
  return course.once(["clue LSTM", silent], () => {
    const train = trainingSentences(course);
    const from = untrained(train, course.random("clue LSTM"), silent);
    return trainBilstm({ train, dev: [], from, seed: course.seed, settings: SETTINGS, plain: true }).model;
  });
}

type Reader = (course: Course, sentences: Document[]) => Span[][] | Promise<Span[][]>;

const READERS: Record<string, Reader> = {
  "A window (CRF)": async (course, sentences) =>
    tag(await course.once("clue CRF", () => trainedCrf(trainingSentences(course))), sentences),
  "Left to right (LSTM)": (course, sentences) => bilstmTagger(clueLstm(course, "backward")).tag(sentences),
  "Right to left (LSTM)": (course, sentences) => bilstmTagger(clueLstm(course, "forward")).tag(sentences),
  "Both ways (BiLSTM)": (course, sentences) => bilstmTagger(clueLstm(course)).tag(sentences),
};

export const READER_NAMES = Object.keys(READERS);

/** For each of `READER_NAMES`, the share of the test sentences in which it finds the word and gives it the right label. */
export async function sharesRight(course: Course, side: ClueSide, distance: number): Promise<number[]> {
  const { test } = clueSentences(course, side, distance);
  const shares: number[] = [];
  for (const [name, read] of Object.entries(READERS)) {
    course.report({ doing: `Training: ${name}` });
    shares.push(microScores(goldOf(test), await read(course, test)).recall ?? 0);
  }
  return shares;
}
