import { compareText, Interner, IntList, range } from "../../core/collections.ts";
import { type Segmentable, sentencesOf } from "../../text/sentences.ts";
import { lexiconForm } from "./vectors.ts";

/** Stands in a stream between sentences. */
export const BREAK = -1;
/** Stands in a stream for a word that is too rare to be in the vocabulary. */
export const RARE = -2;

/** Unlabelled text as word numbers, which is all that the lexicon learners read. */
export interface WordStream {
  /** In lexicon form, the most frequent first. */
  words: string[];
  /** [words] */
  counts: Int32Array;
  /** Positions in `words`, with `RARE`, and `BREAK` after every sentence. */
  ids: Int32Array;
}

export function wordStream(documents: readonly Segmentable[], minimumCount = 2, mostWords = 50_000): WordStream {
  const surfaces = new Interner();
  const stream = new IntList();
  for (const document of documents) {
    for (const sentence of sentencesOf(document)) {
      for (const { start, end } of sentence) stream.push(surfaces.add(document.text.slice(start, end)));
      stream.push(BREAK);
    }
  }
  const forms = new Interner();
  const formOf = surfaces.values.map((surface) => forms.add(lexiconForm(surface)));
  const counts = new Int32Array(forms.values.length);
  for (const surface of stream.view()) if (surface !== BREAK) counts[formOf[surface]]++;

  const kept = range(counts.length)
    .filter((form) => counts[form] >= minimumCount)
    .sort((a, b) => counts[b] - counts[a] || compareText(forms.values[a], forms.values[b]))
    .slice(0, mostWords);
  const rank = new Int32Array(counts.length).fill(RARE);
  for (const [position, form] of kept.entries()) rank[form] = position;
  return {
    words: kept.map((form) => forms.values[form]),
    counts: Int32Array.from(kept, (form) => counts[form]),
    ids: stream.view().map((surface) => (surface === BREAK ? BREAK : rank[formOf[surface]])),
  };
}
