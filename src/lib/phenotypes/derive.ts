// T from the invasive size and N from the count of positive nodes, as in editions 6 to 8 of the AJCC manual.
import { max, sum } from "d3-array";
import { groupBy } from "../core/collections.ts";
import { cellOf, mostTrusted } from "./cells.ts";
import type { Finding } from "./findings.ts";
import { UNCOUNTED } from "./nodes.ts";
import type { PhenotypeCell } from "./rows.ts";
import { GROSS_DOUBT } from "./sizes.ts";

const UP_TO_MM = Object.entries({ T1mi: 1, T1a: 5, T1b: 10, T1c: 20, T2: 50 });

export const tOfSize = (mm: number): string => UP_TO_MM.find(([, most]) => mm <= most)?.[0] ?? "T3";

export const nOfCount = (nodes: number): string => (nodes > 9 ? "N3" : nodes > 3 ? "N2" : nodes ? "N1" : "N0");

export const mainCategory = (value: string): string => value.slice(0, 2);

const largest = (findings: readonly Finding[]): number => max(findings, ({ value }) => Number(value)) ?? 0;

/** Of several foci, the largest counts. */
export function sizeCell(sizes: readonly Finding[]): PhenotypeCell {
  const best = mostTrusted(sizes);
  const mm = String(largest(best));
  return best.length
    ? cellOf(
        mm,
        "stated",
        best.filter(({ value }) => value === mm),
      )
    : cellOf(null, "none", []);
}

/** Size alone does not give T where the tumour reaches the skin, or was of another category to the naked eye. */
export function derivedT(sizes: readonly Finding[], extension: readonly Finding[]): PhenotypeCell {
  const size = sizeCell(sizes);
  if (!size.value) return size;
  const t = tOfSize(Number(size.value));
  const gross = sizeCell(sizes.filter(({ doubt }) => doubt === GROSS_DOUBT));
  const isCorrected = sizes.some(({ source }) => source === "correction");
  const differs = !isCorrected && gross.value && mainCategory(tOfSize(Number(gross.value))) !== mainCategory(t);
  const against = [...(differs ? gross.evidence : []), ...extension.map(({ evidence }) => evidence)];
  return against.length
    ? { value: null, basis: "conflict", evidence: [...size.evidence, ...against] }
    : { ...size, value: t, basis: "derived" };
}

/** The fewest and the most positive nodes that one note can mean. */
function boundsOf(counts: readonly Finding[]): [number, number] {
  const of = (kind: Finding["of"]): Finding[] => counts.filter((count) => count.of === kind);
  const listed = largest(of("total")) + largest(of("micrometastases"));
  if (of("total").length && (listed || !largest(counts))) return [listed, listed];
  const [most, summed] = [largest(counts.filter((count) => count.of !== "sum")), largest(of("sum"))];
  // A section lists the specimens, whose counts add up, and a later section says them again.
  const sections = [...groupBy(of(undefined), ({ section }) => section).values()];
  const added = Math.max(most, ...sections.map((own) => sum(own, ({ value }) => Number(value))));
  // Where one count is as large as all the rest, it may be their total.
  const fewest = added === 2 * most || counts[0].source === "clinic" ? most : added;
  // A sum that falls short of the counts is of other nodes, and so may be sums that differ.
  const sums = sum(new Set(of("sum").map(({ value }) => Number(value))));
  return summed >= fewest ? [summed, Math.max(sums, added)] : [fewest, added + sums];
}

export function derivedN(findings: readonly Finding[]): PhenotypeCell {
  const counts = mostTrusted(findings);
  const bounds = [...groupBy(counts, ({ evidence }) => evidence.document).values()].map(boundsOf);
  const fewest = max(bounds, ([low]) => low) ?? 0;
  // Two reports may be of two operations or of one, whereas visits only repeat each other.
  const highs = bounds.map(([, high]) => high);
  const most = counts[0]?.source === "clinic" ? (max(highs) ?? 0) : sum(highs);
  const positive = counts.filter(({ value }) => value !== "0");
  if (!counts.length || (!most && positive.some(({ value }) => value === UNCOUNTED)))
    return cellOf(null, "none", positive);
  // Some reports count a node with isolated tumour cells among the positive, and say so apart.
  const isolated = counts.filter(({ of }) => of === "isolated cells");
  const mayBeIsolated = most && largest(counts) <= isolated.length && !counts.some(({ of }) => of === "total");
  if (mayBeIsolated) return cellOf(null, "conflict", [...positive, ...isolated]);
  if (nOfCount(fewest) !== nOfCount(most)) return cellOf(null, "conflict", positive);
  return cellOf(nOfCount(most), "derived", most ? positive : counts);
}
