import { groupBy, range } from "../core/collections.ts";
import type { Random } from "../core/random.ts";
import type { Document } from "./corpus.ts";

/** Groups of documents (by position) that no split may part: those with the same text, and if asked the same patient. */
export function splitUnits(documents: readonly Document[], byPatient: boolean): number[][] {
  const parents = range(documents.length);
  const rootOf = (document: number): number => {
    while (parents[document] !== document) {
      parents[document] = parents[parents[document]];
      document = parents[document];
    }
    return document;
  };
  const join = (keyOf: (document: Document) => string | undefined): void => {
    for (const [key, [first, ...rest]] of groupBy(range(documents.length), (i) => keyOf(documents[i]))) {
      if (key !== undefined) for (const other of rest) parents[rootOf(other)] = rootOf(first);
    }
  };
  join(({ text }) => text);
  if (byPatient) join(({ patient }) => patient);
  return [...groupBy(range(documents.length), rootOf).values()];
}

/**
 * Deals whole units at random into parts whose sizes follow `shares`. Each unit goes to the part that is least full,
 * so no part is empty unless there are fewer units than parts. Documents keep their order within a part.
 */
export function groupShuffleSplit(units: readonly number[][], shares: readonly number[], random: Random): number[][] {
  const parts = shares.map((): number[] => []);
  // Large units go first, so that the small ones can even out the parts.
  for (const unit of random.shuffled(units).sort((a, b) => b.length - a.length)) {
    const fullness = parts.map((part, i) => (part.length ? part.length / shares[i] : -shares[i]));
    const part = parts[fullness.indexOf(Math.min(...fullness))];
    for (const document of unit) part.push(document);
  }
  return parts.map((part) => part.sort((a, b) => a - b));
}

/** Documents drawn at random until they hold `characters` of text or there are no more, but at least `fewest`. */
export function sampleByLength<T extends { text: string }>(
  documents: readonly T[],
  characters: number,
  fewest: number,
  random: Random,
): T[] {
  const chosen = new Set<number>();
  let total = 0;
  for (const document of random.shuffled(range(documents.length))) {
    if (total >= characters && chosen.size >= fewest) break;
    chosen.add(document);
    total += documents[document].text.length;
  }
  return documents.filter((_, document) => chosen.has(document));
}

export function characterCount(documents: readonly { text: string }[]): number {
  return documents.reduce((total, { text }) => total + text.length, 0);
}
