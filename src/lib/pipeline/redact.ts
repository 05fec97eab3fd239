import { counted, listed } from "../core/wording.ts";
import { type Document, labelsOf } from "../corpus/corpus.ts";
import type { Work } from "../models/progress.ts";
import { kindOf } from "../redaction/kinds.ts";
import type { RedactOptions } from "../redaction/options.ts";
import { pseudonymise } from "../redaction/pseudonyms.ts";
import { type RedactedDocument, redactEach } from "../redaction/redact.ts";
import { withRowValues } from "../redaction/tables/row-values.ts";
import type { OpenModel } from "./model.ts";
import { mentionOptions } from "./score.ts";
import { type TaggingOptions, tag } from "./tag.ts";
import { thresholdOf } from "./threshold.ts";

export interface RedactionOptions extends RedactOptions, Work {
  /** Also the secret behind the pseudonyms. */
  key: string;
  /** Ids and file names often hold a name or a record number, so by default they become pseudonyms. */
  keepIds?: boolean;
}

export interface Redaction {
  /** In the order in which they were given. */
  documents: RedactedDocument[];
  /** CSV from each pseudonym to the id that it stands for. */
  idTable?: string;
}

/** A shorter key can be found by trying them all against one known date or name. */
const SHORTEST_SAFE_KEY = 16;

/** The two steps of redaction: `find`, and then `replaceSpans` with `options`. A table takes them for each batch. */
export interface Redactor {
  find(documents: readonly Document[], work?: Work): Promise<Document[]>;
  options: RedactionOptions;
}

/** Finds with the model's own threshold unless another is given. */
export function redactorOf(model: OpenModel, options: RedactionOptions & TaggingOptions): Redactor {
  const finding = { ...options, threshold: options.threshold ?? thresholdOf(model, options.onProgress) };
  return {
    find: (documents, work) => findIdentifiers(model, documents, { ...finding, ...work }),
    options: mentionOptions(model, options),
  };
}

export async function redact({ find, options }: Redactor, documents: readonly Document[]): Promise<Redaction> {
  return removeSpans(await find(documents), options);
}

/** The documents, with what the model finds in place of any spans of their own. */
export async function findIdentifiers(
  model: OpenModel,
  documents: readonly Document[],
  { threshold = thresholdOf(model), ...options }: TaggingOptions,
): Promise<Document[]> {
  const found = await tag(model, documents, { ...options, threshold });
  return documents.map((document, i) => ({ ...document, spans: found[i] }));
}

/** Removes each document's own spans. */
export function removeSpans(documents: readonly Document[], options: RedactionOptions): Redaction {
  const redacted = replaceSpans(documents, options);
  if (options.keepIds) return { documents: redacted };
  const { documents: renamed, table } = pseudonymise(redacted, options.key, options.safeHarbor);
  return { documents: renamed, idTable: table };
}

/** As `removeSpans`, but the ids stay. */
export function replaceSpans(documents: readonly Document[], options: RedactionOptions): RedactedDocument[] {
  if (options.style === "surrogate") warnOfSurrogates(documents, options);
  const redacted: RedactedDocument[] = [];
  for (const document of redactEach(withRowValues(documents, options), {
    thisYear: new Date().getFullYear(),
    ...options,
  })) {
    options.signal?.throwIfAborted();
    if (redacted.push(document) % 100) continue;
    const status = `Redacted ${redacted.length} of ${counted(documents.length, "document")}`;
    options.onProgress?.({ status, fraction: redacted.length / documents.length });
  }
  return redacted;
}

function warnOfSurrogates(documents: readonly Document[], { kinds, key, onProgress }: RedactionOptions): void {
  const others = labelsOf(documents).filter((label) => !kinds?.has(label) && kindOf(label) === "other");
  if (others.length) {
    const message = `There are only placeholders for ${listed(others)}. A label gets surrogates once it is given a kind.`;
    onProgress?.({ warning: { code: "unknown-kind", message } });
  }
  if (key.length < SHORTEST_SAFE_KEY) {
    const message = `A short key can be guessed, and the dates shifted back. Use ${SHORTEST_SAFE_KEY} or more random characters.`;
    onProgress?.({ warning: { code: "short-key", message } });
  }
}
