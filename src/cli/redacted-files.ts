import type { Redaction } from "../api/types.ts";
import { compareText } from "../lib/core/collections.ts";
import type { Document } from "../lib/corpus/corpus.ts";
import { TABLE_WRITERS, tableFormatOf } from "../lib/corpus/note-tables/write.ts";
import { toJsonLines } from "../lib/corpus/write.ts";
import { fileNames } from "../lib/corpus/writers/file-names.ts";
import { pseudonymise } from "../lib/redaction/pseudonyms.ts";
import type { Destinations } from "../platform/node/destinations.ts";
import { checkIdTable, earlierIds, idRowsIn, idTableBeside, saveIdTable } from "../platform/node/id-table.ts";
import { note, plain } from "../platform/node/log.ts";
import { type NamedContent, save, saveFolder } from "../platform/node/output.ts";
import { printAll } from "./terminal.ts";

export interface OutputOptions {
  out?: string;
  json?: boolean;
  keepIds?: boolean;
  idTable?: string;
}

/**
 * Checks where the redacted `texts` are to go, and gives the function that writes them. An earlier run's file goes only
 * if this run redacts the same document again, and the key to any other pseudonym stays in the table.
 */
export async function redactionWriter(
  texts: readonly Document[],
  key: string,
  { out, json, keepIds, idTable = out && idTableBeside(out) }: OutputOptions,
  destinations: Destinations,
): Promise<(result: Redaction) => Promise<void>> {
  const blanks = texts.map(({ id }) => ({ id, text: "", spans: [] }));
  const renamed = pseudonymise(blanks, key);
  if (idTable && !keepIds) await checkIdTable(idTable, out, destinations);
  const format = tableFormatOf(out ?? "");
  const pathsOf = (documents: Document[]): string[] =>
    fileNames(documents).map((name) => `${name}.${json ? "jsonl" : "txt"}`);

  const ids = new Set(idRowsIn(renamed.table).map(([, id]) => id));
  const present = new Set(out && !format ? await destinations.checkFolder(out) : []);
  const earlier = idTable ? await earlierIds(idTable, keepIds) : [];
  const outdated = earlier
    .flatMap(([pseudonym, id]) => (ids.has(id) ? [`${pseudonym}.txt`, `${pseudonym}.jsonl`] : []))
    .filter((name) => present.has(name));
  if (out && !format) {
    await destinations.checkDocumentFolder(out, [...pathsOf(keepIds ? blanks : renamed.documents), ...outdated]);
  }

  return async ({ documents, idTable: csv }) => {
    if (idTable && csv) await saveIdTable(idTable, csv);
    else if (csv && (json || documents.length > 1)) {
      note("Ids are pseudonyms. --id-table FILE saves the key to them, and --keep-ids keeps the old ones.");
    }
    const contentOf = (i: number): string => (json ? toJsonLines([documents[i]]) : documents[i].text);
    const paths = pathsOf(documents);
    // Not in the order of the old ids, which the rows or the files' times would tell.
    const order = [...paths.keys()].sort((a, b) => (csv ? compareText(paths[a], paths[b]) : 0));
    function* files(): Generator<NamedContent> {
      for (const i of order) yield { path: paths[i], content: contentOf(i) };
    }
    function* lines(): Generator<string> {
      for (const [i, document] of documents.entries())
        yield json ? contentOf(i) : shown(document, documents.length > 1);
    }
    if (!out) return printAll(lines());
    if (!format) return saveFolder(out, files(), { outdated });
    const rows = order.map((i) => [documents[i].id, documents[i].text]);
    await save(out, TABLE_WRITERS[format]({ names: ["id", "text"], dialect: {}, rows }));
    note("The table has two columns: id and text.");
  };
}

function shown({ id, text }: Pick<Document, "id" | "text">, isOneOfMany: boolean): string {
  const safe = process.stdout.isTTY ? `${text.replace(/[^\t\r\n]+/g, plain).trimEnd()}\n` : text;
  return isOneOfMany ? `==> ${plain(id)} <==\n${safe}${safe.endsWith("\n") ? "" : "\n"}\n` : safe;
}
