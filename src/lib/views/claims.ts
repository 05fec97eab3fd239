import { signed } from "../core/wording.ts";
import type { ClaimFindings, ClaimRow, Verdict } from "../studies/claims.ts";
import { interval, signedCell } from "./estimates.ts";
import { isPapersClaim } from "./reading.ts";
import { heading, type Table, type TableCell, type View } from "./view.ts";

const TONES: Partial<Record<Verdict, TableCell["tone"]>> = { "holds here": "good", "fails here": "bad" };

/** A verdict with its effect, or with the reason why it has none. */
export function verdictCell(row: ClaimRow | undefined): TableCell {
  if (!row) return { text: "not run", prose: true, tone: "neutral" };
  const aside = row.value === null ? row.case : `${signed(row.value)} ${interval(row.low, row.high, signed) ?? ""}`;
  return { text: row.verdict, aside, prose: true, bold: true, tone: TONES[row.verdict] ?? "neutral" };
}

/** A paper's claims down the side, and their verdicts on several corpora across. */
export function claimsAcross(title: string, columns: { name: string; rows: ClaimRow[] }[]): Table {
  const head = ["", "Claim", ...columns.map(({ name }) => name)].map((text) => ({ text, prose: true }));
  const body = columns[0].rows
    .filter(isPapersClaim)
    .map(({ id, claim }) => [
      heading(id),
      { text: claim, prose: true },
      ...columns.map(({ rows }) => verdictCell(rows.find((row) => row.id === id))),
    ]);
  return { kind: "table", title, head: [head], sections: [body] };
}

export function claimsView({ rows }: ClaimFindings): View {
  const words = (text: string): TableCell => ({ text, prose: true });
  const body = rows.map((row) => [
    heading(row.id),
    words(row.claim),
    { text: row.verdict, prose: true, bold: true, tone: TONES[row.verdict] ?? "neutral" },
    words(row.statistic),
    words(row.case),
    row.value === null ? { text: "–" } : signedCell(row),
  ]);
  const head = [
    [...["", "Claim", "Verdict", "Statistic", "Least favourable case"].map(words), { text: "Value [95% interval]" }],
  ];
  return {
    lines: rows.length ? [[{ kind: "table", title: "", head, sections: [body] }]] : [],
    remarks: [
      "A claim holds here when the 95% interval lies wholly on its side of the threshold, and fails here when it lies " +
        "wholly on the other. A verdict is about this corpus alone, and is no judgement of the paper's own data.",
    ],
  };
}
