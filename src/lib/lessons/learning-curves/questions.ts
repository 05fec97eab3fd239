import { distinct, range } from "../../core/collections.ts";
import { counted, decimal, listed, signed } from "../../core/wording.ts";
import { groupShuffleSplit } from "../../corpus/splits.ts";
import { curveSvg } from "../charts.ts";
import { table } from "../markup.ts";
import { bandOf, choiceQuestion, needing, numberQuestion, type Posed, type Question } from "../question.ts";
import { curveOf, gainsOf, SIZES } from "./curve.ts";
import { leaky } from "./folds.ts";
import { leakageAt, TRAINING } from "./leakage.ts";

export const doubling: Question = (course) => {
  const prompt = `Which raises F1 more: going from 10 training ${course.corpus.noun}s to 20, or from 80 to 160?`;
  return choiceQuestion({ prompt }, ["From 80 to 160", "They are within 0.02 of each other", "From 10 to 20"], () => {
    const gains = gainsOf(curveOf(course));
    const [early, late] = [10, 80].map((size) => gains[SIZES.indexOf(size)]);
    return {
      right: bandOf(early - late, [-0.02, 0.02]),
      working: `On ${course.corpus.title}, the 10 added to the first 10 change F1 by ${signed(early)}. The 80 added to the first 80 change it by ${signed(late)}, for eight times the work.`,
    };
  });
};

export const flattery = needing("patient ids", (course) => {
  const prompt = `Two models train on ${TRAINING} reports each, and take the same test. The first has met no test patient. The second has read other reports of those patients. How does the second's F1 compare?`;
  const options = ["Lower by more than 0.01", "Within 0.01", "Higher by 0.01 to 0.1", "Higher by more than 0.1"];
  return choiceQuestion({ prompt }, options, () => {
    const [clean, leaked] = [leakageAt(course, 0), leakageAt(course, 1)];
    return {
      right: bandOf((leaked.f1 ?? 0) - (clean.f1 ?? 0), [-0.01, 0.01, 0.1]),
      working:
        `On these synthetic reports the first scores ${decimal(clean.f1)} and the second ${decimal(leaked.f1)}. Of the ${clean.personal} identifiers that recur only ` +
        `among the test patients, the first finds a share of ${decimal(clean.recall, 2)}, and the second ${decimal(leaked.recall, 2)}.`,
    };
  });
});

export const foldSize: Question = (course) => {
  const random = course.random("fold size");
  const [folds, each] = [random.pick([4, 5, 8, 10]), 10 * random.between(3, 9)];
  const reports = folds * each;
  const prompt = `You run ${folds}-fold cross-validation on ${reports} reports. How many reports does each model train on?`;
  const units = range(reports).map((i) => [i]);
  const [test, ...rest] = groupShuffleSplit(units, Array(folds).fill(1), random);
  return numberQuestion({
    prompt,
    digits: 0,
    value: rest.flat().length,
    working: `Each fold has ${reports} ÷ ${folds} = ${test.length} reports. One fold is tested and the other ${rest.length} are trained on, which makes ${rest.flat().length}.`,
    slips: [
      [test.length, "That is one fold, which is what each model is tested on. It trains on all the others."],
      [reports, "Then it would be tested on reports that it has already seen. One fold is always kept out."],
      [folds, "That is the number of models. How many reports does one of them learn from?"],
    ],
    hint: "Find the size of one fold, and take it away from the whole.",
  });
};

/** In hundredths, as a curve is labelled. */
const MARGIN = 5;
const written = (hundredths: number): string => decimal(hundredths / 100, 2);

/** `scores` has the F1 at each size, in hundredths. */
export function stopQuestion(scores: number[]): Posed {
  const prompt = `Suppose that your team draws this learning curve. What is the smallest number of reports whose F1 is within ${written(MARGIN)} of the best?`;
  const curve = scores.map((score) => score / 100);
  const figure = curveSvg("Strict F1, made up", "Training reports", SIZES, curve);
  return choiceQuestion({ prompt, figure }, SIZES.map(String), () => {
    const best = Math.max(...scores);
    const right = scores.findIndex((score) => score >= best - MARGIN);
    return {
      right,
      working: `The best is ${written(best)}, so ${written(best - MARGIN)} is enough. The first size to reach that is ${SIZES[right]}, with ${written(scores[right])}.`,
      against: (chosen) =>
        chosen < right
          ? `With ${SIZES[chosen]} reports F1 is ${written(scores[chosen])}, which is more than ${written(MARGIN)} below the best.`
          : `${SIZES[chosen]} reports give ${written(scores[chosen])}, but fewer are already close enough. Look for the smallest.`,
    };
  });
}

/** Not the widget's curve, which on a printed sheet would give the lesson's prediction away. */
export const whereToStop: Question = (course) => {
  const random = course.random("stop");
  const [ceiling, gap, shrinks] = [random.between(84, 95), random.between(40, 60), random.pick([0.3, 0.45, 0.6])];
  return stopQuestion(SIZES.map((_, i) => Math.round(ceiling - gap * shrinks ** i)));
};

/** Each letter is one report's patient. */
export function leakyQuestion(train: string[], test: string[]): Posed {
  const rows = Object.entries({ Training: train, Test: test }).map(([side, patients]) => [
    side,
    { text: patients.join(", "), prose: true },
  ]);
  const prompt =
    "Each letter stands for one report, and names its patient. How many test reports would have to go, to leave a test on new patients only?";
  const all = [...train, ...test];
  const found = leaky(all, range(all.length).slice(train.length));
  const patients = distinct(found.map((i) => all[i]));
  return numberQuestion({
    prompt,
    figure: table("A split", ["Side", "Reports"], ...rows),
    digits: 0,
    value: found.length,
    working: `${listed(patients)} are on both sides, with ${counted(found.length, "test report")} between them. Dealing whole patients avoids this without losing any report.`,
    slips: [
      [patients.length, "That is the number of patients on both sides. Some of them have more than one test report."],
      [test.length - found.length, "That is how many test reports could stay."],
      [
        train.filter((patient) => test.includes(patient)).length,
        "You counted the training reports of those patients. Count their test reports.",
      ],
    ],
    hint: "Go through the test reports one at a time, and look for the same letter in training.",
  });
}

export const countLeaky: Question = (course) => {
  const random = course.random("leaky");
  const [a, b, c, d, e, f, g] = random.shuffled("ABCDEFG");
  const train = random.shuffled([a, a, a, b, b, b, c, d, d, e]);
  const more = random.pick([
    [f, g],
    [c, f],
    [b, c],
  ]);
  return leakyQuestion(train, random.shuffled([a, a, b, f, g, ...more]));
};
