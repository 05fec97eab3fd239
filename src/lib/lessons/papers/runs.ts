import { range } from "../../core/collections.ts";
import { mean } from "../../core/math.ts";
import { decimal, listed } from "../../core/wording.ts";
import type { FamilyCode } from "../../features/families.ts";
import { anova } from "../../stats/anova.ts";
import { SIGNIFICANCE } from "../../studies/portability/stars.ts";
import type { Span } from "../../text/spans.ts";
import { stripsSvg } from "../charts.ts";
import type { Course } from "../course.ts";
import { folded, table } from "../markup.ts";
import { partsOf } from "../reports.ts";
import { familyName, strictScores, trial, USUAL } from "../trials.ts";
import { type WidgetControl, type WidgetMaker, widget } from "../widget.ts";

const inSentence = (code: FamilyCode): string => familyName(code).replace(/^./, (first) => first.toLowerCase());

export const TRAINING = 20;
export const RUNS = 10;
export const OURS = "Ours";
const TWIN = "The same model";
export const WITHOUT_NGRAMS = `Without ${inSentence("NG")}`;

const MODELS: Record<string, FamilyCode[]> = {
  [OURS]: USUAL,
  [TWIN]: USUAL,
  [`Without ${inSentence("PS")}`]: ["NG", "WS"],
  [WITHOUT_NGRAMS]: ["PS", "WS"],
  [`${familyName("NG")} alone`]: ["NG"],
};

export function rivalControl(withTwin: boolean): WidgetControl {
  const names = Object.keys(MODELS).slice(withTwin ? 1 : 2);
  return { kind: "choice", name: "rival", label: "Rival", options: names.map((name) => [name, name]) };
}

/** What a model finds in the test reports. Its training reports are drawn from the stream that `draw` names. */
export function runOf(course: Course, model: string, ...draw: (string | number)[]): Span[][] {
  const drawn = course.random("run", ...draw).shuffled(partsOf(course).train);
  return trial(course, drawn.slice(0, TRAINING), MODELS[model]);
}

/** Every run of every model has a draw of its own, so that runs are independent, as ANOVA supposes. */
export function scoresOfRuns(course: Course, model: string, runs: number): number[] {
  return range(runs).map((run) => {
    course.report({ doing: `${model}: run ${run + 1} of ${runs}`, fraction: run / runs });
    return strictScores(course, runOf(course, model, model, run)).f1 ?? 0;
  });
}

export const pText = (p: number): string => (p < 0.001 ? "p < 0.001" : `p = ${decimal(p)}`);

export const runsWidget: WidgetMaker = ({ source, noun }) =>
  widget({
    title: "Run it again, with another seed",
    hint: `Each dot is a CRF, trained on its own random draw of ${TRAINING} ${noun}s. All take the same test. Our model uses ${listed(USUAL.map(inSentence))}.`,
    source,
    start: { rival: TWIN, runs: 1 },
    waitsFor: "Train both",
    controls: [rivalControl(true), { kind: "slider", name: "runs", label: "Runs of each", min: 1, max: RUNS }],
    show({ rival, runs }, course) {
      const names = [OURS, rival];
      const groups = names.map((model) => scoresOfRuns(course, model, runs));
      const [ours, theirs] = groups.map((scores) => decimal(mean(scores)));
      const test = anova(groups);
      const verdict = !test
        ? "With no spread to compare it with, the gap could be anything."
        : `ANOVA gives ${pText(test.p)}: luck alone ${test.p < SIGNIFICANCE ? "would rarely" : "could well"} make such a gap.`;
      const strips = names.map((name, i) => ({ name, values: groups[i] }));
      const rows = range(runs).map((run) => [run + 1, ...groups.map((scores) => decimal(scores[run]))]);
      return {
        html:
          stripsSvg("Strict F1", strips) +
          folded("The runs as a table", table("Runs", ["Run", "Ours", "Rival"], ...rows)),
        reading: `${runs > 1 ? "On average ours" : "Ours"} scores ${ours} and the rival ${theirs}. ${verdict}`,
      };
    },
  });
