import { signed } from "../core/wording.ts";
import type { ClaimFindings, ClaimRow, Verdict } from "../studies/claims.ts";
import { interval, signedCell } from "./estimates.ts";
import { isPapersClaim } from "./reading.ts";
import { heading, type Table, type TableCell, table, type View, words } from "./view.ts";

const TONES: Partial<Record<Verdict, TableCell["tone"]>> = { "holds here": "good", "fails here": "bad" };

const verdictWords = (verdict: Verdict): TableCell => ({
  ...words(verdict),
  bold: true,
  tone: TONES[verdict] ?? "neutral",
});

/** A verdict with its effect, or with the reason why it has none. */
export function verdictCell(row: ClaimRow | undefined): TableCell {
  if (!row) return { text: "not run", prose: true, tone: "neutral" };
  const aside = row.value === null ? row.case : `${signed(row.value)} ${interval(row.low, row.high, signed) ?? ""}`;
  return { ...verdictWords(row.verdict), aside };
}

/** A paper's claims down the side, and their verdicts on several corpora across. */
export function claimsAcross(title: string, columns: { name: string; rows: ClaimRow[] }[]): Table {
  const head = ["", "Claim", ...columns.map(({ name }) => name)].map(words);
  const verdicts = (id: string): TableCell[] =>
    columns.map(({ rows }) => verdictCell(rows.find((row) => row.id === id)));
  const body = columns[0].rows
    .filter(isPapersClaim)
    .map(({ id, claim }) => [heading(id), words(claim), ...verdicts(id)]);
  return table(title, [head], body);
}

export function claimsView({ rows }: ClaimFindings): View {
  const body = rows.map((row) => [
    heading(row.id),
    words(row.claim),
    verdictWords(row.verdict),
    words(row.statistic),
    words(row.case),
    row.value === null ? "–" : signedCell(row),
  ]);
  const head = [...["", "Claim", "Verdict", "Statistic", "Least favourable case"].map(words), "Value [95% interval]"];
  return {
    lines: rows.length ? [[table("", [head], body)]] : [],
    remarks: [
      "A claim holds here when the 95% interval lies wholly on its side of the threshold, and fails here when it lies " +
        "wholly on the other. A verdict is about this corpus alone, and is no judgement of the paper's own data.",
    ],
  };
}
