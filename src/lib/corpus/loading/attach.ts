import { groupBy } from "../../core/collections.ts";
import { InputError } from "../../core/errors.ts";
import { counted } from "../../core/wording.ts";
import { inTextOrder } from "../../text/entities.ts";
import type { Corpus, Document } from "../corpus.ts";
import type { Detached } from "../formats/format.ts";
import { rebase } from "../offsets/rebase.ts";
import { resolveOffsets } from "../offsets/resolve.ts";
import { baseName, folderOf, stemOf } from "../paths.ts";
import { splitNamed } from "../split-names.ts";
import { excerpt, type Warnings } from "../warnings.ts";
import { type Draft, entriesOf, type FileBatch } from "./batch.ts";
import { type Finder, finder } from "./finder.ts";
import type { FileFailure } from "./open.ts";

export type Lender = Pick<Corpus, "documents" | "origins">;

interface Note {
  document: Draft;
  path: string;
  /** Absent where the text is lent by another corpus. */
  batch?: FileBatch;
  /** The first file that gave it entities. */
  annotatedBy?: FileBatch;
}

const ENTITY_FILE = /\.(?:csv|tsv|xlsx|jsonl?)$/i;

/** Parts each batch's documents that `isAnnotated` picks from the others. */
function divide(batch: FileBatch, isAnnotated: (document: Draft) => boolean, dialect = batch.dialect): FileBatch[] {
  const annotated = batch.documents.filter(isAnnotated);
  const rest = batch.documents.filter((document) => !isAnnotated(document));
  if (annotated.length === 0) return [{ ...batch, unlabelled: true }];
  const others = { ...batch, detached: undefined, details: undefined, unlabelled: true, documents: rest };
  return [{ ...batch, dialect, unlabelled: false, documents: annotated }, ...(rest.length > 0 ? [others] : [])];
}

/** A file may hold both annotated texts and texts that await annotation. */
export function partUnlabelled(batches: readonly FileBatch[]): FileBatch[] {
  const isAnnotated = ({ aside }: Draft): boolean => !aside.unlabelled;
  return batches.flatMap((batch) => (batch.documents.every(isAnnotated) ? batch : divide(batch, isAnnotated)));
}

/** Gives entities that came without text to the unlabelled notes that they name, or else to the lender's texts. */
export function attachEntities(
  batches: FileBatch[],
  failures: FileFailure[],
  warnings: Warnings,
  lender?: Lender,
): FileBatch[] {
  const sources = batches.filter(({ detached }) => detached?.length);
  if (sources.length === 0) return batches;
  const own: Note[] = entriesOf(batches.filter(({ unlabelled }) => unlabelled));
  const lent = (lender?.documents ?? []).map(({ id, anonymous, text }): Note => {
    const { path = "", fields } = lender?.origins?.get(id) ?? {};
    return { document: { id, ...(anonymous && { anonymous }), text, spans: [], aside: { fields } }, path };
  });
  const [findOwn, findLent] = [finder(own), finder(lent)];
  const find: Finder<Note> = (name, from) => {
    const found = findOwn(name, from);
    return found.length > 0 ? found : findLent(name, from);
  };
  const { dialect } = sources.find(hasEntities) ?? sources[0];
  // Entities that went astray may belong to any document.
  const { incomplete } = warnings.tracking(() => {
    if (failures.some(({ file }) => ENTITY_FILE.test(file))) warnings.lose("a file of entities may be unreadable");
    for (const source of sources) {
      // An empty list does not show which tool wrote it.
      if (!hasEntities(source)) source.dialect = dialect;
      warnings.lose(source.incomplete);
      const error = attach(source, find, own.length > 0 ? own : lent, warnings);
      if (error) failures.push({ code: "unreadable-file", file: source.path, error });
    }
    return {};
  });
  for (const { document } of entriesOf(batches)) document.aside.incomplete ??= incomplete;
  return [...withAnnotated(batches, own, warnings), ...borrowed(lent)];
}

function hasEntities({ detached = [] }: FileBatch): boolean {
  return detached.some(({ spans }) => spans.length > 0);
}

function attach(source: FileBatch, find: Finder<Note>, notes: readonly Note[], warnings: Warnings): Error | undefined {
  const { path: file, detached = [], unit } = source;
  const nameOf = ({ id }: Detached): string => id ?? stemOf(file);
  const inOrder = detached.length === notes.length && detached.every(({ id }) => id === undefined);
  const pairs = detached.map((record, i) => {
    const named = record.id !== undefined || detached.length === 1 ? find(nameOf(record), file) : [];
    return { record, found: named.length === 0 && inOrder && !notes[i].annotatedBy ? [notes[i]] : named };
  });
  const matched = pairs.filter(({ found }) => found.length === 1);
  if (pairs.some(({ record, found }) => found.length !== 1 && record.spans.length > 0)) {
    warnings.lose("some entities found no note, and may be this one's");
  }
  if (pairs.every(({ found }) => found.length === 0)) return noText(source, notes);
  for (const { record, found } of pairs) {
    if (found.length === 1) continue;
    const fault = found.length === 0 ? "No note is" : `${counted(found.length, "note")} are`;
    const message = `${fault} called ${excerpt(nameOf(record))}, so ${counted(record.spans.length, "entity", "entities")} had to be skipped. Give the entities and one note the same id or file name.`;
    warnings.add("unmatched-row", message, { file, line: record.line });
  }
  const raws = matched.map(({ record, found: [note] }) => ({ ...record, text: note.document.text, note }));
  const split = detached.length > 1 ? splitNamed(baseName(file)) : undefined;
  for (const raw of source.format.filePerDocument ? raws : rebase(raws, file, warnings)) {
    const { document, batch } = raw.note;
    const { text, spans, incomplete } = warnings.tracking(() => resolveOffsets(raw, unit, file, warnings));
    // The text loses a byte-order mark that the offsets did not count.
    Object.assign(document, { text, spans: [...document.spans, ...spans].sort(inTextOrder) });
    raw.note.annotatedBy ??= source;
    if (!batch) continue;
    copyDetails(document, { ...raw, split: raw.split ?? split }, false);
    document.aside.incomplete ??= incomplete ?? raw.incomplete;
  }
  return undefined;
}

/** Copies a record's patient, type, split and fields to a document. */
export function copyDetails(document: Draft, { patient, type, split, fields }: Detached, overrides: boolean): void {
  if (patient && (overrides || !document.patient)) document.patient = patient;
  if (type && (overrides || !document.type)) document.type = type;
  if (split && (overrides || !document.split)) document.split = split;
  if (fields) document.aside.fields = { ...fields, ...document.aside.fields };
}

function noText({ path: file, detached = [] }: FileBatch, notes: readonly Note[]): InputError {
  if (notes.length === 0) {
    const remedy = 'Load them with their notes: .txt files named after the ids, or a table with "id" and "text".';
    return new InputError("These entities have no text.", remedy, { file });
  }
  const [{ id = stemOf(file) }] = detached;
  if (detached.length > 1 && detached[0].id === undefined) {
    const fault = `There are ${counted(detached.length, "list")} of entities for ${counted(notes.length, "note")}, and no ids to pair them by.`;
    return new InputError(fault, "Give each list the id of its note.", { file });
  }
  return new InputError(
    `These entities name no note: they have ${excerpt(id)} where the notes have ids like ${excerpt(notes[0].document.id)}.`,
    "Give both the same ids or file names.",
    { file },
  );
}

/**
 * A table of entities has no row for a note without any. So the notes that it passes over count as annotated when they
 * share a table or a folder with notes that it names. A file of entities for one note says nothing of the others.
 */
function withAnnotated(batches: readonly FileBatch[], notes: readonly Note[], warnings: Warnings): FileBatch[] {
  const sourceOf = new Map<Document, FileBatch>();
  const groups = groupBy(notes, ({ batch, path }) => (batch?.format.filePerDocument ? folderOf(path) : batch));
  for (const group of groups.values()) {
    const table = group.find(
      ({ annotatedBy }) => annotatedBy?.detached?.[0].id !== undefined && !annotatedBy.format.filePerDocument,
    )?.annotatedBy;
    for (const { document, annotatedBy = table } of group) if (annotatedBy) sourceOf.set(document, annotatedBy);
    const passed = group.filter(({ annotatedBy }) => !annotatedBy);
    if (passed.length === 0 || passed.length === group.length) continue;
    const some = `${counted(passed.length, "note")} (first: ${excerpt(passed[0].document.id)})`;
    if (table) {
      const message = `No row names ${some}, taken to have no entities. Remove any that were never annotated.`;
      warnings.add("no-rows", message, { file: table.path });
    } else {
      const message = `No file gives entities for ${some}, loaded as unlabelled text and not scored.`;
      warnings.add("missing-annotations", message, { file: passed[0].path });
    }
  }
  return batches.flatMap((batch) => {
    const first = batch.documents.find((document) => sourceOf.has(document));
    return first ? divide(batch, (document) => sourceOf.has(document), sourceOf.get(first)?.dialect) : batch;
  });
}

/** In the lender's order. Documents without ids pair by position, so then none is left out. */
function borrowed(lent: readonly Note[]): FileBatch[] {
  const first = lent.find(({ annotatedBy }) => annotatedBy)?.annotatedBy;
  if (!first) return [];
  const byPosition = lent.some(({ document }) => document.anonymous);
  const batches: FileBatch[] = [];
  let previous: FileBatch | undefined;
  for (const { document, annotatedBy = byPosition ? first : undefined } of lent) {
    if (!annotatedBy) continue;
    if (annotatedBy !== previous) batches.push({ ...annotatedBy, unlabelled: false, documents: [] });
    batches[batches.length - 1].documents.push({ ...document, aside: {} });
    previous = annotatedBy;
  }
  return batches;
}
