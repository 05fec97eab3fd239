import { InputError } from "../../core/errors.ts";
import { counted, decimal, listed } from "../../core/wording.ts";
import { EncodedText } from "../../features/encoded.ts";
import { affixesOf } from "../../features/families/affixes.ts";
import { shapeOf } from "../../features/families/shape.ts";
import type { FamilyCode } from "../../features/families.ts";
import { bars, chips, quoted, table, tag } from "../markup.ts";
import { choiceQuestion, numberQuestion, type Posed, positionOfMost, type Question } from "../question.ts";
import { partsOf } from "../reports.ts";
import { familyName, strictScores, trial } from "../trials.ts";
import { attributesOf } from "./families.ts";
import { lexiconOf } from "./lexicons.ts";
import { pathOf } from "./words.ts";

const RIVALS: FamilyCode[] = ["NG", "PS", "WS", "S"];
const TRAINING = 30;

export const bestFamily: Question = (course) => {
  const names = RIVALS.map(familyName);
  const { noun, others, title } = course.corpus;
  const prompt = `Four models are trained on the same ${TRAINING} ${noun}s, each with one family of features and nothing else. Which does best on ${others}?`;
  return choiceQuestion({ prompt }, names, () => {
    const scores = RIVALS.map((code, i) => {
      course.report({ doing: `Training: ${names[i]}`, fraction: i / RIVALS.length });
      return strictScores(course, trial(course, partsOf(course).train.slice(0, TRAINING), [code])).f1;
    });
    const right = positionOfMost(scores);
    return {
      right,
      working:
        `${names[right]} leads with ${decimal(scores[right], 2)}. The section alone gives ${decimal(scores[RIVALS.indexOf("S")], 2)}: ` +
        `every token of a sentence is in the same section, so it can hardly tell one from the next. With more ${noun}s the order may change.`,
      figure: bars(`Strict F1 on ${title}`, names, scores),
    };
  });
};

export function shapeQuestion(word: string): Posed {
  const answer = shapeOf(word);
  const fault = (response: string): string | undefined => {
    const given = response.trim();
    if (!given) throw new InputError("Nothing is written.", "Write a shape such as Aaa.");
    if (given === answer) return undefined;
    if (given.toLowerCase() === answer.toLowerCase())
      return "Mind the case: a capital becomes A, and a small letter a.";
    if (given.replace(/[oO]/g, "0") === answer) return "Digits become the digit 0, not the letter O.";
    if (given === answer.replace(/(.)\1+/g, "$1"))
      return "That is the short form, with runs collapsed. The full shape has one sign for each character.";
    if (given.length !== answer.length)
      return `The shape is as long as the text: ${counted(answer.length, "character")}. Marks stay as they are.`;
    return "Write A for each capital, a for each small letter and 0 for each digit. Marks stay as they are.";
  };
  const working = `${word} becomes ${answer}. Any other text of that shape gets the same feature, whether or not the model has met it.`;
  return {
    prompt: "Write the full word shape of this text.",
    figure: tag("p", {}, chips([word])),
    entry: { kind: "text" },
    solve: () => ({ answer, working, fault }),
  };
}

export const writeShape: Question = (course) => {
  const random = course.random("shape");
  return shapeQuestion(`${random.pick(["Acc", "MRN", "Rm", "Ref", "CT"])}-${random.between(100, 99_999)}`);
};

export function affixQuestion(first: string, second: string): Posed {
  const prompt = `The prefix and suffix family (PS) gives a token its first one, two and three characters, and its last one, two and three. How many of those features do ${quoted(first)} and ${quoted(second)} share?`;
  const shared = (a: string, b: string): string[] => affixesOf(a).filter((affix) => affixesOf(b).includes(affix));
  const common = shared(first, second);
  const ends = new Set(common.map((affix) => affix.slice(0, 6))).size;
  return numberQuestion({
    prompt,
    digits: 0,
    value: common.length,
    working: `They share ${listed(common)}. Whatever the model learns about those from one word, it applies to the other.`,
    slips: [
      [
        shared(first.toLowerCase(), second.toLowerCase()).length,
        "This family keeps the case, so a capital and a small letter are different characters.",
      ],
      [
        ends,
        "Each length is a feature of its own. A shared ending of three characters is also one of two, and of one.",
      ],
      [affixesOf(first).length, "That is how many each word has. Count those that are the same for both."],
    ],
    hint: "List the six features of each word, with their capitals, and compare the lists.",
  });
}

const PAIRS = [
  ["Johnson", "Jackson"],
  ["Pleura", "plethora"],
  ["Kowalski", "Kaminski"],
  ["Carcinoma", "chondroma"],
  ["Martinez", "Marquez"],
  ["Effusion", "erosion"],
];

export const sharedAffixes: Question = (course) => {
  const [first, second] = course.random("affixes").pick(PAIRS);
  return affixQuestion(first, second);
};

export const sharedPath: Question = (course) => {
  const tree = lexiconOf(course, "brown");
  const words = course.random("path").shuffled(tree.words.slice(0, 150).filter((word) => /^[a-z]{4,}$/.test(word)));
  const paths = words.map((word) => pathOf(tree, word) ?? "");
  const cousinOf = (i: number): number =>
    paths.findIndex((path) => path !== paths[i] && path.slice(0, 3) === paths[i].slice(0, 3));
  const first = paths.findIndex((_, i) => cousinOf(i) >= 0);
  const pair = [first, cousinOf(first)];
  const [a, b] = pair.map((i) => paths[i]);
  const figure = table("Paths", ["Word", "Path"], ...pair.map((i) => [words[i], { text: paths[i], prose: true }]));
  const [own, others] = pair.map((i) => {
    const text = new EncodedText([{ text: words[i] }]);
    return attributesOf(course, text, text.firstPosition[0], "BC");
  });
  const common = own.filter((prefix) => others.includes(prefix));
  return numberQuestion({
    prompt:
      "The Brown clusters family (BC) gives a word one feature for every beginning of its path. How many of those do these two words share?",
    figure,
    digits: 0,
    value: common.length,
    working: `They share ${listed(common)}. After that the paths part, and never meet again.`,
    slips: [
      [
        [...a].filter((bit, i) => bit === b[i]).length,
        "You counted every place at which the digits agree. Once two paths have parted, later digits do not matter.",
      ],
      [1, "The shared beginning is not one feature: each of its lengths is one."],
      [0, "The whole paths differ, but their beginnings are features too."],
    ],
    hint: "Read both paths from the left, and count the digits before the first that differs.",
  });
};
