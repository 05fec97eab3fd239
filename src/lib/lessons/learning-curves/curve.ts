import { sum } from "../../core/math.ts";
import { counted, signed } from "../../core/wording.ts";
import { addCounts, countMatches, scoresOf, totalsPerLabel } from "../../scoring/counts.ts";
import { curveSvg } from "../charts.ts";
import type { Course } from "../course.ts";
import { goldOf, partsOf, reportsAt } from "../reports.ts";
import { trial } from "../trials.ts";
import { type WidgetMaker, widget } from "../widget.ts";

export const SIZES = [5, 10, 20, 40, 80, 160];
const ALL = "All labels";

/** Strict F1 at each size, on one test set. Each training set holds the one before it. */
export function curveOf(course: Course, label = ALL, draw = 0): (number | null)[] {
  const { train, test } = partsOf(course);
  const order = draw ? course.random("curve", draw).shuffled(train) : train;
  const gold = goldOf(reportsAt(course, test));
  const labels = label === ALL ? course.corpus.labels : [label];
  return SIZES.map((size, i) => {
    course.report({
      doing: `Training on ${size} ${course.corpus.noun}s`,
      fraction: sum(SIZES.slice(0, i)) / sum(SIZES),
    });
    const counts = countMatches(gold, trial(course, order.slice(0, size)), labels, "strict");
    return scoresOf(addCounts(totalsPerLabel(counts, labels.length))).f1;
  });
}

/** What each doubling adds. */
export function gainsOf(curve: readonly (number | null)[]): number[] {
  return curve.slice(1).map((score, i) => (score ?? 0) - (curve[i] ?? 0));
}

const FLAT = 0.05;

/** The smallest size whose score is that close to the best. */
function flatFrom(curve: readonly (number | null)[]): number {
  const scores = curve.map((score) => score ?? 0);
  return SIZES[scores.findIndex((score) => score >= Math.max(...scores) - FLAT)];
}

export const curveWidget: WidgetMaker = ({ source, labels, noun, others }) =>
  widget({
    title: "Draw a learning curve",
    hint: `Six CRFs are trained, each on twice as many ${noun}s as the last, and all are tested on the same ${others}.`,
    source,
    start: { label: ALL, draw: 0 },
    waitsFor: "Train six models",
    controls: [
      { kind: "choice", name: "label", label: "Score", options: [ALL, ...labels].map((label) => [label, label]) },
      { kind: "button", name: "again", label: `Draw other ${noun}s` },
    ],
    act: ({ draw }, { name }) => (name === "again" ? { draw: draw + 1 } : undefined),
    show({ label, draw }, course) {
      const curve = curveOf(course, label, draw);
      const gains = gainsOf(curve);
      const tested = reportsAt(course, partsOf(course).test).flatMap(({ spans }) =>
        spans.filter((span) => label === ALL || span.label === label),
      );
      const overall = label === ALL ? "" : `, and that of all labels from ${flatFrom(curveOf(course, ALL, draw))}`;
      return {
        html: curveSvg(`Strict F1, ${label === ALL ? "all labels" : label}`, `Training ${noun}s`, SIZES, curve),
        reading:
          `The first doubling costs ${SIZES[0]} ${noun}s and changes F1 by ${signed(gains[0], 2)}. The last costs ${SIZES.at(-2)} and changes it by ` +
          `${signed(gains.at(-1), 2)}. This curve is within ${FLAT} of its best from ${flatFrom(curve)} ${noun}s${overall}. ` +
          `These scores rest on ${counted(tested.length, "test entity", "test entities")}.`,
      };
    },
  });
