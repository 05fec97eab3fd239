import { cosine, type Idf, meanTfIdf } from "../stats/tfidf.ts";
import { sentencesOf } from "../text/sentences.ts";
import { wordsOf } from "../text/tokens.ts";
import { type Document, labelsOf } from "./corpus.ts";

export interface SiteSimilarity {
  overall: number | null;
  /** For every label of either site; null where one site lacks it. */
  labels: Map<string, number | null>;
}

interface Terms {
  all: string[];
  byLabel: Map<string, string[]>;
}

/**
 * Cosine similarity of two sites' mean TF-IDF vectors over lower-cased tokens. For a label, each document is first cut
 * down to the tokens that the label's spans touch; N stays the number of the site's documents.
 */
export function siteSimilarity(a: readonly Document[], b: readonly Document[], idf: Idf): SiteSimilarity {
  const [first, second] = [a.map(termsOf), b.map(termsOf)];
  const compare = (select: (terms: Terms) => string[]): number | null =>
    cosine(meanTfIdf(first.map(select), idf), meanTfIdf(second.map(select), idf));
  return {
    overall: compare(({ all }) => all),
    labels: new Map(labelsOf([...a, ...b]).map((label) => [label, compare(({ byLabel }) => byLabel.get(label) ?? [])])),
  };
}

/** A document's lower-cased tokens: all of them, and those that each label's spans touch. */
export function termsOf(document: Document): Terms {
  const tokens = sentencesOf(document).flat();
  const all = wordsOf(document.text, tokens).map((word) => word.toLowerCase());
  const byLabel = new Map<string, string[]>();
  for (const label of labelsOf([document])) {
    const covered = new Uint8Array(document.text.length);
    for (const span of document.spans) {
      if (span.label === label) for (const { start, end } of span.fragments ?? [span]) covered.fill(1, start, end);
    }
    byLabel.set(
      label,
      all.filter((_, i) => covered.subarray(tokens[i].start, tokens[i].end).includes(1)),
    );
  }
  return { all, byLabel };
}
