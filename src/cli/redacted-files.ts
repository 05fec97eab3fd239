import { readFile } from "node:fs/promises";
import { isAbsolute, relative, resolve, sep } from "node:path";
import Papa from "papaparse";
import type { Redaction } from "../api/types.ts";
import { compareText } from "../lib/core/collections.ts";
import { InputError } from "../lib/core/errors.ts";
import type { Document } from "../lib/corpus/corpus.ts";
import { toJsonLines } from "../lib/corpus/write.ts";
import { fileNames } from "../lib/corpus/writers/file-names.ts";
import { pseudonymise } from "../lib/redaction/pseudonyms.ts";
import type { Destinations } from "../platform/node/destinations.ts";
import { statIfThere } from "../platform/node/files.ts";
import { note, plain } from "../platform/node/log.ts";
import { type NamedContent, save, saveFolder, targetOf } from "../platform/node/output.ts";
import { printAll } from "./terminal.ts";

export interface OutputOptions {
  out?: string;
  json?: boolean;
  keepIds?: boolean;
  idTable?: string;
}

type Row = [pseudonym: string, id: string];

const rowsOf = (csv: string): Row[] => Papa.parse<Row>(csv, { delimiter: ",", skipEmptyLines: true }).data;

/**
 * Checks where the redacted `texts` are to go, and gives the function that writes them. An earlier run's file goes only
 * if this run redacts the same document again, and the key to any other pseudonym stays in the table.
 */
export async function redactionWriter(
  texts: readonly Document[],
  key: string,
  { out, json, keepIds, idTable = out && `${resolve(out)}.ids.csv` }: OutputOptions,
  destinations: Destinations,
): Promise<(result: Redaction) => Promise<void>> {
  const blanks = texts.map(({ id }) => ({ id, text: "", spans: [] }));
  const renamed = pseudonymise(blanks, key);
  const [header, ...rows] = rowsOf(renamed.table);
  if (idTable && !keepIds) await checkIdTable(idTable, out, destinations);
  const earlier = idTable ? await earlierRows(idTable, header, keepIds) : [];
  const paths = fileNames(keepIds ? blanks : renamed.documents).map((name) => `${name}.${json ? "jsonl" : "txt"}`);

  const ids = new Set(rows.map(([, id]) => id));
  const present = new Set(out ? await destinations.checkFolder(out) : []);
  const filesOf = ([pseudonym]: Row): string[] =>
    [`${pseudonym}.txt`, `${pseudonym}.jsonl`].filter((name) => present.has(name));
  const replaced = new Set(earlier.filter((row) => ids.has(row[1]) && filesOf(row).length));
  const outdated = [...replaced].flatMap(filesOf);
  if (out) await destinations.checkDocumentFolder(out, [...paths, ...outdated]);

  return async ({ documents }) => {
    if (idTable && !keepIds) {
      const all = new Map([header, ...earlier, ...rows]);
      // The key comes first, so that no failure leaves pseudonyms without one.
      await save(idTable, `${Papa.unparse([...all], { newline: "\n" })}\n`, { isPrivate: true });
      note(`The key to the pseudonyms is in ${idTable}. Keep it apart from the redacted text.`);
    } else if (!keepIds && (json || documents.length > 1)) {
      note("Ids are pseudonyms. --id-table FILE saves the key to them, and --keep-ids keeps the old ones.");
    }
    const contentOf = (i: number): string => (json ? toJsonLines([documents[i]]) : documents[i].text);
    function* files(): Generator<NamedContent> {
      // Not in the order of the old ids, which the files' times would tell.
      const order = [...paths.keys()].sort((a, b) => compareText(paths[a], paths[b]));
      for (const i of order) yield { path: paths[i], content: contentOf(i) };
    }
    function* lines(): Generator<string> {
      for (const [i, document] of documents.entries())
        yield json ? contentOf(i) : shown(document, documents.length > 1);
    }
    await (out ? saveFolder(out, files(), { outdated }) : printAll(lines()));
  };
}

async function checkIdTable(file: string, out: string | undefined, destinations: Destinations): Promise<void> {
  await destinations.checkFile(file);
  const path = out && relative(await targetOf(out), await targetOf(file));
  if (path === undefined || path.startsWith(`..${sep}`) || isAbsolute(path)) return;
  throw new InputError("The key to the pseudonyms would lie among the redacted files.", "Put it outside --out.", {
    file,
  });
}

async function earlierRows(file: string, header: Row, isOnlyRead?: boolean): Promise<Row[]> {
  if (!(await statIfThere(file))?.isFile()) return [];
  const [first = header, ...rows] = rowsOf(await readFile(file, "utf8"));
  if (first.join() === header.join()) return rows;
  if (isOnlyRead) return [];
  throw new InputError("This is not a key to pseudonyms, and would be replaced.", "Name another with --id-table.", {
    file,
  });
}

function shown({ id, text }: Pick<Document, "id" | "text">, isOneOfMany: boolean): string {
  const safe = process.stdout.isTTY ? `${text.replace(/[^\t\r\n]+/g, plain).trimEnd()}\n` : text;
  return isOneOfMany ? `==> ${plain(id)} <==\n${safe}${safe.endsWith("\n") ? "" : "\n"}\n` : safe;
}
