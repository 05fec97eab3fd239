import type { Document } from "../corpus/corpus.ts";
import { coveredBy, fragmentsOf } from "../text/entities.ts";
import { sentencesOf } from "../text/sentences.ts";
import type { Extent, Span } from "../text/spans.ts";

/** What a de-identifier is judged by: whether identifying text was covered at all, under whatever label. */
export interface Leaks {
  /** Tokens that lie in a gold span. */
  tokens: number;
  /** Those of them that predictions cover. */
  coveredTokens: number;
  documents: number;
  /** Documents in which such a token is left uncovered. */
  leakingDocuments: number;
}

/** The parts of a document's tokens that lie in a gold span. */
export function identifyingTokens(document: Document): Extent[] {
  if (!document.spans.length) return [];
  const inside = coveredBy(document.spans.flatMap(fragmentsOf), document.text.length);
  return sentencesOf(document)
    .flat()
    .flatMap(({ start, end }) => {
      while (start < end && !inside[start]) start++;
      while (end > start && !inside[end - 1]) end--;
      return start < end ? [{ start, end }] : [];
    });
}

/** `identifying` holds the `identifyingTokens` of each document. */
export function countLeaks(identifying: readonly Extent[][], predicted: readonly Span[][]): Leaks {
  const leaks = { tokens: 0, coveredTokens: 0, documents: identifying.length, leakingDocuments: 0 };
  identifying.forEach((tokens, document) => {
    const covered = coveredBy(predicted[document], tokens.at(-1)?.end ?? 0);
    const found = tokens.filter(({ start, end }) => !covered.subarray(start, end).includes(0));
    leaks.tokens += tokens.length;
    leaks.coveredTokens += found.length;
    if (found.length < tokens.length) leaks.leakingDocuments++;
  });
  return leaks;
}
