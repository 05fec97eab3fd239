import { distinct } from "../core/collections.ts";
import { InputError, located, type Warning } from "../core/errors.ts";
import { LIMITS } from "../core/limits.ts";
import { counted, someOf } from "../core/wording.ts";
import { type Corpus, type Document, labelsOf, type Origin } from "./corpus.ts";
import type { ReadOptions } from "./formats/format.ts";
import { type LabelMap, mapLabels } from "./labels.ts";
import { chooseAnnotators } from "./loading/annotators.ts";
import { attachEntities, type Lender, partUnlabelled } from "./loading/attach.ts";
import { type BatchEntry, entriesOf, type FileBatch } from "./loading/batch.ts";
import { checkChosenColumns, columnUses } from "./loading/columns.ts";
import { dropCopies } from "./loading/copies.ts";
import { makeIdsUnique } from "./loading/ids.ts";
import { type FileFailure, type Opened, openFiles } from "./loading/open.ts";
import { placeDocuments } from "./loading/placement.ts";
import { readBatches } from "./loading/read.ts";
import { applySideTables, settleSideTables } from "./loading/side-table.ts";
import { assignMetadata, type Rules } from "./metadata.ts";
import type { SourceFile } from "./source.ts";
import { excerpt, Warnings } from "./warnings.ts";

export interface LoadOptions extends ReadOptions {
  onProgress?(done: number, total: number): void;
  /** Applied before labels are counted against their limit, so that a corpus with too many can be merged. */
  labels?: LabelMap;
  metadata?: Rules;
  /** Documents that lend their text to entities which come without any. */
  texts?: Lender;
}

/** Reads files and zips of any known formats as one corpus. Whatever is skipped or mended is in its warnings. */
export async function loadCorpus(files: SourceFile[], options: LoadOptions = {}): Promise<Corpus> {
  const unique = [...new Map(files.map((file) => [file.path, file])).values()];
  const warnings = new Warnings();
  // Opening is the first half of the work and reading the second, whatever number of files the zips turn out to hold.
  const report = (share: number): void => options.onProgress?.(Math.floor(share * files.length), files.length);
  let [opens, reads] = [0, 0];
  const opened = await openFiles(unique, () => report(++opens / unique.length / 2));
  const onRead = (): void => report(0.5 + reads++ / opened.texts.length / 2);
  const parsed = partUnlabelled(readBatches(opened, warnings, options, onRead));
  checkChosenColumns(parsed, options, warnings);
  settleSideTables(parsed);
  chooseAnnotators(parsed, options, warnings);
  dropCopies(parsed, warnings);
  const read = attachEntities(parsed, opened.failures, warnings, options.texts);
  applySideTables(read, warnings);
  const batches = read.filter(({ documents }) => documents.length > 0);
  if (batches.length === 0) throw nothingLoaded(opened, warnings.list());

  const annotated = batches.filter(({ unlabelled }) => !unlabelled);
  placeDocuments(annotated);
  makeIdsUnique(batches, warnings);
  const documents = documentsOf(annotated);
  for (const failure of opened.failures) warnOfFailure(failure, warnings);
  if (opened.clutter.length > 0) {
    const message = `Ignored ${counted(opened.clutter.length, "file")} that a corpus does not need: ${someOf(opened.clutter)}.`;
    warnings.add("ignored-files", message);
  }
  if (documents.length > 0 && documents.every(({ spans }) => spans.length === 0)) {
    const message =
      "No document has an entity, so nothing can be learned or scored. Check that the annotations were exported.";
    warnings.add("no-entities", message, { file: annotated.length === 1 ? annotated[0].path : undefined });
  }
  const layers = parsed.find((batch) => batch.layers?.length)?.layers;
  const columns = columnUses(parsed);
  const dialects = distinct((annotated.length > 0 ? annotated : batches).map(({ dialect }) => dialect));
  const loaded = {
    format: dialects.sort().join("+"),
    documents,
    unlabelled: documentsOf(batches.filter(({ unlabelled }) => unlabelled)),
    warnings: warnings.list(),
    origins: byId(batches, originOf),
    incomplete: byId(annotated, ({ document }) => document.aside.incomplete),
    links: byId(annotated, ({ document }) => document.aside.links),
    ...(columns.length > 0 && { columns }),
    ...(layers && { layers }),
  };
  const mapped = options.labels ? mapLabels(loaded, options.labels) : loaded;
  const { metadata = {} } = options;
  const corpus = Object.keys(metadata).length > 0 ? assignMetadata(mapped, metadata) : mapped;
  checkLabels(corpus);
  report(1);
  return corpus;
}

function documentsOf(batches: readonly FileBatch[]): Document[] {
  return batches.flatMap(({ documents }) => documents.map(({ aside: _, ...document }) => document));
}

function byId<T>(batches: readonly FileBatch[], valueIn: (entry: BatchEntry) => T | undefined): Map<string, T> {
  const pairs = entriesOf(batches).map((entry) => [entry.document.id, valueIn(entry)]);
  return new Map(pairs.filter((pair): pair is [string, T] => pair[1] !== undefined));
}

function originOf({ path, document: { aside, patient, type, split } }: BatchEntry): Origin {
  return { path, fields: aside.fields, given: { patient, type, split } };
}

/** An InputError's message opens with its place, which a warning holds apart. */
function warnOfFailure({ code, file, error }: FileFailure, warnings: Warnings): void {
  const [, line, message] = /^(?:, line (\d+))?: (.*)$/s.exec(error.message.slice(file.length)) ?? [];
  const place = { file, line: line ? Number(line) : undefined };
  warnings.add(code, `${message ?? error.message} The file was skipped.`, place);
}

function nothingLoaded({ failures, clutter }: Opened, warnings: readonly Warning[]): Error {
  if (failures.length === 1) return failures[0].error;
  const reasons = [
    ...failures.map(({ error }) => error.message),
    ...warnings.map((each) => located(each.message, each)),
  ];
  if (reasons.length === 0) {
    const fault =
      clutter.length > 0 ? `There are no documents, only ${someOf(clutter)}.` : "There are no files to load.";
    return new InputError(fault, "Choose the files, folder or zip that holds the corpus.");
  }
  const rest = reasons.length > 3 ? [`There are ${reasons.length - 3} more such faults.`] : [];
  return new InputError("No document could be loaded.", [...reasons.slice(0, 3), ...rest].join(" "));
}

function checkLabels({ documents }: Corpus): void {
  const labels = labelsOf(documents);
  if (labels.length <= LIMITS.labels) return;
  throw new InputError(
    `The corpus has ${labels.length} labels (${someOf(labels.map(excerpt))}), and the limit is ${LIMITS.labels}.`,
    "Check that these are labels rather than ids or words, then merge or drop some.",
  );
}
