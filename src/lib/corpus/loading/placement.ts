import { distinct } from "../../core/collections.ts";
import type { Split } from "../corpus.ts";
import { baseName, ownFolders } from "../paths.ts";
import { splitNamed, splitsIn } from "../split-names.ts";
import type { FileBatch } from "./batch.ts";

const FORMAT_WORD = /^(?:ann|bio|bioc|bioes|brat|conll|doccano|iob|iobes|jsonl?|pubtator|standoff|tsv|txt|xmi|xml)$/i;

interface Placement {
  split?: Split;
  type?: string;
}

/** What the names of annotated files and of their folders say of the documents in them. */
function placements(files: readonly { path: string; isOneDocument: boolean }[]): Map<string, Placement> {
  const folders = ownFolders(files.map(({ path }) => path));
  // One report called "stress test" is no test set: names of single documents count only if they all name splits.
  const named = distinct(files.filter((file) => file.isOneDocument).map(({ path }) => splitNamed(baseName(path))));
  const documentNamesCount = named.length > 1 && !named.includes(undefined);
  const found = files.map(({ path, isOneDocument }) => {
    const own = folders.get(path) ?? [];
    const names = isOneDocument && !documentNamesCount ? own : [...own, baseName(path)];
    const split = names.map(splitNamed).findLast((each) => each !== undefined);
    return { path, split, type: own.find(isTypeName)?.replace(/\.zip$/i, "") };
  });
  const hasTypes = distinct(found.flatMap(({ type }) => type ?? [])).length > 1;
  return new Map(found.map(({ path, split, type }) => [path, { split, type: hasTypes ? type : undefined }]));
}

function isTypeName(folder: string): boolean {
  // A workbook is the folder of its sheets.
  if (/\.xls[xm]$/i.test(folder)) return false;
  return splitsIn(folder).length === 0 && !folder.split(/\P{L}+/u).some((word) => FORMAT_WORD.test(word));
}

/** Gives documents the split and type of their place, unless they have their own. */
export function placeDocuments(batches: readonly FileBatch[]): void {
  const places = placements(
    batches.map(({ path, format }) => ({ path, isOneDocument: format.filePerDocument === true })),
  );
  for (const { path, documents } of batches) {
    const { split, type } = places.get(path) ?? {};
    for (const document of documents) {
      if (split) document.split ??= split;
      if (type) document.type ??= type;
    }
  }
}
