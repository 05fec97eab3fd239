import { dot, sum } from "../../core/math.ts";
import { decimal } from "../../core/wording.ts";
import { coverageRatio } from "../../scoring/coverage.ts";
import { cosine } from "../../stats/tfidf.ts";
import { PUBLISHED_ENTITIES } from "../../studies/portability/published.ts";
import { labelName } from "../../views/portability/names.ts";
import { table } from "../markup.ts";
import { choiceQuestion, needing, numberQuestion, type Posed, positionOfMost, type Question } from "../question.ts";
import { ratioWorking, TWO_LABELS, tallyOf } from "./coverage.ts";
import { SOURCE_NOTES, scaled } from "./sites.ts";
import { FEW_NOTES, STRATEGIES, strategyBars, transferAt } from "./transfer.ts";

export const bestStrategy = needing("second site", (course) => {
  const [many, few] = [SOURCE_NOTES, FEW_NOTES].map((notes) => scaled(notes, course.corpus));
  const prompt = `Site A has a model that is trained on ${many} of its notes. Site B has time to annotate only ${few}. Which strategy scores highest on B's test notes?`;
  return choiceQuestion({ prompt }, STRATEGIES, async () => {
    const scores = await transferAt(course, few);
    const right = positionOfMost(scores);
    const [best, next] = scores.map((score) => score ?? 0).sort((a, b) => b - a);
    return {
      right,
      working: `${STRATEGIES[right]} leads by ${decimal(best - next)}. Direct has more examples, local has the right habits, and refined draws on both. A lead of a hundredth or two could be luck.`,
      figure: strategyBars(scores),
    };
  });
});

const WORDS = ["left", "right", "lt"];

export function cosineQuestion(a: number[], b: number[]): Posed {
  const figure = table("Weights", ["", ...WORDS], ["Site A", ...a], ["Site B", ...b]);
  const [first, second] = [a, b].map((weights) => new Map(WORDS.map((word, i) => [word, weights[i]])));
  const [value, product] = [cosine(first, second), dot(a, b)];
  return numberQuestion({
    prompt: "Two sites give these weights to three words. What is their cosine similarity?",
    figure,
    digits: 2,
    value,
    working: `The products add up to ${product}. The lengths are √${dot(a, a)} and √${dot(b, b)}. So the cosine is ${product} ÷ ${decimal(Math.sqrt(dot(a, a) * dot(b, b)), 0)} = ${decimal(value, 2)}.`,
    slips: [
      [product, "That is the sum of the products. Divide it by both lengths."],
      [
        product / (dot(a, a) * dot(b, b)),
        "You left out the square roots. A length is the root of the sum of the squares.",
      ],
      [
        product / (sum(a) * sum(b)),
        "You divided by the sums of the weights. A length is the root of the sum of their squares.",
      ],
    ],
    hint: "Multiply the two weights of each word and add up. Then divide by the length of each row.",
  });
}

/** Their lengths are whole numbers. */
const WEIGHTS_AT_A = [
  [4, 3, 0],
  [3, 4, 0],
  [8, 6, 0],
];
const WEIGHTS_AT_B = [
  [2, 1, 2],
  [1, 2, 2],
  [2, 3, 6],
  [4, 4, 7],
];

export const cosineByHand: Question = (course) => {
  const random = course.random("cosine");
  return cosineQuestion(random.pick(WEIGHTS_AT_A), random.pick(WEIGHTS_AT_B));
};

export function coverageQuestion(train: number[], test: number[]): Posed {
  const figure = table("Mentions", ["", ...TWO_LABELS], ["Training", ...train], ["Test", ...test]);
  const terms = train.map((count, i) => (count * test[i]) / (sum(train) * sum(test)));
  const oneLabel = "That is one label's part. Work out the other's too, and add them.";
  return numberQuestion({
    prompt: "The string “right” is marked this often. What is its entity coverage ratio?",
    figure,
    digits: 2,
    value: coverageRatio(tallyOf(train), tallyOf(test)),
    working: `For each label, multiply its share in training by its share in the test: ${ratioWorking(train, test)}`,
    slips: [
      [terms[0], oneLabel],
      [terms[1], oneLabel],
      [dot(train, test), "You multiplied the counts. Turn each row into shares first."],
      [1, "The string was seen in training, but a ratio of 1 needs it always to have one and the same label."],
      [1 - sum(terms), "You crossed the labels. Multiply laterality by laterality, and site by site."],
    ],
    hint: "Divide each count by its row's total, multiply down each column, and add the two results.",
  });
}

export const coverageByHand: Question = (course) => {
  const random = course.random("coverage");
  const [train, test] = [random.between(7, 9), random.between(1, 4)];
  return coverageQuestion([train, 10 - train], [test, 5 - test]);
};

export const leastAlike: Question = (course) => {
  const rows = course.random("least alike").shuffled(PUBLISHED_ENTITIES).slice(0, 5);
  const names = rows.map(({ label }) => labelName(label));
  const written = rows.map(({ similarity }) => decimal(similarity, 4));
  const prompt =
    "Zhou et al. print these cosine similarities between two real hospitals. The second borrows the first one's model. Going by similarity alone, which label should it check first?";
  const cells = names.map((name, i) => [name, { text: written[i], published: true }]);
  return choiceQuestion(
    { prompt, figure: table("Published similarities", ["Label", "Similarity"], ...cells) },
    names,
    () => {
      const right = positionOfMost(rows.map(({ similarity }) => -similarity));
      return {
        right,
        working: `${names[right]} has the lowest similarity, ${written[right]}, so the first hospital's examples say least about how the second writes it. That is a warning and no more: only a test there can measure the loss.`,
        against: (chosen) =>
          `${names[chosen]} has a similarity of ${written[chosen]}. High means that the sites write it alike, and another label is lower.`,
      };
    },
  );
};
