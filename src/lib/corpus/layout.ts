import { distinct } from "../core/collections.ts";
import type { Split } from "./corpus.ts";
import { baseName, ownFolders } from "./paths.ts";

const SPLIT_WORDS: [Split, RegExp][] = [
  ["train", /^train(?:ing)?(?:set|data)?$/i],
  ["dev", /^(?:(?:dev|devel|develop|development|val|valid|validate|validation)(?:set|data)?|testa)$/i],
  ["test", /^(?:test(?:ing)?(?:set|data)?|testb)$/i],
];
const FORMAT_WORD = /^(?:ann|bio|bioc|bioes|brat|conll|doccano|iob|iobes|jsonl?|pubtator|standoff|tsv|txt|xmi|xml)$/i;

function wordsOf(name: string): string[] {
  // An acronym runs into the next word in both "NCBItrainset" and "CDRTestSet".
  return name.split(/\P{L}+|(?<=\p{Ll})(?=\p{Lu})/u).flatMap((word) => {
    const [, capitals, rest] = /^(\p{Lu}{3,})(\p{Ll}+)$/u.exec(word) ?? [];
    return rest ? [word, rest, capitals.slice(-1) + rest] : [word];
  });
}

function splitsIn(name: string): Split[] {
  const words = wordsOf(name);
  return SPLIT_WORDS.filter(([, pattern]) => words.some((word) => pattern.test(word))).map(([split]) => split);
}

/** The split that a name speaks of, when it speaks of just one. */
export function splitNamed(name: string): Split | undefined {
  const splits = splitsIn(name);
  return splits.length === 1 ? splits[0] : undefined;
}

export interface Placement {
  split?: Split;
  type?: string;
}

/** What the names of annotated files and of their folders say of the documents in them. */
export function placements(files: readonly { path: string; isOneDocument: boolean }[]): Map<string, Placement> {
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
