import type { ColumnOutcome } from "./outcome.ts";

export function treatmentsInWords(safeHarbor?: boolean): Record<ColumnOutcome["treatment"], string> {
  return {
    text: "Redacted",
    id: safeHarbor ? "Replaced by random codes" : "Replaced by pseudonyms",
    date: safeHarbor ? "Cut to the year" : "Shifted with the patient",
    kept: "Kept unchanged",
    "left out": "Left out",
  };
}
