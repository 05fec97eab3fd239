import { expose } from "comlink";
import { Tutor } from "../lib/lessons/tutor.ts";
import { holdLifeline } from "../platform/browser/lifeline.ts";

let archiveOf: (dataset: string) => Promise<Blob>;

// The readers are loaded only for a class that works on a public corpus.
const tutor = new Tutor(async (name) => {
  const [{ loadCorpus }, { datasetFiles, fromSite }, archive] = await Promise.all([
    import("../lib/corpus/load.ts"),
    import("../lib/datasets/files.ts"),
    archiveOf(name),
  ]);
  return loadCorpus(await datasetFiles(name, fromSite(archive)));
});

const api = Object.assign(tutor, {
  /** The page fetches the site's data sets. */
  fetchWith(fetcher: typeof archiveOf): void {
    archiveOf = fetcher;
  },
});

export type LessonsWorker = typeof api;

expose(api);
holdLifeline();
