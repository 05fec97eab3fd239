import type { Corpus } from "../../lib/corpus/corpus.ts";
import { type LoadOptions, loadCorpus } from "../../lib/corpus/load.ts";
import { withEhostTexts } from "./ehost.ts";
import { sourceFiles } from "./files.ts";

export async function loadPaths(paths: readonly string[], options?: LoadOptions): Promise<Corpus> {
  return loadCorpus(await sourceFiles(await withEhostTexts(paths)), options);
}
