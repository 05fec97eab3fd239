// Each exhibit's heading. It says no more than the intervals allow, and is empty while there is nothing to say.
import { sum } from "../../core/math.ts";
import { capitalised, counted, listed, percent, thousands } from "../../core/wording.ts";
import { M4, M10 } from "../../features/families.ts";
import type { AblationFindings } from "../../studies/deid/ablation.ts";
import type { CombinedFindings } from "../../studies/deid/combined.ts";
import type { CorpusFindings } from "../../studies/deid/corpus-table.ts";
import { type CurveFindings, ENOUGH, hasCurve } from "../../studies/deid/curves.ts";
import type { CustomFindings } from "../../studies/deid/custom.ts";
import type { FamilyFindings, RankRow } from "../../studies/deid/families.ts";
import { ALL } from "../../studies/deid/setup.ts";
import type { TypeMatrixFindings } from "../../studies/deid/type-matrix.ts";
import type { WorkflowQuantity } from "../../studies/deid/workflow.ts";
import { MARGIN } from "../../studies/paper-claims.ts";
import { MICRO } from "../../studies/rows.ts";
import type { QuantityFindings } from "../../studies/study.ts";
import { sideOfChange, sizeOf } from "../estimates.ts";
import { quantitiesIn } from "../flow.ts";
import { ranked, sideOf, spelled } from "../reading.ts";
import { isRising } from "./curves.ts";
import { familyPhrase } from "./names.ts";
import { isOfFour, rankedFamilies } from "./ranking.ts";

export function corpusFinding({ rows }: CorpusFindings): string {
  if (!rows.length) return "";
  const [reports, entities] = [sum(rows.map((row) => row.reports)), sum(rows.map((row) => row.entities))];
  return `There ${entities === 1 ? "is" : "are"} ${counted(entities, "identifier")} to find in ${counted(reports, "report")}`;
}

export function workflowFinding(findings: QuantityFindings<WorkflowQuantity>): string {
  const n = quantitiesIn(findings);
  return `Two experiments train ${counted(n.single_family_models + n.combined_models + n.curve_models, "model")} between them`;
}

/** Without intervals, no family is clearly above another. */
const isAbove = (one: RankRow, other: RankRow): boolean => (one.macro_f1_low ?? 0) > (other.macro_f1_high ?? 1);

/** How many of the paper's four are among the best four, however the overlapping intervals fall. */
function sharedWithPaper(families: RankRow[]): string {
  const four = families.filter(({ family }) => isOfFour(family));
  const surely = four.filter((row) => families.filter((other) => isAbove(row, other)).length >= M10.length - M4.length);
  const maybe = four.filter((row) => families.filter((other) => isAbove(other, row)).length < M4.length);
  if (surely.length === M4.length) return "our top four are the paper's";
  if (!maybe.length) return "our top four share none with the paper's";
  if (surely.length === maybe.length) return `our top four share only ${spelled(surely.length)} with the paper's`;
  return surely.length ? `our top four share at least ${spelled(surely.length)} with the paper's` : "";
}

export function familiesFinding({ ranking }: FamilyFindings): string {
  const families = rankedFamilies(ranking);
  if (families.length < M10.length) return "";
  if (!families[0].value) return "No family of clues finds anything by itself";
  const leaders = families.filter((row, i) => !i || !isAbove(families[0], row));
  const lead =
    leaders.length > 2
      ? "No one family clearly did best"
      : `${capitalised(listed(leaders.map(({ family }) => familyPhrase(family))))} did best`;
  return [lead, sharedWithPaper(families)].filter(Boolean).join("; ");
}

export function combinedFinding({ rows, differences, leaks }: CombinedFindings): string {
  const gap = differences.at(-1);
  if (!gap || gap.value === null) return "";
  const scores = rows.filter(({ type }) => type === gap.type);
  if (scores.length && scores.every(({ tp }) => !tp)) return "Neither four families nor all ten find anything";
  const isClose = (gap.low ?? -1) > -MARGIN;
  const short = `fall ${(gap.high ?? 0) < -MARGIN ? "" : "about "}${sizeOf(gap.value)} in F1 short of all ten`;
  const outcome = {
    "-1": isClose ? `come within ${MARGIN} in F1 of all ten` : short,
    0: isClose ? "do as well as all ten" : "may or may not match all ten",
    1: `beat all ten by ${sizeOf(gap.value)} in F1`,
  }[sideOf(gap)];
  const share = leaks.find(({ type, model }) => type === gap.type && model === "M4")?.leaking_share;
  const missed = share ? `; they still miss something in ${percent(share, share < 0.01 ? 1 : 0)} of the reports` : "";
  return `${gap.type === ALL ? "The" : `In ${gap.type}, the`} paper's four families ${outcome}${missed}`;
}

export function curvesFinding({ rows, enough }: CurveFindings): string {
  const overall = enough.filter(({ label }) => label === MICRO);
  if (!overall.length) return "";
  const curves = overall.filter(({ type }) => hasCurve(rows, type));
  if (!curves.length) return "There are too few reports to tell how many are enough";
  if (curves.every(({ best_f1 }) => !best_f1)) return "The model finds nothing, however many reports it gets";
  const rising = curves.filter((curve) => isRising(rows, curve));
  if (rising.length)
    return curves.length === 1
      ? `F1 is still rising at ${counted(rising[0].largest_size, "report")}, all there are to train on`
      : `F1 is still rising in ${spelled(rising.length)} of ${spelled(curves.length)} types of report`;
  const sizes = curves.map(({ size }) => size);
  const [fewest, most] = [Math.min(...sizes), Math.max(...sizes)];
  return `With ${fewest < most ? `${thousands(fewest)} to ` : ""}${counted(most, "report")}, F1 comes within ${ENOUGH} of its best`;
}

export function customFinding({ differences, leaks }: CustomFindings): string {
  const gap = differences.at(-1);
  if (!gap || gap.change === null) return "";
  if (leaks[0].model === M4.join("+")) return "The chosen set is the paper's own four families";
  return {
    "-1": `The chosen set falls ${sizeOf(gap.change)} in F1 short of the paper's four`,
    0: "The chosen set and the paper's four are not clearly apart",
    1: `The chosen set beats the paper's four by ${sizeOf(gap.change)} in F1`,
  }[sideOfChange(gap)];
}

export function ablationFinding({ rows }: AblationFindings): string {
  const micro = rows.filter(({ label }) => label === MICRO);
  const losses = ranked(micro, ({ change }) => (change === null ? null : -change));
  if (losses.length < 2) return "";
  const needed = losses.filter((row) => sideOfChange(row) < 0);
  if (!needed.length) return "No one family is clearly missed when it is left out";
  const [worst] = needed;
  const isClear = losses.every((row) => row === worst || (worst.change_high ?? 0) < (row.change_low ?? -1));
  return isClear
    ? `The chosen set loses most without the ${familyPhrase(worst.left_out)} family`
    : `The chosen set clearly needs ${spelled(needed.length)} of these ${spelled(losses.length)} families`;
}

export function typeMatrixFinding({ sizes, overall: [move] }: TypeMatrixFindings): string {
  if (!sizes.length) return "Does a model for one type of report do for another?";
  if (!move || move.change === null) return "";
  return {
    "-1": `Training on another type of report costs ${sizeOf(move.change)} in F1, on average`,
    0: "Training on another type of report makes no clear difference, on average",
    1: `Training on another type of report gains ${sizeOf(move.change)} in F1, on average`,
  }[sideOfChange(move)];
}
