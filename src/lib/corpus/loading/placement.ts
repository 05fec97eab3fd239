import { distinct } from "../../core/collections.ts";
import { baseName, ownFolders } from "../paths.ts";
import { splitNamed, splitsIn } from "../split-names.ts";
import type { FileBatch } from "./batch.ts";

const FORMAT_WORD = /^(?:ann|bio|bioc|bioes|brat|conll|doccano|iob|iobes|jsonl?|pubtator|standoff|tsv|txt|xmi|xml)$/i;

function isTypeName(folder: string): boolean {
  // A workbook is the folder of its sheets.
  if (/\.xls[xm]$/i.test(folder)) return false;
  return splitsIn(folder).length === 0 && !folder.split(/\P{L}+/u).some((word) => FORMAT_WORD.test(word));
}

/** Gives documents the split and type that the names of their file and its folders show, unless they have their own. */
export function placeDocuments(batches: readonly FileBatch[]): void {
  const folders = ownFolders(batches.map(({ path }) => path));
  const typeOf = (path: string): string | undefined =>
    folders
      .get(path)
      ?.find(isTypeName)
      ?.replace(/\.zip$/i, "");
  const hasTypes = distinct(batches.flatMap(({ path }) => typeOf(path) ?? [])).length > 1;
  // One report called "stress test" is no test set: names of single documents count only if they all name splits.
  const singles = batches.filter(({ format }) => format.filePerDocument);
  const named = distinct(singles.map(({ path }) => splitNamed(baseName(path))));
  const documentNamesCount = named.length > 1 && !named.includes(undefined);
  for (const { path, format, documents } of batches) {
    const own = folders.get(path) ?? [];
    const names = format.filePerDocument && !documentNamesCount ? own : [...own, baseName(path)];
    const split = names.map(splitNamed).findLast((each) => each !== undefined);
    const type = hasTypes && typeOf(path);
    for (const document of documents) {
      if (split) document.split ??= split;
      if (type) document.type ??= type;
    }
  }
}
