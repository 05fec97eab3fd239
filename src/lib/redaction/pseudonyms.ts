import Papa from "papaparse";
import { compareText } from "../core/collections.ts";
import { InputError } from "../core/errors.ts";
import { hashOf } from "../core/hash.ts";
import { randomCodes } from "./random-codes.ts";
import type { RedactedDocument } from "./redact.ts";

export interface Pseudonymised {
  /** In the order in which they came. */
  documents: RedactedDocument[];
  /** CSV with the columns `pseudonym` and `id`. It undoes the pseudonyms, so keep it apart from the documents. */
  table: string;
}

/** Among 200,000 ids, two share this many digits once in a billion runs. */
const HEX_DIGITS = 16;

/** One run's pseudonyms. Each depends on the key and the old id alone, or with `isRandom` on nothing. */
export class Pseudonyms {
  private readonly ids = new Map<string, string>();
  private readonly codeOf: (...parts: [purpose: string, id: string, attempt: number]) => string;

  constructor(key: string, isRandom = false) {
    if (!key) throw new InputError("Pseudonyms need a key.", "Give a long, secret one.");
    const random = randomCodes();
    this.codeOf = (...parts) => (isRandom ? random(parts.join()) : hashOf([key, ...parts]).slice(0, HEX_DIGITS));
  }

  /** The prefix keeps a spreadsheet from taking it for a number. With `isUnique`, an id that comes again gets another. */
  ofDocument(id: string, isUnique = false): string {
    for (let attempt = 0; ; attempt++) {
      const pseudonym = `doc-${this.codeOf("pseudonym", id, attempt)}`;
      if (!isUnique || !this.ids.has(pseudonym)) return this.record(pseudonym, id);
    }
  }

  ofPatient(id: string): string {
    return this.record(`pat-${this.codeOf("patient pseudonym", id, 0)}`, id);
  }

  /** CSV from each pseudonym so far to its id. */
  table(): string {
    const rows = [["pseudonym", "id"], ...[...this.ids].sort(([a], [b]) => compareText(a, b))];
    return `${Papa.unparse(rows, { newline: "\n", escapeFormulae: /^\s*[=+\-@\t\r]/ })}\n`;
  }

  private record(pseudonym: string, id: string): string {
    // A cell is a slice, which would keep its whole piece of the file in memory.
    if (!this.ids.has(pseudonym)) this.ids.set(pseudonym, structuredClone(id));
    return pseudonym;
  }
}

/** Gives each document a pseudonym as its id. */
export function pseudonymise(documents: readonly RedactedDocument[], key: string, isRandom = false): Pseudonymised {
  const pseudonyms = new Pseudonyms(key, isRandom);
  const renamed = documents.map(({ id, text, spans }) => ({ id: pseudonyms.ofDocument(id, true), text, spans }));
  return { documents: renamed, table: pseudonyms.table() };
}

/** One key to the pseudonyms of several, any of which may be empty. */
export function joinIdTables(...tables: string[]): string {
  const rows = tables.flatMap(
    (csv) => Papa.parse<[string, string]>(csv, { delimiter: ",", skipEmptyLines: true }).data,
  );
  return `${Papa.unparse([...new Map(rows)], { newline: "\n" })}\n`;
}
