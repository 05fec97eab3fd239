import { distinct, groupBy } from "../../core/collections.ts";
import { InputError } from "../../core/errors.ts";
import { type Remedy, wordsFor } from "../../core/remedies.ts";
import { quoted, someOf } from "../../core/wording.ts";
import type { ColumnUse } from "../corpus.ts";
import type { ReadOptions } from "../formats/format.ts";
import { chosenColumns, fold, MOST_COLUMNS_NAMED } from "../formats/names.ts";
import { excerpt, type Warnings } from "../warnings.ts";
import type { FileBatch } from "./batch.ts";

/** An option names a column of some file in the load, since notes and their entities may come in different ones. */
export function checkChosenColumns(batches: readonly FileBatch[], options: ReadOptions, warnings: Warnings): void {
  // The options are meant for the gold corpus, and hold for predictions only where they fit.
  if (options.predictions) return;
  const names = distinct(batches.flatMap(({ columns }) => columns?.names ?? [])).filter(Boolean);
  for (const [role, chosen] of Object.entries(chosenColumns(options))) {
    const missing = chosen.find((name) => !names.map(fold).includes(fold(name)));
    if (missing === undefined) continue;
    const fault = `There is no column or field ${quoted(missing)} for ${wordsFor(`${role}Column` as Remedy)}.`;
    const file = batches.find(({ columns }) => columns)?.path;
    if (names.length === 0) warnings.add("unknown-column", `${fault} It applies to tables and JSON records.`);
    else throw new InputError(fault, `Choose from ${someOf(names.map(excerpt), MOST_COLUMNS_NAMED)}.`, { file });
  }
}

export function columnUses(batches: readonly FileBatch[]): ColumnUse[] {
  const uses = batches.flatMap(({ path, columns }) => (columns ? { file: path, roles: columns.roles } : []));
  const alike = groupBy(uses, ({ roles }) => JSON.stringify(roles));
  return Array.from(alike.values(), ([first]) => first).filter(({ roles }) => Object.keys(roles).length > 0);
}
