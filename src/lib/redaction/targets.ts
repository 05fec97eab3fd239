import { groupBy, range } from "../core/collections.ts";
import type { Document } from "../corpus/corpus.ts";
import { coveredBy } from "../text/entities.ts";
import { datesAndAgesIn } from "./dates-and-ages.ts";
import { MentionFinder } from "./mentions.ts";
import { EARLIEST_YEAR, type FoundSpan, type MentionOptions } from "./options.ts";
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
export function targetsOf(documents: readonly Document[], options: MentionOptions): Target[][] {
  const { kinds, terms, otherMentions, safeHarbor, thisYear = EARLIEST_YEAR } = options;
  const finder = new MentionFinder(options.isOrdinary);
  const unlessAllowed = (text: string, spans: readonly FoundSpan[]): Target[] =>
    piecesOf(text, terms?.withoutAllowed(text, spans, kinds) ?? spans, kinds);
  const found = documents.map(({ text, spans }) => {
    const given = unlessAllowed(text, spans);
    if (safeHarbor) {
      const covered = coveredBy(given, text.length);
      const isNew = ({ start, end }: Target): boolean => covered.subarray(start, end).includes(0);
      for (const target of datesAndAgesIn(text, thisYear).filter(isNew)) given.push(target);
    }
    const widen = widener(text, given);
    const pieces = given.map(widen);
    const targets = joined(text, pieces);
    // The name in "Vosss Befund" may stand alone elsewhere, but the end of "Tolvikova" does not.
    const stems = given.filter(({ surface }) => /^[\p{Lu}\d]/u.test(surface));
    if (otherMentions !== false) for (const target of [...targets, ...pieces, ...stems]) finder.seek(target);
    return { text, widen, targets };
  });
  return found.map(({ text, widen, targets }) => {
    const mentions = unlessAllowed(text, finder.find(text, coveredBy(targets, text.length)));
    const all = [...targets, ...mentions.map(widen)];
    return merged(text, [...all, ...piecesOf(text, terms?.deniedBeside(text, all) ?? [], kinds)]);
  });
}
