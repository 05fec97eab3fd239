// What each exhibit shows on the corpus at hand, in a few sentences. Every number and comparison is computed.
import { sum } from "../../core/math.ts";
import { counted, decimal, listed, percent, thousands } from "../../core/wording.ts";
import { FAMILIES, type FamilyCode, M4, M10 } from "../../features/families.ts";
import type { AblationFindings } from "../../studies/deid/ablation.ts";
import type { CombinedFindings } from "../../studies/deid/combined.ts";
import type { CorpusFindings } from "../../studies/deid/corpus-table.ts";
import { type CurveFindings, ENOUGH, hasCurve } from "../../studies/deid/curves.ts";
import type { CustomFindings } from "../../studies/deid/custom.ts";
import type { FamilyFindings } from "../../studies/deid/families.ts";
import { ALL } from "../../studies/deid/setup.ts";
import type { TypeMatrixFindings } from "../../studies/deid/type-matrix.ts";
import { MICRO } from "../../studies/rows.ts";
import { sideOfChange, sizeOf } from "../estimates.ts";
import { paragraph, ranked, sideOf } from "../reading.ts";

export function corpusReading({ rows }: CorpusFindings): string {
  const [reports, tokens, entities] = (["reports", "tokens", "entities"] as const).map((name) =>
    sum(rows.map((row) => row[name])),
  );
  const bySize = ranked(rows, (row) => row.reports);
  const [most, fewest] = [bySize[0], bySize.at(-1)];
  return paragraph(
    entities &&
      `The ${counted(reports, "report")} hold ${counted(entities, "entity", "entities")}, one in every ${counted(Math.round(tokens / entities), "token")}.`,
    fewest &&
      most.value > fewest.value &&
      `The types are not equally common: ${most.type} has ${counted(most.value, "report")} and ${fewest.type} has ${thousands(fewest.value)}, so expect less certain scores for the second.`,
  );
}

const NEARLY_NOTHING = 0.05;
const spelledOut = (code: string): string => `${code} (${FAMILIES[code as FamilyCode].name})`;

export function familiesReading({ ranking }: FamilyFindings): string {
  const codes: string[] = M10;
  const families = ranked(
    ranking.filter(({ family }) => codes.includes(family)),
    (row) => row.macro_f1,
  );
  const [first, second] = families;
  if (!second) return "";
  const isClose = (second.macro_f1_high ?? 0) >= (first.macro_f1_low ?? 1);
  const idle = families.filter(({ value }) => value < NEARLY_NOTHING).map(({ family }) => family);
  const [shape, other] = [
    families.find(({ family }) => family === "WS"),
    ranking.find(({ family }) => /^WS /.test(family)),
  ];
  return paragraph(
    `Alone, ${spelledOut(first.family)} does best, with a macro F1 of ${decimal(first.value, 2)}; ${spelledOut(second.family)} has ${decimal(second.value, 2)}${isClose ? ", and their intervals overlap" : ""}.`,
    idle.length > 0 && `${listed(idle)} ${idle.length > 1 ? "score" : "scores"} under ${NEARLY_NOTHING}.`,
    shape && other && `WS scores ${decimal(shape.value, 2)}, and ${other.family} ${decimal(other.macro_f1, 2)}.`,
  );
}

export function combinedReading({ differences, leaks }: CombinedFindings): string {
  const overall = differences.at(-1);
  if (!overall || overall.value === null) return "";
  const gap = sizeOf(overall.value);
  const outcome = {
    "-1": `the four families are behind all ten by ${gap} in micro F1`,
    0: `the four families and all ten are not clearly apart in micro F1`,
    1: `the four families are ahead of all ten by ${gap} in micro F1`,
  }[sideOf(overall)];
  const leak = leaks.find(({ type, model }) => type === overall.type && model === "M4");
  return paragraph(
    `For ${overall.type === ALL ? "one model on all reports" : overall.type}, ${outcome}.`,
    leak &&
      `The four cover ${percent(leak.token_recall)} of the identifying tokens, and miss something in ${percent(leak.leaking_share, 0)} of the reports.`,
  );
}

export function curvesReading({ rows, enough }: CurveFindings): string {
  const overall = enough.filter(({ label }) => label === MICRO);
  const types = overall.filter(({ type }) => hasCurve(rows, type));
  const single = overall.filter((row) => !types.includes(row));
  const level = types.filter(({ size, largest_size }) => size < largest_size);
  const rising = types.filter((row) => !level.includes(row)).map(({ type }) => type);
  return paragraph(
    level.length > 0 &&
      `To come within ${ENOUGH} of its best micro F1, the model needs ${listed(level.map(({ type, size }, i) => `${i ? thousands(size) : counted(size, "report")}${type === ALL ? "" : ` for ${type}`}`))}.`,
    rising.length > 0 &&
      `${rising[0] === ALL ? "Nothing" : `For ${listed(rising)}, nothing`} less than the whole training set comes ${level.length ? "that close" : `within ${ENOUGH} of the best micro F1`}.`,
    single.length > 0 &&
      `For ${listed(single.map(({ type }) => type))}, there are too few reports to train on more than one size, so this cannot say how many are enough.`,
  );
}

export function customReading({ rows, differences, leaks }: CustomFindings): string {
  const [chosen, four] = leaks;
  const overall = differences.at(-1);
  if (!overall || overall.change === null) return "";
  const score = `Your set, ${chosen.model}, has a micro F1 of ${decimal(rows[differences.length - 1].f1)}`;
  const misses = `It misses something in ${percent(chosen.leaking_share, 0)} of the reports`;
  if (chosen.model === M4.join("+"))
    return `${score}. These are M4's own families, so there is no difference. ${misses}.`;
  const gap = sizeOf(overall.change);
  const outcome = {
    "-1": `which is ${gap} behind M4`,
    0: `which differs from M4's by ${gap}, and that could be chance`,
    1: `which is ${gap} ahead of M4`,
  }[sideOfChange(overall)];
  const clear = differences.slice(0, -1).filter((row) => sideOfChange(row) !== 0);
  const [widest] = ranked(clear, ({ change }) => Math.abs(change ?? 0));
  return paragraph(
    `${score}, ${outcome}.`,
    widest &&
      differences.length > 2 &&
      `The widest clear gap is in ${widest.label}, where it is ${decimal(widest.value)} ${sideOfChange(widest) > 0 ? "ahead" : "behind"}.`,
    `${misses}, and M4 in ${percent(four.leaking_share, 0)}.`,
  );
}

export function ablationReading({ rows, whole }: AblationFindings): string {
  const losses = ranked(rows, ({ change }) => (change === null ? null : -change));
  const micro = losses.filter(({ label }) => label === MICRO);
  if (!micro.length) return "";
  const [needed, unclear, harmful] = [-1, 0, 1].map((side) => micro.filter((row) => sideOfChange(row) === side));
  const amounts = (some: typeof micro): string =>
    listed(some.map(({ left_out, value }) => `${sizeOf(value)} without ${left_out}`));
  const hardest = losses.find((row) => row.label !== MICRO && sideOfChange(row) < 0);
  return paragraph(
    `The whole set, ${whole[0].model}, has a micro F1 of ${decimal(whole.at(-1)?.f1)}.`,
    needed.length > 0 && `It falls by ${amounts(needed)}.`,
    harmful.length > 0 && `It rises by ${amounts(harmful)}.`,
    unclear.length > 0 &&
      `For ${listed(unclear.map(({ left_out }) => left_out))}, the change from leaving ${unclear.length > 1 ? "one" : "it"} out could be chance.`,
    hardest &&
      whole.length > 2 &&
      `The label that loses most is ${hardest.label}, by ${decimal(hardest.value)} without ${hardest.left_out}.`,
  );
}

export function typeMatrixReading({ rows, overall: [overall] }: TypeMatrixFindings): string {
  if (!overall || overall.change === null) return "";
  const outcome = {
    "-1": `so the move costs ${sizeOf(overall.change)}`,
    0: "a difference that could be chance",
    1: `so the move gains ${sizeOf(overall.change)}`,
  }[sideOfChange(overall)];
  const losses = rows.filter((row) => sideOfChange(row) < 0);
  const [worst] = ranked(losses, ({ change }) => -(change ?? 0));
  return paragraph(
    `On average a type's reports get a micro F1 of ${decimal(overall.own_f1)} from its own model and ${decimal(overall.others_f1)} from another type's, ${outcome}.`,
    worst &&
      `The worst move is from ${worst.trained_on} to ${worst.tested_on}, which scores ${decimal(worst.f1)}: ${decimal(worst.value)} less than training on ${worst.tested_on} itself.`,
  );
}
