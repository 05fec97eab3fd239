import { counted, decimal, percent, thousands } from "../../core/wording.ts";
import { addCounts, type Counts, macroOf, scoresOf } from "../../scoring/counts.ts";
import type { Rule } from "../../scoring/matching.ts";
import { DEID_PARAMETERS } from "../../studies/deid/parameters.ts";
import type { DrillEvidence } from "../../studies/drill/evidence.ts";
import { type CellRow, heading, type Table, table } from "../view.ts";

/** The letters by which two models are told apart. */
export const LETTERS = ["A", "B"];

const OUTCOMES = [
  { text: "Found", aside: "tp" },
  { text: "Missed", aside: "fn" },
  { text: "Wrongly marked", aside: "fp" },
];

function countsOf(evidence: DrillEvidence, rule: Rule, label?: string): Counts[] {
  return [...evidence.counts(rule)].flatMap(([name, counts]) => (label === undefined || name === label ? counts : []));
}

function corpusTable(evidence: DrillEvidence, label?: string): Table {
  const numbers = [evidence.judged.length, addCounts(countsOf(evidence, "strict", label)).tp];
  return table("Counts", [["Documents", "Entities"]], [numbers.map(thousands)]);
}

/** A row for each model and matching rule, over one label or all. A single strict one needs no name. */
export function countsTable(models: readonly DrillEvidence[], label?: string): Table {
  if (!models[0].hasModel) return corpusTable(models[0], label);
  const hasMacro = label === undefined && !models[0].subject.coverage;
  const isPlain = models.length === 1 && models[0].subject.rules.join() === "strict";
  const named = (name: string): CellRow => (isPlain ? [] : [heading(name)]);
  const row = (evidence: DrillEvidence, side: number, rule: Rule): CellRow => {
    const counts = countsOf(evidence, rule, label);
    const scores = scoresOf(addCounts(counts));
    const present = counts.filter(({ tp, fn }) => tp + fn > 0);
    return [
      ...named(
        `${models.length > 1 ? `${LETTERS[side]}, ` : ""}${DEID_PARAMETERS.match.choices?.[rule].toLowerCase()}`,
      ),
      ...[scores.tp, scores.fn, scores.fp].map(thousands),
      ...[scores.f1, scores.precision, scores.recall].map((score) => decimal(score)),
      ...(hasMacro ? [decimal(macroOf(present, "f1"))] : []),
    ];
  };
  const head = [...named("Matching"), ...OUTCOMES, "F1", "Precision", "Recall", ...(hasMacro ? ["Macro F1"] : [])];
  const sections = models.map((evidence, side) => evidence.subject.rules.map((rule) => row(evidence, side, rule)));
  return table("Counts", [head], ...sections);
}

export function describeLeaks({ leaks }: DrillEvidence): string[] {
  if (!leaks?.tokens) return [];
  const { tokens, coveredTokens, documents, leakingDocuments } = leaks;
  return [
    `Under any label, ${thousands(coveredTokens)} of ${counted(tokens, "identifying token")} were found ` +
      `(${percent(coveredTokens / tokens)}); reports with a miss: ${thousands(leakingDocuments)} of ` +
      `${thousands(documents)} (${percent(leakingDocuments / documents)}).`,
  ];
}
