import { M4, M10 } from "../../features/families.ts";
import { difference, type Statistic } from "../../stats/bootstrap.ts";
import { above, below, type Case, type ClaimFindings, judgeClaims } from "../claims.ts";
import { UNDEFINED } from "../statistics.ts";
import type { Plan } from "../study.ts";
import {
  type CrossValidation,
  type CurvePoint,
  combinedModels,
  learningCurves,
  type ModelName,
  OTHER_WS,
  singleFamilies,
} from "./experiments.ts";
import { nameOf } from "./families.ts";
import { type FoldScorer, foldPlan } from "./scorer.ts";
import type { DeidSetup, Group } from "./setup.ts";

const LEAD = "Lowest macro F1 of the four, less the highest of the other six";
const GAP = "Micro F1 of M4 less that of M10, against −0.01";
const GAIN = "Gain in micro F1 from the last doubling, against 0.01";

const P1 = above("P1", "NG, PS, WE and WS are the best four families", LEAD);
const P2 = above("P2", "They are the best four in every report type", LEAD);
const P3 = below("P3", "S and SP alone find nothing", "Recall, against 0.01", 0.01);
const P4 = above("P4", "The four do as well as all ten, in every type", GAP, -0.01);
const P5 = above("P5", "So they do for one model on all reports", GAP, -0.01);
const P6 = below("P6", "F1 levels off as training reports are added", GAIN, 0.01);

/** P6 is only asked of types with this many reports. */
const LARGE_TYPE = 500;

/** The paper's six claims, each judged on this corpus. */
export function planDeidClaims(setup: DeidSetup): Plan<ClaimFindings> {
  const singles = singleFamilies(setup);
  const combined = combinedModels(setup);
  const doublings = lastDoublings(learningCurves(setup));
  return foldPlan(setup, [...singles, ...combined, ...doublings.flat()], (scorer, { complete }) => {
    if (!complete) return judgeClaims([]);
    const test = (name: string, statistic: Statistic): Case => ({ name, ...scorer.bootstrap.estimate(statistic) });
    const micro = (model: ModelName, group: Group): Statistic =>
      scorer.poolModel(combined, model, group)?.counts.micro() ?? UNDEFINED;
    const gap = (group: Group): Case => test(group.name, difference(micro("M4", group), micro("M10", group)));
    const recall = (model: ModelName): Case =>
      test(model, scorer.poolModel(singles, model)?.counts.micro("recall") ?? UNDEFINED);
    const meanF1 = ({ trials }: CurvePoint): Statistic =>
      scorer.bootstrap.overRuns(trials.map((trial) => scorer.pool([trial])?.counts.micro() ?? UNDEFINED));
    const gains = doublings.map(([half, whole]) =>
      test(`${whole.group.name}, ${half.size} to ${whole.size} reports`, difference(meanF1(whole), meanF1(half))),
    );
    const otherShape = above("P1b", `The same, using ${nameOf(setup, OTHER_WS)}`, LEAD);
    return judgeClaims([
      [P1, [test("Types summed", leadOfFour(scorer, singles, "WS"))]],
      [otherShape, [test("Types summed", leadOfFour(scorer, singles, OTHER_WS))]],
      [P2, setup.groups.map((group) => test(group.name, leadOfFour(scorer, singles, "WS", group)))],
      [P3, [recall("S"), recall("SP")]],
      [P4, setup.groups.map(gap)],
      [P5, setup.groupsAndAll.includes(setup.all) ? [gap(setup.all)] : "Only one type was run"],
      [P6, gains.length ? gains : `No type has ${LARGE_TYPE} reports`],
    ]);
  });
}

function leadOfFour(scorer: FoldScorer, singles: CrossValidation[], shape: ModelName, group?: Group): Statistic {
  const macros = (models: ModelName[]): Statistic[] =>
    models.map((model) => scorer.poolModel(singles, model, group)?.counts.macro() ?? UNDEFINED);
  const four = macros(M4.map((code) => (code === "WS" ? shape : code)));
  const six = macros(M10.filter((code) => !M4.includes(code)));
  return (replicate) => {
    const values = (statistics: Statistic[]): number[] => statistics.map((each) => each(replicate) ?? Number.NaN);
    const lead = Math.min(...values(four)) - Math.max(...values(six));
    return Number.isNaN(lead) ? null : lead;
  };
}

/** For each large type, its two largest training sizes of which one is twice the other. */
function lastDoublings(points: CurvePoint[]): [CurvePoint, CurvePoint][] {
  const isDoubling = (i: number): boolean =>
    points[i]?.group === points[i - 1]?.group && points[i].size === 2 * points[i - 1].size;
  return points.flatMap((point, i): [CurvePoint, CurvePoint][] =>
    point.group.rows.length >= LARGE_TYPE && isDoubling(i) && !isDoubling(i + 1) ? [[points[i - 1], point]] : [],
  );
}
