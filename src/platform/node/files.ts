import { existsSync, type Stats } from "node:fs";
import { readdir, readFile, realpath, stat } from "node:fs/promises";
import { join, normalize, resolve, sep } from "node:path";
import { compareText } from "../../lib/core/collections.ts";
import { InputError, messageOf } from "../../lib/core/errors.ts";
import type { SourceFile } from "../../lib/corpus/source.ts";

/** By extension, the other files of a brat or BioNLP document. */
const SIBLINGS: Record<string, string[]> = {
  txt: ["ann", "a1", "a2"],
  ann: ["txt"],
  a1: ["txt", "a2"],
  a2: ["txt", "a1"],
};

/** The files at these paths and in these folders, each once. One file of a document brings its others. */
export async function sourceFiles(paths: string[], open = filesAt): Promise<SourceFile[]> {
  const files = new Map<string, SourceFile>();
  for (const path of paths) {
    for (const file of await open(path)) if (!files.has(resolve(file.path))) files.set(resolve(file.path), file);
  }
  return [...files.values()];
}

export async function filesAt(path: string): Promise<SourceFile[]> {
  const stats = await stat(path).catch((error: unknown) => {
    throw cannotOpen(path, error);
  });
  if (!stats.isDirectory()) {
    return [sourceFile(path, stats.size), ...(await siblingsOf(path))].sort((a, b) => compareText(a.path, b.path));
  }
  const files = await walk(path, new Set());
  if (files.length === 0) {
    throw new InputError("This folder has no files.", "Name the folder that holds the corpus.", { file: path });
  }
  return files;
}

function cannotOpen(file: string, error: unknown): InputError {
  const code = (error as NodeJS.ErrnoException).code;
  return code === "ENOENT" || code === "ENOTDIR"
    ? new InputError("There is no such file or folder.", `Check the name; paths start from ${process.cwd()}.`, { file })
    : new InputError(`This cannot be opened (${code ?? messageOf(error)}).`, "Check that you may read it.", { file });
}

function sourceFile(path: string, size: number): SourceFile {
  const absolute = resolve(path);
  return { path: normalize(path).replaceAll(sep, "/"), size, bytes: () => readFile(absolute), isFresh: true };
}

export async function statIfThere(path: string): Promise<Stats | undefined> {
  return stat(path).catch(() => undefined);
}

async function siblingsOf(path: string): Promise<SourceFile[]> {
  const [, stem, own] = /^(.*)\.(txt|ann|a1|a2)$/is.exec(path) ?? [];
  const siblings: SourceFile[] = [];
  for (const other of SIBLINGS[own?.toLowerCase()] ?? []) {
    const sibling = [`${stem}.${other}`, `${stem}.${other.toUpperCase()}`].find(existsSync) ?? "";
    const stats = await statIfThere(sibling);
    if (stats?.isFile()) siblings.push(sourceFile(sibling, stats.size));
  }
  return siblings;
}

/** Follows links, but enters no folder twice, and no hidden one. */
async function walk(folder: string, entered: Set<string>): Promise<SourceFile[]> {
  const real = await realpath(folder);
  if (entered.has(real)) return [];
  entered.add(real);
  const names = await readdir(folder).catch((error: unknown) => {
    throw cannotOpen(folder, error);
  });
  const entries = await Promise.all(
    names.sort(compareText).map(async (name) => ({ name, stats: await statIfThere(join(folder, name)) })),
  );
  const files: SourceFile[][] = [];
  for (const { name, stats } of entries) {
    const path = join(folder, name);
    // A broken link is listed, so that loading names it.
    if (!stats || stats.isFile()) files.push([sourceFile(path, stats?.size ?? 0)]);
    else if (stats.isDirectory() && !name.startsWith(".")) files.push(await walk(path, entered));
  }
  return files.flat();
}
