import { cosine, type Idf, meanTfIdf } from "../stats/tfidf.ts";
import { coveredBy, fragmentsOf, touches } from "../text/entities.ts";
import { sentencesOf } from "../text/sentences.ts";
import { wordsOf } from "../text/tokens.ts";
import { type Document, labelsOf } from "./corpus.ts";

interface SiteSimilarity {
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
  const termsUnder = (label: string): string[] => {
    const fragments = document.spans.filter((span) => span.label === label).flatMap(fragmentsOf);
    const covered = coveredBy(fragments, document.text.length);
    return all.filter((_, i) => touches(covered, tokens[i]));
  };
  return { all, byLabel: new Map(labelsOf([document]).map((label) => [label, termsUnder(label)])) };
}
