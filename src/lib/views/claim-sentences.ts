// Each claim's result as a plain sentence, with the size of the effect and its 95% interval.
import { capitalised, counted, decimal } from "../core/wording.ts";
import { FAMILIES, type FamilyCode } from "../features/families.ts";
import type { ClaimFindings, ClaimRow, MarkRow } from "../studies/claims.ts";
import { CLAIMS, type ClaimId } from "../studies/paper-claims.ts";
import type { ClaimOutcome } from "./claim-outcomes.ts";
import { digitsFor } from "./estimates.ts";
import { paragraph } from "./reading.ts";

/** P1b repeats P1 under another setting, and is no claim of the paper's. */
export const isPapersClaim = <T extends { id: string }>(row: T): row is T & { id: ClaimId } =>
  Object.hasOwn(CLAIMS, row.id);

export const thresholdOf = (row: { id: string }): number => (isPapersClaim(row) ? CLAIMS[row.id].threshold : 0);

interface Effect {
  /** Of the case that decides. */
  name: string;
  /** With its interval, unless the sentence is brief. */
  value: string;
  /** The same without its sign, which `way` puts in words. */
  size: string;
  way(positive: string, negative: string): string;
}

const model = (family: string): string => `the ${family.replace("Transformer", "transformer")}`;
const familyName = (code: string): string => `${FAMILIES[code as FamilyCode].name.toLowerCase()} (${code})`;
const lead = ({ way, size }: Effect): string =>
  `the weakest of the four ${way("leads", "trails")} the best other family by ${size} in macro F1`;
const gap = ({ way, size }: Effect): string => `the four ${way("lead", "trail")} all ten by ${size} in F1`;

/** Each sentence, and for a claim about every case what its cases are. */
const SENTENCES: Record<ClaimId, [sentence: (effect: Effect) => string, unit?: string]> = {
  P1: [lead],
  P2: [(effect) => `in ${effect.name} reports ${lead(effect)}`, "type"],
  P3: [({ name, value }) => `the ${familyName(name)} alone has a recall of ${value}, the less favourable of the two`],
  P4: [(effect) => `in ${effect.name} reports ${gap(effect)}`, "type"],
  P5: [gap],
  P6: [
    ({ name, way, size }) =>
      `the last doubling of the training set (${name.replace(/^ALL, /, "")}) ${way("raises", "lowers")} F1 by ${size}`,
    "type",
  ],
  Z1: [({ way, size }) => `the entities' similarity is ${size} ${way("above", "below")} that of the whole texts`],
  Z2: [({ name, way, size }) => `${model(name)}'s F1 ${way("falls", "rises")} by ${size}`, "model"],
  Z3: [({ way, size }) => `the transformer ${way("leads", "trails")} the best other model by ${size} in F1`],
  Z4: [({ name, way, size }) => `it ${way("raises", "lowers")} ${model(name)}'s F1 by ${size}`, "model"],
  Z5: [({ way, size }) => `it ${way("leads", "trails")} the local one by ${size} in F1`],
  Z6: [({ way, size }) => `the transformer loses ${size} ${way("less", "more")} F1 than the steadiest other model`],
  Z7: [
    ({ way, size }) => `its lead in recall is ${size} ${way("larger", "smaller")} on rare entities than on the rest`,
  ],
  Z8: [({ name, value }) => `for ${model(name)}, similarity and loss have a correlation of ${value}`, "model"],
};

function effectOf(row: ClaimRow, value: number, isBrief: boolean): Effect {
  const { low, high } = row;
  const digits = Math.max(digitsFor([low, high], thresholdOf(row)), digitsFor([value]));
  const written = (sign: number): string => {
    const ends = isBrief || low === null || high === null ? [] : [sign * low, sign * high].sort((a, b) => a - b);
    const interval = ends.map((end) => decimal(end, digits)).join(" to ");
    return decimal(sign * value, digits) + (interval && ` (${interval})`);
  };
  const way: Effect["way"] = (positive, negative) => (value < 0 ? negative : positive);
  return { name: row.case, value: written(1), size: written(value < 0 ? -1 : 1), way };
}

function sentenceOf(row: ClaimRow, { cases = [] }: ClaimFindings, isBrief = false): string {
  if (row.value === null) return `${row.case}.`;
  const [sentence, unit] = SENTENCES[row.id as ClaimId];
  const said = capitalised(sentence(effectOf(row, row.value, isBrief)));
  const own = cases.filter(({ id, value }) => id === row.id && value !== null);
  if (!unit || own.length < 2) return `${said}.`;
  const agreeing = own.filter(({ verdict }) => verdict === "holds here").length;
  const others = agreeing && agreeing < own.length ? `, of which ${counted(agreeing, "agrees", "agree")}` : "";
  return `${said}: the least favourable of ${counted(own.length, unit)}${others}.`;
}

interface ClaimReading {
  outcome: ClaimOutcome;
  sentence: string;
  /** The same without its interval, and with only the marks that could overturn it. */
  brief: string;
  /** A sentence each. */
  marks: string[];
}

/** Undefined for a claim that these findings lack. */
export function readClaim(findings: ClaimFindings, id: string): ClaimReading | undefined {
  const row = findings.rows.find((each) => each.id === id);
  if (!row) return undefined;
  const marks = (findings.marks ?? []).filter((each) => each.id === id);
  const unfair = marks.find(({ mark }) => mark === "not a fair test");
  const worded = (each: MarkRow): string => {
    const parts = each === unfair ? [each.detail] : [each.mark, each.detail];
    return `${capitalised(parts.filter(Boolean).join(": "))}.`;
  };
  const turning = marks.filter((each) => each === unfair || each.mark.startsWith("turns"));
  const margin = Math.abs(thresholdOf(row));
  const doubt = `The data are too few to tell that from ${margin ? `our margin of ${margin}` : "chance"}.`;
  return {
    outcome: unfair ? "not a fair test" : row.verdict,
    sentence: sentenceOf(row, findings),
    brief: paragraph(
      sentenceOf(row, findings, true),
      !unfair && row.verdict === "inconclusive" && doubt,
      ...turning.map(({ detail }) => `${capitalised(detail)}.`),
    ),
    marks: marks.map(worded),
  };
}
