import { counted, listed } from "../core/wording.ts";
import type { ClaimFindings } from "../studies/claims.ts";
import { CLAIMS, type ClaimId } from "../studies/paper-claims.ts";
import { type ClaimOutcome, OUTCOMES, signOf } from "./claim-outcomes.ts";
import { isPapersClaim, readClaim, thresholdOf } from "./claim-sentences.ts";
import { signedCell } from "./estimates.ts";
import { PUBLISHED_FINDINGS } from "./published-claims.ts";
import { heading, type Table, type TableCell, table, type View, words } from "./view.ts";

export const VERDICT_RULE =
  "A result agrees with a claim when its 95% interval, in brackets, lies wholly on the claim's side, and differs when " +
  "it lies wholly on the other. It is about that corpus alone, and is no judgement of the paper or its data.";

export const MARGIN_REASON =
  "No interval can show that a difference is exactly nothing, so claims of that kind have a margin. Ours is 0.01: " +
  "the smallest step in the tables of Paul et al., and just over the 0.007 that Zhou et al. accept as comparable.";

const claimName = (id: ClaimId): string => `${CLAIMS[id].claim} (${id})`;

function verdictCell(findings: ClaimFindings, id: string): TableCell {
  const reading = readClaim(findings, id);
  if (!reading) return words("Not run");
  return { ...words(`${OUTCOMES[reading.outcome]}. ${reading.sentence}`), aside: reading.marks.join(" ") };
}

/** A paper's claims down the side, and their results in one or more runs across. */
export function claimsAcross(title: string, columns: { name: string; findings: ClaimFindings }[]): Table {
  const head = ["Claim", ...columns.map(({ name }) => name)].map(words);
  const body = columns[0].findings.rows
    .filter(isPapersClaim)
    .map(({ id }) => [words(claimName(id)), ...columns.map(({ findings }) => verdictCell(findings, id))]);
  return table(title, [head], body);
}

function openingTable(findings: ClaimFindings): Table {
  const body = findings.rows.filter(isPapersClaim).map(({ id }) => {
    const { outcome = "not testable", brief } = readClaim(findings, id) ?? {};
    return [
      heading(claimName(id)),
      { ...words(`${signOf(outcome)} ${OUTCOMES[outcome]}.`), bold: true, aside: brief },
      { ...words(PUBLISHED_FINDINGS[id]), published: true },
    ];
  });
  return table("", [["The paper's claim", "On these data", "In the paper"].map(words)], body);
}

function publishedTable({ rows }: ClaimFindings): Table {
  const body = rows.filter(isPapersClaim).map(({ id }) => [heading(id), words(PUBLISHED_FINDINGS[id])]);
  return { ...table("", [["", "The paper found"].map(words)], body), published: true };
}

function casesTable({ rows, cases }: ClaimFindings): Table {
  const sections = rows.map(({ id, claim, statistic }) =>
    cases
      .filter((row) => row.id === id && row.value !== null)
      .map((row, i) => [
        heading(id),
        words(i ? "" : isPapersClaim(row) ? statistic : claim),
        words(row.case),
        signedCell(row, undefined, thresholdOf(row)),
      ]),
  );
  return table("", [[...["", "Statistic", "Case"].map(words), "Value [95% interval]"]], ...sections);
}

export function claimsView(findings: ClaimFindings): View {
  const remarks = [VERDICT_RULE, MARGIN_REASON];
  if (!findings.rows.length) return { lines: [], remarks };
  return {
    opening: [[openingTable(findings)]],
    lines: [[claimsAcross("", [{ name: "Result", findings }])]],
    folded: {
      title: "Every case, and the paper's figures",
      lines: [[casesTable(findings)], [publishedTable(findings)]],
    },
    remarks,
  };
}

const COUNTED: Record<ClaimOutcome, [one: string, many: string]> = {
  "holds here": ["agrees with the paper", "agree with the paper"],
  "fails here": ["differs", "differ"],
  inconclusive: ["is inconclusive", "are inconclusive"],
  "not a fair test": ["needs a larger encoder", "need a larger encoder"],
  "not testable": ["cannot be tested", "cannot be tested"],
  "built in": ["is built in", "are built in"],
};

export function claimOutcomes(findings: ClaimFindings): Record<string, ClaimOutcome> {
  const ids = findings.rows.filter(isPapersClaim).map(({ id }) => id);
  return Object.fromEntries(ids.map((id) => [id, readClaim(findings, id)?.outcome ?? "not testable"]));
}

export function claimsReading(findings: ClaimFindings): string {
  const ids = findings.rows.filter(isPapersClaim).map(({ id }) => id);
  const parts = Object.entries(COUNTED).flatMap(([outcome, [one, many]]) => {
    const some = ids.filter((id) => readClaim(findings, id)?.outcome === outcome);
    return some.length ? `${listed(some)} ${some.length === 1 ? one : many}` : [];
  });
  return ids.length ? `Of the ${counted(ids.length, "claim")}, on these data ${parts.join("; ")}.` : "";
}

export const CLAIMS_GUIDE =
  "A result agrees or differs only when its whole 95% interval does. It is about this corpus, and is no judgement of the paper's own data.";

export function claimsFinding(findings: ClaimFindings): string {
  const outcomes = Object.values(claimOutcomes(findings));
  const [holding, failing] = ["holds here", "fails here"].map((one) => outcomes.filter((each) => each === one).length);
  const open = outcomes.length - holding - failing;
  const parts = [
    holding && `${counted(holding, "holds", "hold")} here`,
    failing && `${counted(failing, "does not", "do not")}${holding ? "" : " hold here"}`,
    open && counted(open, "stays open", "stay open"),
  ];
  return outcomes.length
    ? `Of the paper's ${counted(outcomes.length, "claim")}, ${listed(parts.flatMap((part) => part || []))}`
    : "";
}
