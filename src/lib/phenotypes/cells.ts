// From the findings of one field to its cell.
import { least } from "d3-array";
import { type Finding, SOURCES } from "./findings.ts";
import { areCompatible } from "./normalise.ts";
import type { PhenotypeCell } from "./rows.ts";

const RECEPTORS = ["er", "pr", "her2"];
const DOUBTS = 10;

/** Lower is better. */
function rankOf({ field, value, source, of, doubt = 0 }: Finding): number {
  // Receptors are tested on whichever specimen comes first, so neither outranks the other.
  const place = SOURCES.indexOf(source === "biopsy" && RECEPTORS.includes(field) ? "resection" : source);
  const isInterim = of === "clinical" || (value === "equivocal" && source !== "correction");
  return (place + (isInterim ? SOURCES.length : 0)) * DOUBTS + doubt;
}

export function mostTrusted(findings: readonly Finding[]): Finding[] {
  const best = least(findings, rankOf);
  return best ? findings.filter((finding) => rankOf(finding) === rankOf(best)) : [];
}

export function cellOf(
  value: string | null,
  basis: PhenotypeCell["basis"],
  findings: readonly Finding[],
): PhenotypeCell {
  const places = new Map(
    findings.map(({ evidence }) => [`${evidence.sentence.start} ${evidence.value} ${evidence.document}`, evidence]),
  );
  return { value, basis, evidence: [...places.values()] };
}

/** The most exact value of the most trusted findings, if they agree. */
export function agreedCell(findings: readonly Finding[]): PhenotypeCell {
  const best = mostTrusted(findings);
  const fullest = least(best, ({ value }) => -value.length);
  if (!fullest) return cellOf(null, "none", []);
  if (best.some(({ field, value }) => !areCompatible(field, value, fullest.value)))
    return cellOf(null, "conflict", best);
  return best.some(({ of }) => of === "pending")
    ? cellOf(null, "pending", best)
    : cellOf(fullest.value, "stated", best);
}
