import type { Extent } from "../../text/spans.ts";
import type { ColumnUse, Document } from "../corpus.ts";
import type { Decoded } from "../decode.ts";
import type { Warnings } from "../warnings.ts";

export interface TextFile extends Decoded {
  path: string;
}

/** What a format counts its offsets in. */
export type Unit = "code points" | "UTF-16 units" | "UTF-8 bytes";

/** An entity as the file has it: its offsets are not yet converted or checked. */
export interface RawSpan {
  /** What the document's `links` call it. */
  id?: string;
  label: string;
  fragments: Extent[];
  /** The covered text, where the file records it. */
  surface?: string;
  /** Set where that is not the file that is being read. */
  file?: string;
  line?: number;
}

/** An annotation in a format with layers. Which layers count, and what their labels are, is settled for all files. */
export interface Mark extends Extent {
  layer: string;
  features: Map<string, string>;
  /** Set where a layer is as a rule one label, as in MIST. */
  namesLabel?: true;
  line?: number;
}

export interface RawDocument extends Omit<Document, "id" | "spans"> {
  id?: string;
  spans: RawSpan[];
  marks?: Mark[];
  /** The lines of brat that are no entities. */
  links?: string[];
  /** The record's other fields or columns. */
  fields?: Record<string, string>;
  /** Set on a text that awaits annotation, in a file of annotated ones. */
  unlabelled?: boolean;
  /** Whose version this is, where an export may hold several of one text. */
  annotator?: string;
  /** Why `spans` may lack an annotation, as `Warnings.tracking` sets it. */
  incomplete?: string;
  line?: number;
}

/** What a file says of a document whose text lies elsewhere. */
export type Detached = Omit<RawDocument, "text">;

export interface Reading {
  /** The name to report, where it is more exact than the format's own. */
  dialect?: string;
  unit: Unit;
  documents: RawDocument[];
  /** Entities whose texts lie in other files. */
  detached?: Detached[];
  /** The rows of a side table. A table that could be one or hold notes gives `documents` too. */
  details?: Detached[];
  /** The names of a table's columns or of records' fields, and what those that were used served for. */
  columns?: Pick<ColumnUse, "roles"> & { names: string[] };
  unlabelled?: boolean;
  /** Why any of its documents may lack an annotation. */
  incomplete?: string;
}

/** Choices that the files leave open. */
export interface ReadOptions {
  /** Drops an I- tag that continues no entity, where by default it opens one. */
  strictIob2?: boolean;
  /** Which of `Corpus.layers` to read, where an export has several. Names are parted by commas. */
  layer?: string;
  /** Whose annotations to read, where a project export has those of several people. */
  annotator?: string;
  /** What numbers as tags stand for, in order from 0. */
  tagNames?: string[];
  /** Which column of a token file holds the tags, where several do: its name, or its number from 1. */
  tagColumn?: string;
  /** The columns or fields that hold a note's text, in order. */
  textColumn?: string[];
  idColumn?: string;
  patientColumn?: string;
  /** Where a file holds both annotations and a model's predictions, reads the predictions. */
  predictions?: boolean;
  /** Set where gold and predictions come from the same files, as conlleval has them. */
  sharesFiles?: boolean;
}

export interface Inputs extends ReadOptions {
  /** The file with this name in the folder of `file`, or else the only one of that name anywhere. */
  near(file: TextFile, name: string): TextFile | undefined;
  /** Every file with this name, in any folder. */
  named(name: string): TextFile[];
}

/** A reader only parses. Offsets, ids, splits and limits are checked for all formats alike, after it. */
export interface Format {
  name: string;
  /** Set where a file is one document, which is named after it. */
  filePerDocument?: true;
  recognises(file: TextFile, inputs: Inputs): boolean;
  /** For stand-off formats: the file that holds the text, and that is therefore not read by itself. */
  textOf?(file: TextFile, inputs: Inputs): TextFile | undefined;
  /** Warns of what it skips, and throws an InputError when the whole file is of no use. */
  read(file: TextFile, warnings: Warnings, inputs: Inputs): Reading;
}

export function linesOf(text: string): string[] {
  // Files that were joined end to end have a byte-order mark at each seam.
  return text.split(/(?:\r\r?\n|\n|\r)\uFEFF?/);
}

/** The start of a file, which is enough to tell most formats. */
export function headOf({ text }: TextFile): string {
  return text.slice(0, 65_536);
}
