import { range } from "../../core/collections.ts";
import { mean, sum } from "../../core/math.ts";
import { decimal, signed } from "../../core/wording.ts";
import type { FamilyCode } from "../../features/families.ts";
import { anova } from "../../stats/anova.ts";
import type { Estimate } from "../../stats/bootstrap.ts";
import { verdictOf } from "../../studies/claims.ts";
import { PUBLISHED_FAMILIES } from "../../studies/deid/published.ts";
import { SIGNIFICANCE } from "../../studies/portability/stars.ts";
import { harmonicMeans } from "../../studies/printed.ts";
import { digitsFor } from "../../views/estimates.ts";
import { stripsSvg } from "../charts.ts";
import { table } from "../markup.ts";
import { bandOf, choiceQuestion, numberQuestion, type Posed, type Question } from "../question.ts";
import { familyName } from "../trials.ts";
import { IS_AHEAD } from "./interval.ts";
import { COLUMNS, columnHtml, printedColumn } from "./printed.ts";
import { OURS, pText, RUNS, scoresOfRuns, TRAINING } from "./runs.ts";

export const seedSpread: Question = (course) => {
  const prompt = `We train the same CRF ${RUNS} times. Only the seed changes, and with it the ${TRAINING} training ${course.corpus.noun}s that are drawn. How far apart are the best and the worst F1?`;
  return choiceQuestion({ prompt }, ["Under 0.005", "0.005 to 0.02", "0.02 to 0.05", "Over 0.05"], () => {
    const values = scoresOfRuns(course, OURS, RUNS);
    const [worst, best] = [Math.min(...values), Math.max(...values)];
    return {
      right: bandOf(best - worst, [0.005, 0.02, 0.05]),
      working: `On ${course.corpus.title} they run from ${decimal(worst)} to ${decimal(best)}. An author who showed only the best could claim a gain of ${decimal(best - worst)} over the very same model. Larger training sets tend to vary less.`,
      figure: stripsSvg("Strict F1", [{ name: `${RUNS} runs of one model`, values }]),
    };
  });
};

export function intervalQuestion(gap: Estimate): Posed {
  const digits = digitsFor([gap.low, gap.high]);
  const prompt = `Suppose that a paper gives its model's F1 less a rival's as ${signed(gap.value, digits)}, with a 95% interval from ${signed(gap.low, digits)} to ${signed(gap.high, digits)}. What does that show?`;
  const options = [
    "Its model is better on such data",
    "The rival is better on such data",
    "The test cannot tell which is better",
    "The two are equally good",
  ];
  return choiceQuestion({ prompt }, options, () => {
    const right = ["holds here", "fails here", "inconclusive"].indexOf(verdictOf(IS_AHEAD, gap));
    const place = ["lies wholly above zero", "lies wholly below zero", "includes zero"][right];
    const remarks = [
      "You may have gone by the first number alone. Look at both ends of the interval: are they above zero?",
      "A positive difference favours the paper's model. Are both ends of the interval below zero?",
      "That would need an interval with zero inside it. Compare the signs of its two ends.",
      "An interval cannot show that a difference is exactly zero. This one leaves room for a real gap.",
    ];
    return {
      right,
      working: `The interval ${place}. Whether a gap of this size would matter to a patient is a separate question.`,
      against: (chosen) => remarks[chosen],
    };
  });
}

export const readInterval: Question = (course) => {
  const random = course.random("interval");
  const value = random.between(8, 20);
  const reach = value + random.pick([-5, 6, 12]);
  return intervalQuestion({ value: value / 1000, low: (value - reach) / 1000, high: (value + reach) / 1000 });
};

export function pQuestion(groups: number[][]): Posed {
  const p = anova(groups)?.p ?? 1;
  const runs = groups.map((scores) => scores.map((f1) => decimal(f1, 2)).join(", "));
  const figure = table(
    "Runs",
    ["Model", "F1 in each run"],
    ...runs.map((text, i) => ["ABC"[i], { text, prose: true }]),
  );
  const options = [
    "Every model differs from every other",
    "At least one model differs from the others",
    "These runs do not show a difference",
    "The models are equally good",
  ];
  const prompt = `For these made-up runs, ANOVA gives ${pText(p)}. At the usual level of ${SIGNIFICANCE}, what may you conclude?`;
  return choiceQuestion({ prompt, figure }, options, () => {
    const isSmall = p < SIGNIFICANCE;
    const compare = `Compare p with ${SIGNIFICANCE} again. It is a small p that speaks against luck.`;
    const remarks = [
      isSmall
        ? "ANOVA looks at all the means together. It takes a further test, such as Tukey's, to say which pairs differ."
        : compare,
      compare,
      compare,
      "No p-value shows that models are equal. At most it says that these runs could not tell them apart.",
    ];
    const working = isSmall
      ? `p is below ${SIGNIFICANCE}: equal models would rarely give means this far apart. It does not say which model stands out.`
      : `p is above ${SIGNIFICANCE}: equal models could well give means this far apart. More runs might still find a difference.`;
    return { right: isSmall ? 1 : 2, working, against: (chosen) => remarks[chosen] };
  });
}

export const readP: Question = (course) => {
  const random = course.random("anova");
  const means = random.shuffled([85, 85, random.pick([86, 91])]);
  return pQuestion(means.map((centre) => range(4).map(() => (centre + random.between(-3, 3)) / 100)));
};

export const checkF1: Question = (course) => {
  const lopsided = PUBLISHED_FAMILIES.filter(
    ({ precision, recall }) => precision !== null && recall > 0.1 && precision - recall > 0.3,
  );
  const { type, model, label, recall, ...row } = course.random("harmonic").pick(lopsided);
  const precision = row.precision ?? 0;
  const prompt = `For ${label} in ${type} reports with the family “${familyName(model as FamilyCode)}”, Paul et al. print a precision of ${decimal(precision, 2)} and a recall of ${decimal(recall, 2)}. What F1 should stand beside them?`;
  const [{ computed, printed, agrees }] = harmonicMeans().filter(
    (each) => each.label === label && each.where === `${type}, ${model}`,
  );
  const [p, r] = [precision, recall].map((each) => decimal(each, 2));
  return numberQuestion({
    prompt,
    digits: 2,
    value: computed,
    working: `2 × ${p} × ${r} ÷ (${p} + ${r}) = ${decimal(computed)}. The paper prints ${decimal(printed, 2)}, which ${agrees ? "agrees, allowing for rounding" : "rounding alone does not explain; averaging over folds could"}.`,
    slips: [
      [
        mean([precision, recall]),
        "That is the ordinary mean. F1 is the harmonic mean, which lies nearer to the lower of the two.",
      ],
      [computed / 2, "You left out the 2."],
      [precision * recall, "That is their product. Double it, and divide by their sum."],
    ],
    hint: "Multiply the two and double the result. Then divide by their sum.",
  });
};

export const checkMacro: Question = (course) => {
  const column = course.random("column").pick(COLUMNS);
  const { scores, check } = printedColumn(column, "lenient");
  const prompt = `Zhou et al. print these lenient scores for “${column}”. What macro F1 do they give?`;
  const total = sum(scores.map(([, f1]) => f1));
  return numberQuestion({
    prompt,
    figure: columnHtml(scores),
    digits: 3,
    value: check.computed,
    working: `${decimal(total)} ÷ ${scores.length} = ${decimal(check.computed, 4)}. Our copy of the paper prints ${decimal(check.printed)}, a gap that rounding ${check.agrees ? "can" : "cannot"} account for.`,
    slips: [
      [check.printed, "That is what the paper prints. Do its rows give that?"],
      [total, "That is their sum. Divide by the number of labels."],
    ],
    hint: `Add the ${scores.length} scores and divide by ${scores.length}.`,
  });
};
