import { existsSync } from "node:fs";
import { readdir } from "node:fs/promises";
import { basename, dirname, join, resolve } from "node:path";

const ANNOTATIONS = /\.knowtator\.xml$/i;

/** eHOST keeps annotations in saved/ and notes in corpus/, so naming the first brings the second. */
export async function withEhostTexts(paths: readonly string[]): Promise<string[]> {
  const annotations = await Promise.all(paths.map(annotationsAt));
  const texts = annotations.flat().flatMap((path) => {
    const name = basename(path).replace(ANNOTATIONS, "");
    return [join(dirname(path), "..", "corpus", name), join(dirname(path), name)].find(existsSync) ?? [];
  });
  return [...paths, ...texts];
}

async function annotationsAt(path: string): Promise<string[]> {
  if (ANNOTATIONS.test(path)) return [path];
  if (!["saved", "adjudication"].includes(basename(resolve(path)))) return [];
  const names = await readdir(path).catch(() => []);
  return names.filter((name) => ANNOTATIONS.test(name)).map((name) => join(path, name));
}
