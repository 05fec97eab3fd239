import { compareText, tally } from "../core/collections.ts";
import type { Warning } from "../core/errors.ts";
import { distinctSpans } from "../text/entities.ts";
import type { Segmentable } from "../text/sentences.ts";
import type { Span } from "../text/spans.ts";

export type Split = "train" | "dev" | "test";

export interface Document extends Segmentable {
  /** Unique in its corpus. */
  id: string;
  /** Set when the file gave no id, so that `id` was made from the document's position. */
  anonymous?: true;
  /** As annotated, in text order: they may overlap, and need not lie on token boundaries. */
  spans: Span[];
  patient?: string;
  /** The kind of report, such as CT. */
  type?: string;
  split?: Split;
}

/** One of the sets of annotations that an export holds side by side. */
export interface Layer {
  /** As `ReadOptions.layer` takes it. */
  name: string;
  entities: number;
  chosen: boolean;
}

/** Which columns of a table served for what. */
export interface ColumnUse {
  /** The first file that was read so. */
  file: string;
  /** The columns' names by role, such as "id", "text" and "patient". */
  roles: Record<string, string[]>;
}

/** Where a document came from. */
export interface Origin {
  path: string;
  fields?: Record<string, string>;
  /** As loaded, before any rule. */
  given: Pick<Document, "patient" | "type" | "split">;
}

/** What brat says of a document besides its entities: attributes, relations, events, notes and the like. */
export interface Links {
  /** As in an .ann file. */
  lines: string[];
  /** By the ids that the lines use. */
  entities: Map<string, Span>;
}

export interface Corpus {
  /** The name of the format that it was read from; several are joined by "+". */
  format: string;
  documents: Document[];
  /** Texts that came without annotations. They are for learning clusters and vectors, and are never scored. */
  unlabelled: Document[];
  warnings: Warning[];
  /** The data set that it is, as named after the @. */
  dataset?: string;
  /** Set where the format has layers. */
  layers?: Layer[];
  columns?: ColumnUse[];
  /** By document id: why its `spans` may lack an annotation that its files hold. A reason quotes no text. */
  incomplete?: Map<string, string>;
  /** By document id. Kept apart from the documents, which are hashed into job keys. */
  origins?: Map<string, Origin>;
  /** By document id. Kept apart too, so that no prediction or redacted copy of a document carries them. */
  links?: Map<string, Links>;
}

export function withDistinctSpans(document: Document): Document {
  return { ...document, spans: distinctSpans(document.spans) };
}

/** A corpus as it is scored and trained on, where a span that was given twice is one entity. */
export function withDistinctEntities(corpus: Corpus): Corpus {
  return { ...corpus, documents: corpus.documents.map(withDistinctSpans) };
}

/** The most frequent first. */
export function countsByLabel(entities: readonly { label: string }[]): [label: string, count: number][] {
  return [...tally(entities.map(({ label }) => label))].sort(([a, m], [b, n]) => n - m || compareText(a, b));
}

/** Entities per label, the most frequent first. */
export function labelCounts(documents: readonly Document[]): Map<string, number> {
  return new Map(countsByLabel(documents.flatMap(({ spans }) => spans)));
}

export function labelsOf(documents: readonly Document[]): string[] {
  return [...labelCounts(documents).keys()].sort(compareText);
}
