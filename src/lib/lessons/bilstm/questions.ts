import { range } from "../../core/collections.ts";
import { decimal, listed, percent } from "../../core/wording.ts";
import { bilstmTagger } from "../../models/bilstm/tagger.ts";
import { bars } from "../markup.ts";
import { bandOf, choiceQuestion, numberQuestion, type Posed, type Question } from "../question.ts";
import { partsOf, reportsAt } from "../reports.ts";
import { strictScores, trial } from "../trials.ts";
import {
  type ClueSentence,
  type ClueSide,
  clueSentences,
  DISTANCES,
  SIDES,
  sharesRight,
  trainingSentences,
} from "./clues.ts";
import { type Gates, gateWorking, nextMemory } from "./gates.ts";
import { bilstmOf, TRAINING } from "./influence.ts";
import { clueHtml, RELIABLE } from "./readers.ts";

const FAR = 7;

export const farClue: Question = (course) => {
  const { test } = clueSentences(course, "before", FAR);
  const prompt = `A CRF is trained on ${trainingSentences(course).length} sentences in which one clue settles the label. How often does it get the label right in new sentences like these two?`;
  const figure = test.slice(0, 2).map(clueHtml).join("");
  return choiceQuestion({ prompt, figure }, ["Hardly ever", "About half of the time", "Nearly always"], async () => {
    const [share] = await sharesRight(course, "before", FAR);
    return {
      right: bandOf(share, [1 - RELIABLE, RELIABLE]),
      working: `It is right in ${percent(share, 0)} of ${test.length} sentences. The clue is ${FAR} tokens back, so the word has the very same features in both sentences of a pair. More training cannot help.`,
    };
  });
};

export const besideCrf: Question = (course) => {
  const { noun, others, title } = course.corpus;
  const prompt = `A small BiLSTM-CRF and our usual CRF learn from the same ${TRAINING} ${noun}s. The BiLSTM also has word vectors from unlabelled text, but cannot see capitals or spelling. Which has the higher F1 on ${others}?`;
  const options = [
    "The CRF, by more than 0.02",
    "They are within 0.02 of each other",
    "The BiLSTM-CRF, by more than 0.02",
  ];
  return choiceQuestion({ prompt }, options, () => {
    const { train, test } = partsOf(course);
    const predicted = [
      trial(course, train.slice(0, TRAINING)),
      bilstmTagger(bilstmOf(course)).tag(reportsAt(course, test)),
    ];
    const [crf, bilstm] = predicted.map((spans) => strictScores(course, spans).f1 ?? 0);
    return {
      right: bandOf(bilstm - crf, [-0.02, 0.02]),
      working: `The CRF scores ${decimal(crf)} and the BiLSTM-CRF ${decimal(bilstm)}. That is one run of each, on ${test.length} ${noun}s. They differ in more than the memory, so it does not say why.`,
      figure: bars(`Strict F1 on ${title}`, ["CRF", "BiLSTM-CRF"], [crf, bilstm]),
    };
  });
};

export function gateQuestion(memory: number, offer: number, gates: Gates): Posed {
  const { keep, write } = gates;
  return numberQuestion({
    prompt: `A memory holds ${decimal(memory, 1)}. The next token offers ${decimal(offer, 1)}, the keep gate is ${decimal(keep, 1)} and the write gate is ${decimal(write, 1)}. What does the memory hold now?`,
    digits: 2,
    value: nextMemory(memory, offer, gates),
    working: `It keeps a part of what it had, and writes a part of the offer: ${gateWorking(memory, offer, gates)}.`,
    slips: [
      [keep * memory, "That is what it keeps. Now add the part of the offer that it writes."],
      [
        write * memory + keep * offer,
        "You swapped the gates. Keep goes with the old memory, and write with the offer.",
      ],
      [keep * memory - write * offer, "Mind the minus sign: this offer lowers the memory."],
      [memory + write * offer, "You kept all of the old memory. The keep gate lets only a part of it through."],
    ],
    hint: "Multiply the old memory by the keep gate and the offer by the write gate, and add the two.",
  });
}

export const gateStep: Question = (course) => {
  const random = course.random("gate");
  const tenths = (least: number, most: number): number => random.between(least, most) / 10;
  return gateQuestion(tenths(6, 9), -tenths(3, 5), { keep: tenths(7, 9), write: tenths(2, 4) });
};

export function fadingQuestion(keep: number, tokens: number): Posed {
  const left = range(tokens).map((i) => decimal(keep ** (i + 1), 3));
  return numberQuestion({
    prompt: `A clue leaves 1 in a memory. At each of the next ${tokens} tokens the keep gate is ${keep}, and nothing is written. What is left?`,
    digits: 2,
    value: keep ** tokens,
    working: `Each token multiplies it by ${keep}, which leaves ${listed(left)} in turn. To carry a clue far, the gate has to stay close to 1.`,
    slips: [
      [keep, "That is after one token. The gate works again at every token."],
      [1 - tokens * (1 - keep), "You took the same amount away each time. A gate keeps a share of what is left."],
      [keep ** (tokens - 1), "That is one token too few."],
    ],
    hint: `Start from 1, and multiply by ${keep} once for each token.`,
  });
}

export const fading: Question = (course) => {
  const random = course.random("fading");
  return fadingQuestion(random.pick([0.7, 0.8, 0.9]), random.between(3, 4));
};

/** How far the N-grams reach on each side. */
const WINDOW: Record<ClueSide, number> = { before: 2, after: 3 };
const ONE_WAY = ["left-to-right reader", "right-to-left reader"];

export function sightQuestion(sentence: ClueSentence, side: ClueSide, distance: number): Posed {
  const prompt = `A window sees ${WINDOW.before} tokens before a word and ${WINDOW.after} after it. Besides the BiLSTM, which models can use this clue to label this word?`;
  const options = ONE_WAY.flatMap((reader) => [`Only the ${reader}`, `The ${reader} and the window`]);
  return choiceQuestion({ prompt, figure: clueHtml(sentence) }, options, () => {
    const [reader, isNear] = [SIDES.indexOf(side), distance <= WINDOW[side]];
    return {
      right: 2 * reader + Number(isNear),
      working: `The clue is ${distance} tokens ${side} the word, which is ${isNear ? "inside" : "outside"} the window. Only the ${ONE_WAY[reader]} has passed the clue by the time that it reaches the word.`,
      against: (chosen) =>
        chosen >> 1 === reader
          ? "You have the right reader. Now count the tokens from the word to the clue: a mark is a token too."
          : "A reader remembers only what it has passed. From which end does it meet the clue before the word?",
    };
  });
}

export const whoSees: Question = (course) => {
  const random = course.random("sight");
  const [side, distance] = [random.pick(SIDES), random.pick(DISTANCES.slice(0, 2))];
  return sightQuestion(clueSentences(course, side, distance).test[1], side, distance);
};
