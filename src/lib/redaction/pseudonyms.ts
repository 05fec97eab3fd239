import Papa from "papaparse";
import { compareText } from "../core/collections.ts";
import { InputError } from "../core/errors.ts";
import { hashOf } from "../core/hash.ts";
import type { RedactedDocument } from "./redact.ts";

export interface Pseudonymised {
  /** In the order in which they came. */
  documents: RedactedDocument[];
  /** CSV with the columns `pseudonym` and `id`. It undoes the pseudonyms, so keep it apart from the documents. */
  table: string;
}

/** Among 200,000 documents, two share this many digits once in a billion runs, and then one is drawn again. */
const HEX_DIGITS = 16;

/** Gives each document a pseudonym as its id, which depends on the key and the old id alone. */
export function pseudonymise(documents: readonly RedactedDocument[], key: string): Pseudonymised {
  if (!key) throw new InputError("Pseudonyms need a key.", "Give a long, secret one.");
  const originals = new Map<string, RedactedDocument>();
  for (const document of documents) {
    let attempt = 0;
    while (originals.has(pseudonymOf(document.id, key, attempt))) attempt++;
    originals.set(pseudonymOf(document.id, key, attempt), document);
  }
  const pairs = [...originals].sort(([a], [b]) => compareText(a, b));
  const rows = [["pseudonym", "id"], ...pairs.map(([pseudonym, { id }]) => [pseudonym, id])];
  return {
    documents: [...originals].map(([id, { text, spans }]) => ({ id, text, spans })),
    table: `${Papa.unparse(rows, { newline: "\n", escapeFormulae: /^\s*[=+\-@\t\r]/ })}\n`,
  };
}

/** The prefix keeps a spreadsheet from taking it for a number. */
function pseudonymOf(id: string, key: string, attempt: number): string {
  return `doc-${hashOf([key, "pseudonym", id, attempt]).slice(0, HEX_DIGITS)}`;
}
