import { distinct, range } from "../core/collections.ts";
import { counted, quoted } from "../core/wording.ts";
import type { Corpus, Document } from "./corpus.ts";
import { ownFolders, stemOf } from "./paths.ts";
import { splitNamed } from "./split-names.ts";
import { excerpt } from "./warnings.ts";

/** Where a detail of each document comes from. "files" is whatever loading found. */
export interface MetadataRule {
  from: "files" | "none" | "folder" | "name" | "field";
  /**
   * Counted from 1. For "folder", the level beneath the folders that all files share (by default the first). For
   * "name", the piece of the file name between - _ . or spaces (by default the whole name).
   */
  part?: number;
  field?: string;
}

export const DETAILS = ["patient", "type", "split"] as const;
export type Detail = (typeof DETAILS)[number];
export type Rules = Partial<Record<Detail, MetadataRule>>;

export interface MetadataChoice {
  rule: MetadataRule;
  label: string;
  /** How many different values the rule gives. */
  values: number;
  examples: string[];
}

const NO_VALUE = "no-metadata";
const MOST_PARTS = 8;
const MOST_FIELDS = 50;
/** A longer one is prose, which names no patient, type or split. */
const LONGEST_FIELD = 200;

/** Sets each document's patient, type and split. A missing rule means "files", so new rules replace earlier ones. */
export function assignMetadata(corpus: Corpus, rules: Rules): Corpus {
  const valuesOf = reader(corpus);
  const all = [...corpus.documents, ...corpus.unlabelled].map((document) => ({ ...document }));
  const [documents, unlabelled] = [all.slice(0, corpus.documents.length), all.slice(corpus.documents.length)];
  const warnings = corpus.warnings.filter(({ code }) => code !== NO_VALUE);
  for (const detail of DETAILS) {
    const rule = rules[detail] ?? { from: "files" };
    const given = (document: Document): string | undefined =>
      (corpus.origins?.get(document.id)?.given ?? document)[detail];
    const values = rule.from === "files" ? all.map(given) : valuesOf(rule);
    for (const [i, document] of all.entries()) setDetail(document, detail, values[i]);
    const lacking = (detail === "split" && documents.length > 0 ? documents : all).filter(
      (document) => !document[detail],
    );
    if (lacking.length === 0 || rule.from === "files" || rule.from === "none") continue;
    const remedy = detail === "split" ? 'It must say "train", "dev" or "test".' : "Check the rule.";
    const message = `${labelOf(rule)} gives no ${detail} for ${counted(lacking.length, "document")} (first: ${excerpt(lacking[0].id)}). ${remedy}`;
    warnings.push({ code: NO_VALUE, message });
  }
  return { ...corpus, documents, unlabelled, warnings };
}

function setDetail(document: Document, detail: Detail, value: string | undefined): void {
  const split = detail === "split" && value ? splitNamed(value) : undefined;
  if (split) document.split = split;
  else if (value && detail !== "split") document[detail] = value;
  else delete document[detail];
}

/** The folder, name and field rules that tell some documents of this corpus from others. */
export function metadataChoices(corpus: Corpus): MetadataChoice[] {
  const valuesOf = reader(corpus);
  const fields = new Set<string>();
  for (const { id } of [...corpus.documents, ...corpus.unlabelled]) {
    for (const [name, value] of Object.entries(corpus.origins?.get(id)?.fields ?? {})) {
      if (fields.size < MOST_FIELDS && value.length <= LONGEST_FIELD) fields.add(name);
    }
  }
  const isInPieces = valuesOf({ from: "name", part: 2 }).some(Boolean);
  const rules: MetadataRule[] = [
    ...range(MOST_PARTS).map((i): MetadataRule => ({ from: "folder", part: i + 1 })),
    { from: "name" },
    ...range(isInPieces ? MOST_PARTS : 0).map((i): MetadataRule => ({ from: "name", part: i + 1 })),
    ...[...fields].map((field): MetadataRule => ({ from: "field", field })),
  ];
  return rules.flatMap((rule) => {
    const values = distinct(valuesOf(rule)).filter((value): value is string => Boolean(value));
    return values.length > 1 ? { rule, label: labelOf(rule), values: values.length, examples: values.slice(0, 3) } : [];
  });
}

function labelOf({ from, part, field = "" }: MetadataRule): string {
  if (from === "folder") return `Folder level ${part ?? 1}`;
  if (from === "name") return part ? `Piece ${part} of the file name` : "The file name";
  return `The field ${quoted(field)}`;
}

/** Gives a rule's value for each document, and then for each unlabelled text. */
function reader({ documents, unlabelled, origins }: Corpus): (rule: MetadataRule) => (string | undefined)[] {
  const found = [...documents, ...unlabelled].map(({ id }) => origins?.get(id));
  const foldersOf = (some: typeof found): Map<string, string[]> =>
    ownFolders(some.flatMap((origin) => origin?.path ?? []));
  // Unlabelled texts in a folder of their own do not move the levels of the annotated ones.
  const folders = new Map([...foldersOf(found), ...foldersOf(found.slice(0, documents.length))]);
  return ({ from, part, field = "" }) =>
    found.map((origin) => {
      if (!origin) return undefined;
      const { path, fields = {} } = origin;
      if (from === "folder") return folders.get(path)?.[(part ?? 1) - 1]?.replace(/\.zip$/i, "");
      if (from === "name") return part ? stemOf(path).match(/[^-_.\s]+/g)?.[part - 1] : stemOf(path);
      if (from !== "field") return undefined;
      if (Object.hasOwn(fields, field)) return fields[field];
      return Object.entries(fields).find(([name]) => name.toLowerCase() === field.toLowerCase())?.[1];
    });
}
