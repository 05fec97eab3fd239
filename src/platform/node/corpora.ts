import { existsSync, openAsBlob } from "node:fs";
import type { Corpus } from "../../lib/corpus/corpus.ts";
import { type LoadOptions, loadCorpus } from "../../lib/corpus/load.ts";
import type { SourceFile } from "../../lib/corpus/source.ts";
import { datasetFiles } from "../../lib/datasets/files.ts";
import { contentsOf } from "./datasets.ts";
import { withEhostTexts } from "./ehost.ts";
import { filesAt, sourceFiles, statIfThere } from "./files.ts";

/** A file or folder whose own name starts with @ comes first. */
const isDataset = (path: string): boolean => path.startsWith("@") && !existsSync(path);

/** The files that paths and names of data sets stand for. */
export async function corpusFiles(paths: readonly string[]): Promise<SourceFile[]> {
  return sourceFiles(await withEhostTexts(paths), (path) =>
    isDataset(path) ? datasetFiles(path.slice(1), contentsOf) : filesAt(path),
  );
}

export async function loadPaths(paths: readonly string[], options?: LoadOptions): Promise<Corpus> {
  const corpus = await loadCorpus(await corpusFiles(paths), options);
  return paths.length === 1 && isDataset(paths[0]) ? { ...corpus, dataset: paths[0].slice(1) } : corpus;
}

/** The one file that a path or a data set is, with its name, and nothing if it is a folder or several files. */
export async function singleFile(path: string): Promise<[name: string, content: Blob] | undefined> {
  if (!isDataset(path)) return (await statIfThere(path))?.isFile() ? [path, await openAsBlob(path)] : undefined;
  const [file, ...others] = await corpusFiles([path]);
  return others.length ? undefined : [file.path, new Blob([(await file.bytes()) as BlobPart])];
}
