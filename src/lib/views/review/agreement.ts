import { decimal, thousands } from "../../core/wording.ts";
import type { Agreement } from "../../studies/review/agreement.ts";
import { f1Cell } from "../estimates.ts";
import type { View } from "../view.ts";
import { labelTable } from "./scores.ts";

export function agreementView({ kappa, rows }: Agreement): View {
  const columns = ["First", "Second", "The same", "Span F1 [95%]", "F1 by overlap"];
  const spans = labelTable(`Cohen's kappa over tokens: ${decimal(kappa)}`, columns, rows, (row) => [
    ...[row.first, row.second, row.same].map(thousands),
    f1Cell(row),
    decimal(row.overlap_f1),
  ]);
  const remarks = [
    "Kappa asks whether a token has the same label in both sets, or none. Most tokens have none, so span F1 is the harder test: it needs the same start, end and label.",
  ];
  return { lines: [[spans]], remarks };
}
