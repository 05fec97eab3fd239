import { getOrCreate, tally } from "../core/collections.ts";
import { log, ratio, sum } from "../core/math.ts";

/** "standard" is log(N / df). "literal" is log(N) / df, as the words of Zhou et al. have it. */
export type Idf = "standard" | "literal";

type TermVector = Map<string, number>;

/** Each term's TF-IDF, averaged over documents. TF is its share of a document's terms; empty documents count in N. */
export function meanTfIdf(documents: readonly (readonly string[])[], idf: Idf): TermVector {
  const totals = new Map<string, { shares: number; df: number }>();
  for (const terms of documents) {
    for (const [term, count] of tally(terms)) {
      const total = getOrCreate(totals, term, () => ({ shares: 0, df: 0 }));
      total.shares += count / terms.length;
      total.df++;
    }
  }
  const n = documents.length;
  const weight = (df: number): number => (idf === "standard" ? log(n / df) : log(n) / df);
  return new Map([...totals].map(([term, { shares, df }]) => [term, (shares * weight(df)) / n]));
}

/** Null when either vector is zero. */
export function cosine(a: TermVector, b: TermVector): number | null {
  const value = ratio(dot(a, b), Math.sqrt(dot(a, a) * dot(b, b)));
  return value === null ? null : Math.min(1, value);
}

function dot(a: TermVector, b: TermVector): number {
  return sum([...a].map(([term, value]) => value * (b.get(term) ?? 0)));
}
