import { LIMITS } from "../../core/limits.ts";
import { wholeMegabytes } from "../../core/wording.ts";
import type { Document, Layer, Links } from "../corpus.ts";
import type { Format, RawDocument, Reading } from "../formats/format.ts";
import { resolveOffsets } from "../offsets/resolve.ts";
import { stemOf } from "../paths.ts";
import type { Warnings } from "../warnings.ts";
import { IMPORTED, type Version } from "./projects.ts";

/** A document while it is being loaded. */
export interface Draft extends Document {
  /** What is known of it that a `Document` has no place for. */
  aside: Pick<RawDocument, "fields" | "unlabelled" | "annotator" | "incomplete"> & { links?: Links };
}

/** The documents of one file. */
export interface FileBatch extends Pick<Reading, "unit" | "detached" | "details" | "columns" | "incomplete"> {
  path: string;
  format: Format;
  dialect: string;
  unlabelled: boolean;
  documents: Draft[];
  /** Set where the file has layers: those of the whole load. */
  layers?: Layer[];
}

/** A file as its reader left it. */
export interface Parsed {
  path: string;
  format: Format;
  reading: Reading;
  version?: Version;
}

/** Gives each document an id, and checks its size and its offsets. */
export function batchOf({ path, format, reading, version }: Parsed, warnings: Warnings): FileBatch {
  const { dialect = format.name, documents: raws, unit, ...rest } = reading;
  const documents = raws.flatMap((raw, index): Draft | [] => {
    if (isTooLong(raw)) {
      const message = `A document is longer than the limit of ${wholeMegabytes(LIMITS.documentBytes)}, and was skipped. Divide it.`;
      warnings.add("document-too-long", message, { file: path, line: raw.line });
      return [];
    }
    const { patient, type, split, fields, unlabelled, annotator } = raw;
    // In a project, files are named after annotators.
    const id = version && raws.length === 1 ? stemOf(version.path) : raw.id;
    const { incomplete: lost, links, ...resolved } = warnings.tracking(() => resolveOffsets(raw, unit, path, warnings));
    const incomplete = lost ?? raw.incomplete ?? reading.incomplete ?? version?.incomplete;
    return {
      id: id ?? `${stemOf(version?.path ?? path)}-${index + 1}`,
      ...((id === undefined || raw.anonymous) && { anonymous: true }),
      ...resolved,
      ...(patient && { patient }),
      ...(type && { type }),
      ...(split && { split }),
      aside: { fields, unlabelled, links, annotator, incomplete },
    };
  });
  const unlabelled = reading.unlabelled ?? (version?.annotator === IMPORTED && hasNoEntities({ documents }));
  return { ...rest, path: version?.path ?? path, format, dialect, unit, unlabelled, documents };
}

/** A document with the file that it came in. */
export interface BatchEntry {
  document: Draft;
  batch: FileBatch;
  path: string;
}

export function entriesOf(batches: readonly FileBatch[]): BatchEntry[] {
  return batches.flatMap((batch) => batch.documents.map((document) => ({ document, batch, path: batch.path })));
}

export function hasNoEntities({ documents }: Pick<FileBatch, "documents">): boolean {
  return documents.every(({ spans }) => spans.length === 0);
}

function isTooLong({ text }: RawDocument): boolean {
  return text.length > LIMITS.documentBytes / 3 && new TextEncoder().encode(text).length > LIMITS.documentBytes;
}
