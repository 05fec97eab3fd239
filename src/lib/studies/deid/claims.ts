import { getOrCreate } from "../../core/collections.ts";
import { finished, type Job, type Results } from "../../core/jobs.ts";
import { M4, M10 } from "../../features/families.ts";
import { difference, type Statistic } from "../../stats/bootstrap.ts";
import { type Case, type ClaimFindings, judgeClaims } from "../claims.ts";
import { marked, transductive, turnsOn, withMarks } from "../marks.ts";
import { CLAIMS } from "../paper-claims.ts";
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
import { foundJob, hasTies, recallOverTies } from "./ties.ts";

const { P1, P2, P3, P4, P5, P6 } = CLAIMS;

/** P6 is only asked of types with this many reports. */
const LARGE_TYPE = 500;
const BY_SENTENCE: ModelName[] = ["S", "SP"];

/** The paper's six claims, each judged on this corpus, and again under the choices of ours that cost no training. */
export function planDeidClaims(setup: DeidSetup): Plan<ClaimFindings> {
  const { settings } = setup;
  const isStrict = settings.match.startsWith("strict");
  const own = experimentsOf(setup);
  const rematched = experimentsOf({ ...setup, settings: { ...settings, match: isStrict ? "overlap" : "strict" } });
  return {
    jobs: [...own.jobs, ...rematched.jobs],
    reduce(results) {
      if (!results.complete) return judgeClaims([]);
      const [judge, judgeRematched] = [own, rematched].map((each) => judgeOf(setup, each, results));
      const findings = judge("WS");
      const isTied = own.folds.some(({ found }) => hasTies(finished(results, found)));
      const shape = `${settings.shapeWithWord ? "without" : "with"} the word in WS`;
      const windows = `with ${settings.equalWindows ? "unequal" : "equal"} context windows`;
      return withMarks(findings, [
        ...turnsOn(shape, findings, judge(OTHER_WS)),
        ...turnsOn(`with ${isStrict ? "lenient" : "strict"} matching`, findings, judgeRematched("WS")),
        ...marked(isTied ? [P3] : [], "tied taggings", "rounding picks among them, which the interval covers"),
        ...marked([P6], "a single run", "the larger size has one training set"),
        ...transductive([P1, P2, P4, P5, P6], setup),
        ...marked([P1, P2, P3], "not tried", windows),
        ...marked([P4, P5, P6], "not tried", `${windows}, or ${shape}`),
      ]);
    },
  };
}

interface Experiments {
  singles: CrossValidation[];
  combined: CrossValidation[];
  doublings: [CurvePoint, CurvePoint][];
  /** Those of S and SP alone. */
  folds: { model: ModelName; rows: number[]; found: Job<Int32Array> }[];
  jobs: Job[];
}

function experimentsOf(setup: DeidSetup): Experiments {
  const [singles, combined] = [singleFamilies(setup), combinedModels(setup)];
  const doublings = lastDoublings(learningCurves(setup));
  const folds = singles
    .filter(({ model }) => BY_SENTENCE.includes(model))
    .flatMap(({ model, trials }) => trials.map((trial) => ({ model, rows: trial.rows, found: foundJob(trial) })));
  const jobs = [...jobsOf([...singles, ...combined, ...doublings.flat()]), ...folds.map(({ found }) => found)];
  return { singles, combined, doublings, folds, jobs };
}

/** Gives the verdicts with `shape` standing for WS among the single families. */
function judgeOf(setup: DeidSetup, experiments: Experiments, results: Results): (shape: ModelName) => ClaimFindings {
  const { singles, combined, doublings, folds } = experiments;
  const scorer = new FoldScorer(setup, results);
  const { bootstrap } = scorer;
  const test = (name: string, statistic: Statistic): Case => ({ name, ...bootstrap.estimate(statistic) });
  const everyType = (one: (group: Group) => Case): Case[] | string =>
    setup.groups.length > 1 ? setup.groups.map(one) : "Needs two report types, and has one";

  const micro = (model: ModelName, group: Group): Statistic =>
    scorer.poolModel(combined, model, group)?.counts.micro() ?? UNDEFINED;
  const gap = (group: Group): Case => test(group.name, difference(micro("M4", group), micro("M10", group)));
  const gaps = everyType(gap);
  const pooledGap = setup.groupsAndAll.includes(setup.all) ? [gap(setup.all)] : "Only one type was run";
  const recalls = BY_SENTENCE.map((model) => {
    const { counts } = scorer.poolModel(singles, model) ?? {};
    const own = folds.flatMap((fold) =>
      fold.model === model ? { ...fold, found: finished(results, fold.found) } : [],
    );
    return test(model, counts ? recallOverTies(bootstrap, counts, own, setup.settings.seed) : UNDEFINED);
  });
  const meanF1 = ({ trials }: CurvePoint): Statistic =>
    bootstrap.overRuns(trials.map((trial) => scorer.pool([trial])?.counts.micro() ?? UNDEFINED));
  const gains = doublings.map(([half, whole]) =>
    test(`${whole.group.name}, ${half.size} to ${whole.size} reports`, difference(meanF1(whole), meanF1(half))),
  );
  const lead = leadOfFour(scorer, singles);
  const otherShape = { ...P1, id: "P1b", claim: `The same, using ${nameOf(setup, OTHER_WS)}` };
  return (shape) =>
    judgeClaims([
      [P1, [test("Types summed", lead(shape))]],
      [otherShape, [test("Types summed", lead(OTHER_WS))]],
      [P2, everyType((group) => test(group.name, lead(shape, group)))],
      [P3, recalls],
      [P4, gaps],
      [P5, pooledGap],
      [P6, gains.length ? gains : `No type has ${LARGE_TYPE} reports`],
    ]);
}

function leadOfFour(scorer: FoldScorer, singles: CrossValidation[]): (shape: ModelName, group?: Group) => Statistic {
  const known = new Map<string, Statistic>();
  return (shape, group) => {
    const macro = (model: ModelName): Statistic =>
      getOrCreate(
        known,
        JSON.stringify([model, group?.name]),
        () => scorer.poolModel(singles, model, group)?.counts.macro() ?? UNDEFINED,
      );
    const four = M4.map((code) => macro(code === "WS" ? shape : code));
    const six = M10.filter((code) => !M4.includes(code)).map(macro);
    return (replicate) => {
      const values = (statistics: Statistic[]): number[] => statistics.map((each) => each(replicate) ?? Number.NaN);
      const lead = Math.min(...values(four)) - Math.max(...values(six));
      return Number.isNaN(lead) ? null : lead;
    };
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
