import { groupBy } from "../../core/collections.ts";
import { numberedApart } from "../numbering.ts";
import { ownFolders, stemOf } from "../paths.ts";
import { excerpt, type Warnings } from "../warnings.ts";
import { entriesOf, type FileBatch } from "./batch.ts";

/** Ids that collide gain their folder or file, and a number where that is not enough. */
export function makeIdsUnique(batches: readonly FileBatch[], warnings: Warnings): void {
  const folders = ownFolders(batches.map(({ path }) => path));
  const all = entriesOf(batches);
  for (const sharing of groupBy(all, ({ document }) => document.id).values()) {
    if (sharing.every(({ batch }) => batch === sharing[0].batch)) continue;
    for (const { batch, document } of sharing) {
      const file = batch.format.filePerDocument || document.anonymous ? [] : [stemOf(batch.path)];
      document.id = [...(folders.get(batch.path) ?? []), ...file, document.id].join("/");
    }
  }
  const ids = numberedApart(all.map(({ document }) => document.id));
  for (const [i, { batch, document }] of all.entries()) {
    if (ids[i] !== document.id && !document.anonymous) {
      const message = `The id ${excerpt(document.id)} is used again, so this document is now ${excerpt(ids[i])}. Remove it if it is a copy.`;
      warnings.add("duplicate-id", message, { file: batch.path });
    }
    document.id = ids[i];
  }
}
