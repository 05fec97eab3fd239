import { range } from "../../core/collections.ts";
import { counted, decimal, signed } from "../../core/wording.ts";
import { countMatches } from "../../scoring/counts.ts";
import { ResampledCounts } from "../../scoring/resampled.ts";
import { Bootstrap, difference, type Estimate } from "../../stats/bootstrap.ts";
import { verdictOf } from "../../studies/claims.ts";
import { digitsFor } from "../../views/estimates.ts";
import { type Strip, stripsSvg } from "../charts.ts";
import type { Course } from "../course.ts";
import { goldOf, partsOf, reportsAt } from "../reports.ts";
import { type WidgetMaker, widget } from "../widget.ts";
import { OURS, rivalControl, runOf, TRAINING, WITHOUT_NGRAMS } from "./runs.ts";

const MOST_REPORTS = 40;
export const IS_AHEAD = { side: "above", threshold: 0 } as const;

/** Strict F1 of two models with the same training reports, on the first `size` test reports, and ours less the rival's. */
function comparisonOf(course: Course, rival: string, size: number): Record<"ours" | "theirs" | "gap", Estimate> {
  const reports = reportsAt(course, partsOf(course).test.slice(0, size));
  const { labels } = course.corpus;
  const ids = reports.map(({ id }) => id);
  const bootstrap = new Bootstrap(ids, course.seed);
  const [ours, theirs] = [OURS, rival].map((model) => {
    const counts = countMatches(goldOf(reports), runOf(course, model, "shared"), labels, "strict");
    return new ResampledCounts(bootstrap, range(reports.length), counts, labels.length).micro();
  });
  return {
    ours: bootstrap.estimate(ours),
    theirs: bootstrap.estimate(theirs),
    gap: bootstrap.estimate(difference(ours, theirs)),
  };
}

function stripOf(name: string, { value, low, high }: Estimate): Strip {
  return { name: `${name}: ${decimal(value)}`, values: [value ?? 0], interval: [low ?? 0, high ?? 0] };
}

export const intervalWidget: WidgetMaker = ({ source, noun }) =>
  widget({
    title: "Put an interval on a difference",
    hint: `Two CRFs are trained on the same ${TRAINING} ${noun}s. The test ${noun}s are then redrawn 1,000 times, and each line covers the middle 95% of the results.`,
    source,
    start: { rival: WITHOUT_NGRAMS, size: 5 },
    waitsFor: "Train both",
    controls: [
      rivalControl(false),
      { kind: "slider", name: "size", label: `Test ${noun}s`, min: 5, max: MOST_REPORTS, step: 5 },
    ],
    show({ rival, size }, course) {
      course.report({ doing: "Training" });
      const { ours, theirs, gap } = comparisonOf(course, rival, size);
      // The axes keep the room that the smallest test set needs, so that the lines can be seen to shrink.
      const widest = comparisonOf(course, rival, 5);
      const ends = (...estimates: Estimate[]): number[] => estimates.flatMap(({ low, high }) => [low ?? 0, high ?? 0]);
      const tested = Math.min(size, partsOf(course).test.length);
      const digits = digitsFor([gap.low, gap.high]);
      return {
        html:
          stripsSvg("Strict F1", [stripOf("Ours", ours), stripOf("Rival", theirs)], ends(widest.ours, widest.theirs)) +
          stripsSvg("Difference in F1", [stripOf("Ours less the rival", gap)], [0, ...ends(widest.gap)]),
        reading: `On ${counted(tested, noun)} the difference lies between ${signed(gap.low, digits)} and ${signed(gap.high, digits)}. The verdict on “ours is better”: ${verdictOf(IS_AHEAD, gap)}.`,
      };
    },
  });
