import { distinct, groupBy } from "../../core/collections.ts";
import { capitalised, decimal, percent, thousands } from "../../core/wording.ts";
import type { SystemComparison } from "../../scoring/comparison.ts";
import type { Review } from "../../studies/review/scores.ts";
import { MACRO, type Match, MICRO } from "../../studies/rows.ts";
import { changeCell, f1Cell, signedCell } from "../estimates.ts";
import { outcomeNames } from "../spans.ts";
import { type CellRow, heading, type Table, type TableCell, table, type View, words } from "../view.ts";
import { comparisonMethod, comparisonVerdict, pText } from "./verdict.ts";

const AVERAGES = new Map([
  [MICRO, "Micro"],
  [MACRO, "Macro"],
]);

const count = (value: number | null): string => (value === null ? "" : thousands(value));

/** A line for each label, and beneath a rule for each average. */
export function labelTable<Row extends { label: string }>(
  title: string,
  columns: string[],
  rows: readonly Row[],
  cellsOf: (row: Row, position: number) => CellRow,
): Table {
  const lines = rows.map((row, i) => [heading(AVERAGES.get(row.label) ?? row.label), ...cellsOf(row, i)]);
  const sections = [false, true].map((isAverage) => lines.filter((_, i) => AVERAGES.has(rows[i].label) === isAverage));
  return table(title, [[heading("Label"), ...columns]], ...sections);
}

export function reviewView(review: Review): View {
  const { scores, comparison, tested } = review;
  const remarks = [
    "Strict needs the same start, end and label. Brackets hold 95% intervals from 1,000 resamples of patients, or of documents where none is known.",
    ...(tested ? [comparisonMethod(tested)] : []),
    "A leak is a token of a gold entity that no prediction covers, under whatever label.",
    review.coverage.length
      ? "The entity coverage ratio (ECR) says how far an entity's string was seen in the training data under the same label. The middle groups need a string with two labels, and are often empty."
      : "Groups by entity coverage ratio need training data: add a training corpus, or give the gold corpus a train and a test split.",
  ];
  const each = bySystem(scores, scoreTable);
  const tables = [
    ...(tested ? [pairTable(tested), systemsTable(scores)] : each),
    errorTable(review),
    leakTable(review),
    ...bySystem(review.coverage, coverageTable),
    ...bySystem(review.permutation, permutationTable),
  ];
  const pairs = [...groupBy(comparison, ({ system, against }) => `${system}\n${against}`).values()];
  const details = [...each, ...pairs.map(comparisonTable)].map((one) => [one]);
  const folded = tested && { title: "Each system's counts, and each pair by label", lines: details };
  return { lines: tables.map((one) => [one]), folded, remarks };
}

/** The result in a sentence or two. */
export function reviewHeadline({ scores, tested }: Review): string {
  const isMain = ({ match, label }: { match: Match; label: string }): boolean => match === "strict" && label === MICRO;
  const f1s = scores.filter(isMain).map(({ system, f1 }) => `${decimal(f1)} for ${system}`);
  return `Strict micro F1 is ${f1s.join(", ")}.${tested ? ` ${comparisonVerdict(tested)}` : ""}`;
}

function bySystem<Row extends { system: string }>(rows: Row[], make: (rows: Row[], system: string) => Table): Table[] {
  return [...groupBy(rows, ({ system }) => system)].map(([system, own]) => make(own, system));
}

function byMatch<Row extends { match: Match }>(rows: Row[]): [strict: Row[], lenient: Row[]] {
  return [rows.filter(({ match }) => match === "strict"), rows.filter(({ match }) => match === "lenient")];
}

function scoreTable(rows: Review["scores"], system: string): Table {
  const [strict, lenient] = byMatch(rows);
  const columns = ["TP", "FP", "FN", "Precision", "Recall", "Strict F1", "Lenient F1"];
  return labelTable(`Scores of ${system}`, columns, strict, (row, i) => [
    ...[row.tp, row.fp, row.fn].map(count),
    ...[row.precision, row.recall].map((each) => decimal(each)),
    ...[row, lenient[i]].map((each) => f1Cell(each)),
  ]);
}

function pairTable({ comparisons }: SystemComparison): Table {
  const lines = comparisons.map(({ a, b, difference, interval, p, ahead }) => [
    words(`${capitalised(a)} less ${b}`),
    {
      ...signedCell({ value: difference, low: interval?.[0] ?? null, high: interval?.[1] ?? null }),
      bold: ahead !== null,
    },
    pText(p),
  ]);
  return table("Differences in strict micro F1", [[heading("Pair"), "Difference", "p"]], lines);
}

function systemsTable(scores: Review["scores"]): Table {
  const systems = groupBy(byMatch(scores)[0], ({ system }) => system);
  const columns = [...systems.values()];
  return labelTable("Strict F1 by label", [...systems.keys()].map(capitalised), columns[0], (_, i) =>
    columns.map((rows) => f1Cell(rows[i])),
  );
}

/** Nothing is in bold: among so many intervals, some leave out 0 by chance. */
function comparisonTable(rows: Review["comparison"]): Table {
  const [strict, lenient] = byMatch(rows);
  const title = `F1 of ${rows[0].system} less that of ${rows[0].against}`;
  return labelTable(title, ["Strict", "Lenient"], strict, (row, i) =>
    [row, lenient[i]].map((each) => ({ ...changeCell(each), bold: false })),
  );
}

function errorTable({ errors }: Review): Table {
  const names = outcomeNames();
  const lines = [...groupBy(errors, ({ outcome }) => outcome)].map(([outcome, rows]) => [
    heading(capitalised(names[outcome])),
    ...rows.map((row) => count(row.count)),
  ]);
  const systems = distinct(errors.map(({ system }) => capitalised(system)));
  return table("Kinds of error", [[heading("Outcome"), ...systems]], lines);
}

function leakTable({ leaks }: Review): Table {
  const share = (part: number, whole: number): TableCell => ({
    text: `${thousands(part)} of ${thousands(whole)}`,
    aside: whole ? percent(part / whole) : undefined,
  });
  const lines = leaks.map((row) => [
    heading(capitalised(row.system)),
    share(row.tokens - row.covered_tokens, row.tokens),
    share(row.leaking_documents, row.documents),
  ]);
  return table("Leaks", [[heading("System"), "Entity tokens left uncovered", "Documents with such a token"]], lines);
}

function coverageTable(rows: Review["coverage"], system: string): Table {
  const lines = rows.map((row) => [heading(row.group), count(row.tp + row.fn), decimal(row.recall), f1Cell(row)]);
  const head = [heading("ECR"), "Entities", "Recall", "Strict F1"];
  return table(`${capitalised(system)} by entity coverage ratio`, [head], lines);
}

function permutationTable(rows: Review["permutation"], system: string): Table {
  const [strict, lenient] = byMatch(rows);
  const columns = ["New strings", "Original F1", "Permuted F1", "Strict change", "Lenient change"];
  return labelTable(`${capitalised(system)} on the permuted test set`, columns, strict, (row, i) => [
    count(row.strings),
    ...[row.f1, row.permuted_f1].map((each) => decimal(each)),
    ...[row, lenient[i]].map((each) => changeCell(each)),
  ]);
}
