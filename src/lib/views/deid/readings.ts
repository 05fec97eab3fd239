// What each exhibit shows beyond its heading, in a few sentences. Every number and comparison is computed.
import { sum } from "../../core/math.ts";
import { capitalised, counted, decimal, listed, percent, thousands } from "../../core/wording.ts";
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
import { familyList } from "./names.ts";
import { rankedFamilies } from "./ranking.ts";

export function corpusReading({ rows }: CorpusFindings): string {
  const [tokens, entities] = [sum(rows.map((row) => row.tokens)), sum(rows.map((row) => row.entities))];
  const bySize = ranked(rows, (row) => row.reports);
  const [most, fewest] = [bySize[0], bySize.at(-1)];
  return paragraph(
    entities && `There is one identifier in every ${counted(Math.round(tokens / entities), "token")}.`,
    fewest &&
      most.value > fewest.value &&
      `${most.type} has ${counted(most.value, "report")} and ${fewest.type} has ${thousands(fewest.value)}, so expect less certain scores for the second.`,
  );
}

const NEARLY_NOTHING = 0.05;

export function familiesReading({ ranking }: FamilyFindings): string {
  const families = rankedFamilies(ranking);
  const [first, second] = families;
  if (!second) return "";
  const isClose = (second.macro_f1_high ?? 0) >= (first.macro_f1_low ?? 1);
  const idle = families.filter(({ value }) => value < NEARLY_NOTHING).map(({ family }) => family);
  const shape = families.find(({ family }) => family === "WS");
  const other = ranking.find(({ family }) => family.startsWith("WS "));
  return paragraph(
    `The highest macro F1 is ${decimal(first.value, 2)}, for ${familyList([first.family])}, and the next ${decimal(second.value, 2)}, for ${familyList([second.family])}${isClose ? "; their intervals overlap" : ""}.`,
    idle.length > 0 && `It is under ${NEARLY_NOTHING} for ${familyList(idle)}.`,
    shape &&
      other &&
      `${capitalised(familyList(["WS"]))} scores ${decimal(shape.value, 2)}, and ${decimal(other.macro_f1, 2)} ${other.family.slice("WS ".length)}.`,
  );
}

export function combinedReading({ differences, leaks }: CombinedFindings): string {
  const overall = differences.at(-1);
  const leak = leaks.find(({ type, model }) => type === overall?.type && model === "M4");
  const behind = differences.slice(0, -1).filter((row) => sideOf(row) < 0);
  return paragraph(
    leak &&
      `The four families cover ${percent(leak.token_recall)} of the identifying tokens, and miss something in ${percent(leak.leaking_share, 0)} of the ${leak.type === ALL ? "" : `${leak.type} `}reports.`,
    behind.length > 0 &&
      `Trained on one type, they are behind all ten ${listed(behind.map(({ type, value }) => `by ${sizeOf(value ?? 0)} in ${type}`))}.`,
  );
}

export function curvesReading({ rows, enough }: CurveFindings): string {
  const overall = enough.filter(({ label }) => label === MICRO);
  if (overall.length === 1) {
    const curve = rows.filter(({ label }) => label === MICRO);
    const points = [curve[0], curve[curve.length - 1]].map(
      ({ f1, size }) => `${decimal(f1)} with ${counted(size, "report")}`,
    );
    return curve.length > 1 ? `Micro F1 is ${listed(points)}.` : "";
  }
  const types = overall.filter(({ type }) => hasCurve(rows, type));
  const single = overall.filter((row) => !types.includes(row));
  const level = types.filter(({ size, largest_size }) => size < largest_size);
  const rising = types.filter((row) => !level.includes(row)).map(({ type }) => type);
  return paragraph(
    level.length > 0 &&
      `To come within ${ENOUGH} of its best micro F1, the model needs ${listed(level.map(({ type, size }, i) => `${i ? thousands(size) : counted(size, "report")} for ${type}`))}.`,
    rising.length > 0 &&
      `For ${listed(rising)}, nothing less than the whole training set comes ${level.length ? "that close" : `within ${ENOUGH} of the best micro F1`}.`,
    single.length > 0 &&
      `For ${listed(single.map(({ type }) => type))}, there are too few reports to train on more than one size, so this cannot say how many are enough.`,
  );
}

export function customReading({ rows, differences, leaks }: CustomFindings): string {
  const [chosen, four] = leaks;
  if (!chosen) return "";
  const clear = differences.slice(0, -1).filter((row) => sideOfChange(row) !== 0);
  const [widest] = ranked(clear, ({ change }) => Math.abs(change ?? 0));
  return paragraph(
    `The chosen set, of ${familyList(chosen.model.split("+"))}, has a micro F1 of ${decimal(rows[differences.length - 1].f1)}.`,
    widest &&
      differences.length > 2 &&
      `The widest clear gap is in ${widest.label}, where it is ${decimal(widest.value)} ${sideOfChange(widest) > 0 ? "ahead" : "behind"}.`,
    `It misses something in ${percent(chosen.leaking_share, 0)} of the reports, and the paper's four in ${percent(four.leaking_share, 0)}.`,
  );
}

export function ablationReading({ rows, whole }: AblationFindings): string {
  const losses = ranked(rows, ({ change }) => (change === null ? null : -change));
  const micro = losses.filter(({ label }) => label === MICRO);
  const [needed, unclear, harmful] = [-1, 0, 1].map((side) => micro.filter((row) => sideOfChange(row) === side));
  const amounts = (some: typeof micro): string =>
    listed(some.map(({ left_out, value }) => `${sizeOf(value)} without ${familyList([left_out])}`));
  const hardest = losses.find((row) => row.label !== MICRO && sideOfChange(row) < 0);
  return paragraph(
    needed.length > 0 && `Micro F1 falls by ${amounts(needed)}.`,
    harmful.length > 0 && `Micro F1 rises by ${amounts(harmful)}.`,
    unclear.length > 0 && `For ${familyList(unclear.map(({ left_out }) => left_out))}, the change could be chance.`,
    hardest &&
      whole.length > 2 &&
      `The label that loses most is ${hardest.label}, by ${decimal(hardest.value)} without ${familyList([hardest.left_out])}.`,
  );
}

export function typeMatrixReading({ rows, overall: [overall] }: TypeMatrixFindings): string {
  if (!overall || overall.change === null) return "";
  const losses = rows.filter((row) => sideOfChange(row) < 0);
  const [worst] = ranked(losses, ({ change }) => -(change ?? 0));
  return paragraph(
    `On average a type's reports get a micro F1 of ${decimal(overall.own_f1)} from its own model and ${decimal(overall.others_f1)} from another type's.`,
    worst &&
      `The worst move is from ${worst.trained_on} to ${worst.tested_on}, which scores ${decimal(worst.f1)}: ${decimal(worst.value)} less than training on ${worst.tested_on} itself.`,
  );
}
