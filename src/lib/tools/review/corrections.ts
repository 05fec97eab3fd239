import { getOrCreate } from "../../core/collections.ts";
import type { Document } from "../../corpus/corpus.ts";
import { distinctSpans, inTextOrder } from "../../text/entities.ts";
import { isBegun, type NoteWork, undecided } from "./work.ts";

export interface ReviewCorrections {
  /** Differs whenever the rest does. */
  revision: number;
  /** By text, so that they hold whatever file or row a note comes in. Copies of a note have one each. */
  byText: Map<string, NoteWork[]>;
  /** Those that the reader has used. A review of drugs says nothing about the names in a note. */
  labels: Set<string>;
}

export function correctionsOf(notes: readonly Document[], work: readonly NoteWork[], revision = 0): ReviewCorrections {
  const byText = new Map<string, NoteWork[]>();
  const labels = new Set<string>();
  for (const [i, { text }] of notes.entries()) {
    if (isBegun(work[i])) getOrCreate(byText, text, () => []).push(work[i]);
    for (const { label } of work[i].accepted) labels.add(label);
  }
  return { revision, byText, labels };
}

/** A model's finds with the reader's corrections. Where copies of a note disagree, all that any marks is given. */
export function corrected(found: readonly Document[], corrections?: ReviewCorrections): Document[] {
  return found.map((document) => {
    const { text, spans } = document;
    const own = corrections?.byText.get(text)?.flatMap((work) => {
      const unasked = spans.filter(({ label }) => !corrections.labels.has(label));
      const unread = { ...work, readTo: 0, isReviewed: false };
      return [...work.accepted, ...undecided(text, spans, work), ...undecided(text, unasked, unread)];
    });
    return own ? { ...document, spans: distinctSpans(own).sort(inTextOrder) } : document;
  });
}
