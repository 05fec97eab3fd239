import { getOrCreate } from "../../core/collections.ts";
import { fold, TABLE_ID } from "../formats/names.ts";
import { baseName, foldedPath, folderOf } from "../paths.ts";
import type { BatchEntry } from "./batch.ts";

/** Takes a name and the file that gives it. Several targets come back when the name is ambiguous. */
export type Finder<T> = (name: string, from: string) => T[];

const MOST_CANDIDATES = 200;

/** A spreadsheet drops an id's leading zeros, pandas adds ".0", and a file may be named with its folder. */
function loosely(name: string): string {
  return foldedPath(baseName(name))
    .replace(/\.(?:txt|text|md|ann|xml|xmi|json|tsv)$/, "")
    .replace(/^0*(\d+?)(?:\.0)?$/, "$1");
}

function sharedFolders(a: string, b: string): number {
  const folders = new Set(folderOf(a).split("/"));
  return folderOf(b)
    .split("/")
    .filter((folder) => folders.has(folder)).length;
}

function indexBy<T>(targets: readonly T[], keysOf: (target: T) => string[]): (key: string) => T[] | undefined {
  let index: Map<string, T[]> | undefined;
  return (key) => {
    if (!index) {
      index = new Map();
      for (const target of targets) {
        for (const each of new Set(keysOf(target))) getOrCreate(index, each, () => []).push(target);
      }
    }
    return index.get(key);
  };
}

/** Finds documents by id, by file name, or by any field that is an id; the nearest one where several answer. */
export function finder<T extends Omit<BatchEntry, "batch">>(targets: readonly T[]): Finder<T> {
  const byPlace = indexBy(targets, ({ document, path }) => [folderOf(path) + document.id]);
  const byId = indexBy(targets, ({ document }) => [document.id]);
  const byName = indexBy(targets, ({ document }) => [loosely(document.id)]);
  const byField = indexBy(targets, ({ document }) =>
    Object.entries(document.aside.fields ?? {}).flatMap(([name, value]) =>
      TABLE_ID.includes(fold(name)) ? loosely(value) : [],
    ),
  );
  return (given, from) => {
    const name = given.replaceAll("\\", "/");
    const found =
      byPlace(folderOf(from) + name) ?? byId(given) ?? byName(loosely(name)) ?? byField(loosely(name)) ?? [];
    if (found.length < 2 || found.length > MOST_CANDIDATES) return found;
    const nearness = found.map(({ path }) => sharedFolders(folderOf(from) + name, path));
    const best = Math.max(...nearness);
    return found.filter((_, i) => nearness[i] === best);
  };
}
