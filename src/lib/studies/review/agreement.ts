import { groupBy, range } from "../../core/collections.ts";
import { InputError } from "../../core/errors.ts";
import { counted } from "../../core/wording.ts";
import { tokenKappa } from "../../corpus/agreement.ts";
import { type Document, labelsOf, withDistinctSpans } from "../../corpus/corpus.ts";
import { countMatches } from "../../scoring/counts.ts";
import { pairPredictions } from "../../scoring/pairing.ts";
import { documentBootstrap, ResampledCounts } from "../../scoring/resampled.ts";
import type { Span } from "../../text/spans.ts";
import { identityOf } from "../portability/splits.ts";
import { scoreRows, type WithInterval } from "../rows.ts";
import { notesOf, rounded } from "../study.ts";

/** The documents that two sets share, as the first has them, with the second's spans for each. */
interface Shared {
  documents: Document[];
  second: Span[][];
  notes: string[];
}

export interface Agreement {
  kappa: number | null;
  rows: ({
    label: string;
    first: number;
    second: number;
    same: number;
    overlap_f1: number | null;
  } & WithInterval<"f1">)[];
}

/**
 * Documents pair by their text, whatever its white space, because two tools seldom give the same ids. Among copies of
 * one text, those with the same id pair first.
 */
export function sharedDocuments(first: readonly Document[], second: readonly Document[]): Shared {
  const others = groupBy(second, identityOf);
  const partners = new Map<Document, Document>();
  for (const [text, copies] of groupBy(first, identityOf)) {
    const free = new Map(others.get(text)?.map((other) => [other.id, other]));
    const take = (document: Document, other: Document | undefined): void => {
      if (other && free.delete(other.id)) partners.set(document, other);
    };
    for (const copy of copies) take(copy, free.get(copy.id));
    for (const copy of copies) if (!partners.has(copy)) take(copy, free.values().next().value);
  }
  const documents = first.filter((document) => partners.has(document));
  if (!documents.length) {
    throw new InputError("The two sets have no text in common.", "Load two annotations of the same documents.");
  }
  const inOrder = documents.map((document): Document => ({ ...(partners.get(document) as Document), anonymous: true }));
  const [onlyFirst, onlySecond] = [first, second].map(({ length }) => length - documents.length);
  const notes = notesOf(
    `Compared on the ${counted(documents.length, "document")} whose text is in both sets.`,
    (onlyFirst || onlySecond) &&
      `Left out, as the other set lacks their text: ${onlyFirst} of the first and ${onlySecond} of the second.`,
  );
  return { documents: documents.map(withDistinctSpans), second: pairPredictions(documents, inOrder).spans, notes };
}

/** Span F1 is the same whichever set is taken for gold. */
export function agreementOf({ documents, second }: Shared, seed: number): Agreement {
  const others = documents.map((document, i) => ({ ...document, spans: second[i] }));
  const labels = labelsOf([...documents, ...others]);
  const bootstrap = documentBootstrap(documents, seed);
  const first = documents.map(({ spans }) => spans);
  const [strict, overlap] = (["strict", "overlap"] as const).map((rule) => {
    const counts = countMatches(first, second, labels, rule);
    return scoreRows(bootstrap, new ResampledCounts(bootstrap, range(first.length), counts, labels.length), labels);
  });
  return {
    kappa: rounded(tokenKappa(documents, others)),
    rows: strict.map(({ label, tp, fp, fn, precision, recall, ...f1 }, i) => {
      return { label, first: tp + fn, second: tp + fp, same: tp, ...f1, overlap_f1: overlap[i].f1 };
    }),
  };
}
