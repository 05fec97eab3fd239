import { counted } from "../core/wording.ts";
import { sentencesOf } from "../text/sentences.ts";
import { longestSpans } from "../text/spans.ts";
import type { Document } from "./corpus.ts";

/** The size of a corpus, and how many of its entities a tagger of tokens cannot reproduce. */
export interface Profile {
  sentences: number;
  tokens: number;
  /** Entities that start or end inside a token. */
  offBoundary: number;
  /** Entities that run across a sentence break. */
  acrossSentences: number;
  /** Entities left out of training because a longer one overlaps them. */
  overlapped: number;
  discontinuous: number;
}

export function profileOf(documents: readonly Document[]): Profile {
  const profile = { sentences: 0, tokens: 0, offBoundary: 0, acrossSentences: 0, overlapped: 0, discontinuous: 0 };
  for (const document of documents) {
    const sentences = sentencesOf(document);
    const starts = new Map<number, number>();
    const ends = new Map<number, number>();
    sentences.forEach((tokens, sentence) => {
      profile.tokens += tokens.length;
      for (const { start, end } of tokens) {
        starts.set(start, sentence);
        ends.set(end, sentence);
      }
    });
    profile.sentences += sentences.length;
    profile.overlapped += document.spans.length - longestSpans(document.spans).length;
    for (const { start, end, fragments } of document.spans) {
      if (fragments) profile.discontinuous++;
      if (!starts.has(start) || !ends.has(end)) profile.offBoundary++;
      else if (starts.get(start) !== ends.get(end)) profile.acrossSentences++;
    }
  }
  return profile;
}

/** A sentence for each kind of awkward entity that the profiles count. */
export function describeAwkward(profiles: readonly Profile[]): string[] {
  const wordings: [keyof Profile, string][] = [
    ["offBoundary", "Starting or ending inside a token, and so always missed under strict matching"],
    ["acrossSentences", "Running across a sentence break, and so always missed under strict matching"],
    ["overlapped", "Overlapped by a longer entity, and so scored but not trained on"],
    ["discontinuous", "Discontinuous, and so trained and scored by the outer extent"],
  ];
  return wordings.flatMap(([field, wording]) => {
    const count = profiles.reduce((total, profile) => total + profile[field], 0);
    return count ? `${wording}: ${counted(count, "entity", "entities")}.` : [];
  });
}
