import { compareText, distinct, groupBy, tally } from "../../core/collections.ts";
import { InputError } from "../../core/errors.ts";
import { wordsFor } from "../../core/remedies.ts";
import { counted, quoted, someOf } from "../../core/wording.ts";
import { spanKey } from "../../text/entities.ts";
import type { Document } from "../corpus.ts";
import type { ReadOptions } from "../formats/format.ts";
import { DOCCANO, jsonSpans } from "../formats/json-spans.ts";
import { baseName, folderOf, stemOf } from "../paths.ts";
import { splitNamed } from "../split-names.ts";
import { OTHER_ANNOTATOR, type Warnings } from "../warnings.ts";
import { type BatchEntry, entriesOf, type FileBatch, hasNoEntities } from "./batch.ts";

/** One person's annotations of one text. */
interface Work extends BatchEntry {
  annotator: string;
}

/** doccano exports a file for each member of a project, each with every text. */
function nameMembers(batches: readonly FileBatch[]): void {
  const candidates = batches.filter(
    (batch) =>
      (batch.dialect === DOCCANO || (batch.format === jsonSpans && hasNoEntities(batch))) &&
      !batch.unlabelled &&
      !splitNamed(baseName(batch.path)),
  );
  for (const files of groupBy(candidates, ({ path }) => folderOf(path)).values()) {
    if (files.length < 2 || files.every(({ dialect }) => dialect !== DOCCANO)) continue;
    const holders = tally(files.flatMap(({ documents }) => distinct(documents.map(({ text }) => text))));
    // Batches of different notes share a short report now and then.
    const members = files.filter(
      ({ documents }) => documents.filter(({ text }) => holders.get(text) !== 1).length > documents.length / 2,
    );
    for (const batch of members) {
      batch.dialect = DOCCANO;
      for (const { aside } of batch.documents) aside.annotator = stemOf(batch.path);
    }
  }
}

/** The versions of each text, the busiest annotator's first. A text that one person has twice is two documents. */
function versionsOf(all: readonly Work[], counts: Map<string, number>): Work[][] {
  const busiest = (a: Work, b: Work): number =>
    (counts.get(b.annotator) ?? 0) - (counts.get(a.annotator) ?? 0) || compareText(a.annotator, b.annotator);
  return [...groupBy(all, ({ path, document }) => folderOf(path) + document.text).values()].flatMap((same) => {
    const own = groupBy(same, ({ annotator }) => annotator);
    return [...groupBy(same.toSorted(busiest), (work) => own.get(work.annotator)?.indexOf(work)).values()];
  });
}

/** Where JSON records hold several people's versions of a text, keeps one: that of `annotator`, or of the busiest. */
export function chooseAnnotators(batches: readonly FileBatch[], options: ReadOptions, warnings: Warnings): void {
  nameMembers(batches);
  const all = entriesOf(batches).flatMap((entry): Work[] => {
    const { annotator } = entry.document.aside;
    return annotator === undefined ? [] : [{ ...entry, annotator }];
  });
  if (all.length === 0) return;
  const isDone = ({ document }: Work): boolean => document.spans.length > 0;
  const counts = tally(all.filter(isDone).map(({ annotator }) => annotator));
  const people = distinct(all.map(({ annotator }) => annotator));
  const described = someOf(people.map((name) => `${name} (entities in ${counted(counts.get(name) ?? 0, "document")})`));
  const asked = people.find((name) => name === options.annotator);
  if (asked !== options.annotator && !options.predictions) {
    throw new InputError(`There is no annotator ${quoted(options.annotator ?? "")}.`, `Choose from ${described}.`);
  }
  const dropped = new Set<Document>();
  for (const versions of versionsOf(all, counts)) {
    const kept = asked ? versions.find(({ annotator }) => annotator === asked) : (versions.find(isDone) ?? versions[0]);
    for (const version of versions) if (version !== kept) dropped.add(version.document);
    if (asked || !kept) continue;
    const known = new Set(kept.document.spans.map(spanKey));
    if (versions.some(({ document }) => document.spans.some((span) => !known.has(spanKey(span))))) {
      kept.document.aside.incomplete ??= OTHER_ANNOTATOR;
    }
  }
  for (const batch of batches) batch.documents = batch.documents.filter((document) => !dropped.has(document));
  if (asked || dropped.size === 0) return;
  const message = `Texts come once for each annotator: ${described}. Each was read once, from the busiest who marked anything in it. Choose one with ${wordsFor("annotator")}.`;
  warnings.add("several-annotators", message);
}
