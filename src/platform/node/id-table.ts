// The key to the pseudonyms: a private file, apart from what is redacted, that keeps the rows of earlier runs.
import { readFile } from "node:fs/promises";
import { isAbsolute, relative, resolve, sep } from "node:path";
import Papa from "papaparse";
import { InputError } from "../../lib/core/errors.ts";
import { joinIdTables } from "../../lib/redaction/pseudonyms.ts";
import type { Destinations } from "./destinations.ts";
import { statIfThere } from "./files.ts";
import { note } from "./log.ts";
import { save, targetOf } from "./output.ts";

type IdRow = [pseudonym: string, id: string];

const HEADER: IdRow = ["pseudonym", "id"];

const rowsOf = (csv: string): IdRow[] => Papa.parse<IdRow>(csv, { delimiter: ",", skipEmptyLines: true }).data;

export const idRowsIn = (csv: string): IdRow[] => rowsOf(csv).slice(1);

export const idTableBeside = (out: string): string => `${resolve(out)}.ids.csv`;

export async function checkIdTable(file: string, out: string | undefined, destinations: Destinations): Promise<void> {
  await destinations.checkFile(file);
  await earlierIds(file);
  const path = out && relative(await targetOf(out), await targetOf(file));
  if (path === undefined || path.startsWith(`..${sep}`) || isAbsolute(path)) return;
  throw new InputError("The key to the pseudonyms would lie among the redacted files.", "Put it outside --out.", {
    file,
  });
}

export async function earlierIds(file: string, isOnlyRead?: boolean): Promise<IdRow[]> {
  if (!(await statIfThere(file))?.isFile()) return [];
  const [first = HEADER, ...rows] = rowsOf(await readFile(file, "utf8"));
  if (first.join() === HEADER.join()) return rows;
  if (isOnlyRead) return [];
  throw new InputError("This is not a key to pseudonyms, and would be replaced.", "Name another with --id-table.", {
    file,
  });
}

/** Save it before what is redacted, so that no failure leaves pseudonyms without a key. */
export async function saveIdTable(file: string, csv: string): Promise<void> {
  const earlier = Papa.unparse([HEADER, ...(await earlierIds(file))]);
  await save(file, joinIdTables(earlier, csv), { isPrivate: true });
  note(`The key to the pseudonyms is in ${file}. Keep it apart from the redacted text.`);
}
