import { M4, M10 } from "../../features/families.ts";
import { difference, type Statistic } from "../../stats/bootstrap.ts";
import { type Case, type Claim, type ClaimFindings, judgeClaims } from "../claims.ts";
import { UNDEFINED } from "../statistics.ts";
import type { Plan } from "../study.ts";
import {
  type CrossValidation,
  type CurvePoint,
  combinedModels,
  jobsOf,
  learningCurves,
  type ModelName,
  OTHER_WS,
  singleFamilies,
} from "./experiments.ts";
import { nameOf } from "./families.ts";
import { FoldScorer } from "./scorer.ts";
import type { DeidSetup, Group } from "./setup.ts";

const LEAD = {
  statistic: "Lowest macro F1 of the four, less the highest of the other six",
  side: "above",
  threshold: 0,
} as const;
const GAP = { statistic: "Micro F1 of M4 less that of M10, against −0.01", side: "above", threshold: -0.01 } as const;

const CLAIMS = {
  P1: { id: "P1", claim: "NG, PS, WE and WS are the best four families", ...LEAD },
  P2: { id: "P2", claim: "They are the best four in every report type", ...LEAD },
  P3: {
    id: "P3",
    claim: "S and SP alone find nothing",
    statistic: "Recall, against 0.01",
    side: "below",
    threshold: 0.01,
  },
  P4: { id: "P4", claim: "The four do as well as all ten, in every type", ...GAP },
  P5: { id: "P5", claim: "So they do for one model on all reports", ...GAP },
  P6: {
    id: "P6",
    claim: "F1 levels off as training reports are added",
    statistic: "Gain in micro F1 from the last doubling, against 0.01",
    side: "below",
    threshold: 0.01,
  },
} satisfies Record<string, Claim>;

/** P6 is only asked of types with this many reports. */
const LARGE_TYPE = 500;

/** The paper's six claims, each judged on this corpus. */
export function planDeidClaims(setup: DeidSetup): Plan<ClaimFindings> {
  const singles = singleFamilies(setup);
  const combined = combinedModels(setup);
  const doublings = lastDoublings(learningCurves(setup));
  return {
    jobs: jobsOf([...singles, ...combined, ...doublings.flat()]),
    reduce(results) {
      if (!results.complete) return judgeClaims([]);
      const scorer = new FoldScorer(setup, results);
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
      const otherShape = { ...CLAIMS.P1, id: "P1b", claim: `The same, using ${nameOf(setup, OTHER_WS)}` };
      return judgeClaims([
        [CLAIMS.P1, [test("Types summed", leadOfFour(scorer, singles, "WS"))]],
        [otherShape, [test("Types summed", leadOfFour(scorer, singles, OTHER_WS))]],
        [CLAIMS.P2, setup.groups.map((group) => test(group.name, leadOfFour(scorer, singles, "WS", group)))],
        [CLAIMS.P3, [recall("S"), recall("SP")]],
        [CLAIMS.P4, setup.groups.map(gap)],
        [CLAIMS.P5, setup.groupsAndAll.includes(setup.all) ? [gap(setup.all)] : "Only one type was run"],
        [CLAIMS.P6, gains.length ? gains : `No type has ${LARGE_TYPE} reports`],
      ]);
    },
  };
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
