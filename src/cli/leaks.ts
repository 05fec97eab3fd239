import type { LeakReport, Redaction } from "../api/types.ts";
import { counted, percent, thousands } from "../lib/core/wording.ts";
import { note, warn } from "../platform/node/log.ts";

const ROWS: Record<string, (report: LeakReport) => string> = {
  "Token recall": ({ tokenRecall }) => percent(tokenRecall, 2),
  "Entity recall": ({ entityRecall }) => percent(entityRecall, 2),
  "Token precision": ({ precision }) => percent(precision, 2),
  "Documents that leak": (report) => `${thousands(report.leakingDocuments)} (${percent(report.leakingShare)})`,
};

function printLine(name: string, cells: string[]): void {
  note(`  ${name.padEnd(20)}${cells.map((cell) => cell.padStart(16)).join("")}`);
}

/** The threshold and what was measured, on standard error. */
export function printLeaks({ calibration, leaks }: Pick<Redaction, "calibration" | "leaks">): void {
  if (!leaks) return;
  if (calibration) {
    const { threshold, recall, target, developmentDocuments, leftOut } = calibration;
    const message = `Documents that share a text or a patient with --dev were not measured: ${leftOut}.`;
    if (leftOut) warn([{ code: "shared-with-development", message }]);
    if (!target.shortfall) {
      note(
        `The 95% lower bound on recall is ${percent(target.lowerBound, 2)}; ${percent(target.wordsLost)} of the other words go.`,
      );
    }
    note(
      `Threshold ${threshold}, set for a token recall of ${recall} on ${counted(developmentDocuments, "document")}.`,
    );
  }
  note(`Measured on ${counted(leaks.documents, calibration ? "other document" : "document")}:`);
  if (calibration) printLine("", ["Without it", "With it"]);
  const reports = calibration ? [calibration.without, leaks] : [leaks];
  for (const [name, cell] of Object.entries(ROWS)) printLine(name, reports.map(cell));
}
