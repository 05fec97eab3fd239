// What a test of a model shows, as HTML in which every string is escaped.
import { counted, decimal, listed, percent, thousands } from "../../core/wording.ts";
import { type Document, labelsOf } from "../../corpus/corpus.ts";
import type { Calibration } from "../../pipeline/calibrate.ts";
import { describeTarget } from "../../pipeline/threshold.ts";
import type { LeakReport } from "../../redaction/report.ts";
import { classifyErrors } from "../../scoring/errors.ts";
import { type RuleReport, scoreReport } from "../../scoring/report.ts";
import type { Span } from "../../text/spans.ts";
import { escapeXml } from "../../views/escape.ts";
import { listHtml, viewHtml } from "../../views/html.ts";
import { judgementsHtml } from "../../views/spans.ts";
import { heading, type Table, type TableCell } from "../../views/view.ts";

const EXAMPLES = 3;
const EXAMPLE_LENGTH = 5000;

const page = (tables: Table[], notes: string[]): string =>
  `${viewHtml({ lines: [tables], remarks: [] })}<ul class="remarks">${listHtml(notes)}</ul>`;

const columns = (first: string, rest: string[]): TableCell[][] => [[heading(first), ...rest.map((text) => ({ text }))]];

function scoreTable(test: readonly Document[], predicted: Span[][]): Table {
  const { strict, lenient } = scoreReport(test, predicted);
  const row = (name: string, entities: string, own: RuleReport["macro"], overlap: number | null): TableCell[] => [
    heading(name),
    { text: entities },
    { text: decimal(own.precision) },
    { text: decimal(own.recall) },
    { text: decimal(own.f1), aside: own.interval?.map((end) => decimal(end)).join("–") },
    { text: decimal(overlap) },
  ];
  const count = ({ tp, fn }: RuleReport["micro"]): string => thousands(tp + fn);
  return {
    kind: "table",
    title: `Scores on ${counted(test.length, "document")}`,
    head: columns("Label", ["Entities", "Precision", "Recall", "F1", "Lenient F1"]),
    sections: [
      Object.entries(strict.labels).map(([label, own]) => row(label, count(own), own, lenient.labels[label].f1)),
      [
        row("All (micro)", count(strict.micro), strict.micro, lenient.micro.f1),
        row("Mean of labels (macro)", "", strict.macro, lenient.macro.f1),
      ],
    ],
  };
}

function leakTable(title: string, reports: Record<string, LeakReport>): Table {
  const rows: Record<string, (report: LeakReport) => TableCell> = {
    "Annotated tokens removed (recall)": ({ tokenRecall, interval }) => ({
      text: percent(tokenRecall, 2),
      aside: interval.map((end) => percent(end)).join("–"),
    }),
    "Entities wholly removed": ({ entityRecall }) => ({ text: percent(entityRecall, 2) }),
    "Removed tokens that were annotated": ({ precision }) => ({ text: percent(precision, 2) }),
    "Documents that still leak": ({ leakingShare, leakingDocuments, documents }) => ({
      text: percent(leakingShare),
      aside: `${thousands(leakingDocuments)} of ${thousands(documents)}`,
      bold: true,
    }),
  };
  return {
    kind: "table",
    title,
    head: columns("Measure", Object.keys(reports)),
    sections: [Object.entries(rows).map(([name, cell]) => [heading(name), ...Object.values(reports).map(cell)])],
  };
}

function mismatches(known: readonly string[], test: readonly Document[]): string[] {
  const given = labelsOf(test);
  const [extra, lacking] = [known.filter((l) => !given.includes(l)), given.filter((l) => !known.includes(l))];
  const notes = [
    extra.length > 0 && `Only the model has ${listed(extra)}: all its finds of these count as wrong.`,
    lacking.length > 0 && `Only the documents have ${listed(lacking)}: all these count as missed.`,
  ].filter((note) => note !== false);
  return notes.length
    ? [...notes, "If they mean the same, rename the model's labels under “Save or load a model”."]
    : [];
}

function examplesHtml(test: readonly Document[], predicted: Span[][]): string {
  const worst = test
    .map((document, i) => {
      const judgements = classifyErrors(document.spans, predicted[i]);
      return { document, judgements, errors: judgements.filter(({ outcome }) => outcome !== "correct").length };
    })
    .filter(({ errors }) => errors > 0)
    .sort((a, b) => b.errors - a.errors)
    .slice(0, EXAMPLES);
  const shown = worst.map(({ document: { id, text }, judgements, errors }) => {
    const cut = text.length > EXAMPLE_LENGTH ? `; its first ${thousands(EXAMPLE_LENGTH)} characters` : "";
    const title = `<p class="block-title">${escapeXml(id)}: ${counted(errors, "error")}${cut}</p>`;
    const body = judgementsHtml(text, judgements, { within: { start: 0, end: EXAMPLE_LENGTH } });
    return `${title}<div class="sheet" tabindex="0" role="group" aria-label="A document's errors">${body}</div>`;
  });
  return shown.length
    ? `<details><summary>The documents with the most errors</summary>${shown.join("")}</details>`
    : "";
}

export function scoresHtml(
  test: readonly Document[],
  predicted: Span[][],
  { labels, leaks, notes }: { labels: readonly string[]; leaks: LeakReport; notes: string[] },
): string {
  const reading =
    "A find is right if its label and both its ends are; for lenient F1 an overlap will do. " +
    "Beside F1 and recall are their 95% intervals. No threshold is applied.";
  const tables = [leakTable("As a redactor, whatever the label", { Share: leaks }), scoreTable(test, predicted)];
  return page(tables, [...notes, ...mismatches(labels, test), reading]) + examplesHtml(test, predicted);
}

export function calibrationHtml(calibration: Calibration, notes: string[]): string {
  const { threshold, target, leftOut, without } = calibration;
  const title = `Measured on ${counted(without.documents, "other document")}`;
  const shared = `Not measured, for sharing a text or a patient with those: ${counted(leftOut, "document")}.`;
  return page(
    [leakTable(title, { "Without it": without, "With it": calibration.with })],
    [
      describeTarget(threshold, target),
      ...(leftOut ? [shared] : []),
      ...notes,
      "Notes that are unlike these will leak more.",
    ],
  );
}
