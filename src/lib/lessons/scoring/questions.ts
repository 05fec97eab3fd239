import { mean } from "../../core/math.ts";
import { counted, decimal } from "../../core/wording.ts";
import { addCounts, type Counts, macroOf, microScores, type Scores, scoresOf } from "../../scoring/counts.ts";
import { countLeaks, identifyingTokens } from "../../scoring/leaks.ts";
import type { Span } from "../../text/spans.ts";
import { spansHtml } from "../../views/spans.ts";
import { caption, table } from "../markup.ts";
import {
  bandOf,
  choiceQuestion,
  needing,
  numberQuestion,
  type Posed,
  positionOfMost,
  type Question,
} from "../question.ts";
import { extentOf, goldOf, type LessonText, mixedSnippets, reportsOf, textOf } from "../reports.ts";

/** The span with the token before it, or at the very start of a report, the token after. */
function widened({ sentences }: LessonText, span: Span): Span {
  const tokens = sentences.flat();
  const before = tokens.findLast(({ end }) => end <= span.start);
  return before
    ? { ...span, start: before.start }
    : { ...span, end: tokens.find(({ start }) => start >= span.end)?.end ?? span.end };
}

const strictAndLenient = (gold: readonly LessonText[], predicted: Span[][]): Scores[] =>
  (["strict", "overlap"] as const).map((rule) => microScores(goldOf(gold), predicted, rule));

export const oneTooMany: Question = (course) => {
  const prompt =
    "A system finds every entity and gives each the right label, but always takes in one token too many. What is its strict F1?";
  return choiceQuestion({ prompt }, ["Under 0.25", "0.25 to 0.6", "0.6 to 0.9", "Over 0.9"], () => {
    const reports = reportsOf(course);
    const predicted = reports.map((report) => report.spans.map((span) => widened(report, span)));
    const [strict, lenient] = strictAndLenient(reports, predicted);
    return {
      right: bandOf(strict.f1, [0.25, 0.6, 0.9]),
      working:
        `On ${course.corpus.title} its strict F1 is ${decimal(strict.f1, 2)}, with ${counted(strict.fp, "false positive")} and ` +
        `${counted(strict.fn, "false negative")}. Its lenient F1 is ${decimal(lenient.f1, 2)}. The predictions are the same; only the rule differs.`,
    };
  });
};

export const strictPrecision: Question = (course) => {
  const random = course.random("precision");
  const lines = mixedSnippets(course, "precision", 4);
  const more = random.pick([
    ["right", "right"],
    ["right", "wide"],
    ["wide", "wide"],
    ["right", "missed"],
  ]);
  const fates = random.shuffled(["right", "wide", "missed", ...more]);
  const predicted = lines.map((line, i): Span[] => {
    if (fates[i] === "missed") return [];
    // A full stop alone would be too easy to overlook, so the span reaches back to a word.
    const word = line.tokens.findLastIndex((token, at) => at < line.first && /\w/.test(textOf(line, token)));
    return fates[i] === "right"
      ? line.spans
      : [{ ...line.spans[0], ...extentOf(line.tokens.slice(Math.max(0, word), line.last + 1)) }];
  });
  const marked = (spans: Span[][]): string =>
    lines.map(({ text }, i) => spansHtml(text, spans[i], { labels: course.corpus.labels })).join("");
  const figure = caption("Gold") + marked(goldOf(lines)) + caption("Predicted") + marked(predicted);
  const [strict, lenient] = strictAndLenient(lines, predicted);
  return numberQuestion({
    prompt: "What is the strict precision of these predictions?",
    figure,
    digits: 2,
    value: strict.precision,
    working: `There are ${strict.tp + strict.fp} predictions, and exactly the right edges and label in ${strict.tp}. So precision is ${strict.tp} ÷ ${strict.tp + strict.fp} = ${decimal(strict.precision, 2)}.`,
    slips: [
      [
        strict.recall,
        "That is the recall: you divided by the number of gold entities. Precision divides by the number of predictions.",
      ],
      [
        lenient.precision,
        "That is the lenient precision. Look at the edges: strictly, even one token too many makes a prediction wrong.",
      ],
      [
        lenient.recall,
        "That is the lenient recall. Count only exact matches, and divide by the number of predictions.",
      ],
      [strict.f1, "That is the F1. Precision alone is asked for."],
    ],
    hint: "Count the predictions. Then count those whose start, end and label all match a gold entity.",
  });
};

export function macroQuestion(date: Counts, place: Counts): Posed {
  const rows = Object.entries({ DATE: date, LOCATION: place }).map(([label, { tp, fp, fn }]) => [label, tp, fp, fn]);
  const figure = table("Counts", ["Label", "TP", "FP", "FN"], ...rows);
  const labels = [date, place];
  const [value, micro] = [macroOf(labels, "f1"), scoresOf(addCounts(labels)).f1];
  const each = labels.map(scoresOf);
  const [first, second] = each.map(({ tp, fp, fn, f1 }) => `${2 * tp} ÷ ${2 * tp + fp + fn} = ${decimal(f1)}`);
  return numberQuestion({
    prompt: "What is the macro F1 over these two labels?",
    figure,
    digits: 2,
    value,
    working: `F1 is ${first} for DATE and ${second} for LOCATION. Their mean is ${decimal(value, 2)}. Micro F1 is ${decimal(micro, 2)}, because the many dates hide the few places.`,
    slips: [
      [
        micro,
        "That is the micro F1: you added the counts first. For macro, score each label by itself, then take the mean.",
      ],
      [mean(each.map(({ tp, fp, fn }) => tp / (tp + fp + fn))), "You left out the 2s. F1 is 2 TP ÷ (2 TP + FP + FN)."],
      [macroOf(labels, "recall"), "That is the mean of the recalls. F1 counts the false positives too."],
      [macroOf(labels, "precision"), "That is the mean of the precisions. F1 counts the false negatives too."],
    ],
    hint: "Work out 2 TP ÷ (2 TP + FP + FN) for each row, and take the mean of the two.",
  });
}

export const macroByHand: Question = (course) => {
  const random = course.random("macro");
  return macroQuestion(
    { tp: 5 * random.between(16, 19), fp: random.between(2, 6), fn: random.between(2, 6) },
    { tp: random.between(1, 3), fp: random.between(1, 2), fn: random.between(5, 8) },
  );
};

export const chooseSystem = needing("identifiers", (course) => {
  const random = course.random("systems");
  const reports = reportsOf(course).slice(0, 100);
  const neat = reports.map(({ spans }) => spans.filter(() => !random.chance(0.06)));
  const eager = reports.map((report) =>
    report.spans.flatMap((span) => (random.chance(0.005) ? [] : random.chance(0.25) ? widened(report, span) : span)),
  );
  const names = ["System A", "System B"];
  const systems = random.shuffled([neat, eager]).map((predicted) => ({
    f1: microScores(goldOf(reports), predicted).f1,
    ...countLeaks(reports.map(identifyingTokens), predicted),
  }));
  const rows = systems.map(({ f1, coveredTokens, tokens }, i) => [
    names[i],
    decimal(f1),
    decimal(coveredTokens / tokens),
  ]);
  const prompt = `You must black out ${reports.length} reports before sharing them. Which of these two simulated systems exposes fewer patients?`;
  const figure = table("Two systems", ["", "Strict F1", "Token recall"], ...rows);
  return choiceQuestion({ prompt, figure }, names, () => {
    const right = positionOfMost(systems.map(({ leakingDocuments }) => -leakingDocuments));
    const [safer, other] = [systems[right], systems[1 - right]];
    return {
      right,
      working: `${names[right]} leaves something behind in ${counted(safer.leakingDocuments, "report")}, and ${names[1 - right]} in ${other.leakingDocuments}. A span that is too wide lowers strict F1, but exposes nobody.`,
      against: () =>
        "You may have gone by F1, which punishes a word too many as hard as a name left in. Which column counts what is left in?",
    };
  });
});
