import { groupBy, range } from "../core/collections.ts";
import type { Document } from "../corpus/corpus.ts";
import { coveredBy } from "../text/entities.ts";
import { MentionFinder } from "./mentions.ts";
import type { MentionOptions } from "./options.ts";
import { joined, merged, piecesOf, type Target } from "./pieces.ts";
import { widener } from "./runs.ts";

/** A document that names no patient is a patient of its own. */
export function patientOf({ patient, id }: Document): string[] {
  return patient ? ["patient", patient] : ["document", id];
}

/** A result for each document, in order. `handle` is given one patient's documents, when the first of them is due. */
export function* byPatient<T>(documents: readonly Document[], handle: (own: Document[]) => T[]): Generator<T> {
  const keyOf = (i: number): string | number => documents[i].patient || i;
  const patients = groupBy(range(documents.length), keyOf);
  const ready = new Map<number, T>();
  for (const i of documents.keys()) {
    const members = ready.has(i) ? undefined : patients.get(keyOf(i));
    if (members)
      for (const [n, result] of handle(members.map((m) => documents[m])).entries()) ready.set(members[n], result);
    yield ready.get(i) as T;
    ready.delete(i);
  }
}

/** What to replace in each of one patient's documents, in text order: whole identifiers, and their other mentions. */
export function targetsOf(documents: readonly Document[], { kinds, otherMentions }: MentionOptions): Target[][] {
  const finder = new MentionFinder();
  const found = documents.map((document) => {
    const widen = widener(document.text);
    const pieces = piecesOf(document, widen, kinds);
    const targets = joined(document.text, pieces);
    if (otherMentions !== false) for (const target of [...targets, ...pieces]) finder.seek(target);
    return { text: document.text, widen, targets };
  });
  return found.map(({ text, widen, targets }) => {
    const spans = finder.find(text, coveredBy(targets, text.length));
    return merged(text, [...targets, ...piecesOf({ text, spans }, widen, kinds)]);
  });
}
