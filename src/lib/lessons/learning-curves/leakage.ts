import { groupBy, range } from "../../core/collections.ts";
import { counted, decimal } from "../../core/wording.ts";
import { microScores } from "../../scoring/counts.ts";
import { termOf, termTallies } from "../../scoring/coverage.ts";
import type { Course } from "../course.ts";
import { bars } from "../markup.ts";
import { reportsAt, reportsOf } from "../reports.ts";
import { strictScores, trial } from "../trials.ts";
import { type WidgetMaker, widget } from "../widget.ts";

export const TRAINING = 50;
const TEST_PATIENTS = 8;

/** Half of each test patient's reports are tested, and the others are their `siblings`. */
export function leakageParts(course: Course): Record<"test" | "siblings" | "strangers", number[]> {
  const [reports, random] = [reportsOf(course), course.random("leakage")];
  const patients = random.shuffled(groupBy(range(reports.length), (i) => reports[i].patient).values());
  const half = (side: number): number[] =>
    patients.slice(0, TEST_PATIENTS).flatMap((own) => own.filter((_, i) => i % 2 === side));
  return {
    test: half(0),
    siblings: random.shuffled(half(1)).slice(0, TRAINING),
    strangers: random.shuffled(patients.slice(TEST_PATIENTS).flat()),
  };
}

interface Leakage {
  leaked: number;
  f1: number | null;
  /** Test entities whose string occurs in a sibling and in no stranger's report, and the recall of those. */
  personal: number;
  recall: number | null;
}

/** A `share` of the siblings replace as many strangers, so the test set and the amount of training never change. */
export function leakageAt(course: Course, share: number): Leakage {
  const { test, siblings, strangers } = leakageParts(course);
  const leaked = Math.round(share * siblings.length);
  course.report({ doing: "Training" });
  const train = [...siblings.slice(0, leaked), ...strangers.slice(0, TRAINING - leaked)];
  const predicted = trial(course, train, undefined, test);
  const [near, far] = [siblings, strangers].map((part) => termTallies(reportsAt(course, part)));
  const personal = reportsAt(course, test).map(({ text, spans }) =>
    spans.filter((span) => near.has(termOf(text, span)) && !far.has(termOf(text, span))),
  );
  const { f1 } = strictScores(course, predicted, test);
  return { leaked, f1, personal: personal.flat().length, recall: microScores(personal, predicted).recall };
}

export const leakageWidget: WidgetMaker = ({ source }) =>
  widget({
    title: "Let patients leak into training",
    hint: `The test reports never change, and training always has ${TRAINING} reports. The slider swaps some of those for other reports of the test patients.`,
    source,
    need: "patient ids",
    start: { percent: 0 },
    waitsFor: "Train the model",
    controls: [{ kind: "slider", name: "percent", label: "Their other reports let in, %", min: 0, max: 100, step: 25 }],
    show({ percent }, course) {
      const [clean, now] = [leakageAt(course, 0), leakageAt(course, percent / 100)];
      const pair = (title: string, measure: "f1" | "recall"): string =>
        bars(title, ["No patient shared", `${counted(now.leaked, "report")} let in`], [clean[measure], now[measure]]);
      return {
        html:
          pair("Strict F1, all identifiers", "f1") +
          pair(`Recall of the ${now.personal} identifiers that recur only among the test patients`, "recall"),
        reading: now.leaked
          ? `You would report ${decimal(now.f1)}. On patients whom it has never met, such a model scores ${decimal(clean.f1)}.`
          : `With no patient on both sides, F1 is ${decimal(clean.f1)}. Now move the slider.`,
      };
    },
  });
